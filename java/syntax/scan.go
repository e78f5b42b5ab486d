package syntax

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	byteOrderMark = "\uFEFF"
	endOfText     = -1
)

type token struct {
	Span
	kind Token
	text string // a name, the digits of a number, or the value of a string or character
}

// A scanner turns text into tokens, reading unicode escapes as the characters that they stand for.
type scanner struct {
	src     *Source
	text    string
	ch      rune // the current character
	pos     int  // where ch starts
	next    int  // where ch ends
	escaped bool // ch was written as a unicode escape
	paired  bool // ch is a backslash that keeps the next one from starting a unicode escape

	diagnostics []Diagnostic
	notUTF8     bool
	stopped     bool // a limit was passed, and nothing more is reported
}

func (s *scanner) seek(pos int) {
	s.next, s.paired = pos, false
	s.advance()
}

func (s *scanner) report(id string, at Span, message string) {
	n := len(s.diagnostics)
	if n >= MaxDiagnostics || s.stopped {
		return
	}
	// A second fault on one line is most often an echo of the first.
	if n > 0 && id != IDLimit && s.diagnostics[n-1].Line == s.src.Line(at.Pos) {
		return
	}
	s.diagnostics = append(s.diagnostics, s.src.Diagnose(id, at, message))
}

func (s *scanner) errorFrom(start int, message string) {
	s.report(IDSyntax, Span{Pos(start), Pos(max(s.pos, min(start+1, len(s.text))))}, message)
}

func (s *scanner) advance() {
	s.pos, s.escaped = s.next, false
	if s.pos >= len(s.text) {
		s.ch = endOfText
		return
	}
	c := s.text[s.pos]
	paired := s.paired
	s.ch, s.next, s.paired = rune(c), s.pos+1, false
	switch {
	case c >= utf8.RuneSelf:
		r, size := utf8.DecodeRuneInString(s.text[s.pos:])
		s.ch, s.next = r, s.pos+size
	case c == '\\' && !paired:
		if strings.HasPrefix(s.text[s.next:], "u") {
			s.unicodeEscape()
		} else {
			s.paired = true
		}
	}
}

func (s *scanner) unicodeEscape() {
	digits := strings.TrimLeft(s.text[s.next:], "u")
	n, err := strconv.ParseUint(digits[:min(4, len(digits))], 16, 16)
	if err != nil || len(digits) < 4 {
		s.report(IDSyntax, Span{Pos(s.pos), Pos(s.pos + 2)},
			`illegal unicode escape: \u needs four hexadecimal digits, even in a comment; write \\u for a backslash and a u`)
		return
	}
	s.ch, s.next, s.escaped = rune(n), len(s.text)-len(digits)+4, true
}

// peek returns the byte after the current character, or 0.
func (s *scanner) peek() byte {
	if s.next < len(s.text) {
		return s.text[s.next]
	}
	return 0
}

// undecodable reports whether the current character stands for bytes that were not UTF-8, and says so once.
func (s *scanner) undecodable() bool {
	if s.ch != utf8.RuneError || s.escaped {
		return false
	}
	if !s.notUTF8 {
		s.notUTF8 = true
		s.diagnostics = append(s.diagnostics, s.src.Diagnose(IDEncoding, Span{Pos(s.pos), Pos(s.next)},
			"this file is not UTF-8: choose the encoding that it was saved in, such as GBK"))
	}
	return true
}

func (s *scanner) scan() token {
	for {
		for s.ch == ' ' || s.ch == '\n' || s.ch == '\t' || s.ch == '\r' || s.ch == '\f' {
			s.advance()
		}
		start := s.pos
		var t token
		switch c := s.ch; {
		case c == endOfText || c == 0x1a && s.next == len(s.text):
			t.kind = EOF
		case isNameStart(c):
			t.text = s.name()
			t.kind = lookup(t.text)
		case isDigit(c) || c == '.' && isDigit(rune(s.peek())):
			t.kind, t.text = s.number()
		case c == '"' || c == '\'':
			t.kind, t.text = s.quoted()
		case c == '/' && (s.peek() == '/' || s.peek() == '*'):
			s.comment()
			continue
		default:
			if t.kind = s.operator(); t.kind == Ident {
				s.illegal()
				continue
			}
		}
		t.Span = Span{Pos(start), Pos(s.pos)}
		return t
	}
}

