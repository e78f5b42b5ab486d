package types

import "github.com/mrplay/mrplay/java/syntax"

// expr checks an expression that has no target type.
func (c *checker) expr(e syntax.Expr) Expr { return c.standalone(c.operand(e)) }

// value is expr for an expression that must not be void.
func (c *checker) value(e syntax.Expr) Expr {
	x := c.expr(e)
	if x.Type() == Void {
		return c.badf(e, idMismatch, "this method returns void, but a value is needed here")
	}
	return x
}

// exprTo checks an expression that is assigned to a t.
func (c *checker) exprTo(e syntax.Expr, t Type) Expr { return c.assign(c.operand(e), t) }

// initializer is exprTo that also takes elements in braces.
func (c *checker) initializer(e syntax.Expr, t Type) Expr {
	init, ok := e.(*syntax.ArrayInit)
	if !ok {
		return c.exprTo(e, t)
	}
	var elem Type = Invalid
	if array, ok := t.(*Array); ok {
		elem = array.Elem
		c.checkArrayCreation(e, t)
	} else if t != Invalid {
		c.errorf(e, idMismatch, "elements in braces need an array type, not %s", t)
	}
	return &NewArray{typed: at(e, t), Elems: mapped(init.Elems, func(e syntax.Expr) Expr { return c.initializer(e, elem) })}
}

// operand checks an expression as far as is possible without its target type, so the result may be pending.
func (c *checker) operand(e syntax.Expr) Expr {
	c.walk.Enter()
	defer c.walk.Leave()
	switch e := e.(type) {
	case *syntax.Literal:
		return c.literal(e)
	case *syntax.ParenExpr:
		return c.operand(e.X)
	case *syntax.Name, *syntax.SelectExpr:
		return c.nameValue(e, false)
	case *syntax.SelfExpr:
		return c.this(e)
	case *syntax.ClassExpr:
		return c.classLiteral(e, c.resolveType(e.Type))
	case *syntax.IndexExpr:
		return c.index(e)
	case *syntax.CallExpr:
		return c.call(e)
	case *syntax.NewExpr:
		return c.newObject(e)
	case *syntax.NewArrayExpr:
		return c.newArray(e)
	case *syntax.UnaryExpr:
		return c.unary(e)
	case *syntax.BinaryExpr:
		return c.binary(e, e.Op, e.OpPos, c.value(e.X), c.value(e.Y))
	case *syntax.AssignExpr:
		return c.assignment(e)
	case *syntax.CondExpr:
		return c.conditional(e)
	case *syntax.CastExpr:
		return c.cast(e)
	case *syntax.InstanceOfExpr:
		return c.instanceOf(e)
	case *syntax.LambdaExpr:
		return c.newLambda(e)
	case *syntax.MethodRefExpr:
		return c.newReference(e)
	}
	return c.badf(e, idMisplaced, "an expression is needed here")
}

// nameValue checks a simple or dotted name that must be a value. If assigned, a constant stays a variable.
func (c *checker) nameValue(e syntax.Expr, assigned bool) Expr {
	if name, ok := e.(*syntax.Name); ok {
		if x := c.variable(name, assigned); x != nil {
			return x
		}
		c.unknownName(*name, "variable")
		return invalid(e)
	}
	selection := e.(*syntax.SelectExpr)
	owner := c.qualifier(selection.X)
	if x := c.selectField(selection, owner, assigned); x != nil {
		return x
	}
	c.unknownMember(selection.Name, "variable", owner.site())
	return invalid(e)
}

// site returns the type whose members follow m and a dot.
func (m meaning) site() Type {
	if m.typ != nil {
		return m.typ
	}
	return m.value.Type()
}

// qualifier checks what stands before a dot: a value or a type. For super it gives both.
func (c *checker) qualifier(e syntax.Expr) meaning {
	m := c.meaningOf(e)
	if m.path != nil {
		c.unknownPath(m.path, "variable or class")
		return meaning{value: invalid(e)}
	}
	if m.value != nil && !isReference(m.site()) {
		return meaning{value: c.badf(e, idMismatch, "%s is not an object, so it has no members", m.site())}
	}
	return m
}

