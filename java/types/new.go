package types

import (
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
)

// constructors returns those of t's class. With diamond, the class's type arguments are to be inferred.
func constructors(t *ClassType, diamond bool) []candidate {
	if diamond {
		t = &ClassType{t.Class, t.Class.Type.Args, t.Outer}
	}
	return mapped(t.Class.MethodsNamed(Constructor), func(m *Method) candidate { return candidate{m, t, diamond} })
}

func (c *checker) newObject(e *syntax.NewExpr) Expr {
	var outer Expr
	if e.Outer != nil {
		outer = c.value(e.Outer)
	}
	t := c.instantiatedType(e, outer)
	r := c.request(nil, e.Args)
	if t == nil || !c.instantiable(e, t.Class, e.Body != nil) {
		c.discard(r.args...)
		return invalid(e)
	}
	if outer != nil {
		outer = c.receiver(outer, t.Class.Outer)
	} else if t.Class.Inner {
		outer = c.enclosingInstance(e, t.Class)
	}
	if e.Body != nil {
		return c.newAnonymous(e, e.Body, t, outer, r)
	}
	return c.construct(e, t, e.Type.Diamond, outer, r)
}

// construct chooses a constructor of t and makes the node that calls it.
func (c *checker) construct(n Node, t *ClassType, diamond bool, outer Expr, r request) Expr {
	// A protected constructor is for super(...) and anonymous classes, so the receiver is made to not qualify.
	chosen := c.resolve(n, constructors(t, diamond), c.object(), r)
	if chosen == nil {
		if diamond {
			return &bad{at(n, t.Class.raw)}
		}
		return &bad{at(n, t)}
	}
	node := &New{typed: at(n, t), Outer: outer}
	node.Pos = node.Span.Pos
	return c.settled(c.invoke(n, node, &node.Invocation, chosen, r))
}

// instantiatedType resolves the type after new. It returns nil after a fault.
func (c *checker) instantiatedType(e *syntax.NewExpr, outer Expr) *ClassType {
	var resolved Type
	if outer == nil {
		resolved = c.namedType(e.Type)
	} else if resolved = c.memberType(outer.Type(), e.Type.Name); resolved == nil {
		c.unknownMember(e.Type.Name, "class", outer.Type())
		return nil
	} else if e.Type.Args != nil {
		resolved = c.parameterize(e.Type, resolved)
	}
	if !e.Type.Diamond {
		resolved = completeType(resolved)
	}
	t, ok := resolved.(*ClassType)
	switch {
	case resolved == Invalid:
	case !ok || slices.ContainsFunc(t.Args, is[*Wildcard]):
		c.errorf(e.Type, idGenerics, "cannot instantiate %s: a class without wildcards is needed", resolved)
	case outer != nil && !t.Class.Inner:
		c.errorf(e.Type, idStatic, "%s is static, so it is made without an enclosing object", t.Class)
	case e.Type.Diamond && t.Class.TypeParams == nil:
		c.errorf(e.Type, idGenerics, "cannot use <> with %s, which is not generic", t.Class)
	case e.Type.Diamond && e.Body != nil:
		c.errorf(e.Type, syntax.IDNewerJava, "%s", syntax.NewerJava("<> with an anonymous class", 9))
	default:
		return t
	}
	return nil
}

func (c *checker) instantiable(n Node, class *Class, extended bool) bool {
	switch {
	case class.IsEnum():
		c.errorf(n, idMisplaced, "enum types may not be instantiated")
	case extended:
		c.checkExtensible(n, class)
		return true
	case class.Flags&syntax.FlagAbstract != 0:
		c.errorf(n, idAbstract, "%s is abstract; it cannot be instantiated", class)
	default:
		return true
	}
	return false
}

// enclosingInstance returns the instance in scope that a new instance of an inner class belongs to.
func (c *checker) enclosingInstance(n Node, class *Class) Expr {
	for scope, static := range c.outward {
		if class.Local && scope.class == class.Outer {
			return &This{typed: at(n, scope.class.Type), Class: scope.class}
		}
		if !class.Local && scope.class.IsSubclass(class.Outer) && (!scope.prologue || !scope.class.Inner) {
			return c.instance(n, scope, static, "class "+class.Simple)
		}
	}
	return c.badf(n, idStatic, "%s is not static, so it needs an enclosing instance of %s", class, class.Outer)
}

// newAnonymous declares a subclass of super and makes its instance. Outer is the superclass's enclosing instance.
func (c *checker) newAnonymous(n Node, body *syntax.ClassDecl, super *ClassType, outer Expr, r request) Expr {
	if c.watching {
		return c.badf(n, IDUnsupported, "a condition cannot declare a class")
	}
	supertypes := []*ClassType{super}
	if super.Class.IsInterface() {
		supertypes = []*ClassType{c.object().(*ClassType), super}
	}
	class := c.nested().newClass(body, true)
	class.supertypes, class.header = supertypes, finished

	// The superclass's constructor is chosen with the access of the new class.
	chosen := class.scope(false).resolve(n, constructors(supertypes[0], false), nil, r)
	if chosen == nil {
		return &bad{at(n, super)}
	}
	node := &New{typed: at(n, class.Type)}
	node.Pos = node.Span.Pos
	c.complete(c.invoke(n, nil, &node.Invocation, chosen, r), nil)
	if outer != nil {
		node.Args = slices.Insert(node.Args, 0, outer)
	}
	node.Method = class.implyForwardingConstructor(chosen.method)
	if class.Inner {
		node.Outer = &This{typed: at(n, c.class.Type), Class: c.class}
	}
	c.checkLocalClass(class)
	return node
}

// checkLocalClass checks a class in a body. On trial only its type matters.
func (c *checker) checkLocalClass(class *Class) {
	if c.quiet == nil {
		class.check()
	}
}

// delegate checks this(...) or super(...) at the start of a constructor. E is nil if it is only implied.
func (c *checker) delegate(n Node, e *syntax.CallExpr, params []*Var) Stmt {
	c = c.nested()
	c.prologue = true
	node := &Delegate{Span: n.Range()}
	node.Invocation.Pos = node.Span.Pos
	t, r := c.class.Supertypes()[0], request{}
	if e != nil {
		if r = c.request(e.TypeArgs, e.Args); e.Name.Text == "this" {
			t = c.class.Type
		} else if c.class.IsEnum() {
			c.errorf(e, idMisplaced, "the constructor of an enum cannot call super")
			r.args = nil
		}
		if e.X != nil && t.Class.Inner {
			node.Outer = c.exprTo(e.X, t.Class.Outer.raw)
		} else if e.X != nil {
			c.errorf(e.X, idMisplaced, "%s has no enclosing instance", t.Class)
		}
	}
	if c.class.broken {
		c.discard(r.args...)
		return &Block{Span: n.Range()}
	}
	if t.Class.Inner && node.Outer == nil {
		node.Outer = c.enclosingInstance(n, t.Class)
	}
	r.args = append(uses(n, params[:len(c.class.enumParams())]), r.args...)
	chosen := c.resolve(n, constructors(t, false), nil, r)
	if chosen == nil {
		return &Block{Span: n.Range()}
	}
	c.complete(c.invoke(n, nil, &node.Invocation, chosen, r), nil)
	return node
}

// uses returns an expression for each variable.
func uses(n Node, vars []*Var) []Expr {
	return mapped(vars, func(v *Var) Expr { return &Local{at(n, v.Type), v} })
}
