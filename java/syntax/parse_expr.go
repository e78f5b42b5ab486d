package syntax

func (p *parser) expr() Expr {
	p.enter(&p.exprs)
	chain := p.chain
	x := p.assignment()
	p.chain = chain
	p.leave(&p.exprs)
	return x
}

// chained parses the rest of a chain that leans to the right.
func (p *parser) chained(parse func() Node) Node {
	p.link()
	p.depth.Enter()
	x := parse()
	p.depth.Leave()
	return x
}

func (p *parser) assignment() Expr {
	x := p.conditional()
	if p.tok.kind < Assign {
		return x
	}
	op := p.take().kind
	if op != Assign {
		op = op - AddAssign + Add
	}
	y := p.chained(p.assignment)
	return &AssignExpr{p.from(x.Range().Pos), op, x, y}
}

func (p *parser) conditional() Expr {
	cond := p.binary(1)
	if !p.accept(Question) {
		return cond
	}
	then := p.expr()
	p.expect(Colon)
	otherwise := p.chained(p.conditional)
	return &CondExpr{p.from(cond.Range().Pos), cond, then, otherwise}
}

// binary parses operators of the given precedence or higher.
func (p *parser) binary(lowest int) Expr {
	start := p.tok.Pos
	x := p.unary()
	for p.tok.kind.precedence() >= lowest {
		op := p.take()
		p.link()
		if op.kind == Instanceof {
			t := p.typ()
			if p.tok.kind == Ident {
				p.refuse(p.tok.Span, "patterns after instanceof", 16)
			}
			x = &InstanceOfExpr{p.from(start), x, t}
			continue
		}
		chain := p.chain
		y := p.binary(op.kind.precedence() + 1)
		p.chain = chain
		x = &BinaryExpr{p.from(start), op.kind, op.Pos, x, y}
	}
	return x
}

func (p *parser) unary() Expr {
	start := p.tok.Pos
	switch op := p.tok.kind; op {
	case Add, Sub, Not, Tilde, Inc, Dec:
		p.take()
		var x Expr
		if op == Sub && (p.tok.kind == IntLit || p.tok.kind == LongLit) {
			t := p.take()
			x = &Literal{t.Span, p.literal(t, true)}
		} else {
			x = p.chained(p.unary)
		}
		return &UnaryExpr{Span: p.from(start), Op: op, X: x}
	case Ident:
		if p.peek(1) == Arrow {
			return p.lambda()
		}
	case LParen:
		if p.atLambda() {
			return p.lambda()
		}
		if p.atCast() {
			cast := &CastExpr{}
			for p.take(); cast.Types == nil || p.accept(And); {
				cast.Types = append(cast.Types, p.typ())
			}
			p.expect(RParen)
			cast.X = p.chained(p.unary)
			cast.Span = p.from(start)
			return cast
		}
	}
	return p.postfix(p.primary())
}

// atLambda reports whether the parenthesis here opens a lambda's parameters.
func (p *parser) atLambda() bool {
	switch p.peek(1) {
	case RParen:
		return p.peek(2) == Arrow
	case Final:
		return true
	case Ident:
		if p.peek(2) == Comma || p.peek(2) == RParen && p.peek(3) == Arrow {
			return true
		}
	}
	n := p.skipType(1)
	return n > 0 && (p.peek(n) == Ident || p.peek(n) == Ellipsis)
}

// atCast reports whether the parenthesis here opens a cast.
func (p *parser) atCast() bool {
	n := p.skipType(1)
	for n > 0 && p.peek(n) == And {
		n = p.skipType(n + 1)
	}
	if n < 0 || p.peek(n) != RParen {
		return false
	}
	switch next := p.peek(n + 1); next {
	case LParen, Not, Tilde, This, Super, New, True, False, Null, Void, Switch:
		return true
	default:
		return p.peek(1).isPrimitive() || next >= Ident && next <= StringLit || next.isPrimitive()
	}
}

func (p *parser) lambda() Expr {
	start := p.tok.Pos
	implicit := func() *VarDecl {
		name := p.identifier()
		return &VarDecl{Span: name.Span, Name: name}
	}
	x := &LambdaExpr{}
	switch {
	case p.tok.kind == Ident:
		x.Params = []*VarDecl{implicit()}
	case p.peek(2) == Comma || p.peek(2) == RParen:
		x.Params = parenthesized(p, implicit)
	default:
		x.Params = parenthesized(p, func() *VarDecl { return p.param(new(bool)) })
	}
	if p.expect(Arrow); p.tok.kind == LBrace {
		x.Body = p.block()
	} else {
		x.Body = p.expr()
	}
	x.Span = p.from(start)
	return x
}