func (s *scanner) illegal() {
	c, start, undecodable := s.ch, s.pos, s.undecodable()
	s.advance()
	if undecodable {
		return
	}
	message := fmt.Sprintf("illegal character %q (%U)", c, c)
	if c >= '！' && c <= '～' {
		message += fmt.Sprintf(": it is the full-width form of %q", c-'！'+'!')
	} else if unicode.IsSpace(c) {
		message += ": replace it with an ordinary space"
	}
	s.errorFrom(start, message)
}

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

func isNameStart(c rune) bool {
	if c < utf8.RuneSelf {
		return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '$'
	}
	return unicode.IsLetter(c) || unicode.In(c, unicode.Sc, unicode.Pc, unicode.Nl) || utf16.IsSurrogate(c)
}

func isNamePart(c rune) bool {
	return isNameStart(c) || isDigit(c) || c >= utf8.RuneSelf && unicode.In(c, unicode.Nd, unicode.Mn, unicode.Mc, unicode.Cf)
}

func (s *scanner) name() string {
	start, end := s.pos, s.pos
	for end < len(s.text) && s.text[end] < utf8.RuneSelf && isNamePart(rune(s.text[end])) {
		end++
	}
	if end > start {
		s.seek(end)
	}
	if !isNamePart(s.ch) {
		return s.text[start:end]
	}
	text := []byte(s.text[start:end])
	for ; isNamePart(s.ch); s.advance() {
		if !unicode.Is(unicode.Cf, s.ch) {
			text = AppendChar(text, s.ch)
		}
	}
	return string(text)
}

// operator reads the longest operator here. It returns Ident, having read nothing, if there is none.
func (s *scanner) operator() Token {
	if s.ch >= utf8.RuneSelf {
		return Ident
	}
	if strings.HasPrefix(s.text[s.pos:], "...") {
		s.seek(s.pos + 3)
		return Ellipsis
	}
	var buffer [5]byte
	text, kind := buffer[:0], Ident
	for s.ch > ' ' && s.ch < utf8.RuneSelf {
		text = append(text, byte(s.ch))
		longer := lookup(string(text))
		if longer == Ident {
			break
		}
		kind = longer
		s.advance()
		if kind <= Dot {
			break
		}
	}
	return kind
}

func (s *scanner) comment() {
	start := s.pos
	s.advance()
	if s.ch == '/' {
		for s.ch != '\n' && s.ch != '\r' && s.ch != endOfText {
			s.advance()
		}
		return
	}
	rest := s.text[s.next:]
	if end := strings.Index(rest, "*/"); end >= 0 && !strings.Contains(rest[:end], `\u`) {
		s.seek(s.next + end + 2)
		return
	}
	s.advance()
	for s.ch != endOfText {
		star := s.ch == '*'
		if s.advance(); star && s.ch == '/' {
			s.advance()
			return
		}
	}
	s.report(IDSyntax, Span{Pos(start), Pos(start + 2)}, "this comment is never closed with */")
}

// skipBraces moves past the brace that matches the one at open. It serves trusted text only: it reports no
// faults and does not read unicode escapes.
func (s *scanner) skipBraces(open Pos) {
	text, depth, i := s.text, 0, int(open)
	through := func(end string) int {
		if n := strings.Index(text[i+2:], end); n >= 0 {
			return i + 1 + n + len(end)
		}
		return len(text)
	}
	for ; i < len(text); i++ {
		switch c := text[i]; c {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				s.seek(i + 1)
				return
			}
		case '"', '\'':
			for i++; i < len(text) && text[i] != c; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '/':
			if strings.HasPrefix(text[i:], "//") {
				i = through("\n")
			} else if strings.HasPrefix(text[i:], "/*") {
				i = through("*/")
			}
		}
	}
	s.seek(len(text))
}
