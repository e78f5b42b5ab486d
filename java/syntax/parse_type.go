package syntax

// maxDims is Java's limit on the dimensions of an array.
const maxDims = 255

func (p *parser) resultType() *Type {
	if p.tok.kind == Void {
		return &Type{Span: p.take().Span, Kind: Void}
	}
	return p.typ()
}

func (p *parser) typ() *Type { return p.dims(p.elementType()) }

func (p *parser) elementType() *Type {
	p.typeAnnotations()
	if p.tok.kind.isPrimitive() {
		t := p.take()
		return &Type{Span: t.Span, Kind: t.kind}
	}
	return p.namedType()
}

func (p *parser) typeAnnotations() {
	for p.tok.kind == At {
		p.annotation()
	}
}

func (p *parser) dims(t *Type) *Type {
	for n := 0; p.tok.kind == LBrack && p.peek(1) == RBrack; n++ {
		p.take()
		p.take()
		t = p.arrayOf(t, n)
	}
	return t
}

// arrayOf adds a dimension to t, which has been given n already.
func (p *parser) arrayOf(t *Type, n int) *Type {
	if n == maxDims {
		p.fail(t.Span, "array type has too many dimensions")
	}
	return &Type{Span: p.from(t.Pos), Kind: LBrack, Elem: t}
}

func (p *parser) namedType() (t *Type) {
	p.typeAnnotations()
	if p.tok.kind != Ident {
		p.expected("a type")
	}
	start, saved := p.tok.Pos, p.levels
	for {
		p.enter(&p.types)
		t = &Type{Kind: Ident, Name: p.identifier(), Qualifier: t}
		if p.tok.kind == Lt && p.peek(1) == Gt {
			p.take()
			p.take()
			t.Diamond = true
		} else {
			t.Args = p.typeArgs()
		}
		t.Span = p.from(start)
		if p.tok.kind != Dot || p.peek(1) != Ident && p.peek(1) != At {
			p.levels = saved
			return t
		}
		p.take()
		p.typeAnnotations()
	}
}

func (p *parser) typeArgs() []*Type {
	if !p.accept(Lt) {
		return nil
	}
	args := commas(p, p.typeArg)
	p.closeAngle()
	return args
}

func (p *parser) typeArg() *Type {
	p.typeAnnotations()
	if p.tok.kind != Question {
		return p.typ()
	}
	start := p.take().Pos
	t := &Type{Kind: Question, Super: p.tok.kind == Super}
	if p.accept(Extends) || p.accept(Super) {
		t.Elem = p.typ()
	}
	t.Span = p.from(start)
	return t
}

// closeAngle takes one '>', which may be the start of a longer token.
func (p *parser) closeAngle() {
	switch kind := p.tok.kind; kind {
	case Shr, Ushr, Ge, ShrAssign, UshrAssign:
		p.tok.kind = lookup(kind.String()[1:])
		p.tok.Pos++
		p.last = p.tok.Pos
	default:
		p.expect(Gt)
	}
}

func (p *parser) typeParams() []*TypeParam {
	if !p.accept(Lt) {
		return nil
	}
	params := commas(p, func() *TypeParam {
		p.typeAnnotations()
		param := &TypeParam{Name: p.identifier()}
		for ok := p.accept(Extends); ok; ok = p.accept(And) {
			param.Bounds = append(param.Bounds, p.namedType())
		}
		return param
	})
	p.closeAngle()
	return params
}

// maxTypeTokens bounds the look-ahead over one type, which keeps parsing linear.
const maxTypeTokens = 2000

// skipType looks ahead over a type that starts n tokens from here. It returns the distance of the token
// after it, or -1 if there is no type.
func (p *parser) skipType(n int) int {
	for p.peek(n) == At && p.peek(n+1) == Ident {
		n += 2
	}
	if p.peek(n).isPrimitive() {
		n++
	} else {
		for ; ; n++ {
			if p.peek(n) != Ident || n > maxTypeTokens {
				return -1
			}
			if n++; p.peek(n) == Lt {
				if n = p.skipTypeArgs(n); n < 0 {
					return -1
				}
			}
			if p.peek(n) != Dot {
				break
			}
		}
	}
	for p.peek(n) == LBrack && p.peek(n+1) == RBrack {
		n += 2
	}
	return n
}

func (p *parser) skipTypeArgs(n int) int {
	for open := 0; n < maxTypeTokens; n++ {
		switch kind := p.peek(n); kind {
		case Lt:
			open++
		case Gt, Shr, Ushr:
			if open -= len(kind.String()); open == 0 {
				return n + 1
			} else if open < 0 {
				return -1
			}
		case Ident, Dot, Comma, Question, Extends, Super, LBrack, RBrack, At:
		default:
			if !kind.isPrimitive() {
				return -1
			}
		}
	}
	return -1
}

// AsType returns the type that a simple or dotted name would denote, or nil if x is something else.
func AsType(x Expr) *Type {
	var root *Type
	for link, n := &root, 0; n <= MaxNesting; link, n = &(*link).Qualifier, n+1 {
		switch e := x.(type) {
		case *Name:
			*link = &Type{Span: e.Span, Kind: Ident, Name: *e}
			return root
		case *SelectExpr:
			*link, x = &Type{Span: e.Span, Kind: Ident, Name: e.Name}, e.X
		default:
			return nil
		}
	}
	return nil
}