func (p *parser) primary() Expr {
	switch t := p.tok; t.kind {
	case IntLit, LongLit, FloatLit, DoubleLit, CharLit, StringLit, True, False, Null:
		p.take()
		return &Literal{t.Span, p.literal(t, false)}
	case LParen:
		x := p.condition()
		return &ParenExpr{p.from(t.Pos), x}
	case This, Super:
		return p.self(t.Pos, nil, nil)
	case Lt:
		if typeArgs := p.typeArgs(); p.peek(1) == LParen && (p.tok.kind == This || p.tok.kind == Super) {
			return p.self(t.Pos, nil, typeArgs)
		}
	case New:
		return p.creation(t.Pos, nil)
	case Switch:
		p.refuse(t.Span, "switch expressions", 14)
	case Ident:
		if p.atTypeOperand() {
			return p.typeOperand()
		}
		name := p.identifier()
		if p.tok.kind == LParen {
			return p.call(t.Pos, nil, nil, name)
		}
		return &name
	default:
		if t.kind.isPrimitive() || t.kind == Void {
			return p.typeOperand()
		}
	}
	p.expected("an expression")
	return nil
}

// atTypeOperand reports whether an array or generic type stands here before .class or ::.
func (p *parser) atTypeOperand() bool {
	n := p.skipType(0)
	return n > 0 && p.peek(n-1) != Ident && (p.peek(n) == ColonColon || p.peek(n) == Dot)
}

func (p *parser) typeOperand() Expr {
	t := p.resultType()
	if p.tok.kind == ColonColon {
		return t
	}
	if !p.accept(Dot) || !p.accept(Class) {
		p.fail(t.Span, "expected an expression, but found a type")
	}
	return &ClassExpr{p.from(t.Pos), t}
}

// self parses this or super, or a constructor call, after the optional qualifier x.
func (p *parser) self(start Pos, x Expr, typeArgs []*Type) Expr {
	t := p.take()
	if p.tok.kind == LParen {
		return p.call(start, x, typeArgs, Name{t.Span, t.kind.String()})
	}
	if t.kind == Super && p.tok.kind != Dot && p.tok.kind != ColonColon {
		p.expected("'.'")
	}
	self := &SelfExpr{Span: p.from(start), Kind: t.kind}
	if x != nil {
		self.Qualifier = p.asType(x)
	}
	return self
}

func (p *parser) asType(x Expr) *Type {
	t := AsType(x)
	if t == nil {
		p.fail(x.Range(), "expected the name of a class")
	}
	return t
}

func (p *parser) call(start Pos, x Expr, typeArgs []*Type, name Name) Expr {
	args := parenthesized(p, p.expr)
	return &CallExpr{p.from(start), x, typeArgs, name, args}
}

func (p *parser) postfix(x Expr) Expr {
	for start := x.Range().Pos; ; p.link() {
		switch p.tok.kind {
		case Dot:
			p.take()
			x = p.selector(start, x)
		case LBrack:
			p.take()
			index := p.expr()
			p.expect(RBrack)
			x = &IndexExpr{p.from(start), x, index}
		case Inc, Dec:
			op := p.take().kind
			x = &UnaryExpr{p.from(start), op, true, x}
		case ColonColon:
			p.take()
			ref := &MethodRefExpr{X: x, TypeArgs: p.typeArgs()}
			if p.tok.kind == New {
				ref.Name = Name{p.take().Span, "new"}
			} else {
				ref.Name = p.identifier()
			}
			ref.Span = p.from(start)
			x = ref
		default:
			return x
		}
	}
}

// selector parses what follows x and a dot.
func (p *parser) selector(start Pos, x Expr) Expr {
	typeArgs := p.typeArgs()
	switch p.tok.kind {
	case This, Super:
		return p.self(start, x, typeArgs)
	case New:
		return p.creation(start, x)
	case Class:
		p.take()
		return &ClassExpr{p.from(start), p.asType(x)}
	}
	name := p.identifier()
	if p.tok.kind == LParen || typeArgs != nil {
		return p.call(start, x, typeArgs, name)
	}
	return &SelectExpr{p.from(start), x, name}
}

func (p *parser) creation(start Pos, outer Expr) Expr {
	p.take()
	p.typeArgs() // a constructor's own type arguments are always inferred
	t := p.elementType()
	if p.tok.kind != LBrack && t.Kind == Ident {
		if p.tok.kind != LParen {
			p.expected("'(' or '['")
		}
		args := parenthesized(p, p.expr)
		body := p.anonymousClass()
		return &NewExpr{p.from(start), outer, t, args, body}
	}
	x := &NewArrayExpr{}
	for p.tok.kind == LBrack && p.peek(1) != RBrack {
		p.take()
		x.Dims = append(x.Dims, p.expr())
		p.expect(RBrack)
		t = p.arrayOf(t, len(x.Dims)-1)
	}
	x.Type = p.dims(t)
	switch {
	case x.Type.Kind != LBrack:
		p.expected("'['")
	case p.tok.kind == LBrace && x.Dims != nil:
		p.fail(p.tok.Span, "an array is given either a size or its elements, not both")
	case p.tok.kind == LBrace:
		x.Init = p.arrayInit(p.varInit)
	case x.Dims == nil:
		p.fail(p.from(start), "array dimension missing")
	}
	x.Span = p.from(start)
	return x
}
