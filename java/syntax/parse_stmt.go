package syntax

func (p *parser) block() *Block {
	b := &Block{}
	start := p.expect(LBrace).Pos
	p.untilBrace(func() { b.Stmts = append(b.Stmts, p.blockStmt()) })
	b.Span = p.from(start)
	return b
}

// blockStmt parses a statement or a local declaration.
func (p *parser) blockStmt() Stmt {
	start := p.tok.Pos
	switch p.tok.kind {
	case Public, Private, Protected, Static:
		p.fail(p.tok.Span, p.tok.kind.quoted()+" is not allowed inside a method; is a '}' missing above?")
	case Enum, Interface:
		p.refuse(p.tok.Span, "an enum or interface inside a method", 16)
	case Final, Abstract, Strictfp, At, Class:
	default:
		if !p.atClass() && !p.atLocal() {
			return p.stmt()
		}
	}
	modifiers := p.modifiers()
	if p.tok.kind == Class {
		return p.class(start, modifiers)
	}
	vars := p.declarators(start, modifiers, p.typ())
	if p.tok.kind == LParen {
		p.fail(p.tok.Span, "a method cannot be declared inside another; is a '}' missing above?")
	}
	p.semicolon()
	return &LocalStmt{p.from(start), vars}
}

// atLocal reports whether a local variable is declared here.
func (p *parser) atLocal() bool {
	if p.tok.kind == Final || p.tok.kind == At {
		return true
	}
	n := p.skipType(0)
	return n > 0 && (p.peek(n) == Ident || p.tok.kind.isPrimitive() && p.peek(n) != Dot && p.peek(n) != ColonColon)
}

func (p *parser) stmt() Stmt {
	p.enter(&p.stmts)
	chain := p.chain
	s := p.bareStmt()
	p.chain = chain
	p.leave(&p.stmts)
	return s
}

// subStmt parses the body of another statement. Its braces are not a further level of nesting.
func (p *parser) subStmt() Stmt {
	if p.tok.kind == LBrace {
		return p.block()
	}
	if p.tok.kind == Class || p.atLocal() {
		p.fail(p.tok.Span, "a declaration is not allowed here without braces around it")
	}
	return p.stmt()
}

func (p *parser) bareStmt() Stmt {
	start := p.tok.Pos
	switch p.tok.kind {
	case LBrace:
		return p.block()
	case Semi:
		return &Block{Span: p.take().Span}
	case If:
		return p.ifStmt()
	case While:
		p.take()
		cond, body := p.condition(), p.subStmt()
		return &LoopStmt{Span: p.from(start), Kind: While, Cond: cond, Body: body}
	case Do:
		p.take()
		body := p.subStmt()
		p.expect(While)
		cond := p.condition()
		return &LoopStmt{Span: p.finish(start), Kind: Do, Cond: cond, Body: body}
	case For:
		return p.forStmt()
	case Switch:
		return p.switchStmt()
	case Try:
		return p.tryStmt()
	case Synchronized:
		p.take()
		x, body := p.condition(), p.block()
		return &SyncStmt{p.from(start), x, body}
	case Break, Continue:
		s := &BranchStmt{Kind: p.take().kind}
		if p.tok.kind == Ident {
			s.Label = p.identifier()
		}
		s.Span = p.finish(start)
		return s
	case Return:
		s := &ReturnStmt{}
		if p.take(); p.tok.kind != Semi && p.tok.kind != RBrace {
			s.X = p.expr()
		}
		s.Span = p.finish(start)
		return s
	case Throw:
		p.take()
		x := p.expr()
		return &ThrowStmt{p.finish(start), x}
	case Assert:
		p.take()
		s := &AssertStmt{Cond: p.expr()}
		if p.accept(Colon) {
			s.Message = p.expr()
		}
		s.Span = p.finish(start)
		return s
	case Else:
		p.fail(p.tok.Span, "'else' without 'if'")
	case Catch, Finally:
		p.fail(p.tok.Span, p.tok.kind.quoted()+" without 'try'")
	case Case, Default:
		p.fail(p.tok.Span, p.tok.kind.quoted()+" outside a switch")
	case Ident:
		if p.peek(1) == Colon {
			label := p.identifier()
			p.take()
			body := p.subStmt()
			return &LabeledStmt{p.from(start), label, body}
		}
	}
	s := p.exprStmt()
	p.semicolon()
	return s
}

// finish takes the semicolon of the statement that began at start.
func (p *parser) finish(start Pos) Span {
	p.semicolon()
	return p.from(start)
}

