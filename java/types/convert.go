package types

import (
	"slices"

	"github.com/mrplay/mrplay/java/vm"
)

var boxNames = [...]string{
	Void: "java.lang.Void", Boolean: "java.lang.Boolean", Byte: "java.lang.Byte", Char: "java.lang.Character",
	Short: "java.lang.Short", Int: "java.lang.Integer", Long: "java.lang.Long", Float: "java.lang.Float", Double: "java.lang.Double",
}

func (u *Universe) box(p Prim) Type { return u.named(boxNames[p]) }

// boxed returns the box of a primitive type, and any other type as it is.
func (u *Universe) boxed(t Type) Type {
	if isPrimitive(t) {
		return u.box(t.(Prim))
	}
	return t
}

// unboxed returns t as a Prim, unboxing it if need be. It returns Void if there is none.
func unboxed(t Type) Prim {
	switch t := Erasure(t).(type) {
	case Prim:
		return t
	case *ClassType:
		if i := slices.Index(boxNames[:], t.Class.Name); i >= 0 {
			return Prim(i)
		}
	}
	return Void
}

func isString(t Type) bool {
	class := ClassOf(t)
	return class != nil && class.Name == stringName
}

// convertible reports whether an argument of type s may be passed for t, with boxing if that is allowed.
func (u *Universe) convertible(s, t Type, boxing bool) bool {
	s, t = solved(s), solved(t)
	switch {
	case s == Invalid || t == Invalid:
		return true
	case s == Void || t == Void:
		return false
	case isReference(s) == isReference(t):
		return u.subtypeUnchecked(s, t)
	case !boxing:
		return false
	case isReference(t):
		return u.subtype(u.boxed(s), t)
	}
	if v, ok := s.(*inferVar); ok {
		bounds := slices.Concat(v.bounds[:]...)
		i := slices.IndexFunc(bounds, func(b Type) bool { return !is[*inferVar](b) && unboxed(b) != Void })
		if i < 0 {
			return u.subtype(v, u.boxed(t))
		}
		return u.subtype(v, bounds[i]) && unboxed(bounds[i]).widens(t.(Prim))
	}
	return unboxed(s).widens(t.(Prim))
}

// narrows reports whether x is a constant that fits the smaller type t, or its box.
func narrows(x Expr, t Type) bool {
	k, ok := x.(*Const)
	to := unboxed(t)
	return ok && unboxed(k.typ).widens(Int) && to.widens(Int) && (to != Int || t == Int) && !is[*TypeVar](t) && !is[*inferVar](t) &&
		vm.Convert(k.Num, vm.KindInt, vm.Kind(to)) == k.Num
}

// convert gives x, which is known to fit, the type t.
func (u *Universe) convert(x Expr, t Type) Expr {
	s := x.Type()
	switch {
	case s == Invalid || t == Invalid || s == Void:
		return x
	case isReference(s) && isReference(t):
		if NeedsCast(RuntimeType(x), t) {
			return &Convert{at(x, t), x, true}
		}
		return x
	case isReference(s):
		p := unboxed(s)
		if !isPrimitive(p) {
			p = t.(Prim)
		}
		return u.convert(&Convert{typed: at(x, p), X: u.convert(x, u.box(p))}, t)
	case isReference(t):
		if p := unboxed(t); isPrimitive(p) {
			x = u.convert(x, p)
		}
		return &Convert{typed: at(x, u.boxed(x.Type())), X: x}
	case s == t:
		return x
	}
	if k, ok := x.(*Const); ok {
		return &Const{typed: at(x, t), Num: vm.Convert(k.Num, KindOf(s), KindOf(t))}
	}
	return &Convert{typed: at(x, t), X: x}
}

// RuntimeType returns the type that x is sure to have. With generics it may be wider than x.Type().
func RuntimeType(x Expr) Type {
	switch x := x.(type) {
	case *Call:
		return x.Method.Signature().Result
	case *FieldRef:
		return x.Field.Type()
	case *Local:
		return x.Var.Type
	case *Assign:
		return RuntimeType(x.X)
	}
	return x.Type()
}

