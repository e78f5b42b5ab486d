package charset

import (
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
)

// chinese is one of three charsets, each of which extends the one before.
type chinese int

const (
	gb2312 chinese = iota
	gbk
	gb18030
)

// hasPair reports whether two bytes lie in the charset's part of the table.
func (c chinese) hasPair(first, second byte) bool {
	if c == gb2312 {
		return second >= 0xa1 && second < 0xff && (0xa1 <= first && first <= 0xa9 || 0xb0 <= first && first <= 0xf7)
	}
	return first > 0x80 && first < 0xff && second >= 0x40 && second != 0x7f && second < 0xff
}

func (c chinese) next(src []byte) (rune, int) {
	if len(src) == 1 {
		return truncated, 1
	}
	size := 2
	switch {
	case c == gb18030 && src[0] > 0x80 && src[0] < 0xff && '0' <= src[1] && src[1] <= '9':
		if size = 4; len(src) < size {
			return truncated, len(src)
		}
	case !c.hasPair(src[0], 0xa1):
		return malformed, 1
	case !c.hasPair(src[0], src[1]) && src[1] < 0x80:
		return malformed, 1
	case !c.hasPair(src[0], src[1]):
		return unmappable, 2
	}
	var out [4 * utf8.UTFMax]byte
	n, _, _ := simplifiedchinese.GB18030.NewDecoder().Transform(out[:], src[:size], true)
	if r, _ := utf8.DecodeRune(out[:n]); r != utf8.RuneError {
		return r, size
	}
	return unmappable, size
}

func (c chinese) put(dst []byte, r rune) ([]byte, bool) {
	var in, out [utf8.UTFMax]byte
	n, _, err := simplifiedchinese.GB18030.NewEncoder().Transform(out[:], utf8.AppendRune(in[:0], r), true)
	if err != nil || c != gb18030 && (n != 2 || !c.hasPair(out[0], out[1])) {
		return dst, false
	}
	return append(dst, out[:n]...), true
}
