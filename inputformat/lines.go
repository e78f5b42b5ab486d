package inputformat

import (
	"bytes"
	"errors"
	"io"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/writable"
)

// maxLine keeps a small compressed file without line endings from filling the memory.
const maxLine = 256 << 20

// Lines is Hadoop's LineReader. LF, CR and CRLF all end a line, unless it has a delimiter of its own.
type Lines struct {
	in        io.Reader
	delimiter []byte
	unread    []byte
	err       error
	// buffer has Hadoop's size, which shows in how a Text grows.
	buffer [4096]byte
}

// NewLines returns the lines of in. The delimiter may be empty.
func NewLines(in io.Reader, delimiter []byte) *Lines { return &Lines{in: in, delimiter: delimiter} }

// Read puts the next line in text, and returns how many bytes it took with its ending: 0 after the last.
func (l *Lines) Read(text *writable.Text) (int, error) {
	text.Clear()
	for len(l.unread) > 0 || l.fill() {
		var ending int
		if len(l.delimiter) == 0 {
			ending = l.readToNewline(text)
		} else {
			ending = l.readToDelimiter(text)
		}
		if ending > 0 {
			return text.Len() + ending, nil
		} else if text.Len() >= maxLine {
			return 0, exception.Unsupported("a line of 256 MB or more")
		}
	}
	if errors.Is(l.err, io.EOF) {
		return text.Len(), nil
	}
	return 0, exception.FromIO(l.err)
}

// readToNewline moves buffered bytes to text, and returns the size of the ending if it met one.
func (l *Lines) readToNewline(text *writable.Text) int {
	for at, c := range l.unread {
		if c > '\r' || c != '\n' && c != '\r' {
			continue
		}
		text.Append(l.unread[:at])
		l.unread = l.unread[at+1:]
		if c == '\r' && (len(l.unread) > 0 || l.fill()) && l.unread[0] == '\n' {
			l.unread = l.unread[1:]
			return 2
		}
		return 1
	}
	text.Append(l.unread)
	l.unread = nil
	return 0
}

// readToDelimiter is readToNewline for a delimiter, whose first bytes may be in text already.
func (l *Lines) readToDelimiter(text *writable.Text) int {
	for before := min(len(l.delimiter)-1, text.Len()); before > 0; before-- {
		if bytes.HasSuffix(text.Bytes(), l.delimiter[:before]) && bytes.HasPrefix(l.unread, l.delimiter[before:]) {
			text.Set(text.Bytes()[:text.Len()-before])
			l.unread = l.unread[len(l.delimiter)-before:]
			return len(l.delimiter)
		}
	}
	line, rest, found := bytes.Cut(l.unread, l.delimiter)
	text.Append(line)
	if l.unread = rest; !found {
		return 0
	}
	return len(l.delimiter)
}

func (l *Lines) fill() bool {
	n := 0
	for n == 0 && l.err == nil {
		n, l.err = l.in.Read(l.buffer[:])
	}
	l.unread = l.buffer[:n]
	return n > 0
}