func (c *checker) meaningOf(e syntax.Expr) meaning {
	c.walk.Enter()
	defer c.walk.Leave()
	switch e := e.(type) {
	case *syntax.Type:
		return meaning{typ: c.resolveType(e)}
	case *syntax.Name:
		if x := c.variable(e, false); x != nil {
			return meaning{value: x}
		}
		m := c.simpleTypeOrPackage(*e)
		m.typ = completeType(m.typ)
		return m
	case *syntax.SelectExpr:
		owner := c.meaningOf(e.X)
		if owner.path != nil {
			return c.inPackage(owner.path, e.Name)
		}
		if x := c.selectField(e, owner, false); x != nil {
			return meaning{value: x}
		}
		if owner.value == nil {
			if t := c.memberType(owner.typ, e.Name); t != nil {
				return meaning{typ: completeType(t)}
			}
		}
		c.unknownMember(e.Name, "variable", owner.site())
		return meaning{value: invalid(e)}
	case *syntax.SelfExpr:
		if e.Kind == syntax.Super {
			return c.super(e)
		}
	}
	return meaning{value: c.expr(e)}
}

// selectField returns the field that e selects from owner, or nil.
func (c *checker) selectField(e *syntax.SelectExpr, owner meaning, assigned bool) Expr {
	site := owner.site()
	if array := c.arrayType(site); array != nil && e.Name.Text == "length" && owner.value != nil {
		return &Length{at(e, Int), c.convert(owner.value, array)}
	}
	for _, bound := range c.upperBounds(site) {
		class := ClassOf(bound)
		if class == nil {
			continue
		}
		f, inherited := class.field(e.Name.Text)
		if f == nil {
			continue
		}
		if !inherited && f.Flags&syntax.FlagPrivate != 0 || !c.accessible(f.Class, f.Flags, owner.receiverType()) {
			c.denyAccess(e.Name, f.Name, f.Class, f.Flags)
		}
		if owner.value == nil && !f.Static() {
			return c.badf(e.Name, idStatic, "non-static variable %s cannot be referenced from a static context", f.Name)
		}
		return c.fieldRef(e, owner.value, site, f, assigned || owner.value != nil)
	}
	return nil
}

// receiverType returns the type that decides access to a protected member, or nil if none does.
func (m meaning) receiverType() Type {
	if m.typ != nil {
		return nil
	}
	return m.value.Type()
}

// fieldRef returns the field of x, whose type is site. Unless it is kept, a constant gives its value.
func (c *checker) fieldRef(n Node, x Expr, site Type, f *Field, keep bool) Expr {
	if k := f.Value(); k != nil && !keep {
		return &Const{at(n, k.typ), k.Num, k.Str}
	}
	t := f.Type()
	if !f.Static() {
		t, x = c.asSuper(site, f.Class).member(t), c.receiver(x, f.Class)
	}
	return &FieldRef{at(n, c.capture(bounded(t))), x, f}
}

// receiver gives x the casts that make it sure to be of its own type and of the class whose member is used.
func (c *checker) receiver(x Expr, owner *Class) Expr {
	return c.convert(c.convert(x, x.Type()), owner.raw)
}

func (c *checker) this(e *syntax.SelfExpr) Expr {
	class := c.class
	if e.Qualifier != nil {
		if class = ClassOf(c.resolveType(e.Qualifier)); class == nil {
			return invalid(e)
		}
	}
	return c.thisOf(e, class)
}

func (c *checker) thisOf(e *syntax.SelfExpr, class *Class) Expr {
	for scope, static := range c.outward {
		if scope.class == class {
			return c.instance(e, scope, static, "variable "+e.Kind.String())
		}
	}
	return c.badf(e, idMisplaced, "%s is not an enclosing class", class)
}

