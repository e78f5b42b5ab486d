package syntax

import (
	"fmt"
	"strings"
)

// Parse parses a file. After a fault it goes on with the next statement or member, so the tree holds all
// that was understood.
func Parse(src *Source) (*File, []Diagnostic) {
	p := newParser(src, 0)
	return p.file(), p.faults()
}

// ParseOutline parses a trusted file, skipping the bodies of its methods. ParseSkipped gives them later.
func ParseOutline(src *Source) (*File, []Diagnostic) {
	p := newParser(src, 0)
	p.outline = true
	return p.file(), p.faults()
}

// ParseSkipped parses a block that ParseOutline skipped.
func ParseSkipped(src *Source, skipped *Block) (*Block, []Diagnostic) {
	p := newParser(src, skipped.Pos)
	block := &Block{Span: skipped.Span}
	p.attempt(func() { block = p.block() })
	return block, p.faults()
}

// ParseSignature parses a method or constructor that has neither a body nor a semicolon.
// It returns nil after a fault.
func ParseSignature(src *Source) (method *MethodDecl, faults []Diagnostic) {
	p := newParser(src, 0)
	p.attempt(func() {
		start, modifiers, typeParams := p.tok.Pos, p.modifiers(), p.typeParams()
		var result *Type
		if p.peek(1) != LParen {
			result = p.resultType()
		}
		m := p.methodHeader(start, modifiers, typeParams, result)
		p.accept(Semi)
		p.expect(EOF)
		method = m
	})
	return method, p.faults()
}

// ParseExpr parses the one expression that src is from start on. It returns nil after a fault.
func ParseExpr(src *Source, start Pos) (x Expr, faults []Diagnostic) {
	p := newParser(src, start)
	p.attempt(func() {
		whole := p.expr()
		p.expect(EOF)
		x = whole
	})
	return x, p.faults()
}

type parser struct {
	scanner
	tok     token
	ahead   []token // tokens after tok, from ahead[head]
	head    int
	last    Pos // the end of the token before tok
	braces  int // open before tok
	outline bool
	levels
}

// levels holds how deep the parser is in each kind of construct.
type levels struct {
	exprs, stmts, types, classes int
	chain                        int
	depth                        Depth
}

// bailout is the panic that abandons a statement or member.
type bailout struct{}

func newParser(src *Source, at Pos) *parser {
	p := &parser{scanner: scanner{src: src, text: src.Text}}
	if at == 0 && strings.HasPrefix(src.Text, byteOrderMark) {
		at = Pos(len(byteOrderMark))
	}
	p.seek(int(at))
	p.tok = p.scan()
	return p
}

// faults returns the diagnostics. In a file of the wrong encoding, all but that one are noise.
func (p *parser) faults() []Diagnostic {
	for _, d := range p.diagnostics {
		if d.ID == IDEncoding {
			return []Diagnostic{d}
		}
	}
	return p.diagnostics
}

// take moves to the next token and returns the one that was current.
func (p *parser) take() token {
	t := p.tok
	p.last = t.End
	switch t.kind {
	case LBrace:
		p.braces++
	case RBrace:
		p.braces--
	}
	if p.head == len(p.ahead) {
		p.ahead, p.head = p.ahead[:0], 0
		p.tok = p.scan()
	} else {
		p.tok = p.ahead[p.head]
		p.head++
	}
	return t
}

// peek returns the kind of the token n after the current one.
func (p *parser) peek(n int) Token {
	if n == 0 {
		return p.tok.kind
	}
	for len(p.ahead)-p.head < n {
		p.ahead = append(p.ahead, p.scan())
	}
	return p.ahead[p.head+n-1].kind
}

// jump goes on from wherever the scanner has been moved to.
func (p *parser) jump() {
	p.ahead, p.head, p.last = p.ahead[:0], 0, Pos(p.pos)
	p.tok = p.scan()
}

