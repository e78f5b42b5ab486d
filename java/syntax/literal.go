package syntax

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// AppendChar appends c to a string value. String values are UTF-8, except that a surrogate, which Java
// allows on its own, is encoded like any other three-byte character.
func AppendChar(text []byte, c rune) []byte {
	if utf16.IsSurrogate(c) {
		return append(text, 0xE0|byte(c>>12), 0x80|byte(c>>6)&0x3F, 0x80|byte(c)&0x3F)
	}
	return utf8.AppendRune(text, c)
}

// Chars returns the Java chars of a string value.
func Chars(text string) []uint16 {
	chars := make([]uint16, 0, len(text))
	for len(text) > 0 {
		c, size := utf8.DecodeRuneInString(text)
		if size == 1 && text[0] == 0xED && len(text) >= 3 {
			chars, size = append(chars, 0xD000|uint16(text[1]&0x3F)<<6|uint16(text[2]&0x3F)), 3
		} else {
			chars = utf16.AppendRune(chars, c)
		}
		text = text[size:]
	}
	return chars
}

// quoted reads a string or character literal.
func (s *scanner) quoted() (Token, string) {
	start, quote := s.pos, s.ch
	if strings.HasPrefix(s.text[start:], `"""`) {
		s.report(IDNewerJava, Span{Pos(start), Pos(start + 3)}, NewerJava("text blocks", 15))
		_, rest, _ := strings.Cut(s.text[start+3:], `"""`)
		s.seek(len(s.text) - len(rest))
		return StringLit, ""
	}
	kind, what := StringLit, "string"
	if quote == '\'' {
		kind, what = CharLit, "character"
	}
	var buffer [64]byte
	text := buffer[:0]
	for s.advance(); s.ch != quote; {
		switch s.ch {
		case '\n', '\r', endOfText:
			s.errorFrom(start, "unclosed "+what+" literal")
			return kind, "?"
		case '\\':
			text = AppendChar(text, s.escape())
		default:
			s.undecodable()
			text = AppendChar(text, s.ch)
			s.advance()
		}
	}
	s.advance()
	if kind == CharLit && len(text) != 1 && len(Chars(string(text))) != 1 {
		s.errorFrom(start, "a character literal holds exactly one character; a string needs double quotes")
		return kind, "?"
	}
	return kind, string(text)
}

func (s *scanner) escape() rune {
	start := s.pos
	s.advance()
	if i := strings.IndexRune(`btnfr"'\`, s.ch); i >= 0 {
		s.advance()
		return rune("\b\t\n\f\r\"'\\"[i])
	}
	var c rune
	digits := 0
	for ; digits < 3 && c < 32 && '0' <= s.ch && s.ch <= '7'; digits++ {
		c = c*8 + s.ch - '0'
		s.advance()
	}
	if digits == 0 {
		s.errorFrom(start, `illegal escape character: write \\ for a backslash`)
	}
	return c
}

// number reads a numeric literal, and returns it in lower case without its suffix.
func (s *scanner) number() (Token, string) {
	var buffer [32]byte
	text, kind, hex := buffer[:0], IntLit, false
	take := func(set string) bool {
		c := s.ch
		if 'A' <= c && c <= 'Z' {
			c |= 0x20
		}
		if c < 0 || !strings.ContainsRune(set, c) {
			return false
		}
		text = append(text, byte(c))
		s.advance()
		return true
	}
	digits, exponent := "0123456789_", "e"
	if take("0") && take("xb") && text[1] == 'x' {
		digits, exponent, hex = "0123456789abcdef_", "p", true
	}
	for take(digits) {
	}
	if take(".") {
		for kind = DoubleLit; take(digits); {
		}
	}
	if take(exponent) {
		take("+-")
		for kind = DoubleLit; take("0123456789_"); {
		}
	}
	end := len(text)
	switch {
	case kind == IntLit && take("l"):
		kind = LongLit
	case (!hex || kind == DoubleLit) && take("f"):
		kind = FloatLit
	case (!hex || kind == DoubleLit) && take("d"):
		kind = DoubleLit
	}
	return kind, string(text[:end])
}

// literal returns the value of t: an int32, int64, float32, float64, uint16, string, bool or nil.
// A decimal integer may be one too large if it is negated.
func (p *parser) literal(t token, negated bool) any {
	switch t.kind {
	case IntLit:
		return int32(p.integer(t, 32, negated))
	case LongLit:
		return int64(p.integer(t, 64, negated))
	case FloatLit:
		return float32(p.float(t, 32))
	case DoubleLit:
		return p.float(t, 64)
	case CharLit:
		return Chars(t.text)[0]
	case StringLit:
		return t.text
	case True, False:
		return t.kind == True
	}
	return nil
}

func (p *parser) integer(t token, bits int, negated bool) uint64 {
	n, err := strconv.ParseUint(joinUnderscores(t.text), 0, 64)
	limit := uint64(math.MaxUint64) >> (64 - bits)
	if t.text[0] != '0' {
		if limit >>= 1; negated {
			limit++
		}
	}
	if err != nil && n == 0 {
		p.errorAt(t.Span, "malformed number "+t.text)
	} else if err != nil || n > limit {
		message := "integer number too large: " + t.text
		if bits == 32 {
			message += "; a long is written with an L at the end"
		}
		p.errorAt(t.Span, message)
	}
	return n
}

func (p *parser) float(t token, bits int) float64 {
	f, err := strconv.ParseFloat(joinUnderscores(t.text), bits)
	exponent := "e"
	if strings.HasPrefix(t.text, "0x") {
		exponent = "p"
	}
	mantissa, _, _ := strings.Cut(t.text, exponent)
	switch {
	case math.IsInf(f, 0):
		p.errorAt(t.Span, "floating point number too large")
	case err != nil:
		p.errorAt(t.Span, "malformed floating point literal")
	case f == 0 && strings.Trim(mantissa, "0x._") != "":
		p.errorAt(t.Span, "floating point number too small")
	}
	return f
}

// joinUnderscores turns each run of underscores into one, which is all that strconv allows.
func joinUnderscores(text string) string {
	for strings.Contains(text, "__") {
		text = strings.ReplaceAll(text, "__", "_")
	}
	return text
}
