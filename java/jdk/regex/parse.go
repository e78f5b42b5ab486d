package regex

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
)

const (
	endOfPattern rune = -1
	unbounded         = math.MaxInt32
	maxNesting        = 500
)

// A node is one element of a pattern, with its quantifier.
type node struct {
	class    set      // for one character
	literal  string   // regexp2 syntax for anything else; for a group, its opening
	branches [][]node // a group's alternatives
	min, max int
	mode     rune // '?' for lazy, '+' for possessive, 0 for greedy
}

func one(class set) node   { return node{class: class, min: 1, max: 1} }
func syntax(s string) node { return node{literal: s, min: 1, max: 1} }

// parser reads Java's syntax. It reports a mistake by panicking with a *SyntaxError.
type parser struct {
	src     []rune
	pos     int
	flags   int
	groups  int
	lastRef int // the highest group that a back reference names
	depth   int
	names   map[string]int
}

func (p *parser) fail(index int, format string, args ...any) {
	panic(&SyntaxError{Description: fmt.Sprintf(format, args...), Index: index})
}

func (p *parser) at(i int) rune {
	if i >= len(p.src) {
		return endOfPattern
	}
	return p.src[i]
}

// raw takes the next character, even white space under Comments.
func (p *parser) raw() rune {
	p.pos++
	return p.at(p.pos - 1)
}

func (p *parser) peek() rune {
	for p.flags&Comments != 0 {
		switch p.at(p.pos) {
		case ' ', '\t', '\n', '\v', '\f', '\r':
			p.pos++
		case '#':
			for p.pos < len(p.src) && p.src[p.pos] != '\n' && p.src[p.pos] != '\r' {
				p.pos++
			}
		default:
			return p.at(p.pos)
		}
	}
	return p.at(p.pos)
}

func (p *parser) next() rune {
	p.peek()
	return p.raw()
}

func (p *parser) accept(r rune) bool {
	found := p.peek() == r
	if found {
		p.pos++
	}
	return found
}

// nest guards against patterns too deep for the host's stack. The caller lowers depth again.
func (p *parser) nest() {
	if p.depth++; p.depth > maxNesting {
		p.fail(p.pos, "Stack overflow during pattern compilation")
	}
}

// unquote replaces each \Q...\E by its characters, escaped.
func unquote(src []rune) []rune {
	var out []rune
	quoted, first := false, false
	for i := 0; i < len(src); i++ {
		r := src[i]
		escape := r == '\\' && i+1 < len(src)
		switch {
		case escape && (quoted && src[i+1] == 'E' || !quoted && src[i+1] == 'Q'):
			quoted, first = !quoted, true
			i++
			continue
		case escape && !quoted:
			out = append(out, r, src[i+1])
			i++
		case quoted && first && isDigit(r): // it must not extend an escape before the quote
			out = append(out, '\\', 'x', '3', r)
		case quoted && r < 0x80 && !isLetter(r) && !isDigit(r):
			out = append(out, '\\', r)
		default:
			out = append(out, r)
		}
		first = false
	}
	return out
}

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isLetter(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }

func (p *parser) pattern() [][]node {
	if p.flags&Literal != 0 {
		var nodes []node
		for _, r := range p.src {
			nodes = append(nodes, one(p.between(r, r)))
		}
		return [][]node{nodes}
	}
	p.src = unquote(p.src)
	branches := p.alternatives()
	if p.peek() == ')' {
		p.fail(p.pos-1, "Unmatched closing ')'")
	}
	return branches
}

func (p *parser) alternatives() [][]node {
	branches := [][]node{p.sequence()}
	for p.accept('|') {
		branches = append(branches, p.sequence())
	}
	return branches
}

func (p *parser) sequence() []node {
	var nodes []node
	for {
		switch p.peek() {
		case '|', ')', endOfPattern:
			return nodes
		}
		if n, ok := p.atom(); ok {
			p.quantify(&n)
			nodes = append(nodes, n)
		}
	}
}

// atom reads one element. It returns false for a group that only sets flags.
func (p *parser) atom() (node, bool) {
	switch r := p.next(); r {
	case '(':
		return p.group()
	case '[':
		return one(p.class(true)), true
	case '\\':
		return p.escape(), true
	case '.':
		if p.flags&DotAll != 0 {
			return one(set{}.negated()), true
		}
		return one(p.lineEnds().negated()), true
	case '^':
		return syntax(p.lineStart()), true
	case '$':
		return syntax(p.lineEnd(p.flags&Multiline != 0)), true
	case '*', '+', '?':
		p.fail(p.pos-1, "Dangling meta character '%c'", r)
		return node{}, false
	case '{': // Java repeats the empty string
		p.pos--
		return syntax(`(?:)`), true
	default:
		return one(p.between(r, r)), true
	}
}

// between returns the class of a range under the present flags.
func (p *parser) between(lo, hi rune) set {
	s := set{{lo, hi}}
	switch {
	case p.flags&IgnoreCase == 0:
		return s
	case p.flags&(UnicodeCase|UnicodeClasses) == 0:
		return s.folded(unicode.MaxASCII)
	}
	return s.folded(0x1ffff) // no later character has a case
}

