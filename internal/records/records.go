// Package records shows a job's output files to people.
package records

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/seqfile"
	"github.com/mrplay/mrplay/engine/writable"
)

// Record is one record of a SequenceFile. Its bytes are valid until the next is read.
type Record struct {
	// Key and Value are as toString gives them. An object of a class that is not Hadoop's own is in hex.
	Key, Value           string
	KeyBytes, ValueBytes []byte
}

// Reader reads a SequenceFile's records as text.
type Reader struct {
	seqfile.Header
	// Limit, unless 0, is how many bytes of a long key or value are shown. An ellipsis marks the cut.
	Limit int

	file *seqfile.Reader
}

// Open reads a SequenceFile's header. The name is for error messages.
func Open(file io.ReadSeeker, name string) (*Reader, error) {
	reader, err := seqfile.NewReader(file, name)
	if err != nil {
		return nil, err
	}
	return &Reader{Header: reader.Header, file: reader}, nil
}

// Next returns the next record, or io.EOF after the last.
func (r *Reader) Next() (Record, error) {
	key, value, err := r.file.Next()
	if err != nil {
		return Record{}, err
	}
	var keyText, valueText strings.Builder
	r.show(&keyText, r.KeyClass, key)
	r.show(&valueText, r.ValueClass, value)
	return Record{keyText.String(), valueText.String(), key, value}, nil
}

// show writes an object's text to a writer that cannot fail, or that keeps its error.
func (r *Reader) show(w io.Writer, className string, data []byte) {
	content, isText := contentOf(className, data)
	cut := r.Limit > 0 && len(content) > r.Limit
	if cut {
		content = content[:r.Limit]
	}
	if isText {
		_, _ = w.Write(content)
	} else {
		writeHex(w, content)
	}
	if cut {
		_, _ = io.WriteString(w, "…")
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

func writeHex(w io.Writer, data []byte) {
	const chunk = 4096
	for at := 0; at < len(data); at += chunk {
		if at > 0 {
			_, _ = io.WriteString(w, " ")
		}
		_, _ = fmt.Fprintf(w, "% x", data[at:min(at+chunk, len(data))])
	}
}

// Print is "hadoop fs -text": it writes a SequenceFile as a line for each record, a file whose
// suffix names a codec decompressed, and any other as it is.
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
	r, err := Open(file, name)
	out := bufio.NewWriter(w)
	for err == nil {
		var key, value []byte
		if key, value, err = r.file.Next(); err == nil {
			r.show(out, r.KeyClass, key)
			_ = out.WriteByte('\t') // out keeps its error
			r.show(out, r.ValueClass, value)
			err = out.WriteByte('\n')
		}
	}
	if flushErr := out.Flush(); errors.Is(err, io.EOF) {
		return flushErr
	}
	return err
}