func (p *parser) accept(kind Token) bool {
	if p.tok.kind != kind {
		return false
	}
	p.take()
	return true
}

func (p *parser) expect(kind Token) token {
	if p.tok.kind != kind {
		p.expected(kind.quoted())
	}
	return p.take()
}

func (p *parser) expected(what string) {
	p.fail(p.tok.Span, "expected "+what+", but found "+p.tok.kind.quoted())
}

// semicolon ends a statement. One that is missing at the end of a line does not disturb what follows.
func (p *parser) semicolon() {
	if p.accept(Semi) {
		return
	}
	p.errorAt(Span{p.last, p.last}, "';' expected")
	if p.tok.kind != RBrace && p.src.Line(p.last) == p.src.Line(p.tok.Pos) {
		panic(bailout{})
	}
}

func (p *parser) identifier() Name {
	t := p.expect(Ident)
	return Name{t.Span, t.text}
}

func (p *parser) from(start Pos) Span { return Span{start, p.last} }

func (p *parser) errorAt(at Span, message string) { p.report(IDSyntax, at, message) }

func (p *parser) fail(at Span, message string) {
	p.errorAt(at, message)
	panic(bailout{})
}

func (p *parser) refuse(at Span, feature string, release int) {
	p.report(IDNewerJava, at, NewerJava(feature, release))
	panic(bailout{})
}

// enter goes one level deeper into the construct that level counts. The outermost level is not nested.
func (p *parser) enter(level *int) {
	if *level > MaxNesting {
		p.exceed(fmt.Sprintf("this code is nested more than %d deep, which is mrplay's limit", MaxNesting))
	}
	*level++
	p.depth.Enter()
}

func (p *parser) leave(level *int) {
	*level--
	p.depth.Leave()
}

// link counts one more link of a chain. The enclosing statement resets the count.
func (p *parser) link() {
	if p.chain++; p.chain > MaxChain {
		p.exceed(fmt.Sprintf("this chain has more than %d links, which is mrplay's limit", MaxChain))
	}
}

// exceed reports a limit and gives up on the file.
func (p *parser) exceed(message string) {
	p.report(IDLimit, p.tok.Span, message)
	p.stopped = true
	p.seek(len(p.text))
	p.jump()
	panic(bailout{})
}

// attempt runs parse and reports whether it got to its end.
func (p *parser) attempt(parse func()) (ok bool) {
	saved := p.levels
	defer func() {
		p.levels = saved
		if !ok {
			if r := recover(); r != (bailout{}) {
				panic(r)
			}
		}
	}()
	parse()
	return true
}

// recovering parses one statement or member, and after a fault skips to the likely start of the next.
func (p *parser) recovering(parse func()) {
	start, braces := p.tok.Pos, p.braces
	if p.attempt(parse) {
		return
	}
	for p.tok.kind != EOF {
		if p.tok.kind == RBrace && p.braces <= braces && p.tok.Pos != start {
			return
		}
		kind := p.take().kind
		if p.braces <= braces && (kind == Semi || kind == RBrace) {
			if next := p.tok.kind; next != Else && next != Catch && next != Finally && next != RParen {
				return
			}
		}
	}
}

// untilBrace parses items up to and including the brace that closes a body.
func (p *parser) untilBrace(item func()) {
	for p.tok.kind != RBrace && p.tok.kind != EOF {
		p.recovering(item)
	}
	if !p.accept(RBrace) {
		p.errorAt(Span{p.last, p.last}, "reached the end of the file while a '}' is still missing")
	}
}

// commas parses one or more items with commas between.
func commas[T any](p *parser, item func() T) []T {
	items := []T{item()}
	for p.accept(Comma) {
		items = append(items, item())
	}
	return items
}

// parenthesized parses any number of items in parentheses.
func parenthesized[T any](p *parser, item func() T) (items []T) {
	p.expect(LParen)
	if p.tok.kind != RParen {
		items = commas(p, item)
	}
	p.expect(RParen)
	return items
}