// NeedsCast reports whether a value that is sure to be an s may fail to be a t, once both are erased.
func NeedsCast(s, t Type) bool {
	s, t = Erasure(s), Erasure(t)
	if is[Prim](s) || is[Prim](t) {
		return false
	}
	from, to := ClassOf(s), ClassOf(t)
	switch {
	case to != nil && from != nil:
		return !from.IsSubclass(to)
	case to != nil:
		return to.around.asSuper(s, to) == nil
	case from != nil:
		return true
	}
	fromElem, toElem := s.(*Array).Elem, t.(*Array).Elem
	return KindOf(fromElem) != KindOf(toElem) || NeedsCast(fromElem, toElem)
}

// castable reports whether a cast from s to t is allowed.
func (u *Universe) castable(s, t Type) bool {
	switch {
	case s == Invalid || t == Invalid:
		return true
	case s == Void || t == Void:
		return false
	case isPrimitive(s) && isPrimitive(t):
		return (s == Boolean) == (t == Boolean)
	case isPrimitive(s):
		return u.subtype(u.boxed(s), t)
	case isPrimitive(t):
		return s != Null && (unboxed(s).widens(t.(Prim)) || u.castable(s, u.boxed(t)))
	}
	return all(u.upperBounds(s), func(s Type) bool {
		return all(u.upperBounds(t), func(t Type) bool { return u.overlap(s, t) })
	})
}

// overlap reports whether an object might have both of two class or array types.
func (u *Universe) overlap(s, t Type) bool {
	if is[*Array](t) {
		s, t = t, s
	}
	if a, ok := s.(*Array); ok {
		b, ok := t.(*Array)
		if !ok {
			return u.asSuper(a, ClassOf(t)) != nil
		}
		return a.Elem == b.Elem || isReference(a.Elem) && isReference(b.Elem) && u.castable(a.Elem, b.Elem)
	}
	a, b := s.(*ClassType), t.(*ClassType)
	if b.Class.IsSubclass(a.Class) {
		a, b = b, a
	}
	if !a.Class.IsSubclass(b.Class) {
		return a.Class.IsInterface() && !b.Class.isFinal() || b.Class.IsInterface() && !a.Class.isFinal() ||
			inheritsInvalid(a) || inheritsInvalid(b)
	}
	args := u.asSuper(a, b.Class).Args
	return args == nil || b.Args == nil || slices.EqualFunc(args, b.Args, u.mayBeSame)
}

// mayBeSame reports whether two type arguments are not provably distinct.
func (u *Universe) mayBeSame(s, t Type) bool {
	open := func(t Type) bool { return is[*Wildcard](t) || mentions(t, is[*TypeVar]) }
	if !open(s) && !open(t) {
		return u.same(s, t)
	}
	upper := func(t Type) Type {
		if w, ok := t.(*Wildcard); ok {
			t = u.orObject(w.Upper)
		}
		return Erasure(t)
	}
	return u.castable(upper(s), upper(t))
}

func (c *checker) mismatch(n Node, s, t Type) {
	if p, ok := s.(Prim); ok && p.isNumeric() && isPrimitive(t) && t != Boolean {
		c.errorf(n, idMismatch, "incompatible types: possible lossy conversion from %s to %s", s, t)
		return
	}
	c.errorf(n, idMismatch, "incompatible types: %s", cannotConvert(s, t))
}

func cannotConvert(s, t Type) string {
	from, to := s.String(), t.String()
	if from == to && ClassOf(s) != ClassOf(t) {
		from, to = ErasedName(s), ErasedName(t)
	}
	return from + " cannot be converted to " + to
}

// IsValue reports whether t is primitive, a box or String, whose values never change.
func IsValue(t Type) bool { return unboxed(t) != Void || isString(t) }
