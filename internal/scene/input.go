package scene

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
)

const (
	splitsShown  = 40
	skippedShown = 20
	filesCut     = 12
	partsCut     = 8
)

// fileBytes returns an input file, which an earlier job may have written.
func (b builder) fileBytes(path string) []byte {
	data, err := vfs.ReadFile(b.survey.Before, path)
	if err != nil {
		data, _ = vfs.ReadFile(b.survey.After, path) // if the program deleted it, there is nothing to show
	}
	return data
}

func (b builder) input() view.Input {
	input := view.Input{Total: len(b.job.Splits), Hidden: len(b.job.Skipped)}
	for _, skipped := range b.job.Skipped[:min(input.Hidden, skippedShown)] {
		input.Skipped = append(input.Skipped, skipped.Path)
	}
	page := max(0, min(max(0, b.maps-1)/splitsShown+b.SplitPage, (input.Total-1)/splitsShown))
	for number := page * splitsShown; number < min(input.Total, (page+1)*splitsShown); number++ {
		input.Splits = append(input.Splits, b.split(number))
	}
	return input
}

func (b builder) split(number int) view.InputSplit {
	files := inputformat.FilesOf(b.job.Splits[number])
	split := view.InputSplit{Map: number, Files: len(files), Size: b.job.Splits[number].Length(),
		State: b.state(engine.TaskID{Kind: engine.MapKind, Number: number})}
	if len(files) > 0 {
		split.Path, split.Start = files[0].Path, files[0].Start
		split.Partial = len(files) == 1 && split.Size < int64(len(b.fileBytes(split.Path)))
	}
	switch {
	case split.State == view.Done || split.State == view.Running && b.Phase == view.Sort && b.top() == nil:
		split.Read = split.Size
	case split.State == view.Running && len(files) == 1:
		split.Read = max(0, min(b.readTo(files[0])-split.Start, split.Size))
	}
	return split
}

// readTo returns how far into its file the task's reader has got. A reader that does not say is
// taken to have read all with its first record, if it never gives a second.
func (b builder) readTo(file inputformat.FileSplit) int64 {
	if b.position >= 0 {
		return b.position
	}
	if records := b.recordsRead(); records > 0 {
		total := b.survey.taskCount(b.Job, b.task, engine.MapInputRecords)
		return file.Start + file.Size*records/max(total, records)
	}
	return file.Start
}

// recordsRead counts a record from the moment the reader says true, before the layer above counts it.
func (b builder) recordsRead() int64 {
	records := b.count(engine.MapInputRecords)
	if top := b.top(); top != nil && top.Role == trace.ReaderNext && b.Step.Answer == trace.True {
		records++
	}
	return records
}

// tape shows the bytes around the reader.
func (b builder) tape() *view.Tape {
	const before, after = 36, 44
	files := inputformat.FilesOf(b.job.Splits[b.task.Number])
	if len(files) != 1 {
		return nil
	}
	file, data := files[0], b.fileBytes(files[0].Path)
	size := int64(len(data))
	tape := &view.Tape{Position: min(b.readTo(file), size)}
	from, to := max(0, tape.Position-before), min(size, tape.Position+after)
	cuts := []int64{from, to, tape.Position, max(from, min(to, file.Start)), max(from, min(to, file.Start+file.Size))}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	for i, start := range cuts[:len(cuts)-1] {
		piece := view.Piece{Text: text(data, start, cuts[i+1]), Outside: start < file.Start || start >= file.Start+file.Size}
		if start < tape.Position {
			tape.Before = append(tape.Before, piece)
		} else {
			tape.After = append(tape.After, piece)
		}
	}
	return tape
}

// text returns a stretch of a file. A character that is cut goes with the piece that holds its first byte.
func text(data []byte, from, to int64) string {
	align := func(at int64) int64 {
		for limit := at + 3; at > 0 && at < min(limit, int64(len(data))) && data[at]&0xc0 == 0x80; {
			at++
		}
		return min(at, int64(len(data)))
	}
	from, to = align(from), align(to)
	return strings.Map(func(r rune) rune {
		if '␀' <= r && r <= '␟' { // in a binary file they would be a row of smudges
			return '·'
		}
		return r
	}, program.Visible(data[from:max(from, to)], int(to-from)))
}

// cutting draws the splits over the first few files.
func (b builder) cutting() *view.Cutting {
	cutting := &view.Cutting{}
	index := map[string]int{}
	for number, split := range b.job.Splits {
		for _, part := range inputformat.FilesOf(split) {
			at, seen := index[part.Path]
			if !seen {
				at, index[part.Path] = len(index), len(index)
				if at < filesCut {
					cutting.Files = append(cutting.Files, view.CutFile{Path: part.Path, Size: int64(len(b.fileBytes(part.Path)))})
				}
			}
			if at < filesCut {
				file := &cutting.Files[at]
				file.Parts = append(file.Parts, view.Part{Map: number, Start: part.Start, Size: part.Size})
			}
		}
	}
	cutting.Total = len(index)
	ends := int64(max(40, 240/max(1, cutting.Total, len(b.job.Splits)))) // bytes; few parts have room for more
	for i := range cutting.Files {
		file := &cutting.Files[i]
		slices.SortStableFunc(file.Parts, func(a, b view.Part) int { return cmp.Compare(a.Start, b.Start) })
		file.Splits, file.Parts = len(file.Parts), file.Parts[:min(len(file.Parts), partsCut)]
		for p := range file.Parts {
			file.Parts[p].Pieces = b.pieces(b.fileBytes(file.Path), file.Parts[p], ends)
		}
	}
	return cutting
}

// pieces shows a part's two ends. Up to its first line break, a later part holds a line that the
// split before it will read.
func (b builder) pieces(data []byte, part view.Part, ends int64) (pieces []view.Piece) {
	from, to := min(part.Start, int64(len(data))), min(part.Start+part.Size, int64(len(data)))
	head := to
	if to-from > 2*ends {
		head = from + ends
	}
	reader := b.survey.notes(b.Job, engine.TaskID{Kind: engine.MapKind, Number: part.Map}).reader
	if from > 0 && reader != nil && reader.Class == "LineRecordReader" {
		lineEnd := head
		if at := bytes.IndexByte(data[from:head], '\n'); at >= 0 {
			lineEnd = from + int64(at) + 1
		}
		pieces, from = append(pieces, view.Piece{Text: text(data, from, lineEnd), Crosses: true}), lineEnd
	}
	pieces = append(pieces, view.Piece{Text: text(data, from, head), Gap: head < to})
	if head < to && part.Size < int64(len(data)) {
		pieces = append(pieces, view.Piece{Text: text(data, to-ends/2, to)})
	}
	return pieces
}
