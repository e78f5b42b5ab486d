package charset

import (
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/mrplay/mrplay/engine/exception"
)

// Action says what becomes of bad input, as java.nio.charset.CodingErrorAction does.
type Action int

// The actions.
const (
	Replace Action = iota
	Ignore
	Report
)

// Coder decodes or encodes one stream, in pieces that may end in the middle of a character.
type Coder struct {
	Charset               *Charset
	Malformed, Unmappable Action

	started bool // the byte-order mark is behind
	little  bool // and it said so
	bytes   []byte
	half    uint16 // a surrogate that awaits its other half
}

// Reset starts a new stream.
func (c *Coder) Reset() {
	*c = Coder{Charset: c.Charset, Malformed: c.Malformed, Unmappable: c.Unmappable}
}

// KeepsASCII reports whether a piece that is all ASCII would now come out as it went in.
func (c *Coder) KeepsASCII() bool { return !c.Charset.wide && len(c.bytes) == 0 && c.half == 0 }

// handle reports whether bad input is to be replaced.
func (c *Coder) handle(problem rune, length int) (bool, error) {
	action, class := c.Malformed, "java.nio.charset.MalformedInputException"
	if problem == unmappable {
		action, class = c.Unmappable, "java.nio.charset.UnmappableCharacterException"
	}
	if action == Report {
		return false, exception.New(class, "Input length = %d", length)
	}
	return action == Replace, nil
}

// Decode appends the characters of the stream's next piece, which is its last if final is set.
func (c *Coder) Decode(dst []uint16, src []byte, final bool) ([]uint16, error) {
	if len(c.bytes) > 0 {
		src, c.bytes = append(c.bytes, src...), nil
	}
	if c.Charset.marked && !c.started && len(src) >= 2 {
		c.started, c.little = true, src[0] == 0xff && src[1] == 0xfe
		if c.little || src[0] == 0xfe && src[1] == 0xff {
			src = src[2:]
		}
	}
	next, wide := c.Charset.next, c.Charset.wide
	if c.little {
		next = nextUTF16(1)
	}
	for dst = slices.Grow(dst, len(src)); len(src) > 0; {
		if src[0] < utf8.RuneSelf && !wide {
			dst, src = append(dst, uint16(src[0])), src[1:]
			continue
		}
		r, size := next(src)
		if r == truncated && !final {
			c.bytes = slices.Clone(src)
			break
		}
		if src = src[size:]; r >= 0 {
			dst = utf16.AppendRune(dst, r)
		} else if replace, err := c.handle(r, size); err != nil {
			return dst, err
		} else if replace {
			dst = append(dst, utf8.RuneError)
		}
	}
	return dst, nil
}

// Encode appends the bytes of the stream's next piece, which is its last if final is set.
func (c *Coder) Encode(dst []byte, src []uint16, final bool) ([]byte, error) {
	if c.half != 0 {
		src, c.half = append([]uint16{c.half}, src...), 0
	}
	if c.Charset.marked && !c.started && len(src) > 0 {
		dst, c.started = append(dst, 0xfe, 0xff), true
	}
	for len(src) > 0 {
		r, size := rune(src[0]), 1
		switch {
		case r < utf8.RuneSelf && !c.Charset.wide:
			dst, src = append(dst, byte(r)), src[1:]
			continue
		case r&0xfc00 == 0xd800 && len(src) == 1 && !final:
			c.half = src[0]
			return dst, nil
		case r&0xfc00 == 0xd800 && len(src) > 1 && src[1]&0xfc00 == 0xdc00:
			r, size = utf16.DecodeRune(r, rune(src[1])), 2
		}
		src = src[size:]
		problem, ok := malformed, false
		if !utf16.IsSurrogate(r) {
			if dst, ok = c.Charset.put(dst, r); ok {
				continue
			}
			problem = unmappable
		}
		if replace, err := c.handle(problem, size); err != nil {
			return dst, err
		} else if replace && c.Charset.wide {
			dst, _ = c.Charset.put(dst, utf8.RuneError)
		} else if replace {
			dst = append(dst, '?')
		}
	}
	return dst, nil
}
