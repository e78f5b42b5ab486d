package regex

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/mrplay/mrplay/engine/exception"
)

// escape reads what follows a backslash outside a class.
func (p *parser) escape() node {
	switch r := p.raw(); {
	case r == endOfPattern:
		p.fail(len(p.src), "Unexpected internal error")
	case strings.ContainsRune("AbBGz", r):
		return syntax(`\` + string(r))
	case r == 'Z':
		return syntax(p.lineEnd(false))
	case r == 'R':
		return syntax(`(?>\r\n|[\n-\r\x85\u2028\u2029])`)
	case r == 'k':
		if p.next() != '<' {
			p.fail(p.pos-1, `\k is not followed by '<' for named capturing group`)
		}
		name := p.groupName()
		if p.names[name] == 0 {
			p.fail(p.pos-1, "(named capturing group <%s> does not exit", name)
		}
		return p.backReference(p.names[name])
	case '1' <= r && r <= '9':
		group := int(r - '0')
		for isDigit(p.peek()) && group*10+int(p.peek()-'0') <= p.groups {
			group = group*10 + int(p.next()-'0')
		}
		return p.backReference(group)
	}
	p.pos--
	if class, ok := p.classEscape(); ok {
		return one(class)
	}
	r := p.charEscape()
	return one(p.between(r, r))
}

func (p *parser) backReference(group int) node {
	p.lastRef = max(p.lastRef, group)
	if p.flags&IgnoreCase != 0 {
		return syntax(fmt.Sprintf(`(?i:\k<%d>)`, group))
	}
	return syntax(fmt.Sprintf(`\k<%d>`, group))
}

// classEscape reads an escape such as \d or \p{L}, if one follows the backslash.
func (p *parser) classEscape() (set, bool) {
	letter := p.at(p.pos)
	if letter != 'p' && letter != 'P' {
		class, ok := shorthand(letter, p.flags)
		if ok {
			p.pos++
		}
		return class, ok
	}
	p.pos++
	name := string(max(p.raw(), 0))
	if name == "{" {
		length := slices.Index(p.src[p.pos:], '}')
		if length < 0 {
			p.fail(len(p.src), "Unclosed character family")
		}
		name = string(p.src[p.pos : p.pos+length])
		p.pos += length + 1
		if name == "" {
			p.fail(p.pos-1, "Empty character family")
		}
	}
	class, ok := property(name, p.flags)
	switch {
	case ok && letter == 'P':
		return class.negated(), true
	case ok:
	case strings.HasPrefix(name, "In"):
		panic(exception.Unsupported("the Unicode block " + name[2:] + " in a regular expression"))
	case strings.HasPrefix(name, "Is"):
		p.fail(p.pos-1, "Unknown character script name {%s}", name[2:])
	default:
		p.fail(p.pos-1, "Unknown character property name {%s}", name)
	}
	return class, true
}

// charEscape reads the character that follows a backslash stands for.
func (p *parser) charEscape() rune {
	r := p.raw()
	if i := strings.IndexRune("aefnrt", r); i >= 0 {
		return rune("\a\x1b\f\n\r\t"[i])
	}
	switch {
	case r == '0':
		return p.octal()
	case r == 'c':
		if p.pos >= len(p.src) {
			p.fail(p.pos-1, "Illegal control escape sequence")
		}
		return p.next() ^ 64
	case r == 'x':
		return p.hexEscape()
	case r == 'u':
		return p.unicodeEscape()
	case isLetter(r) || isDigit(r):
		p.fail(p.pos-1, "Illegal/unsupported escape sequence")
	}
	return r
}

func (p *parser) octal() rune {
	start, value := p.pos, rune(0)
	for r := p.peek(); '0' <= r && r <= '7' && p.pos-start < 3 && value < 0o40; r = p.peek() {
		value = value*8 + p.next() - '0'
	}
	if p.pos == start {
		p.fail(p.pos, "Illegal octal escape sequence")
	}
	return value
}

func hexValue(r rune) rune {
	return rune(strings.IndexRune("0123456789abcdef", unicode.ToLower(r)))
}

func (p *parser) hexDigits(count int, kind string) (value rune) {
	for range count {
		digit := hexValue(p.next())
		if digit < 0 {
			p.fail(p.pos-1, "Illegal %s escape sequence", kind)
		}
		value = value*16 + digit
	}
	return value
}

func (p *parser) hexEscape() (value rune) {
	if p.peek() != '{' || hexValue(p.at(p.pos+1)) < 0 {
		return p.hexDigits(2, "hexadecimal")
	}
	for p.pos++; hexValue(p.peek()) >= 0; {
		if value = value*16 + hexValue(p.next()); value > unicode.MaxRune {
			p.fail(p.pos-1, "Hexadecimal codepoint is too big")
		}
	}
	if p.next() != '}' {
		p.fail(p.pos-1, "Unclosed hexadecimal escape sequence")
	}
	return value
}

// unicodeEscape reads four digits, and joins two escapes that make a surrogate pair.
func (p *parser) unicodeEscape() rune {
	first := p.hexDigits(4, "Unicode")
	after := p.pos
	if utf16.IsSurrogate(first) && p.accept('\\') && p.accept('u') {
		if pair := utf16.DecodeRune(first, p.hexDigits(4, "Unicode")); pair != unicode.ReplacementChar {
			return pair
		}
	}
	p.pos = after
	return first
}

// class reads a class after its "[", or the right side of an intersection, which leaves the "]" to its caller.
// As in Java 8, a "^" negates the class's own characters but not the classes nested in it.
func (p *parser) class(bracketed bool) set {
	p.nest()
	negate := bracketed && p.at(p.pos) == '^'
	if negate {
		p.pos++
	}
	var class set
	for first := true; ; first = false {
		switch r := p.peek(); {
		case r == endOfPattern:
			p.fail(p.pos-1, "Unclosed character class")
		case r == ']' && !first:
			if bracketed {
				p.pos++
			}
			p.depth--
			return class
		case p.accept('['):
			class = class.union(p.class(true))
		case r == '&' && p.at(p.pos+1) == '&':
			p.pos += 2
			switch right, ok := p.intersection(); {
			case first && !ok:
				p.fail(p.pos-1, "Bad class syntax")
			case first:
				class = right
			case ok:
				class = class.intersect(right)
			}
		case !negate:
			class = class.union(p.member())
		case first:
			class = p.member().negated()
		default:
			class = class.intersect(p.member().negated())
		}
	}
}

// intersection reads what follows "&&", if anything does.
func (p *parser) intersection() (right set, ok bool) {
	for ; p.peek() != ']' && p.peek() != '&'; ok = true {
		if p.accept('[') {
			right = right.union(p.class(true))
		} else {
			right = p.class(false)
		}
	}
	return right, ok
}

// member reads a character, a range or a named class inside a class.
func (p *parser) member() set {
	lo := p.next()
	if lo == '\\' {
		if class, ok := p.classEscape(); ok {
			return class
		}
		lo = p.charEscape()
	}
	hi := lo
	if after := p.at(p.pos + 1); p.peek() == '-' && after != '[' && after != ']' {
		p.pos++
		if hi = p.next(); hi == '\\' {
			hi = endOfPattern
			if _, isClass := p.classEscape(); !isClass {
				hi = p.charEscape()
			}
		}
		if hi < lo {
			p.fail(p.pos-1, "Illegal character range")
		}
	}
	return p.between(lo, hi)
}
