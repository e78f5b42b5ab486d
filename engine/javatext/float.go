// Package javatext turns numbers and bytes into text as Java 8 does.
package javatext

import (
	"bytes"
	"math"
	"strconv"
)

// AppendDouble appends what Double.toString gives.
func AppendDouble(dst []byte, f float64) []byte { return appendFloat(dst, f, 64) }

// AppendFloat appends what Float.toString gives.
func AppendFloat(dst []byte, f float32) []byte { return appendFloat(dst, float64(f), 32) }

func appendFloat(dst []byte, f float64, bits int) []byte {
	size := math.Abs(f)
	switch {
	case math.IsNaN(f):
		return append(dst, "NaN"...)
	case math.IsInf(f, 1):
		return append(dst, "Infinity"...)
	case math.IsInf(f, -1):
		return append(dst, "-Infinity"...)
	case size == 0 || size >= 1e-3 && size < 1e7:
		return appendWithPoint(dst, strconv.AppendFloat(nil, f, 'f', -1, bits))
	}
	digits, exponent, _ := bytes.Cut(strconv.AppendFloat(nil, f, 'e', -1, bits), []byte("e"))
	power, _ := strconv.Atoi(string(exponent))
	return strconv.AppendInt(append(appendWithPoint(dst, digits), 'E'), int64(power), 10)
}

func appendWithPoint(dst, digits []byte) []byte {
	dst = append(dst, digits...)
	if bytes.IndexByte(digits, '.') < 0 {
		dst = append(dst, ".0"...)
	}
	return dst
}
