package inputformat_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dsnet/compress/bzip2"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/seqfile"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/inputformat"
)

type (
	files      map[string]string
	properties map[string]string
)

// task returns a task whose input is /in, which holds the files.
func (f files) task(conf properties) *engine.Task {
	mem := vfs.NewMem()
	for name, data := range f {
		_ = mem.Put("/in/"+name, []byte(data)) // no name is a folder's
	}
	task := (&engine.Runner{FS: mem}).NewTask(engine.NewConf(conf))
	task.Job.Inputs = []string{"in"}
	return task
}

// read returns each split's records as "key:value".
func read(format engine.InputFormat, task *engine.Task) (all [][]string, err error) {
	splits, err := format.Splits(task)
	for i := 0; i < len(splits) && err == nil; i++ {
		all = append(all, nil)
		all[i], err = readSplit(format, splits[i], task)
	}
	return all, err
}

func readSplit(format engine.InputFormat, split engine.Split, task *engine.Task) (records []string, err error) {
	reader, err := format.NewRecordReader(split, task)
	if err == nil {
		err = reader.Initialize(split, task)
	}
	for progress := float32(0); err == nil; {
		if more, err := reader.NextKeyValue(); !more {
			return records, errors.Join(err, reader.Close())
		}
		key, _ := reader.CurrentKey()
		value, _ := reader.CurrentValue()
		text, _ := key.AppendText(nil)
		text, _ = value.AppendText(append(text, ':'))
		records = append(records, string(text))
		before := progress
		if progress = inputformat.Progress(reader); progress < before || progress > 1 {
			err = fmt.Errorf("progress went from %v to %v", before, progress)
		}
	}
	return nil, err
}

