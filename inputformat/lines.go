package inputformat

import (
	"bufio"
	"errors"
	"io"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/writable"
)

// Lines is Hadoop's LineReader. LF, CR and CRLF all end a line.
type Lines struct{ in *bufio.Reader }

// NewLines returns the lines of in, which is expected to hold about size bytes.
func NewLines(in io.Reader, size int64) *Lines {
	return &Lines{bufio.NewReaderSize(in, int(min(size, 64<<10)))}
}

// Read puts the next line in text, and returns how many bytes it took with its ending: 0 after the last.
func (l *Lines) Read(text *writable.Text) (int, error) {
	text.Clear()
	for {
		if _, err := l.in.Peek(1); errors.Is(err, io.EOF) {
			return text.Len(), nil
		} else if err != nil {
			return 0, exception.FromIO(err)
		}
		chunk, _ := l.in.Peek(l.in.Buffered())
		end := 0
		for end < len(chunk) && chunk[end] != '\n' && chunk[end] != '\r' {
			end++
		}
		text.Append(chunk[:end])
		_, _ = l.in.Discard(end) // all of it is buffered
		if end < len(chunk) {
			return text.Len() + l.skipEnding(), nil
		}
	}
}

func (l *Lines) skipEnding() int {
	size := 1
	if ending, _ := l.in.Peek(2); string(ending) == "\r\n" {
		size = 2
	}
	_, _ = l.in.Discard(size)
	return size
}
