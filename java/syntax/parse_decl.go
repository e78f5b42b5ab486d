package syntax

import "strings"

func (p *parser) file() *File {
	f := &File{Source: p.src}
	for p.tok.kind != EOF {
		p.recovering(func() { p.topLevel(f) })
	}
	return f
}

func (p *parser) topLevel(f *File) {
	start := p.tok.Pos
	modifiers := p.modifiers()
	switch {
	case p.accept(Semi):
	case p.accept(Package):
		if f.Package != "" || f.Imports != nil || f.Classes != nil {
			p.fail(p.from(start), "the package must be declared once, at the start of the file")
		}
		parts := []string{p.identifier().Text}
		for p.accept(Dot) {
			parts = append(parts, p.identifier().Text)
		}
		f.Package = strings.Join(parts, ".")
		p.semicolon()
	case p.accept(Import):
		if f.Classes != nil {
			p.errorAt(p.from(start), "imports must come before the first class")
		}
		f.Imports = append(f.Imports, p.importDecl(start))
	case p.atClass():
		f.Classes = append(f.Classes, p.class(start, modifiers))
	case p.tok.text == "module" && p.peek(1) == Ident:
		p.refuse(p.tok.Span, "modules", 9)
	default:
		p.expected("class, interface or enum")
	}
}

func (p *parser) importDecl(start Pos) *ImportDecl {
	d := &ImportDecl{Static: p.accept(Static), Path: []Name{p.identifier()}}
	for p.expect(Dot); ; {
		if d.Wildcard = p.accept(Mul); d.Wildcard {
			break
		}
		if d.Path = append(d.Path, p.identifier()); !p.accept(Dot) {
			break
		}
	}
	d.Span = p.from(start)
	p.semicolon()
	return d
}

func (p *parser) modifiers() (m Modifiers) {
	for {
		if p.tok.kind == At && p.peek(1) != Interface {
			m.Annotations = append(m.Annotations, p.annotation())
			continue
		}
		if p.tok.text == "sealed" && p.tok.kind == Ident {
			if next := p.peek(1); next == Class || next == Interface || next == Abstract {
				p.refuse(p.tok.Span, "sealed classes", 17)
			}
		}
		flag := p.tok.kind.flag()
		if flag == 0 {
			return m
		}
		if m.Flags&flag != 0 {
			p.errorAt(p.tok.Span, "repeated modifier "+flag.String())
		}
		m.Flags |= flag
		p.take()
	}
}

func (p *parser) annotation() *Type {
	start := p.take().Pos
	var t *Type
	for ok := true; ok; ok = p.accept(Dot) {
		name := p.identifier()
		t = &Type{Span: p.from(start), Kind: Ident, Name: name, Qualifier: t}
	}
	if p.tok.kind == LParen {
		parenthesized(p, p.annotationValue)
	}
	return t
}

func (p *parser) annotationValue() Expr {
	p.enter(&p.exprs)
	defer p.leave(&p.exprs)
	if p.tok.kind == Ident && p.peek(1) == Assign {
		p.take()
		p.take()
	}
	switch p.tok.kind {
	case At:
		return p.annotation()
	case LBrace:
		return p.arrayInit(p.annotationValue)
	}
	return p.expr()
}

// atClass reports whether a class declaration starts here, after its modifiers.
func (p *parser) atClass() bool {
	switch p.tok.kind {
	case Class, Interface, Enum, At:
		return true
	case Ident:
		if p.tok.text == "record" && p.peek(1) == Ident && (p.peek(2) == LParen || p.peek(2) == Lt) {
			p.refuse(p.tok.Span, "records", 16)
		}
	}
	return false
}

func (p *parser) class(start Pos, modifiers Modifiers) *ClassDecl {
	c := &ClassDecl{Modifiers: modifiers, Kind: p.take().kind}
	if c.Kind == At {
		p.expect(Interface)
	}
	c.Name = p.identifier()
	if c.Kind == Class || c.Kind == Interface {
		c.TypeParams = p.typeParams()
	}
	if c.Kind == Class && p.accept(Extends) {
		c.Extends = p.namedType()
	}
	if c.Kind == Interface && p.accept(Extends) || c.Kind != Interface && p.accept(Implements) {
		c.Interfaces = commas(p, p.namedType)
	}
	p.classBody(c, start)
	return c
}

func (p *parser) anonymousClass() *ClassDecl {
	if p.tok.kind != LBrace {
		return nil
	}
	c := &ClassDecl{Kind: Class, Name: Name{Span: p.tok.Span}}
	p.classBody(c, p.tok.Pos)
	return c
}

func (p *parser) classBody(c *ClassDecl, start Pos) {
	p.enter(&p.classes)
	p.expect(LBrace)
	if c.Kind == Enum {
		p.recovering(func() { p.enumConstants(c) })
	}
	p.untilBrace(func() { p.member(c) })
	c.Span = p.from(start)
	p.leave(&p.classes)
}

