package decimal

import (
	"math"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
)

// Symbols are the characters that depend on the locale.
type Symbols struct{ Decimal, Grouping, Minus, Currency string }

// Format holds a DecimalFormat's settings.
type Format struct {
	Symbols
	PositivePrefix, PositiveSuffix string
	NegativePrefix, NegativeSuffix string
	MinInteger, MaxInteger         int
	MinFraction, MaxFraction       int
	MinExponent                    int // 0 unless the notation is scientific
	Multiplier                     int
	GroupingSize                   int
	Grouped, AlwaysPoint           bool
	IntegerOnly                    bool // when parsing
	Rounding                       Rounding

	money bool // the pattern had a currency sign
}

const numberChars = "#0,."

// patternReader takes a pattern apart; rest is what it has not read.
type patternReader struct {
	whole, rest string
	symbols     Symbols
	multiplier  int
}

func (p *patternReader) mistake(what string) error {
	return exception.New(exception.IllegalArgument, "%s \"%s\"", what, p.whole)
}

// Apply sets all that a pattern such as "#,##0.00" says.
func (f *Format) Apply(pattern string) error {
	p := patternReader{whole: pattern, rest: pattern, symbols: f.Symbols, multiplier: 1}
	next := *f
	prefix, suffix, err := p.subpattern(&next)
	if err != nil {
		return err
	}
	next.Multiplier, next.money = p.multiplier, strings.Contains(pattern, "¤")
	next.PositivePrefix, next.PositiveSuffix = prefix, suffix
	next.NegativePrefix, next.NegativeSuffix = f.Minus+prefix, suffix
	if p.rest = strings.TrimPrefix(p.rest, ";"); p.rest != "" {
		p.multiplier = 1
		prefix, suffix, err := p.subpattern(nil)
		switch {
		case err != nil:
			return err
		case p.rest != "":
			return p.mistake("Unquoted special character ';' in pattern")
		case prefix != next.PositivePrefix || suffix != next.PositiveSuffix:
			next.NegativePrefix, next.NegativeSuffix = prefix, suffix
		}
	}
	if pattern == "" {
		next.MaxFraction, next.Grouped, next.GroupingSize = math.MaxInt32, true, 3
	}
	*f = next
	return nil
}

// subpattern sets the digit counts of f, which is nil for the negative subpattern: only its affixes count.
func (p *patternReader) subpattern(f *Format) (prefix, suffix string, err error) {
	if prefix, err = p.affix(); err != nil {
		return "", "", err
	}
	if strings.HasPrefix(p.rest, ";") {
		return "", "", p.mistake("Unquoted special character ';' in pattern")
	}
	// Java counts digits that follow the suffix, as in "0 of 0", as part of the number.
	var number string
	for exponentDigits := 0; ; {
		rest := strings.TrimLeft(p.rest, numberChars)
		number, p.rest = number+p.rest[:len(p.rest)-len(rest)], rest
		if exponent, ok := strings.CutPrefix(p.rest, "E"); ok {
			p.rest = strings.TrimLeft(exponent, "0")
			if exponentDigits = len(exponent) - len(p.rest); exponentDigits == 0 || !strings.ContainsAny(number, "#0") {
				return "", "", p.mistake("Malformed exponential pattern")
			}
		}
		more, err := p.affix()
		if suffix += more; err != nil {
			return "", "", err
		}
		if p.rest != "" && p.rest[0] != ';' {
			continue
		}
		if f != nil {
			f.MinExponent = exponentDigits
			err = p.number(f, number)
		}
		return prefix, suffix, err
	}
}

