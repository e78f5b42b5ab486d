package format

import (
	"math/big"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/mrplay/mrplay/java/jdk/decimal"
)

// Kind sorts arguments by the conversions that take them.
type Kind int

// The kinds of argument.
const (
	Null Kind = iota
	Other
	Boolean
	Character
	Integer // Byte, Short, Integer or Long
	Float   // Float or Double
	BigInteger
	BigDecimal
)

// Value is what Args knows of an argument without running Java code.
type Value struct {
	Kind  Kind
	Class string
	Int   int64 // for Boolean, Character and Integer
	Bits  int   // the size of an Integer
	Float float64
}

// Args gives the arguments by their index, from 0.
type Args interface {
	Len() int
	Value(i int) Value
	String(i int) (string, error)
	Hash(i int) (int32, error)
	// Date returns what %t with the given letter prints; ok is false if the argument is no date or time.
	Date(i int, field byte) (text string, ok bool, err error)
	// Reserve fails if a width or precision asks for more memory than the program has.
	Reserve(size int) error
}

// Append appends the formatted arguments. On an error, it returns what came before it.
func (t Template) Append(dst []byte, args Args, symbols *decimal.Symbols) ([]byte, error) {
	last, next := -1, 0
	for i := range t {
		s := &t[i]
		switch {
		case s.conversion == 0:
			dst = append(dst, s.text...)
			continue
		case s.conversion == 'n':
			dst = append(dst, '\n')
			continue
		case s.conversion == '%':
			dst = append(dst, '%')
			continue
		case s.flags&previous != 0:
		case s.index > 0:
			last = s.index - 1
		default:
			last, next = next, next+1
		}
		if last < 0 || last >= args.Len() {
			return dst, mistake("MissingFormatArgument", "Format specifier '%s'", s)
		}
		if err := args.Reserve(max(s.width, s.precision, 0)); err != nil {
			return dst, err
		}
		longer, err := s.append(dst, args, last, symbols)
		if err != nil {
			return dst, err
		}
		dst = s.justify(longer, len(dst))
	}
	return dst, nil
}

func (s *spec) append(dst []byte, args Args, i int, symbols *decimal.Symbols) ([]byte, error) {
	value := args.Value(i)
	integral := s.conversion == 'd' || s.conversion == 'o' || s.conversion == 'x'
	floating := s.conversion == 'e' || s.conversion == 'f' || s.conversion == 'g' || s.conversion == 'a'
	switch {
	case s.conversion == 'b':
		return s.appendText(dst, strconv.FormatBool(value.Kind != Null && (value.Kind != Boolean || value.Int != 0))), nil
	case s.conversion == 's' && s.flags&alternate != 0:
		return dst, without(alternate)(s)
	case value.Kind == Null:
		return s.appendText(dst, "null"), nil
	case s.conversion == 's':
		text, err := args.String(i)
		return s.appendText(dst, text), err
	case s.conversion == 'h':
		hash, err := args.Hash(i)
		return s.appendText(dst, strconv.FormatUint(uint64(uint32(hash)), 16)), err
	case s.conversion == 't':
		if text, ok, err := args.Date(i, s.dateField); ok || err != nil {
			return append(dst, text...), err
		}
		return dst, mistake("IllegalFormatConversion", "%c != %s", s.dateField, value.Class)
	case s.conversion == 'c' && (value.Kind == Character || value.Kind == Integer && value.Bits < 64):
		if value.Int < 0 || value.Int > unicode.MaxRune {
			return dst, mistake("IllegalFormatCodePoint", "Code point = %#x", uint32(value.Int))
		}
		return append(dst, string(rune(value.Int))...), nil
	case integral && value.Kind == Integer:
		return s.appendInt(dst, value, symbols)
	case integral && value.Kind == BigInteger:
		text, err := args.String(i)
		if n, ok := new(big.Int).SetString(text, 10); ok {
			dst = s.appendWhole(dst, n.Sign() < 0, n.Abs(n).Append(nil, s.radix()), symbols)
		}
		return dst, err
	case floating && value.Kind == Float:
		return s.appendFloat(dst, value.Float, symbols), nil
	case floating && value.Kind == BigDecimal && s.conversion != 'a':
		text, err := args.String(i)
		return s.appendNumber(dst, decimal.Parse([]byte(text)), symbols), err
	}
	return dst, mistake("IllegalFormatConversion", "%c != %s", s.conversion, value.Class)
}

func (s *spec) appendText(dst []byte, text string) []byte {
	if s.precision >= 0 && s.precision < len(text) {
		units := utf16.Encode([]rune(text))
		text = string(utf16.Decode(units[:min(s.precision, len(units))]))
	}
	return append(dst, text...)
}

// missing returns how far UTF-8 text falls short of the width, in UTF-16 units.
func (s *spec) missing(text []byte) int {
	count := s.width
	for _, b := range text {
		if b&0xc0 != 0x80 {
			count--
		}
		if b >= 0xf0 {
			count--
		}
	}
	return max(count, 0)
}

// justify gives the text from index start its case and its width.
func (s *spec) justify(dst []byte, start int) []byte {
	if s.upper {
		dst = append(dst[:start], strings.ToUpper(strings.ReplaceAll(string(dst[start:]), "ß", "SS"))...)
	}
	if s.width < 0 {
		return dst
	}
	if s.flags&left != 0 {
		return insert(dst, len(dst), ' ', s.missing(dst[start:]))
	}
	return insert(dst, start, ' ', s.missing(dst[start:]))
}

func insert(dst []byte, at int, filler byte, count int) []byte {
	dst = append(dst, make([]byte, count)...)
	copy(dst[at+count:], dst[at:])
	for i := range count {
		dst[at+i] = filler
	}
	return dst
}
