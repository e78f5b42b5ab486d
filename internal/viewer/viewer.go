// Package viewer shows a page of a file as text, as hexadecimal or as SequenceFile records.
package viewer

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/seqfile"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
)

const (
	longestCell = 2000 // bytes
	hexRow      = 16
)

// Read returns the rows of a file from the given one on. The program, which may be nil, describes
// objects of its own classes.
func Read(name string, data []byte, mode view.Mode, first int64, p program.Program) *view.Page {
	page := &view.Page{Path: name, Size: int64(len(data)), First: first, Modes: []view.Mode{view.AsText, view.AsHex}}
	best := view.AsText
	if seqfile.Is(data) {
		best, page.Modes = view.AsRecords, append([]view.Mode{view.AsRecords}, page.Modes...)
	} else if isBinary(data) && codec.ByPath(name) == nil {
		best = view.AsHex
	}
	var err error
	switch page.Mode = cmp.Or(mode, best); page.Mode {
	case view.AsRecords:
		err = readRecords(page, data, p)
	case view.AsHex:
		readHex(page, data)
	default:
		err = readLines(page, data)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		page.Error = err.Error()
	}
	return page
}

func isBinary(data []byte) bool { return slices.Contains(data[:min(len(data), 1024)], 0) }

// fill calls next for each row up to the end of the page, and once more to see if there are others.
func fill(page *view.Page, next func(wanted bool) ([]string, error)) error {
	for row := int64(0); ; row++ {
		cells, err := next(row >= page.First)
		if err != nil {
			return err
		}
		if page.More = len(page.Rows) == view.PageRows; page.More {
			return nil
		}
		if row >= page.First {
			page.Rows = append(page.Rows, cells)
		}
	}
}

func readLines(page *view.Page, data []byte) error {
	var source io.Reader = bytes.NewReader(data)
	if c := codec.ByPath(page.Path); c != nil {
		source = c.NewReader(source)
	}
	lines := bufio.NewReaderSize(source, longestCell)
	return fill(page, func(wanted bool) ([]string, error) {
		start, cut, err := lines.ReadLine()
		var cells []string
		if wanted {
			cells = []string{visibleKeepingTabs(start)}
		}
		if cut && wanted {
			cells[0] += "…"
		}
		// A line's rest is skipped, within reason: a compressed file can unpack without end.
		for skipped := 0; cut && err == nil; skipped += longestCell {
			if _, cut, err = lines.ReadLine(); skipped > 256<<20 {
				err = errors.New("a line is longer than 256 MB")
			} else if errors.Is(err, io.EOF) {
				return cells, nil
			}
		}
		return cells, err
	})
}

func visibleKeepingTabs(line []byte) string {
	var fields []string
	for field := range bytes.SplitSeq(line, []byte("\t")) {
		fields = append(fields, program.Visible(field, longestCell))
	}
	return strings.Join(fields, "\t")
}

func readHex(page *view.Page, data []byte) {
	at := min(page.First*hexRow, int64(len(data)))
	end := min(at+view.PageRows*hexRow, int64(len(data)))
	for row := range slices.Chunk(data[at:end], hexRow) {
		text := slices.Clone(row)
		for i, c := range text {
			if c < ' ' || c > '~' {
				text[i] = '.'
			}
		}
		page.Rows = append(page.Rows, []string{fmt.Sprintf("% x", row), string(text)})
	}
	page.More = end < int64(len(data))
}

func readRecords(page *view.Page, data []byte, p program.Program) error {
	reader, err := seqfile.NewReader(bytes.NewReader(data), page.Path)
	if err != nil {
		return err
	}
	page.Classes = []string{program.SimpleName(reader.KeyClass), program.SimpleName(reader.ValueClass)}
	return fill(page, func(wanted bool) ([]string, error) {
		key, value, err := reader.Next()
		if err != nil || !wanted {
			return nil, err
		}
		return []string{cell(reader.KeyClass, key, p), cell(reader.ValueClass, value, p)}, nil
	})
}

// cell shows a BytesWritable as text where it is text, since it is so often a whole file.
func cell(class string, data []byte, p program.Program) string {
	const shown = 300
	builtin := writable.Builtin(class)
	if builtin == nil && p != nil {
		return program.Visible([]byte(p.Describe(class, data)), shown)
	} else if builtin == nil {
		return program.Hex(data)
	}
	w, err := builtin.Decode(data)
	if err != nil {
		return program.Hex(data)
	}
	if value, ok := w.(*writable.Bytes); ok {
		if content := value.Bytes(); isBinary(content) || !utf8.Valid(content) {
			return fmt.Sprintf("%d B · %s", len(content), program.Hex(content))
		}
		return fmt.Sprintf("%d B · %s", value.Len(), program.Visible(value.Bytes(), shown))
	}
	text, _ := w.AppendText(nil)
	return program.Visible(text, shown)
}
