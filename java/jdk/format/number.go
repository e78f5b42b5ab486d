package format

import (
	"math"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/java/jdk/decimal"
)

func (s *spec) radix() int {
	switch s.conversion {
	case 'o':
		return 8
	case 'x':
		return 16
	}
	return 10
}

func (s *spec) groupSize() int {
	if s.flags&grouped != 0 {
		return 3
	}
	return 0
}

func (s *spec) appendSign(dst []byte, negative bool) []byte {
	switch {
	case negative && s.flags&parens != 0:
		return append(dst, '(')
	case negative:
		return append(dst, '-')
	case s.flags&plus != 0:
		return append(dst, '+')
	case s.flags&space != 0:
		return append(dst, ' ')
	}
	return dst
}

// finish closes a number that began at index start, and pads it with zeros at index digits.
func (s *spec) finish(dst []byte, start, digits int, negative bool) []byte {
	if negative && s.flags&parens != 0 {
		dst = append(dst, ')')
	}
	if s.flags&zero != 0 && digits >= 0 {
		dst = insert(dst, digits, '0', s.missing(dst[start:]))
	}
	return dst
}

func (s *spec) appendInt(dst []byte, value Value, symbols *decimal.Symbols) ([]byte, error) {
	size, negative := uint64(value.Int), false
	if s.conversion != 'd' {
		if err := firstMistake(s, without(parens), without(space), without(plus)); err != nil {
			return dst, err
		}
		size &= math.MaxUint64 >> (64 - value.Bits)
	} else if negative = value.Int < 0; negative {
		size = -size
	}
	var buffer [24]byte
	return s.appendWhole(dst, negative, strconv.AppendUint(buffer[:0], size, s.radix()), symbols), nil
}

func (s *spec) appendWhole(dst []byte, negative bool, digits []byte, symbols *decimal.Symbols) []byte {
	start := len(dst)
	dst = s.appendSign(dst, negative)
	if s.flags&alternate != 0 {
		if dst = append(dst, '0'); s.conversion == 'x' {
			dst = append(dst, 'x')
		}
	}
	n := decimal.Number{Digits: digits}
	return s.finish(n.AppendDigits(dst, 0, len(digits), s.groupSize(), symbols.Grouping), start, len(dst), negative)
}

func (s *spec) appendFloat(dst []byte, f float64, symbols *decimal.Symbols) []byte {
	switch {
	case math.IsNaN(f):
		return append(dst, "NaN"...)
	case math.IsInf(f, 0):
		return s.finish(append(s.appendSign(dst, f < 0), "Infinity"...), 0, -1, f < 0)
	case s.conversion == 'a':
		return s.appendHex(dst, f)
	}
	return s.appendNumber(dst, decimal.FromDouble(make([]byte, 0, 24), f), symbols)
}

func (s *spec) appendHex(dst []byte, f float64) []byte {
	precision := s.precision
	if precision == 0 {
		precision = 1
	}
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(math.Abs(f), 'x', precision, 64)[2:], "p")
	if !strings.Contains(digits, ".") {
		digits += ".0"
	}
	power, _ := strconv.Atoi(exponent)
	start := len(dst)
	dst = append(s.appendSign(dst, math.Signbit(f)), "0x"...)
	return s.finish(append(dst, digits+"p"+strconv.Itoa(power)...), start, len(dst), false)
}

// appendNumber does %e, %f and %g. Java rounds the shortest digits half up, not the exact value.
func (s *spec) appendNumber(dst []byte, n decimal.Number, symbols *decimal.Symbols) []byte {
	fractions, scientific := s.precision, s.conversion == 'e'
	if fractions < 0 {
		fractions = 6
	}
	keep := n.Point + fractions
	switch s.conversion {
	case 'e':
		keep = fractions + 1
	case 'g':
		keep = max(fractions, 1)
	}
	_ = n.Round(keep, decimal.HalfUp) // only Unnecessary fails
	point, exponent := n.Point, n.Point-1
	if len(n.Digits) == 0 {
		exponent = 0
	}
	if s.conversion == 'g' {
		if fractions = keep - 1; exponent < -4 || exponent >= keep {
			scientific = true
		} else {
			fractions -= exponent
		}
	}
	if scientific {
		point = 1
	}
	start := len(dst)
	dst = s.appendSign(dst, n.Negative)
	digits := len(dst)
	dst = n.AppendDigits(dst, min(0, point-1), point, s.groupSize(), symbols.Grouping)
	if fractions > 0 || s.flags&alternate != 0 {
		dst = append(dst, symbols.Decimal...)
	}
	dst = n.AppendDigits(dst, point, point+fractions, 0, "")
	if scientific {
		dst = appendExponent(dst, exponent)
	}
	return s.finish(dst, start, digits, n.Negative)
}

func appendExponent(dst []byte, exponent int) []byte {
	if exponent < 0 {
		dst, exponent = append(dst, "e-"...), -exponent
	} else {
		dst = append(dst, "e+"...)
	}
	if exponent < 10 {
		dst = append(dst, '0')
	}
	return strconv.AppendInt(dst, int64(exponent), 10)
}