// affix reads literal text up to a digit or the end of the subpattern.
func (p *patternReader) affix() (string, error) {
	var text strings.Builder
	quoted := false
	for i, r := range p.rest {
		switch {
		case r == '\'':
			if quoted = !quoted; i > 0 && p.rest[i-1] == '\'' && strings.Count(p.rest[:i+1], "'")%2 == 1 {
				text.WriteRune(r) // the second of two inside a quotation
			} else if quoted && strings.HasPrefix(p.rest[i+1:], "'") {
				text.WriteRune(r) // the first of two outside one
			}
		case quoted:
			text.WriteRune(r)
		case r == ';' || strings.ContainsRune(numberChars, r):
			p.rest = p.rest[i:]
			return text.String(), nil
		case r == '¤':
			text.WriteString(p.symbols.Currency)
		case r == '%' || r == '‰':
			if p.multiplier != 1 {
				return "", p.mistake("Too many percent/per mille characters in pattern")
			}
			if p.multiplier = 100; r == '‰' {
				p.multiplier = 1000
			}
			text.WriteRune(r)
		default:
			text.WriteRune(r)
		}
	}
	if p.rest = ""; quoted {
		return "", p.mistake("Malformed pattern")
	}
	return text.String(), nil
}

// number sets the digit counts from the part of a pattern that is made of numberChars.
func (p *patternReader) number(f *Format, number string) error {
	whole, fraction, hasPoint := strings.Cut(number, ".")
	if strings.Contains(fraction, ".") {
		return p.mistake("Multiple decimal separators in pattern")
	}
	f.GroupingSize = 0
	comma := strings.LastIndex(whole, ",")
	if comma >= 0 {
		f.GroupingSize = len(whole) - comma - 1
	}
	badComma := comma >= 0 && f.GroupingSize == 0 || strings.Contains(fraction, ",")
	whole = strings.ReplaceAll(whole, ",", "")
	switch {
	case strings.Contains(strings.TrimLeft(strings.TrimLeft(whole+fraction, "#"), "0,"), "0"):
		return p.mistake("Unexpected '0' in pattern")
	case badComma, strings.Contains(whole, "0#"), strings.HasPrefix(fraction, "#") && strings.Contains(fraction, "0"):
		return p.mistake("Malformed pattern")
	}
	f.MinInteger, f.MinFraction, f.MaxFraction = strings.Count(whole, "0"), strings.Count(fraction, "0"), len(fraction)
	if hasPoint && f.MinInteger+f.MinFraction == 0 { // "#.#" means "0.#", and ".##" means ".0#"
		if whole != "" {
			f.MinInteger = 1
		} else if fraction != "" {
			f.MinFraction = 1
		}
	}
	if f.MaxInteger = math.MaxInt32; f.MinExponent > 0 {
		f.MaxInteger = len(whole)
	}
	f.Grouped = f.GroupingSize > 0
	f.AlwaysPoint = hasPoint && (whole == "" || fraction == "")
	return nil
}

// Pattern returns a pattern for the present settings.
func (f *Format) Pattern() string {
	count := max(f.GroupingSize, f.MinInteger) + 1
	if f.MinExponent > 0 {
		count = f.MaxInteger
	}
	var number string
	for i := count; i > 0; i-- {
		if i != count && f.Grouped && f.GroupingSize > 0 && i%f.GroupingSize == 0 {
			number += ","
		}
		if i <= f.MinInteger {
			number += "0"
		} else {
			number += "#"
		}
	}
	if f.MaxFraction > 0 || f.AlwaysPoint {
		number += "." + strings.Repeat("0", f.MinFraction) + strings.Repeat("#", max(min(f.MaxFraction, maxDoubleFraction)-f.MinFraction, 0))
	}
	if f.MinExponent > 0 {
		number += "E" + strings.Repeat("0", f.MinExponent)
	}
	quote := strings.NewReplacer("'", "''", "#", "'#'", "0", "'0'", ",", "','", ".", "'.'", ";", "';'").Replace
	pattern := quote(f.PositivePrefix) + number + quote(f.PositiveSuffix)
	if f.NegativePrefix != f.Minus+f.PositivePrefix || f.NegativeSuffix != f.PositiveSuffix {
		pattern += ";" + quote(f.NegativePrefix) + number + quote(f.NegativeSuffix)
	}
	if f.money {
		return strings.ReplaceAll(pattern, f.Currency, "¤")
	}
	return pattern
}
