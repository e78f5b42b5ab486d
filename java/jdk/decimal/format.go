package decimal

import (
	"math"
	"strconv"
	"strings"
)

const (
	notANumber        = "\ufffd"
	infinity          = "∞"
	maxDoubleFraction = 340
)

func (f *Format) affixes(negative bool) (prefix, suffix string) {
	if negative {
		return f.NegativePrefix, f.NegativeSuffix
	}
	return f.PositivePrefix, f.PositiveSuffix
}

// AppendDouble appends a double times the multiplier. Its exact binary value decides a tie.
func (f *Format) AppendDouble(dst []byte, value float64) ([]byte, error) {
	value *= float64(f.Multiplier)
	switch {
	case math.IsNaN(value):
		return append(dst, notANumber...), nil
	case math.IsInf(value, 0):
		prefix, suffix := f.affixes(value < 0)
		return append(dst, prefix+infinity+suffix...), nil
	}
	n := FromDouble(make([]byte, 0, 24), value)
	if string(n.Digits) != "5" || n.Point > -3 || f.isDefault() {
		n.binary = value
	} else if f.Rounding == HalfDown { // in Java the 0 of 5.0E-4 hides the exact value, and lifts this tie
		n.binary = math.Nextafter(5*math.Pow10(n.Point-1), 1)
	}
	return f.Append(dst, n)
}

// isDefault reports whether f has the settings of NumberFormat.getInstance, for which Java has code of its own.
func (f *Format) isDefault() bool {
	return f.Rounding == HalfEven && f.Grouped && f.GroupingSize == 3 && f.Multiplier == 1 &&
		f.MinInteger == 1 && f.MinFraction == 0 && f.MaxFraction == 3 && f.MinExponent == 0
}

// Append appends a number that the caller has multiplied already. It rounds n's digits in place.
func (f *Format) Append(dst []byte, n Number) ([]byte, error) {
	prefix, suffix := f.affixes(n.Negative)
	appendDigits := f.appendFixed
	if f.MinExponent > 0 {
		appendDigits = f.appendScientific
	}
	dst, err := appendDigits(append(dst, prefix...), n)
	return append(dst, suffix...), err
}

func (f *Format) appendFixed(dst []byte, n Number) ([]byte, error) {
	keep := n.Point + min(f.MaxFraction, math.MaxInt32/2)
	if keep < 0 { // Java drops so small a number in every rounding mode
		n = Number{}
	}
	if err := n.Round(keep, f.Rounding); err != nil {
		return dst, err
	}
	integers := min(max(n.Point, f.MinInteger), f.MaxInteger)
	fractions := max(len(n.Digits)-n.Point, f.MinFraction)
	if integers == 0 && fractions == 0 {
		dst = append(dst, '0')
	}
	group := 0
	if f.Grouped {
		group = f.GroupingSize
	}
	dst = n.AppendDigits(dst, n.Point-integers, n.Point, group, f.Grouping)
	if fractions > 0 || f.AlwaysPoint {
		dst = append(dst, f.Decimal...)
	}
	return n.AppendDigits(dst, n.Point, n.Point+fractions, 0, ""), nil
}

func (f *Format) appendScientific(dst []byte, n Number) ([]byte, error) {
	if err := n.Round(f.MaxInteger+f.MaxFraction, f.Rounding); err != nil {
		return dst, err
	}
	integers := f.MinInteger
	if step := f.MaxInteger; step > 1 && step > f.MinInteger { // the exponent is a multiple of step
		if integers = 1; len(n.Digits) > 0 {
			integers = ((n.Point-1)%step+step)%step + 1
		}
	}
	total := max(len(n.Digits), f.MinInteger+f.MinFraction, integers)
	dst = n.AppendDigits(dst, 0, integers, 0, "")
	if total > integers || f.AlwaysPoint {
		dst = append(dst, f.Decimal...)
	}
	dst = append(n.AppendDigits(dst, integers, total, 0, ""), 'E')
	exponent := n.Point - integers
	if len(n.Digits) == 0 {
		exponent = 0
	}
	if exponent < 0 {
		dst = append(dst, f.Minus...)
	}
	digits := strconv.Itoa(max(exponent, -exponent))
	return append(dst, strings.Repeat("0", max(f.MinExponent-len(digits), 0))+digits...), nil
}

// Parse reads a number from the start of text, without applying the multiplier. It returns the number
// as Double.parseDouble would take it, or "" if there is none, and how many bytes it read.
func (f *Format) Parse(text string) (number string, length int) {
	if strings.HasPrefix(text, notANumber) {
		return "NaN", len(notANumber)
	}
	positive, negative := longerOf(text, f.PositivePrefix, f.NegativePrefix, true, true)
	if !positive && !negative {
		return "", 0
	}
	prefix, _ := f.affixes(negative)
	number, rest := f.parseDigits(text[len(prefix):])
	if number == "" {
		return "", 0
	}
	if positive, negative = longerOf(rest, f.PositiveSuffix, f.NegativeSuffix, positive, negative); positive == negative {
		return "", len(text) - len(rest)
	}
	if negative {
		number = "-" + number
	}
	_, suffix := f.affixes(negative)
	return number, len(text) - len(rest) + len(suffix)
}

// longerOf says which of two affixes, among those still possible, starts text; the longer wins.
func longerOf(text, a, b string, mayA, mayB bool) (isA, isB bool) {
	isA, isB = mayA && strings.HasPrefix(text, a), mayB && strings.HasPrefix(text, b)
	if isA && isB {
		return len(a) >= len(b), len(b) >= len(a)
	}
	return isA, isB
}

func (f *Format) parseDigits(text string) (number, rest string) {
	if after, ok := strings.CutPrefix(text, infinity); ok {
		return "Infinity", after
	}
	var digits []byte
	hasDigit, hasPoint := false, false
	for rest = text; text != ""; {
		if c := text[0]; '0' <= c && c <= '9' {
			digits, hasDigit, text = append(digits, c), true, text[1:]
		} else if after, ok := strings.CutPrefix(text, f.Decimal); ok && !hasPoint && !f.IntegerOnly {
			digits, hasPoint, text = append(digits, '.'), true, after
		} else if after, ok := strings.CutPrefix(text, f.Grouping); ok && !hasPoint && f.Grouped {
			text = after
			continue // it counts only if a digit follows
		} else {
			break
		}
		rest = text
	}
	if !hasDigit {
		return "", rest
	}
	if exponent, ok := strings.CutPrefix(text, "E"); ok {
		unsigned := strings.TrimPrefix(exponent, "-")
		if after := strings.TrimLeft(unsigned, "0123456789"); after != unsigned {
			digits, rest = append(digits, text[:len(text)-len(after)]...), after
		}
	}
	return string(digits), rest
}