func (p *parser) exprStmt() Stmt {
	x := p.expr()
	if !IsStatement(x) {
		p.errorAt(x.Range(), "not a statement")
	}
	return &ExprStmt{x.Range(), x}
}

func (p *parser) condition() Expr {
	p.expect(LParen)
	x := p.expr()
	p.expect(RParen)
	return x
}

func (p *parser) ifStmt() Stmt {
	start := p.take().Pos
	s := &IfStmt{Cond: p.condition(), Then: p.subStmt()}
	if p.accept(Else) {
		if p.tok.kind == If {
			s.Else = p.chained(p.ifStmt)
		} else {
			s.Else = p.subStmt()
		}
	}
	s.Span = p.from(start)
	return s
}

func (p *parser) forStmt() Stmt {
	start := p.take().Pos
	p.expect(LParen)
	s := &LoopStmt{Kind: For}
	if p.atLocal() {
		first := p.tok.Pos
		vars := p.declarators(first, p.modifiers(), p.typ())
		if len(vars) == 1 && vars[0].Init == nil && p.accept(Colon) {
			x := p.expr()
			p.expect(RParen)
			body := p.subStmt()
			return &ForEachStmt{p.from(start), vars[0], x, body}
		}
		s.Init = []Stmt{&LocalStmt{p.from(first), vars}}
	} else if p.tok.kind != Semi {
		s.Init = commas(p, p.exprStmt)
	}
	if p.expect(Semi); p.tok.kind != Semi {
		s.Cond = p.expr()
	}
	if p.expect(Semi); p.tok.kind != RParen {
		s.Update = commas(p, p.exprStmt)
	}
	p.expect(RParen)
	s.Body = p.subStmt()
	s.Span = p.from(start)
	return s
}

func (p *parser) switchStmt() Stmt {
	start := p.take().Pos
	s := &SwitchStmt{X: p.condition()}
	p.expect(LBrace)
	var clause *CaseClause
	p.untilBrace(func() {
		if p.tok.kind == Case || p.tok.kind == Default {
			clause = &CaseClause{Span: p.tok.Span}
			s.Cases = append(s.Cases, clause)
			p.caseLabel(clause)
		} else if clause != nil {
			clause.Body = append(clause.Body, p.blockStmt())
		} else {
			p.expected("'case' or 'default'")
		}
	})
	s.Span = p.from(start)
	return s
}

func (p *parser) caseLabel(clause *CaseClause) {
	if p.take().kind == Case {
		if p.peek(1) == Arrow {
			p.take()
		} else {
			clause.Value = p.expr()
		}
	}
	if p.tok.kind == Arrow || p.tok.kind == Comma {
		p.refuse(p.tok.Span, "switch cases with '->' or with several values", 14)
	}
	p.expect(Colon)
	clause.End = p.last
}

func (p *parser) tryStmt() Stmt {
	keyword := p.take().Span
	s := &TryStmt{}
	if p.accept(LParen) {
		for ok := true; ok; ok = p.accept(Semi) && p.tok.kind != RParen {
			s.Resources = append(s.Resources, p.resource())
		}
		p.expect(RParen)
	}
	s.Body = p.block()
	for p.tok.kind == Catch {
		s.Catches = append(s.Catches, p.catchClause())
	}
	if p.accept(Finally) {
		s.Finally = p.block()
	} else if s.Catches == nil && s.Resources == nil {
		p.errorAt(keyword, "'try' without 'catch', 'finally' or resources")
	}
	s.Span = p.from(keyword.Pos)
	return s
}

func (p *parser) resource() *VarDecl {
	if p.tok.kind == Ident && (p.peek(1) == RParen || p.peek(1) == Semi) {
		p.refuse(p.tok.Span, "an existing variable as a resource", 9)
	}
	start := p.tok.Pos
	v := p.declarator(start, p.modifiers(), p.typ())
	if v.Init == nil {
		p.expected("'='")
	}
	return v
}

func (p *parser) catchClause() *CatchClause {
	start := p.take().Pos
	p.expect(LParen)
	c := &CatchClause{Var: &VarDecl{Modifiers: p.modifiers()}}
	for ok := true; ok; ok = p.accept(Or) {
		c.Types = append(c.Types, p.typ())
	}
	c.Var.Type, c.Var.Name = c.Types[0], p.identifier()
	c.Var.Span = p.from(c.Var.Type.Pos)
	p.expect(RParen)
	c.Body = p.block()
	c.Span = p.from(start)
	return c
}
