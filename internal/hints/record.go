package hints

import (
	"bytes"
	"io"
	"slices"

	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/java/vm"
)

// parseFailures are what taking a record apart throws when it has not the expected shape.
var parseFailures = []string{
	"java.lang.NumberFormatException", vm.ArrayIndexOutOfBounds, vm.StringIndexOutOfBounds, vm.IndexOutOfBounds, vm.NoSuchElement,
	"java.text.ParseException", "java.time.format.DateTimeParseException", "java.util.InputMismatchException",
}

// badRecord names the record that map or reduce could not take apart.
func (f failure) badRecord() {
	in := func(method string) bool {
		return slices.ContainsFunc(f.trace, func(at vm.Location) bool { return isUsers(at) && at.Method.Name == method })
	}
	switch thrown := simple(f.Class); {
	case !slices.Contains(parseFailures, f.Class):
	case f.mapping == nil && in("reduce"):
		context := f.job.Reduces[len(f.job.Reduces)-1].Context
		f.report("bad-record.reduce", f.at(), "error", thrown, "key", program.Brief(context.Key), "value", program.Brief(context.Value))
	case f.mapping != nil && in("map") && !in("reduce"):
		f.badInput(thrown)
	}
}

func (f failure) badInput(thrown string) {
	key, value := f.mapping.Input.Key, f.mapping.Input.Value
	kind, text, files := "bad-record.other", program.Brief(value), inputformat.FilesOf(f.mapping.Split)
	offset, isOffset := key.(*writable.Long)
	line, isLine := value.(*writable.Text)
	file, number := inputformat.PathOf(f.mapping.Split), 0
	if isOffset && isLine && len(files) == 1 {
		number = f.lineNumber(file, int64(*offset), line.Bytes())
	}
	switch {
	case number > 0 && len(bytes.TrimSpace(line.Bytes())) == 0:
		kind = "bad-record.blank"
	case number == 1:
		kind = "bad-record.first"
	case number > 1:
		kind = "bad-record"
	case len(files) > 1:
		file += ", …"
	}
	hint := f.hintNow(kind, f.at(), "error", thrown, "file", f.short(file), "line", itoa(number), "text", text)
	if len(files) == 1 {
		hint.DataFile = file
	}
	f.add(hint)
}

// lineNumber returns the number of the line that starts at an offset, or 0 if no such line is there.
func (w *Watcher) lineNumber(name string, offset int64, want []byte) int {
	file, err := w.files.FS.Open(name)
	if err != nil {
		return 0
	}
	defer file.Close()
	var in io.Reader = file
	if compressed := codec.ByPath(name); compressed != nil {
		in = compressed.NewReader(file)
	}
	lines, text := inputformat.NewLines(in, nil), new(writable.Text)
	for number := 1; offset >= 0; number++ {
		size, err := lines.Read(text)
		if err != nil || size == 0 {
			break
		} else if offset == 0 && bytes.HasSuffix(text.Bytes(), want) {
			return number
		}
		offset -= int64(size)
	}
	return 0
}
