package javatext

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// Digits returns the digits that Java 8 prints for a positive, finite float of that size (32 or 64),
// and where the point stands among them: f is about 0.digits * 10**point. Room is an empty buffer.
//
// They are not always the shortest: 2e23 prints as 1.9999999999999998E23. Java emits digits until
// what remains is strictly within half a gap of f, and gives whole numbers below 2**63 nearly in full.
func Digits(room []byte, f float64, size int) (digits []byte, point int) {
	// Most numbers in data have few decimals. Those are the digits, as a test shows.
	const places, scale = 4, 1e4
	if n := int64(f*scale + 0.5); size == 64 && f < 1e7 && float64(n)/scale == f {
		digits, point = trimmed(room, uint64(n))
		return digits, point - places
	}
	return anyDigits(room, f, size)
}

func anyDigits(room []byte, f float64, size int) (digits []byte, point int) {
	b := decompose(f, size)
	if b.exponent >= 0 && b.magnitude() <= 62 {
		return b.wholeDigits(room)
	}
	s := b.scale()
	switch width := s.width(b); {
	case width <= 64:
		return s.digits(room, s.narrow(b, width))
	case f < 1 && b.odd != 1 && b.precision == precisionOf(size):
		return shortestDigits(room, f, size) // the same digits, without big numbers
	}
	return s.digits(room, s.wide(b))
}

// binaryFloat is odd * 2**exponent, from a format that holds precision bits at this magnitude.
type binaryFloat struct {
	odd                 uint64
	exponent, precision int
}

func precisionOf(size int) int {
	if size == 32 {
		return 24
	}
	return 53
}

func decompose(f float64, size int) binaryFloat {
	fraction, exponent := math.Frexp(f)
	mantissa, lowestBit := uint64(fraction*(1<<53)), -1074
	if size == 32 {
		lowestBit = -149
	}
	zeros := bits.TrailingZeros64(mantissa)
	return binaryFloat{mantissa >> zeros, exponent - 53 + zeros, min(precisionOf(size), exponent-lowestBit)}
}

// magnitude returns the exponent of the highest bit.
func (b binaryFloat) magnitude() int { return b.exponent + bits.Len64(b.odd) - 1 }

// wholeDigits rounds away only the digits that lie wholly within a quarter of a gap.
func (b binaryFloat) wholeDigits(room []byte) (digits []byte, point int) {
	n, unit := b.odd<<b.exponent, uint64(1)
	for quarter := uint64(1) << max(b.magnitude()-b.precision-1, 0); quarter >= 10; quarter /= 10 {
		unit *= 10
	}
	return trimmed(room, (n+unit/2)/unit*unit)
}

// trimmed returns a positive number's digits without the zeros at their end, and how many they are with them.
func trimmed(room []byte, n uint64) (digits []byte, point int) {
	digits = strconv.AppendUint(room, n, 10)
	point = len(digits)
	for digits[len(digits)-1] == '0' {
		digits = digits[:len(digits)-1]
	}
	return digits, point
}

// scaling writes f / 10**power, and half the gap to its neighbours, as fractions of integers:
//
//	rest   = odd * 5**max(-power, 0) * 2**restTwos
//	margin =       5**max(-power, 0) * 2**marginTwos
//	unit   =       5**max(power, 0)  * 2**unitTwos
type scaling struct {
	power                          int // the decimal exponent, or one more
	restTwos, marginTwos, unitTwos int
}

func (b binaryFloat) scale() scaling {
	// The tangent of log10 at 1.5 lies just above it.
	mantissa := math.Ldexp(float64(b.odd), 1-bits.Len64(b.odd))
	power := int(math.Floor(float64((mantissa-1.5)*0.289529654) + 0.176091259 + float64(float64(b.magnitude())*0.301029995663981)))
	marginTwos := b.magnitude() - b.precision
	if b.odd == 1 {
		marginTwos-- // the gap below a power of two is half as wide
	}
	common := min(marginTwos, power)
	return scaling{power, b.exponent - common, marginTwos - common, power - common}
}

// width returns the size of the integers that Java works in, which shows when they overflow:
// 32, 64, or more for big numbers.
func (s scaling) width(b binaryFloat) int {
	fives := func(n int) int {
		if n <= 0 {
			return 0
		}
		return int(float64(n)*(math.Ln10/math.Ln2-1)) + 1
	}
	needed := max(bits.Len64(b.odd)+s.restTwos+fives(-s.power), s.unitTwos+1+fives(max(s.power, 0)+1))
	return (needed/32 + 1) * 32
}

// step is one turn of long division.
type step struct {
	digit     byte
	low, high bool // whether stopping at this digit, or at the next higher, identifies f
	half      int  // how the remainder compares with half a unit
}

func (s scaling) narrow(b binaryFloat, width int) func() step {
	wrap := func(n int64) int64 { return n << (64 - width) >> (64 - width) }
	five := func(n int) int64 {
		power := int64(1)
		for range n {
			power *= 5
		}
		return power
	}
	rest, margin, unit := int64(b.odd)*five(-s.power)<<s.restTwos, five(-s.power)<<s.marginTwos, five(s.power)<<s.unitTwos
	return func() step {
		digit := rest / unit
		rest, margin = 10*(rest-digit*unit), wrap(10*margin)
		overflow := margin <= 0
		return step{byte(digit), overflow || rest < margin, overflow || wrap(rest+margin) > 10*unit, int(max(min(rest-5*unit, 1), -1))}
	}
}

func (s scaling) wide(b binaryFloat) func() step {
	term := func(factor uint64, fives, twos int) *big.Int {
		n := new(big.Int).Exp(big.NewInt(5), big.NewInt(int64(fives)), nil)
		return n.Lsh(n.Mul(n, new(big.Int).SetUint64(factor)), uint(twos))
	}
	rest, margin, unit := term(b.odd, -s.power, s.restTwos), term(1, -s.power, s.marginTwos), term(1, s.power, s.unitTwos)
	ten, tenUnits, fiveUnits, scratch := big.NewInt(10), term(10, s.power, s.unitTwos), term(5, s.power, s.unitTwos), new(big.Int)
	return func() step {
		scratch.QuoRem(rest, unit, rest)
		digit := byte(scratch.Uint64())
		rest.Mul(rest, ten)
		margin.Mul(margin, ten)
		return step{digit, rest.Cmp(margin) < 0, scratch.Add(rest, margin).Cmp(tenUnits) >= 0, rest.Cmp(fiveUnits)}
	}
}

func (s scaling) digits(room []byte, next func() step) (digits []byte, point int) {
	last := next()
	digits, point = append(room, '0'+last.digit), s.power+1
	if last.digit == 0 && !last.high {
		digits, point = room, s.power
	}
	// Scientific notation takes at least two turns.
	for more := point < -2 || point > 8; more || !last.low && !last.high; more = false {
		last = next()
		digits = append(digits, '0'+last.digit)
	}
	if last.high && (!last.low || last.half > 0 || last.half == 0 && last.digit%2 == 1) {
		return roundUp(digits, point)
	}
	return digits, point
}

// roundUp keeps the number of digits, even if that leaves zeros at the end.
func roundUp(digits []byte, point int) ([]byte, int) {
	for i := len(digits) - 1; i >= 0; i-- {
		if digits[i] != '9' {
			digits[i]++
			return digits, point
		}
		digits[i] = '0'
	}
	digits[0] = '1'
	return digits, point + 1
}
