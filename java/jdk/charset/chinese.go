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
	if c != gb2312 {
		return first > 0x80 && first < 0xff && second >= 0x40 && second != 0x7f && second < 0xff
	}
	switch pair := int(first)<<8 | int(second); {
	case 0xa2a2 <= pair && pair <= 0xa2aa, pair == 0xa2e3, 0xa6e0 <= pair && pair <= 0xa6f5, 0xa8bb <= pair && pair <= 0xa8c0:
		return false // later additions
	}
	return second >= 0xa1 && second < 0xff && (0xa1 <= first && first <= 0xa9 || 0xb0 <= first && first <= 0xf7)
}

// userAreas are the pairs that stand for private characters, which x/text leaves out.
// UTF-8 that is read as GBK by mistake falls in them often.
var userAreas = [...]struct {
	start       rune
	first, last byte // of a pair's first byte
	second      byte // the lowest second byte
	width       rune
}{{0xe000, 0xaa, 0xaf, 0xa1, 94}, {0xe234, 0xf8, 0xfe, 0xa1, 94}, {0xe4c6, 0xa1, 0xa7, 0x40, 96}}

func privateCharacter(first, second byte) (rune, bool) {
	for _, area := range userAreas {
		column := rune(second) - rune(area.second)
		if area.second < 0x7f && second > 0x7f {
			column--
		}
		if area.first <= first && first <= area.last && 0 <= column && column < area.width {
			return area.start + rune(first-area.first)*area.width + column, true
		}
	}
	return 0, false
}

func privatePair(r rune) (first, second byte, ok bool) {
	for _, area := range userAreas {
		if row := (r - area.start) / area.width; r >= area.start && row <= rune(area.last-area.first) {
			if second = area.second + byte((r-area.start)%area.width); area.second < 0x7f && second >= 0x7f {
				second++
			}
			return area.first + byte(row), second, true
		}
	}
	return 0, 0, false
}

func (c chinese) next(src []byte) (rune, int) {
	if len(src) == 1 {
		return truncated, 1
	}
	size := 2
	switch {
	case !c.hasPair(src[0], 0xa1):
		return malformed, 1
	case c == gb18030 && '0' <= src[1] && src[1] <= '9':
		if size = 4; len(src) < size {
			return truncated, len(src)
		}
	case c == gb18030 && !c.hasPair(src[0], src[1]):
		return malformed, 2
	case !c.hasPair(src[0], src[1]) && src[1] < 0x80:
		return malformed, 1
	case !c.hasPair(src[0], src[1]):
		return unmappable, 2
	}
	if r, ok := privateCharacter(src[0], src[1]); ok {
		return r, 2
	}
	var out [4 * utf8.UTFMax]byte
	n, _, _ := simplifiedchinese.GB18030.NewDecoder().Transform(out[:], src[:size], true)
	if r, _ := utf8.DecodeRune(out[:n]); r != utf8.RuneError {
		return r, size
	}
	return unmappable, size
}

func (c chinese) put(dst []byte, r rune) ([]byte, bool) {
	if first, second, ok := privatePair(r); ok && c != gb2312 {
		return append(dst, first, second), true
	}
	var in, out [utf8.UTFMax]byte
	n, _, err := simplifiedchinese.GB18030.NewEncoder().Transform(out[:], utf8.AppendRune(in[:0], r), true)
	if err != nil || c != gb18030 && (n != 2 || !c.hasPair(out[0], out[1])) {
		return dst, false
	}
	return append(dst, out[:n]...), true
}