func TestRecords(t *testing.T) {
	const size = inputformat.MaxSplitSize
	text, combine := inputformat.Text{}, inputformat.Combine{Format: inputformat.Text{}}
	for name, test := range map[string]struct {
		format engine.InputFormat
		files  files
		conf   properties
		want   string
	}{
		"endings":         {text, files{"a": "a\r\nb\rc\n\nd"}, nil, "[[0:a 3:b 5:c 7: 8:d]]"},
		"byte-order mark": {text, files{"a": "\ufeffa\n\ufeffb", "b": "\ufeff", "c": ""}, nil, "[[0:a 5:\ufeffb] [] []]"},
		"cut lines":       {text, files{"a": "abc\ndefgh\ni\n"}, properties{size: "4"}, "[[0:abc 4:defgh] [] [10:i]]"},
		"too long":        {text, files{"a": "ab\nabcdef\ncd\nabc\n"}, properties{inputformat.MaxLineLength: "4"}, "[[0:ab 3:cd]]"},
		"delimiter":       {text, files{"a": "xaabyaaabzab"}, properties{inputformat.Delimiter: "aab"}, "[[0:x 4:ya 9:zab]]"},
		// Hadoop, too, reads a record twice when a delimiter can overlap itself.
		"overlap": {text, files{"a": "a;;;b;;c;;;;d"}, properties{inputformat.Delimiter: ";;", size: "2"}, "[[0:a 3:;b] [4:b] [7:c] [] [10:] [12:d] []]"},
		"hidden":  {text, files{"_a": "a", ".b/c": "c", "d/e/f": "f"}, properties{inputformat.Recursive: "true"}, "[[0:f]]"},
		"folder":  {text, files{"d/f": "f"}, nil, "java.lang.NullPointerException"},
		"whole":   {inputformat.WholeFile{}, files{"a b.gz": "\x00\n", "e": ""}, properties{size: "1"}, "[[file:/in/a b.gz:00 0a] [file:/in/e:]]"},
		"pairs":   {inputformat.KeyValue{}, files{"a": "k=v=w\nalone\n=v"}, properties{"key.value.separator.in.input.line": "=>"}, "[[k:v=w alone: :v]]"},
		"n lines": {inputformat.NLine{}, files{"a": "a\nb\r\nc\nd\ne", "b": ""}, properties{inputformat.LinesPerMap: "2"}, "[[0:a 2:b] [5:c 7:d] [9:e]]"},
		"combine": {combine, files{"a": "a\n", "b": "", "c": "c\nd\n", "e": "e"}, properties{size: "5"}, "[[0:a 0:c 2:d] [0:e]]"},
		"combine whole files": {inputformat.Combine{Format: inputformat.WholeFile{}, MaxSize: 2}, files{"a": "1", "b": "234"}, nil,
			"[[file:/in/a:31 file:/in/b:32 33 34]]"},
		"not a sequence": {inputformat.SequenceFile{}, files{"a": "hello"}, nil, "java.io.IOException: file:/in/a not a SequenceFile"},
		"not gzip":       {text, files{"a.gz": "plain text, not packed"}, nil, "java.io.IOException: not a gzip file"},
	} {
		records, err := read(test.format, test.files.task(test.conf))
		got := fmt.Sprint(records)
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestListing(t *testing.T) {
	task := files{"a.log": "", "b.log": "", "c.txt": "", "_d": ""}.task(nil)
	notB := func(path string) (bool, error) { return path != "/in/b.log", nil }
	if found, err := inputformat.ListPaths(task, []string{"in/*.log", "in"}, notB); err != nil || len(found) != 3 || len(task.Run.Skipped) != 1 {
		t.Error(found, task.Run.Skipped, err)
	}
	const want = "org.apache.hadoop.mapreduce.lib.input.InvalidInputException: Input path does not exist: file:/nope\n" +
		"Input Pattern file:/in/*.csv matches 0 files\nInput path does not exist: file:/in/_d"
	if _, err := inputformat.ListPaths(task, []string{"nope", "in/*.csv", "in/_d"}, nil); fmt.Sprint(err) != want {
		t.Error(err)
	}
}

func TestAReaderNamesTheSplitThatItCannotCast(t *testing.T) {
	const input = "org.apache.hadoop.mapreduce.lib.input."
	_, err := readSplit(inputformat.Text{}, inputformat.CombineSplit{}, files{}.task(nil))
	if fmt.Sprint(err) != "java.lang.ClassCastException: "+input+"CombineFileSplit cannot be cast to "+input+"FileSplit" {
		t.Error(err)
	}
}

func checkSplitSize(t *testing.T, format engine.InputFormat, input files, conf properties, size int, want []string) {
	t.Helper()
	conf[inputformat.MaxSplitSize] = fmt.Sprint(size)
	splits, err := read(format, input.task(conf))
	if got := slices.Concat(splits...); err != nil || !slices.Equal(got, want) {
		t.Fatalf("%T with %v: got %d records, want %d: %v\n%.200q\n%.200q", format, conf, len(got), len(want), err, got, want)
	}
}

func TestAnySplitSizeGivesTheSameLines(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		var text strings.Builder
		size := 1 + random.IntN(12)
		if seed%4 == 0 { // so that endings fall across the reader's buffer
			text.WriteString(strings.Repeat("x", 4080+random.IntN(16)))
			size = 4080 + random.IntN(40)
		}
		for range random.IntN(40) {
			text.WriteString([]string{"a", "b", "\r", "\n", "\r\n", "<", "<p", "<p>"}[random.IntN(8)])
		}
		for delimiter, pattern := range map[string]string{"": "\r\n|\r|\n", "<p>": "<p>"} {
			var want []string
			start := 0
			for _, ending := range regexp.MustCompile(pattern).FindAllStringIndex(text.String(), -1) {
				want, start = append(want, fmt.Sprint(start, ":", text.String()[start:ending[0]])), ending[1]
			}
			if start < text.Len() {
				want = append(want, fmt.Sprint(start, ":", text.String()[start:]))
			}
			for _, format := range []engine.InputFormat{inputformat.Text{}, inputformat.Combine{Format: inputformat.Text{}}} {
				checkSplitSize(t, format, files{"a": text.String()}, properties{inputformat.Delimiter: delimiter}, size, want)
			}
		}
	}
}

func TestAnySplitSizeGivesTheSameBzip2Lines(t *testing.T) {
	var file bytes.Buffer
	var want []string
	var text string
	for n := range 30 {
		want = append(want, fmt.Sprint(n, ":", strings.Repeat("v", n*n%50)))
		text += want[n] + "\r\n"
	}
	random := rand.New(rand.NewPCG(1, 0))
	for text != "" { // streams of one short block each, cut anywhere
		w, _ := bzip2.NewWriter(&file, &bzip2.WriterConfig{Level: 1})
		n, _ := w.Write([]byte(text[:min(len(text), 1+random.IntN(120))]))
		if text = text[n:]; w.Close() != nil {
			t.Fatal("cannot compress")
		}
	}
	for _, size := range []int{4, 17, 50, 51, 52, 200, 10_000} {
		checkSplitSize(t, inputformat.KeyValue{}, files{"a.bz2": file.String()}, properties{inputformat.KeyValueSeparator: ":"}, size, want)
	}
}

func TestAnySplitSizeGivesTheSameSequence(t *testing.T) {
	for _, header := range []seqfile.Header{{}, {Codec: codec.Default.Class}, {Codec: codec.Default.Class, Blocks: true}} {
		header.KeyClass, header.ValueClass = writable.IntClass.Name, writable.TextClass.Name
		random := rand.New(rand.NewPCG(1, 0))
		header.SetSync(random)
		var file bytes.Buffer
		var want []string
		w, err := seqfile.NewWriter(&file, header)
		w.BlockSize = 700
		for n := range 300 {
			value := fmt.Sprint(random.Perm(random.IntN(50)))
			want = append(want, fmt.Sprint(n, ":", value))
			err = errors.Join(err, w.Append(new(writable.Int(n)), writable.NewText(value)))
		}
		if err = errors.Join(err, w.Close()); err != nil {
			t.Fatal(err)
		}
		for size := 2000; size < 2400; size += 23 {
			checkSplitSize(t, inputformat.SequenceFile{}, files{"a": file.String()}, properties{}, size, want)
		}
	}
}