func (p *parser) lineEnds() set {
	if p.flags&UnixLines != 0 {
		return spans("\n\n")
	}
	return spans(lineEnds)
}

// outsideCRLF holds anywhere but between a carriage return and its line feed.
const outsideCRLF = `(?!(?<=\r)\n)`

func (p *parser) lineStart() string {
	switch {
	case p.flags&Multiline == 0:
		return `\A`
	case p.flags&UnixLines != 0:
		return `(?:(?<![^\n])(?!\z))`
	}
	return `(?:(?<!` + p.lineEnds().negated().String() + `)(?!\z)` + outsideCRLF + `)`
}

// finalLineEnd is $ without flags.
const finalLineEnd = `(?=(?:\r\n|[\n\r\x85\u2028\u2029])?\z)`

func (p *parser) lineEnd(multiline bool) string {
	switch unix := p.flags&UnixLines != 0; {
	case unix && multiline:
		return `(?![^\n])`
	case unix:
		return `(?=\n?\z)`
	case multiline:
		return `(?!` + p.lineEnds().negated().String() + `)` + outsideCRLF
	}
	return finalLineEnd + outsideCRLF
}

func (p *parser) quantify(n *node) {
	switch {
	case p.accept('?'):
		n.min, n.max = 0, 1
	case p.accept('*'):
		n.min, n.max = 0, unbounded
	case p.accept('+'):
		n.min, n.max = 1, unbounded
	case p.peek() == '{':
		if !isDigit(p.at(p.pos + 1)) {
			p.fail(p.pos-1, "Illegal repetition")
		}
		p.pos++
		n.min = p.number()
		n.max = n.min
		if p.accept(',') {
			if n.max = unbounded; p.peek() != '}' {
				n.max = p.number()
			}
		}
		if p.next() != '}' {
			p.fail(p.pos-1, "Unclosed counted closure")
		}
		if n.max < n.min {
			p.fail(p.pos-1, "Illegal repetition range")
		}
	default:
		return
	}
	if r := p.peek(); r == '?' || r == '+' {
		n.mode = p.next()
	}
}

func (p *parser) number() int {
	var n int64
	for isDigit(p.peek()) {
		n = min(n*10+int64(p.next()-'0'), unbounded)
	}
	return int(n)
}

func (p *parser) group() (node, bool) {
	outer := p.flags
	n := syntax("(")
	if p.accept('?') {
		if n.literal = p.groupOpening(); n.literal == "" {
			return n, false
		}
	}
	if n.literal == "(" {
		p.groups++
	}
	p.nest()
	n.branches = p.alternatives()
	p.depth--
	if strings.HasPrefix(n.literal, "(?<") && repeatsGroup(n.branches) {
		p.fail(p.pos-1, "Look-behind group does not have an obvious maximum length")
	}
	if p.next() != ')' {
		p.fail(p.pos-1, "Unclosed group")
	}
	p.flags = outer
	return n, true
}

func repeatsGroup(branches [][]node) bool {
	return slices.ContainsFunc(slices.Concat(branches...), func(n node) bool {
		return n.branches != nil && (n.max == unbounded || repeatsGroup(n.branches))
	})
}

// groupOpening reads what follows "(?". It returns "" if that only sets flags.
func (p *parser) groupOpening() string {
	switch r := p.raw(); r {
	case ':', '=', '!', '>':
		return "(?" + string(r)
	case '<':
		if r = p.peek(); r == '=' || r == '!' {
			return "(?<" + string(p.next())
		}
		if !isLetter(r) {
			p.pos++
			p.alternatives()
			p.fail(p.pos-1, "Unknown look-behind group")
		}
		name := p.groupName()
		if p.names[name] != 0 {
			p.fail(p.pos-1, "Named capturing group <%s> is already defined", name)
		}
		p.names[name] = p.groups + 1
		return "("
	case '$', '@':
		p.fail(p.pos-1, "Unknown group type")
	}
	p.pos--
	p.flags |= p.flagLetters()
	if p.accept('-') {
		p.flags &^= p.flagLetters()
	}
	if p.accept(')') {
		return ""
	}
	if p.next() != ':' {
		p.fail(p.pos-1, "Unknown inline modifier")
	}
	return "(?:"
}

func (p *parser) flagLetters() (flags int) {
	const byBit = "dixm\x00sucU"
	for {
		bit := strings.IndexRune(byBit, p.peek())
		if bit < 0 {
			return flags
		}
		flags |= 1 << bit
		p.pos++
	}
}

func (p *parser) groupName() string {
	start := p.pos
	for isLetter(p.at(p.pos)) || isDigit(p.at(p.pos)) {
		p.pos++
	}
	name := string(p.src[start:p.pos])
	if p.next() != '>' {
		p.fail(p.pos-1, "named capturing group is missing trailing '>'")
	}
	return name
}
