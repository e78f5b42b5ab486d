package lang

import (
	"errors"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/vm"
)

func badNumber(message string) (vm.Value, error) { return throw(exception.NumberFormat, message) }

func badInput(text string) (vm.Value, error) { return badNumber(`For input string: "` + text + `"`) }

// parse is parseInt or parseLong, with or without a radix.
func (t integerType) parse(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
	s, radix := a[0].R, optional(a, 1, 10)
	if s != nil && radix == 10 {
		if text, _ := s.ASCII(); text != "" && len(text) <= t.size*3/10 { // too short to overflow
			if n, ok := plainDecimal(text); ok {
				return vm.Long(n), nil
			}
		}
	}
	if err := checkParse(s, radix); err != nil {
		return vm.Value{}, err
	}
	n, negative, ok := magnitude(s, radix)
	switch limit := uint64(1) << (t.size - 1); {
	case ok && negative && n <= limit:
		return t.signed(-n), nil
	case ok && n < limit:
		return t.signed(n), nil
	}
	return badInput(s.Str())
}

func plainDecimal(text string) (n int64, ok bool) {
	for _, c := range []byte(text) {
		if c -= '0'; c > 9 {
			return 0, false
		}
		n = 10*n + int64(c)
	}
	return n, true
}

func checkParse(s *vm.Object, radix int) error {
	switch {
	case s == nil:
		return exception.New(exception.NumberFormat, "null")
	case radix < 2:
		return exception.New(exception.NumberFormat, "radix %d less than Character.MIN_RADIX", radix)
	case radix > maxRadix:
		return exception.New(exception.NumberFormat, "radix %d greater than Character.MAX_RADIX", radix)
	}
	return nil
}

// magnitude reads an optional sign and digits. It fails on anything else, or beyond 64 bits.
func magnitude(s *vm.Object, radix int) (n uint64, negative, ok bool) {
	for i := range s.Len() {
		c := rune(s.CharAt(i))
		if i == 0 && (c == '-' || c == '+') {
			negative = c == '-'
			continue
		}
		d := digit(c, radix)
		high, low := bits.Mul64(n, uint64(radix))
		if n, ok = low+uint64(d), true; d < 0 || high != 0 || n < low {
			return 0, false, false
		}
	}
	return n, negative, ok
}

func (t integerType) parseUnsigned(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
	s, radix := a[0].R, a[1].Int()
	if err := checkParse(s, radix); err != nil {
		return vm.Value{}, err
	}
	n, _, ok := magnitude(s, radix)
	switch {
	case strings.HasPrefix(s.Str(), "-"):
		return badNumber("Illegal leading minus sign on unsigned string " + s.Str() + ".")
	case !ok:
		return badInput(s.Str())
	case bits.Len64(n) > t.size:
		return badNumber("String value " + s.Str() + " exceeds range of unsigned " + t.kind.String() + ".")
	}
	return t.signed(n), nil
}

func (t integerType) decode(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	text, sign, radix := a[0].Str(), "", 10
	if text == "" {
		return badNumber("Zero length string")
	}
	if text[0] == '-' || text[0] == '+' {
		sign, text = strings.TrimPrefix(text[:1], "+"), text[1:]
	}
	switch {
	case strings.HasPrefix(text, "0x"), strings.HasPrefix(text, "0X"):
		text, radix = text[2:], 16
	case strings.HasPrefix(text, "#"):
		text, radix = text[1:], 16
	case strings.HasPrefix(text, "0") && len(text) > 1:
		text, radix = text[1:], 8
	}
	if strings.HasPrefix(text, "-") || strings.HasPrefix(text, "+") {
		return badNumber("Sign character in wrong position")
	}
	return t.parse(m, []vm.Value{m.Str(sign + text), vm.Int(radix)})
}

// plainFloating reads a number such as -12.5. Its digits and its power of ten are exact as doubles,
// so their quotient is rounded as it should be.
func plainFloating(text string) (f float64, ok bool) {
	const mostDigits = 15
	unsigned := strings.TrimPrefix(text, "-")
	if len(unsigned) > mostDigits || unsigned == "" || unsigned == "." {
		return 0, false
	}
	var digits, unit int64 // unit is 0 before the point
	for _, c := range []byte(unsigned) {
		switch {
		case c-'0' <= 9:
			digits, unit = 10*digits+int64(c-'0'), 10*unit
		case c == '.' && unit == 0:
			unit = 1
		default:
			return 0, false
		}
	}
	if f = float64(digits) / float64(max(unit, 1)); len(unsigned) < len(text) {
		f = -f
	}
	return f, true
}

// parseFloating is parseFloat or parseDouble.
func parseFloating(size int) vm.Native {
	return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		text := a[0].Str()
		if f, ok := plainFloating(text); ok && size == 64 {
			return vm.Double(f), nil
		}
		for text != "" && text[0] <= ' ' {
			text = text[1:]
		}
		for text != "" && text[len(text)-1] <= ' ' {
			text = text[:len(text)-1]
		}
		if text == "" {
			return badNumber("empty String")
		}
		if f, ok := floatingValue(text, size); ok {
			return vm.Double(f), nil
		}
		unsigned := withoutSign(text)
		if digits := strings.TrimLeft(unsigned, "0123456789."); strings.Count(unsigned[:len(unsigned)-len(digits)], ".") > 1 {
			return badNumber("multiple points")
		}
		return badInput(text)
	}
}

func withoutSign(text string) string {
	if text[0] == '-' || text[0] == '+' {
		return text[1:]
	}
	return text
}

// floatingValue differs from Go's syntax in the spelling of NaN and infinity, in allowing a type
// suffix, and in having no underscores.
func floatingValue(text string, size int) (f float64, ok bool) {
	switch unsigned := withoutSign(text); {
	case unsigned == "NaN":
		return nan(), true
	case unsigned == "Infinity":
	case unsigned == "" || unsigned[0] > '9' || strings.IndexByte(text, '_') >= 0:
		return 0, false
	default:
		if last := text[len(text)-1] | ('a' - 'A'); last == 'f' || last == 'd' {
			text = text[:len(text)-1]
		}
	}
	f, err := strconv.ParseFloat(text, size)
	return f, err == nil || errors.Is(err, strconv.ErrRange)
}

// nan has the bits of Double.NaN.
func nan() float64 { return math.Float64frombits(0x7ff8 << 48) }