// super returns this, with the supertype that its members are looked for in.
func (c *checker) super(e *syntax.SelfExpr) meaning {
	class := c.class
	if e.Qualifier != nil {
		if class = ClassOf(c.resolveType(e.Qualifier)); class == nil {
			return meaning{value: invalid(e)}
		}
		for _, super := range c.class.Supertypes() {
			if super.Class == class && class.IsInterface() {
				return meaning{value: c.thisOf(e, c.class), typ: super}
			}
		}
	}
	if class.IsInterface() || class.Superclass() == nil {
		return meaning{value: c.badf(e, idMisplaced, "%s has no superclass", class)}
	}
	x := c.thisOf(e, class)
	if x.Type() == Invalid || class.broken {
		return meaning{value: invalid(e)}
	}
	return meaning{value: x, typ: class.Supertypes()[0]}
}

func (c *checker) classLiteral(n Node, t Type) Expr {
	elem := t
	for is[*Array](elem) {
		elem = elem.(*Array).Elem
	}
	if is[*TypeVar](elem) {
		return c.badf(n, idGenerics, "a type variable has no class literal")
	}
	arg := Erasure(t)
	if p, ok := t.(Prim); ok {
		if p == Invalid {
			return invalid(n)
		}
		arg = c.box(p)
	}
	return &ClassLit{at(n, c.classOf(arg)), t}
}

// classOf returns the type Class<arg>.
func (u *Universe) classOf(arg Type) Type {
	return &ClassType{Class: ClassOf(u.named(className)), Args: []Type{arg}}
}

func (c *checker) index(e *syntax.IndexExpr) Expr {
	x, index := c.value(e.X), c.exprTo(e.Index, Int)
	if array := c.arrayType(x.Type()); array != nil {
		return &Index{at(e, c.capture(array.Elem)), c.convert(x, array), index}
	}
	if x.Type() != Invalid {
		c.errorf(e.X, idMismatch, "array required, but %s found", x.Type())
	}
	return invalid(e)
}

func (c *checker) newArray(e *syntax.NewArrayExpr) Expr {
	t := c.resolveType(e.Type)
	if e.Init != nil {
		x := c.initializer(e.Init, t).(*NewArray)
		x.Span = e.Span
		return x
	}
	c.checkArrayCreation(e, t)
	return &NewArray{typed: at(e, t), Dims: mapped(e.Dims, func(e syntax.Expr) Expr { return c.exprTo(e, Int) })}
}

func (c *checker) checkArrayCreation(n Node, t Type) {
	if !isReifiable(t) {
		c.errorf(n, idGenerics, "generic array creation: %s", t)
	}
}

func (c *checker) cast(e *syntax.CastExpr) Expr {
	parts := mapped(e.Types, c.resolveType)
	if len(parts) > 1 && !all(parts, is[*ClassType]) {
		c.discard(c.operand(e.X))
		return c.badf(e, idMismatch, "only classes and interfaces can be joined with &")
	}
	t, x := c.intersect(parts), c.operand(e.X)
	if _, ok := x.(*pendingFunc); ok || t == Invalid {
		x = c.assign(x, t)
	} else {
		x = c.standalone(x)
	}
	if !c.castable(x.Type(), t) {
		c.mismatch(e, x.Type(), t)
		return &bad{at(e, t)}
	}
	if k, ok := c.convert(x, t).(*Const); ok && k.typ != Null && identical(k.typ, t) {
		return &Const{at(e, t), k.Num, k.Str}
	}
	for _, part := range parts {
		x = c.convert(x, part)
	}
	return &Convert{typed: at(e, c.capture(t)), X: x}
}

func (c *checker) instanceOf(e *syntax.InstanceOfExpr) Expr {
	x, t := c.value(e.X), c.resolveType(e.Type)
	switch {
	case !isReference(x.Type()) || !isReference(t):
		c.errorf(e, idMismatch, "instanceof needs an object and a class, not %s and %s", x.Type(), t)
	case !isReifiable(t):
		c.errorf(e.Type, idGenerics, "illegal generic type for instanceof: %s", t)
	case !c.castable(x.Type(), t):
		c.mismatch(e, x.Type(), t)
	}
	return &InstanceOf{at(e, Boolean), x, t}
}
