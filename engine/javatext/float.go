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

func appendFloat(dst []byte, f float64, size int) []byte {
	if math.IsNaN(f) {
		return append(dst, "NaN"...)
	}
	if math.Signbit(f) {
		dst, f = append(dst, '-'), -f
	}
	switch {
	case math.IsInf(f, 1):
		return append(dst, "Infinity"...)
	case f == 0:
		return append(dst, "0.0"...)
	}
	var room [32]byte
	digits, point := Digits(room[:0], f, size)
	switch {
	case point > 7 || point < -2:
		dst = appendFraction(append(dst, digits[0]), digits[1:])
		return strconv.AppendInt(append(dst, 'E'), int64(point-1), 10)
	case point <= 0:
		return append(append(dst, "0.00"[:2-point]...), digits...)
	}
	for len(digits) < point {
		digits = append(digits, '0')
	}
	return appendFraction(append(dst, digits[:point]...), digits[point:])
}

func appendFraction(dst, digits []byte) []byte {
	if len(digits) == 0 {
		return append(dst, ".0"...)
	}
	return append(append(dst, '.'), digits...)
}

// shortestDigits is [Digits] where Java's are the shortest that identify f.
func shortestDigits(room []byte, f float64, size int) (digits []byte, point int) {
	digits, exponent, _ := bytes.Cut(strconv.AppendFloat(room, f, 'e', -1, size), []byte("e"))
	power, _ := strconv.Atoi(string(exponent))
	if len(digits) > 1 {
		digits = append(digits[:1], digits[2:]...)
	}
	return digits, power + 1
}
