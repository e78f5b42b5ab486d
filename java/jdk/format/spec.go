// Package format implements the conversions of java.util.Formatter. It works on UTF-8.
package format

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mrplay/mrplay/engine/exception"
)

type flags uint8

// The flags, in the order of flagChars.
const (
	left flags = 1 << iota
	alternate
	plus
	space
	zero
	grouped
	parens
	previous

	flagChars = "-#+ 0,(<"
)

func (f flags) String() string {
	var text []byte
	for i := range len(flagChars) {
		if f&(1<<i) != 0 {
			text = append(text, flagChars[i])
		}
	}
	return string(text)
}

// spec is literal text, or one specifier such as "%-8.2f".
type spec struct {
	text       string
	conversion byte // in lower case; 0 for literal text
	dateField  byte // what follows a 't'
	upper      bool
	flags      flags
	index      int // of the argument, from 1; 0 for the next
	width      int // -1 if absent, as is precision
	precision  int
}

// String returns a specifier as Java's messages show it.
func (s *spec) String() string {
	text := "%" + s.flags.String()
	if s.index > 0 {
		text += strconv.Itoa(s.index) + "$"
	}
	return text + strings.TrimLeft(s.text[max(strings.IndexByte(s.text, '$'), 0)+1:], flagChars)
}

// Template is a parsed format string.
type Template []spec

func mistake(class, format string, args ...any) error {
	return exception.New("java.util."+class+"Exception", format, args...)
}

func unknownConversion(name string) error {
	return mistake("UnknownFormatConversion", "Conversion = '%s'", name)
}

// Parse reads and checks a format string.
func Parse(format string) (Template, error) {
	var template Template
	for format != "" {
		if at := strings.IndexByte(format+"%", '%'); at > 0 {
			template, format = append(template, spec{text: format[:at]}), format[at:]
			continue
		}
		s, err := parseSpec(format)
		if err == nil {
			err = s.check()
		}
		if err != nil {
			return nil, err
		}
		template, format = append(template, s), format[len(s.text):]
	}
	return template, nil
}

func cutNumber(text string) (number int, rest string) {
	rest = strings.TrimLeft(text, "0123456789")
	n, err := strconv.ParseInt(text[:len(text)-len(rest)], 10, 32)
	if err != nil {
		return -1, rest
	}
	return int(n), rest
}

func startsWithConversion(text string) bool {
	return text != "" && (text[0] == '%' || 'a' <= text[0]|0x20 && text[0]|0x20 <= 'z')
}

func parseSpec(format string) (spec, error) {
	s := spec{precision: -1}
	rest := format[1:]
	if index, after := cutNumber(rest); index >= 0 && strings.HasPrefix(after, "$") {
		s.index, rest = index, after[1:]
	}
	afterFlags := strings.TrimLeft(rest, flagChars)
	flagText := rest[:len(rest)-len(afterFlags)]
	s.width, rest = cutNumber(afterFlags)
	if digits, ok := strings.CutPrefix(rest, "."); ok {
		if precision, after := cutNumber(digits); precision >= 0 {
			s.precision, rest = precision, after
		}
	}
	if !startsWithConversion(rest) {
		culprit, _ := utf8.DecodeRuneInString(format[1:] + "%")
		return s, unknownConversion(string(culprit))
	}
	for _, c := range flagText {
		flag := flags(1) << strings.IndexRune(flagChars, c)
		if s.flags&flag != 0 {
			return s, mistake("DuplicateFormatFlags", "Flags = '%c'", c)
		}
		s.flags |= flag
	}
	letter := rest[:1]
	s.conversion, s.upper, rest = letter[0]|0x20, letter != "%" && letter[0] < 'a', rest[1:]
	if s.conversion == 't' && startsWithConversion(rest) {
		s.dateField, rest = rest[0], rest[1:]
	} else if !strings.Contains("bBhHsScCdoxXeEfgGaAn%", letter) {
		return s, unknownConversion(letter)
	}
	s.text = format[:len(format)-len(rest)]
	return s, nil
}

// rule is one of the checks of a specifier. Their order decides which mistake is reported.
type rule func(*spec) error

func firstMistake(s *spec, rules ...rule) error {
	for _, check := range rules {
		if err := check(s); err != nil {
			return err
		}
	}
	return nil
}

func (s *spec) check() error {
	switch s.conversion {
	case 'b', 'h':
		return firstMistake(s, without(alternate), widthIf(left), without(plus|space|zero|grouped|parens))
	case 's':
		return firstMistake(s, widthIf(left), without(plus|space|zero|grouped|parens))
	case 't', 'c':
		return firstMistake(s, noPrecision, knownDateField, without(alternate|plus|space|zero|grouped|parens), widthIf(left))
	case 'd':
		return firstMistake(s, widthIf(left|zero), noClash, noPrecision, without(alternate))
	case 'o', 'x':
		return firstMistake(s, widthIf(left|zero), noClash, noPrecision, without(grouped))
	case 'a':
		return firstMistake(s, widthIf(left|zero), noClash, without(parens), without(grouped))
	case 'e':
		return firstMistake(s, widthIf(left|zero), noClash, without(grouped))
	case 'g':
		return firstMistake(s, widthIf(left|zero), noClash, without(alternate))
	case 'f':
		return firstMistake(s, widthIf(left|zero), noClash)
	}
	return firstMistake(s, noPrecision, plainText, widthIf(left))
}

func without(banned flags) rule {
	return func(s *spec) error {
		bad := s.flags & banned
		if bad == 0 {
			return nil
		}
		conversion := s.conversion
		if s.dateField != 0 {
			conversion = s.dateField
		}
		return mistake("FormatFlagsConversionMismatch", "Conversion = %c, Flags = %s", conversion, bad&-bad)
	}
}

func widthIf(needy flags) rule {
	return func(s *spec) error {
		if s.flags&needy != 0 && s.width < 0 {
			return mistake("MissingFormatWidth", "%s", s)
		}
		return nil
	}
}

func (s *spec) illegalFlags() error {
	text := s.flags.String()
	if s.upper { // Java keeps the case as a flag, after the minus
		text = (s.flags & left).String() + "^" + (s.flags &^ left).String()
	}
	return mistake("IllegalFormatFlags", "Flags = '%s'", text)
}

func noClash(s *spec) error {
	if s.flags&(plus|space) == plus|space || s.flags&(left|zero) == left|zero {
		return s.illegalFlags()
	}
	return nil
}

func noPrecision(s *spec) error {
	if s.precision >= 0 {
		return mistake("IllegalFormatPrecision", "%d", s.precision)
	}
	return nil
}

func knownDateField(s *spec) error {
	if s.dateField != 0 && !strings.Contains("HIklMNLQpsSTzZaAbBCdehjmrRyYcDF", string(s.dateField)) {
		return unknownConversion("t" + string(s.dateField))
	}
	return nil
}

func plainText(s *spec) error {
	switch {
	case s.conversion == 'n' && s.width >= 0:
		return mistake("IllegalFormatWidth", "%d", s.width)
	case s.conversion == 'n' && s.flags != 0, s.flags&^left != 0:
		return s.illegalFlags()
	}
	return nil
}
