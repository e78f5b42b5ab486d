// Package decimal rounds decimal digits, and prints and parses numbers as java.text.DecimalFormat does.
package decimal

import (
	"bytes"
	"math"
	"strconv"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/javatext"
)

// Rounding is a java.math.RoundingMode, by its ordinal.
type Rounding int

// The rounding modes.
const (
	Up Rounding = iota
	Down
	Ceiling
	Floor
	HalfUp
	HalfDown
	HalfEven
	Unnecessary
)

// Increments reports whether an inexact result moves away from zero. The dropped part is
// below, at or above one half as half is negative, zero or positive; odd describes the part kept.
func (r Rounding) Increments(negative, odd bool, half int) bool {
	switch r {
	case Up:
		return true
	case Ceiling:
		return !negative
	case Floor:
		return negative
	case HalfUp:
		return half >= 0
	case HalfDown:
		return half > 0
	case HalfEven:
		return half > 0 || half == 0 && odd
	}
	return false
}

// Number is 0.Digits times ten to the power Point. Zero has no digits, and other digits neither start nor end with 0.
type Number struct {
	Negative bool
	Digits   []byte
	Point    int

	binary float64 // the double that Digits only approximate, if ties must be decided by it
}

// Parse reads a finite number as Java's toString methods write it, and takes over text's memory.
func Parse(text []byte) Number {
	var n Number
	text, n.Negative = bytes.CutPrefix(text, []byte("-"))
	if e := bytes.IndexAny(text, "eE"); e >= 0 {
		n.Point, _ = strconv.Atoi(string(text[e+1:]))
		text = text[:e]
	}
	whole, fraction, _ := bytes.Cut(text, []byte("."))
	digits := append(whole, fraction...)
	n.Digits = bytes.TrimLeft(digits, "0")
	n.Point += len(whole) - (len(digits) - len(n.Digits))
	n.trim()
	return n
}

// FromDouble returns the digits that Double.toString gives for a finite f, using buffer's memory.
func FromDouble(buffer []byte, f float64) Number { return Parse(javatext.AppendDouble(buffer[:0], f)) }

func (n *Number) trim() {
	if n.Digits = bytes.TrimRight(n.Digits, "0"); len(n.Digits) == 0 {
		n.Point = 0
	}
}

// Digit returns the digit at an index into Digits, which is '0' beyond either end.
func (n *Number) Digit(i int) byte {
	if i < 0 || i >= len(n.Digits) {
		return '0'
	}
	return n.Digits[i]
}

// Round keeps the first count digits, in place.
func (n *Number) Round(count int, mode Rounding) error {
	switch {
	case count >= len(n.Digits) || len(n.Digits) == 0:
		return nil
	case mode == Unnecessary:
		return exception.New("java.lang.ArithmeticException", "Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY")
	}
	half := int(n.Digit(count)) - '5'
	if half == 0 {
		half = n.beyondTie(count)
	}
	up := mode.Increments(n.Negative, n.Digit(count-1)&1 == 1, half)
	n.Digits = n.Digits[:max(count, 0)]
	if up {
		if n.Digits = bytes.TrimRight(n.Digits, "9"); len(n.Digits) > 0 {
			n.Digits[len(n.Digits)-1]++
		} else {
			n.Digits = append(n.Digits, '1')
			n.Point += 1 - min(count, 0)
		}
	}
	n.trim()
	return nil
}

// beyondTie compares the value with its digits up to the 5 at index i.
func (n *Number) beyondTie(i int) int {
	if i < len(n.Digits)-1 {
		return 1
	}
	if n.binary == 0 {
		return 0
	}
	const enoughDigits = 60
	exact := Parse(strconv.AppendFloat(nil, math.Abs(n.binary), 'e', enoughDigits, 64))
	return bytes.Compare(exact.Digits, n.Digits)
}

// AppendDigits appends the digits from index from up to to. If group is positive,
// separator stands between groups of that many, counted from the right.
func (n *Number) AppendDigits(dst []byte, from, to, group int, separator string) []byte {
	for i := from; i < to; i++ {
		if group > 0 && i > from && (to-i)%group == 0 {
			dst = append(dst, separator...)
		}
		dst = append(dst, n.Digit(i))
	}
	return dst
}
