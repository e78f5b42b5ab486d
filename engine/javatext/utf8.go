package javatext

import (
	"unicode/utf16"
	"unicode/utf8"

	"github.com/mrplay/mrplay/engine/word"
)

// IsASCII reports whether every byte is below 0x80.
func IsASCII(b []byte) bool {
	var seen uint64
	for ; len(b) >= 8; b = b[8:] {
		seen |= word.At(b, 0)
	}
	for _, c := range b {
		seen |= uint64(c)
	}
	return seen&0x8080808080808080 == 0
}

// AppendUTF8 appends what String.getBytes(UTF_8) gives: '?' for half a surrogate pair.
func AppendUTF8(dst []byte, chars []uint16) []byte {
	for i := 0; i < len(chars); i++ {
		r := rune(chars[i])
		if utf16.IsSurrogate(r) {
			if i+1 < len(chars) && utf16.DecodeRune(r, rune(chars[i+1])) != utf8.RuneError {
				i++
				r = utf16.DecodeRune(r, rune(chars[i]))
			} else {
				r = '?'
			}
		}
		dst = utf8.AppendRune(dst, r)
	}
	return dst
}

// AppendUTF16 appends what new String(b, UTF_8) holds: one U+FFFD for each malformed sequence.
func AppendUTF16(dst []uint16, b []byte) []uint16 {
	for len(b) > 0 {
		r, size := DecodeRune(b)
		dst, b = utf16.AppendRune(dst, r), b[size:]
	}
	return dst
}

// DecodeRune is utf8.DecodeRune, but that a malformed sequence is as long as Java 8 takes it to be:
// the longest start of a good one, or a whole encoded surrogate.
func DecodeRune(b []byte) (r rune, size int) {
	if r, size = utf8.DecodeRune(b); r != utf8.RuneError || size != 1 {
		return r, size
	}
	length, low, high := 1, byte(0x80), byte(0xBF) // the bounds of the second byte
	switch lead := b[0]; {
	case lead == 0xE0:
		length, low = 3, 0xA0
	case lead == 0xF0:
		length, low = 4, 0x90
	case lead == 0xF4:
		length, high = 4, 0x8F
	case lead > 0xE0 && lead < 0xF0:
		length = 3
	case lead > 0xF0 && lead < 0xF4:
		length = 4
	}
	for size < min(length, len(b)) && b[size] >= low && b[size] <= high {
		size, low, high = size+1, 0x80, 0xBF
	}
	return r, size
}
