package charset

import (
	"math"

	"github.com/mrplay/mrplay/engine/exception"
)

const badUTF = "java.io.UTFDataFormatException"

// AppendModified appends what DataOutput.writeUTF writes: a length of two bytes, then modified UTF-8.
func AppendModified[Unit byte | uint16](dst []byte, text []Unit) ([]byte, error) {
	start := len(dst)
	dst = append(dst, 0, 0)
	for _, unit := range text {
		switch c := uint16(unit); {
		case 0 < c && c < 0x80:
			dst = append(dst, byte(c))
		case c < 0x800:
			dst = append(dst, 0xc0|byte(c>>6), 0x80|byte(c)&0x3f)
		default:
			dst = append(dst, 0xe0|byte(c>>12), 0x80|byte(c>>6)&0x3f, 0x80|byte(c)&0x3f)
		}
	}
	length := len(dst) - start - 2
	if length > math.MaxUint16 {
		return dst[:start], exception.New(badUTF, "encoded string too long: %d bytes", length)
	}
	dst[start], dst[start+1] = byte(length>>8), byte(length)
	return dst, nil
}

// DecodeModified appends the characters of modified UTF-8, which src holds without its length.
func DecodeModified(dst []uint16, src []byte) ([]uint16, error) {
	for i := 0; i < len(src); {
		c, size := uint16(src[i]), 1
		switch {
		case c < 0x80:
		case c>>5 == 0b110:
			c, size = c&0x1f, 2
		case c>>4 == 0b1110:
			c, size = c&0x0f, 3
		default:
			return dst, exception.New(badUTF, "malformed input around byte %d", i)
		}
		if i+size > len(src) {
			return dst, exception.New(badUTF, "malformed input: partial character at end")
		}
		for _, b := range src[i+1 : i+size] {
			if b&0xc0 != 0x80 {
				return dst, exception.New(badUTF, "malformed input around byte %d", i+2)
			}
			c = c<<6 | uint16(b&0x3f)
		}
		dst, i = append(dst, c), i+size
	}
	return dst, nil
}