func (p *parser) enumConstants(c *ClassDecl) {
	for p.tok.kind == Ident || p.tok.kind == At {
		p.modifiers()
		e := &EnumConstant{Name: p.identifier()}
		if p.tok.kind == LParen {
			e.Args = parenthesized(p, p.expr)
		}
		e.Body = p.anonymousClass()
		e.Span = p.from(e.Name.Pos)
		c.Members = append(c.Members, e)
		if p.tok.kind != Comma {
			break
		}
		p.take()
	}
	if c.Members == nil {
		p.accept(Comma)
	}
	if p.tok.kind != RBrace && !p.accept(Semi) {
		p.expected("',', '}' or ';'")
	}
}

func (p *parser) member(c *ClassDecl) {
	if p.accept(Semi) {
		return
	}
	start, modifiers := p.tok.Pos, p.modifiers()
	if p.tok.kind == LBrace {
		if modifiers.Flags&^FlagStatic != 0 {
			p.expected("a declaration")
		}
		body := p.body()
		c.Members = append(c.Members, &Initializer{p.from(start), modifiers.Flags&FlagStatic != 0, body})
		return
	}
	if p.atClass() {
		c.Members = append(c.Members, p.class(start, modifiers))
		return
	}
	typeParams := p.typeParams()
	var result *Type
	if p.tok.kind != Ident || p.peek(1) != LParen {
		result = p.resultType()
		if p.tok.kind == LParen {
			p.fail(result.Span, "a statement must be inside a method")
		}
		if p.peek(1) != LParen && typeParams == nil && result.Kind != Void {
			for _, v := range p.declarators(start, modifiers, result) {
				c.Members = append(c.Members, v)
			}
			p.semicolon()
			return
		}
	} else if p.tok.text != c.Name.Text {
		p.fail(p.tok.Span, "the method "+p.tok.text+" needs a return type; a constructor has the name of its class")
	}
	m := p.methodHeader(start, modifiers, typeParams, result)
	if c.Kind == At && p.accept(Default) {
		p.annotationValue()
	}
	if p.tok.kind == LBrace {
		m.Body = p.body()
	} else if !p.accept(Semi) {
		p.expected("'{' or ';'")
	}
	m.End = p.last
	c.Members = append(c.Members, m)
}

// body parses or skips the block of a member.
func (p *parser) body() *Block {
	if !p.outline || p.exprs > 0 {
		stmts := p.stmts
		p.stmts = 0
		block := p.block()
		p.stmts = stmts
		return block
	}
	start := p.tok.Pos
	p.skipBraces(start)
	p.jump()
	return &Block{Span: p.from(start), Skipped: true}
}

func (p *parser) methodHeader(start Pos, modifiers Modifiers, typeParams []*TypeParam, result *Type) *MethodDecl {
	m := &MethodDecl{Modifiers: modifiers, TypeParams: typeParams, Result: result, Name: p.identifier()}
	m.Params = parenthesized(p, func() *VarDecl {
		if m.Variadic {
			p.fail(p.tok.Span, "a parameter with ... must be the last one")
		}
		return p.param(&m.Variadic)
	})
	if len(m.Params) > 0 && m.Params[0].Name.Text == "this" {
		m.Params = m.Params[1:]
	}
	if result != nil {
		m.Result = p.dims(result)
	}
	if p.accept(Throws) {
		m.Throws = commas(p, p.namedType)
	}
	m.Span = p.from(start)
	return m
}

func (p *parser) param(variadic *bool) *VarDecl {
	start := p.tok.Pos
	v := &VarDecl{Modifiers: p.modifiers(), Type: p.typ()}
	if *variadic = p.accept(Ellipsis); *variadic {
		v.Type = &Type{Span: p.from(v.Type.Pos), Kind: LBrack, Elem: v.Type}
	}
	if p.tok.kind == This {
		v.Name = Name{p.take().Span, "this"}
	} else {
		v.Name = p.identifier()
	}
	v.Type = p.dims(v.Type)
	v.Span = p.from(start)
	return v
}

func (p *parser) declarators(start Pos, modifiers Modifiers, t *Type) []*VarDecl {
	return commas(p, func() *VarDecl { return p.declarator(start, modifiers, t) })
}

func (p *parser) declarator(start Pos, modifiers Modifiers, t *Type) *VarDecl {
	v := &VarDecl{Modifiers: modifiers, Name: p.identifier(), Type: p.dims(t)}
	if p.accept(Assign) {
		v.Init = p.varInit()
	}
	v.Span = p.from(start)
	return v
}

func (p *parser) varInit() Expr {
	if p.tok.kind != LBrace {
		return p.expr()
	}
	p.enter(&p.exprs)
	defer p.leave(&p.exprs)
	return p.arrayInit(p.varInit)
}

func (p *parser) arrayInit(elem func() Expr) *ArrayInit {
	start := p.expect(LBrace).Pos
	a := &ArrayInit{}
	if !p.accept(Comma) {
		for p.tok.kind != RBrace {
			if a.Elems = append(a.Elems, elem()); !p.accept(Comma) {
				break
			}
		}
	}
	p.expect(RBrace)
	a.Span = p.from(start)
	return a
}
