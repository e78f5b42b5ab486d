// Package charset converts between bytes and UTF-16 as Java's charsets do, bad input included.
package charset

import (
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/javatext"
)

// What a charset's next function returns in place of a character.
const (
	malformed  rune = -1
	unmappable rune = -2
	truncated  rune = -3 // more bytes are needed
)

// Charset is one of the supported charsets.
type Charset struct {
	Name       string
	Historical string // what InputStreamReader.getEncoding gives
	aliases    string
	wide       bool // UTF-16, whose bytes below 128 are not characters
	marked     bool // it writes a byte-order mark, and follows one
	// next decodes the first character of src, and says how many bytes it takes.
	next func(src []byte) (rune, int)
	// put appends a character, or returns false if it has no bytes here.
	put func(dst []byte, r rune) ([]byte, bool)
}

var charsets = []*Charset{
	{Name: "UTF-8", Historical: "UTF8", aliases: "unicode-1-1-utf-8", next: nextUTF8,
		put: func(dst []byte, r rune) ([]byte, bool) { return utf8.AppendRune(dst, r), true }},
	{Name: "ISO-8859-1", Historical: "ISO8859_1", aliases: "latin1 l1 iso8859-1 iso_8859_1 iso_8859-1 8859_1 cp819",
		next: nextBelow(0x100), put: putBelow(0x100)},
	{Name: "US-ASCII", Historical: "ASCII", aliases: "us iso646-us 646 ascii7", next: nextBelow(0x80), put: putBelow(0x80)},
	{Name: "UTF-16", Historical: "UTF-16", aliases: "utf16 utf_16 unicode unicodebig", wide: true, marked: true,
		next: nextUTF16(0), put: putUTF16(0)},
	{Name: "UTF-16BE", Historical: "UnicodeBigUnmarked", aliases: "utf_16be", wide: true, next: nextUTF16(0), put: putUTF16(0)},
	{Name: "UTF-16LE", Historical: "UnicodeLittleUnmarked", aliases: "utf_16le", wide: true, next: nextUTF16(1), put: putUTF16(1)},
	{Name: "windows-1252", Historical: "Cp1252", aliases: "cp5348", next: next1252, put: put1252},
	{Name: "GBK", Historical: "GBK", aliases: "cp936 windows-936", next: gbk.next, put: gbk.put},
	{Name: "GB2312", Historical: "EUC_CN", aliases: "gb2312-80 gb2312-1980 euc-cn euccn", next: gb2312.next, put: gb2312.put},
	{Name: "GB18030", Historical: "GB18030", aliases: "gb18030-2022", next: gb18030.next, put: gb18030.put},
}

// otherFamilies start the names of charsets that Java has and this package lacks.
const otherFamilies = "iso-8859- iso8859 iso-2022 windows- cp ms ibm big5 shift sjis euc koi8 utf-32 utf32 latin tis x-"

// Find returns the charset of a name, or nil if Java has none either.
func Find(name string) (*Charset, error) {
	lower := strings.ToLower(name)
	for _, c := range charsets {
		if strings.EqualFold(name, c.Name) || strings.EqualFold(name, c.Historical) || slices.Contains(strings.Fields(c.aliases), lower) {
			return c, nil
		}
	}
	for family := range strings.FieldsSeq(otherFamilies) {
		if strings.HasPrefix(lower, family) {
			return nil, exception.Unsupported("the charset " + name)
		}
	}
	return nil, nil
}

func nextBelow(limit rune) func([]byte) (rune, int) {
	return func(src []byte) (rune, int) {
		if rune(src[0]) >= limit {
			return malformed, 1
		}
		return rune(src[0]), 1
	}
}

func putBelow(limit rune) func([]byte, rune) ([]byte, bool) {
	return func(dst []byte, r rune) ([]byte, bool) {
		if r >= limit {
			return dst, false
		}
		return append(dst, byte(r)), true
	}
}

// from0x80 is where windows-1252 differs from ISO-8859-1, with 0 for a gap. (x/text's charmap would link in 89 KB of tables.)
var from0x80 = []rune("€\x00‚ƒ„…†‡ˆ‰Š‹Œ\x00Ž\x00\x00‘’“”•–—˜™š›œ\x00žŸ")

func next1252(src []byte) (rune, int) {
	r := rune(src[0])
	if 0x80 <= r && r < 0xa0 {
		if r = from0x80[r-0x80]; r == 0 {
			return unmappable, 1
		}
	}
	return r, 1
}

func put1252(dst []byte, r rune) ([]byte, bool) {
	if r < 0x80 || 0xa0 <= r && r <= 0xff {
		return append(dst, byte(r)), true
	}
	if i := slices.Index(from0x80, r); i >= 0 {
		return append(dst, byte(0x80+i)), true
	}
	return dst, false
}

func nextUTF8(src []byte) (rune, int) {
	r, size := javatext.DecodeRune(src)
	switch {
	case r != utf8.RuneError || string(src[:size]) == string(utf8.RuneError):
		return r, size
	case size == len(src) && 0xc2 <= src[0] && src[0] <= 0xf4:
		return truncated, size
	}
	return malformed, size
}

// nextUTF16 decodes units whose high byte is at index high.
func nextUTF16(high int) func([]byte) (rune, int) {
	return func(src []byte) (rune, int) {
		unit := func(i int) rune { return rune(src[i+high])<<8 | rune(src[i+1-high]) }
		switch {
		case len(src) < 2 || len(src) < 4 && unit(0)&0xfc00 == 0xd800:
			return truncated, len(src)
		case unit(0)&0xfc00 == 0xdc00 || unit(0) == 0xfffe:
			return malformed, 2
		case !utf16.IsSurrogate(unit(0)):
			return unit(0), 2
		case unit(2)&0xfc00 != 0xdc00:
			return malformed, 4
		}
		return utf16.DecodeRune(unit(0), unit(2)), 4
	}
}

func putUTF16(high int) func([]byte, rune) ([]byte, bool) {
	return func(dst []byte, r rune) ([]byte, bool) {
		var units [2]uint16
		for _, unit := range utf16.AppendRune(units[:0], r) {
			pair := [2]byte{byte(unit >> 8), byte(unit)}
			dst = append(dst, pair[high], pair[1-high])
		}
		return dst, true
	}
}
