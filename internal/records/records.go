// Package records prints a job's output files as text.
package records

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/seqfile"
	"github.com/mrplay/mrplay/engine/writable"
)

// Print is "hadoop fs -text": it writes a SequenceFile as a line for each record, a file whose
// suffix names a codec decompressed, and any other as it is. An object of a class that is not
// Hadoop's own is printed in hex.
func Print(w io.Writer, file io.ReadSeeker, name string) error {
	in := bufio.NewReader(file)
	var plain io.Reader = in
	if start, _ := in.Peek(len("SEQ6")); seqfile.Is(start) { // an error comes again with the next read
		return printRecords(w, file, name)
	} else if compressed := codec.ByPath(name); compressed != nil {
		plain = compressed.NewReader(in)
	}
	_, err := io.Copy(w, plain)
	return err
}

func printRecords(w io.Writer, file io.ReadSeeker, name string) error {
	r, err := seqfile.NewReader(file, name)
	out := bufio.NewWriter(w)
	for err == nil {
		var key, value []byte
		if key, value, err = r.Next(); err == nil {
			show(out, r.KeyClass, key)
			_ = out.WriteByte('\t') // out keeps its error
			show(out, r.ValueClass, value)
			err = out.WriteByte('\n')
		}
	}
	if flushErr := out.Flush(); errors.Is(err, io.EOF) {
		return flushErr
	}
	return err
}

// show writes an object's text to a writer that keeps its error.
func show(w *bufio.Writer, className string, data []byte) {
	const chunk = 4096
	content, isText := contentOf(className, data)
	if isText {
		_, _ = w.Write(content)
		return
	}
	separator := ""
	for part := range slices.Chunk(content, chunk) {
		fmt.Fprintf(w, "%s% x", separator, part)
		separator = " "
	}
}

// contentOf returns an object's text, or else the bytes to show in hex.
func contentOf(className string, data []byte) (content []byte, isText bool) {
	const lengthSize = 4
	class := writable.Builtin(className)
	if class == writable.BytesClass && len(data) >= lengthSize {
		return data[lengthSize:], false
	} else if class == nil {
		return data, false
	}
	object, err := class.Decode(data)
	if err == nil {
		content, err = object.AppendText(nil)
	}
	if err != nil {
		return data, false
	}
	return content, true
}
