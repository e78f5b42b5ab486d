package types

import (
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
)

// A reference is a method reference. It becomes a lambda that passes its parameters on.
type reference struct {
	*syntax.MethodRefExpr
	owner    meaning
	typeArgs []Type
	list     []candidate // empty for what an array has of its own
}

func (c *checker) newReference(e *syntax.MethodRefExpr) Expr {
	r := &reference{MethodRefExpr: e, owner: c.qualifier(e.X), typeArgs: mapped(e.TypeArgs, c.typeArg)}
	site := r.owner.site()
	t, isClass := site.(*ClassType)
	switch {
	case site == Invalid:
		return invalid(e)
	case r.constructs() && (r.owner.value != nil || !isClass && !is[*Array](site)):
		return c.badf(e, idMisplaced, "::new needs a class or an array type")
	case r.constructs() && isClass:
		if !c.instantiable(e, t.Class, false) {
			return invalid(e)
		}
		r.list = constructors(t, r.diamond())
	case r.constructs():
		c.checkArrayCreation(e, site)
	case is[*Array](site) && e.Name.Text == "clone":
	default:
		if r.list = c.candidates(site, e.Name.Text); r.list == nil {
			c.unknownMember(e.Name, "method", site)
			return invalid(e)
		}
	}
	if visible := c.visible(r.list, nil); len(visible) > 0 {
		r.list = visible
	}
	return &pendingFunc{typed: at(e, Invalid), scope: c.nested(), ref: r}
}

func (r *reference) constructs() bool { return r.Name.Text == "new" }

// unbound reports whether the first parameter may be the receiver.
func (r *reference) unbound() bool { return r.owner.value == nil && !r.constructs() }

// diamond reports whether the class is written without the type arguments that it takes.
func (r *reference) diamond() bool {
	t, ok := r.owner.typ.(*ClassType)
	return ok && r.owner.value == nil && t.Args == nil && t.Class.TypeParams != nil
}

// takes reports whether some method that r may mean can be given n parameters.
func (r *reference) takes(n int) bool {
	if r.list == nil {
		return n == 1 || n == 0 && r.owner.value != nil
	}
	return slices.ContainsFunc(r.list, func(k candidate) bool {
		args := n
		if r.unbound() && !k.method.Static() {
			args--
		}
		return args >= 0 && k.method.takes(args, k.method.Variadic)
	})
}

// exact returns the signature of the one method that r can mean, whatever its target.
func (r *reference) exact(c *checker) (in instance, ok bool) {
	if len(r.list) != 1 || r.list[0].method.Variadic || r.list[0].typeParams() != nil && r.typeArgs == nil {
		return in, false
	}
	return c.instantiate(r.list[0], r.typeArgs)
}

// exactResult returns the type that r gives whatever its target, or nil.
func (r *reference) exactResult(c *checker) Type {
	if r.list == nil {
		return r.owner.site()
	}
	in, ok := r.exact(c)
	if !ok || r.diamond() && mentions(r.list[0].method.Signature().Result, is[*TypeVar]) || r.Name.Text == "getClass" {
		return nil
	}
	if r.diamond() {
		return c.capture(r.list[0].method.Signature().Result)
	}
	return c.capture(in.result)
}

// constrainParams reports whether params can be passed to an exact reference, and bounds them so that they can.
func (r *reference) constrainParams(c *checker, params []Type) bool {
	in, ok := r.exact(c)
	if !ok {
		return true
	}
	if r.unbound() && !r.list[0].method.Static() {
		in.params = append([]Type{r.owner.typ}, in.params...)
	}
	return slices.EqualFunc(params, in.params, func(s, t Type) bool { return c.convertible(s, t, true) })
}

func (f *pendingFunc) checkReference(params []Type) {
	c, r, node := f.scope, f.ref, f.node
	node.Reference = true
	node.Params = mapped(params, func(t Type) *Var { return &Var{Type: t, Span: f.Span} })
	args := mapped(node.Params, func(v *Var) Expr { return &Local{at(f, c.capture(v.Type)), v} })
	owner := r.owner
	if owner.value != nil && owner.typ == nil {
		v := &Var{Type: owner.site(), Span: f.Span}
		node.Receiver = &Decl{owner.value.Range(), v, c.convert(owner.value, v.Type)}
		owner.value = &Local{at(f, v.Type), v}
	}
	f.yield(c, r.call(c, owner, args))
}

// call returns the call that r makes with the given arguments.
func (r *reference) call(c *checker, owner meaning, args []Expr) Expr {
	site, whole := owner.site(), request{r.typeArgs, args}
	switch array, isArray := site.(*Array); {
	case isArray && r.constructs():
		return &NewArray{typed: at(r, site), Dims: []Expr{c.assign(args[0], Int)}}
	case r.list == nil && owner.value == nil:
		return c.cloneArray(r, c.assign(args[0], site), array)
	case r.list == nil:
		return c.cloneArray(r, owner.value, array)
	case r.constructs():
		var outer Expr
		if class := ClassOf(site); class.Inner {
			outer = c.enclosingInstance(r, class)
		}
		return c.construct(r, site.(*ClassType), r.diamond(), outer, whole)
	}
	if r.unbound() && len(args) > 0 && isReference(args[0].Type()) && c.subtype(args[0].Type(), Erasure(site)) {
		if x := r.callOnFirst(c, whole); x != nil {
			return x
		}
	}
	chosen := c.resolve(r, r.list, owner.receiverType(), whole)
	if chosen == nil {
		return invalid(r)
	}
	if owner.value != nil && chosen.method.Static() {
		return c.badf(r, idStatic, "%s is static, so it is referred to by its class", chosen.method)
	}
	return c.callOn(r, r.Name, owner, chosen, whole)
}

// callOnFirst returns the call of an instance method on the first argument, or nil if r means a static method.
func (r *reference) callOnFirst(c *checker, whole request) Expr {
	receiver, rest := whole.args[0], request{r.typeArgs, whole.args[1:]}
	site := r.owner.typ
	if t, ok := site.(*ClassType); ok && t.isRaw() {
		if super := c.asSuper(receiver.Type(), t.Class); super != nil {
			site = super
		}
	}
	list := slices.DeleteFunc(c.candidates(site, r.Name.Text), func(k candidate) bool { return k.method.Static() })
	static := c.choose(r.list, whole)
	if static != nil && !static.method.Static() {
		static = nil
	}
	if len(list) == 0 || static != nil && c.choose(list, rest) == nil {
		return nil
	}
	chosen := c.resolve(r, list, site, rest)
	if chosen == nil {
		return invalid(r)
	}
	if static != nil {
		return c.badf(r, idAmbiguous, "this reference is ambiguous: both %s and %s match", static.method, chosen.method)
	}
	return c.callOn(r, r.Name, meaning{value: &Convert{typed: at(r, site), X: c.convert(receiver, site)}}, chosen, rest)
}
