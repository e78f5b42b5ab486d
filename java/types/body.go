package types

import "github.com/mrplay/mrplay/java/syntax"

// Body returns the code of m, checking it on first use. It is nil if m is abstract or native.
// Faults go to the diagnostics of m's unit.
func (m *Method) Body() *Body {
	if m.body != nil || m.implied == nil && m.Decl.Body == nil {
		return m.body
	}
	s := m.Signature()
	c, body := m.scope(s.TypeParams), &Body{}
	var declared []*syntax.VarDecl
	if m.Decl != nil {
		declared = m.Decl.Params
	}
	hidden := len(s.Params) - len(declared)
	for i, t := range s.Params {
		if i < hidden {
			body.Params = append(body.Params, &Var{Type: t, Span: m.Span})
		} else {
			body.Params = append(body.Params, c.declare(declared[i-hidden], t))
		}
	}
	if m.Decl == nil {
		body.Block = &Block{m.Span, m.implied(c, body.Params)}
	} else if block := c.parsed(m.Decl.Body); m.Name == Constructor {
		body.Block = &Block{block.Span, c.constructorBody(m.Span, block.Stmts, body.Params)}
	} else {
		body.Block = c.block(block)
	}
	m.body = body
	return body
}

// parsed returns b, parsing it now if it was skipped.
func (c *checker) parsed(b *syntax.Block) *syntax.Block {
	if !b.Skipped {
		return b
	}
	block, faults := syntax.ParseSkipped(c.src, b)
	c.unit.diagnostics = append(c.unit.diagnostics, faults...)
	return block
}

// constructorBody checks the statements of the constructor that is named at n.
func (c *checker) constructorBody(n Node, list []syntax.Stmt, params []*Var) []Stmt {
	if c.class.Superclass() == nil {
		return c.stmts(list)
	}
	var call *syntax.CallExpr
	if len(list) > 0 {
		if s, ok := list[0].(*syntax.ExprStmt); ok {
			if e, ok := s.X.(*syntax.CallExpr); ok && isDelegation(e) {
				n, call, list = e, e, list[1:]
			}
		}
	}
	c.noteScope(n)
	return append([]Stmt{c.delegate(n, call, params)}, c.stmts(list)...)
}

// Initializer returns the initializers of c's static or instance fields and its initializer blocks, in order.
// Static constants are left out.
func (c *Class) Initializer(static bool) *Block {
	block := &c.initializers[0]
	if static {
		block = &c.initializers[1]
	}
	if *block != nil {
		return *block
	}
	scope, fields := c.scope(static), c.Fields()
	var list []Stmt
	for _, member := range c.Decl.Members {
		switch member := member.(type) {
		case *syntax.Initializer:
			if member.Static == static {
				list = append(list, scope.block(scope.parsed(member.Body)))
			}
		case *syntax.VarDecl, *syntax.EnumConstant:
			if f := fields[0]; f.Static() == static && f.initialized() {
				list = append(list, scope.initializeField(f, member))
			}
			fields = fields[1:]
		}
	}
	*block = &Block{c.Decl.Name.Span, list}
	return *block
}

// initialized reports whether f is given its value by code.
func (f *Field) initialized() bool {
	return f.Constant != nil || f.decl.Init != nil && (!f.Static() || f.Value() == nil)
}

// HasStaticCode reports whether the static Initializer has statements, without checking them.
func (c *Class) HasStaticCode() bool {
	for _, member := range c.Decl.Members {
		if block, ok := member.(*syntax.Initializer); ok && block.Static {
			return true
		}
	}
	return !all(c.Fields(), func(f *Field) bool { return !f.Static() || !f.initialized() })
}

func (c *checker) initializeField(f *Field, decl Node) Stmt {
	span := syntax.Span{Pos: f.Span.Pos, End: decl.Range().End}
	c.noteScope(span)
	ref := &FieldRef{typed: at(f.Span, f.Type()), Field: f}
	if !f.Static() {
		ref.X = &This{typed: at(f.Span, c.class.Type), Class: c.class}
	}
	assign := &Assign{typed: at(span, f.Type()), X: ref, initializes: true}
	if f.Constant != nil {
		assign.Y = c.enumConstant(f)
	} else {
		assign.Y = c.initializer(f.decl.Init, f.Type())
	}
	return &Eval{span, assign}
}

func (u *Universe) checkUnit(unit *Unit) {
	scope := &checker{Universe: u, unit: unit, src: unit.File.Source}
	scope.checkImports()
	for _, class := range unit.Classes {
		class.check()
	}
	for i := 0; i < len(unit.later); i++ {
		unit.later[i]()
	}
	unit.later = nil
	if unit.diagnostics != nil {
		return // the trees have gaps, which flow analysis would stumble over
	}
	for _, class := range unit.Classes {
		analyzeFlow(class)
	}
}

// check checks c's declaration and all its code, in the order in which javac numbers anonymous classes.
func (c *Class) check() {
	c.validate()
	methods := c.Methods()
	for _, member := range c.Decl.Members {
		switch member := member.(type) {
		case *syntax.MethodDecl:
			methods[0].Body()
			methods = methods[1:]
		case *syntax.Initializer:
			c.Initializer(member.Static)
		case *syntax.VarDecl:
			if member.Init != nil {
				c.Initializer(member.Flags&syntax.FlagStatic != 0)
			}
		case *syntax.EnumConstant:
			c.Initializer(true)
		}
	}
	c.Code()
	for _, nested := range c.Nested {
		nested.check()
	}
}
