package types

import "slices"

// Subtyping in Java is undecidable, so a question that goes too deep or takes too long is answered yes.
const (
	maxRelationDepth = 100
	maxRelationSteps = 200_000
)

// descend starts one step of a relation between types, and reports whether there is room for it.
// If so, the caller must decrement u.depth after the step.
func (u *Universe) descend() bool {
	if u.depth == 0 {
		u.steps = 0
	}
	if u.steps++; u.depth >= maxRelationDepth || u.steps > maxRelationSteps {
		return false
	}
	u.depth++
	return true
}

// subtype reports whether s is a subtype of t, bounding any inference variables so that it is.
func (u *Universe) subtype(s, t Type) bool {
	s, t = solved(s), solved(t)
	if s == t || s == Invalid || t == Invalid || !u.descend() {
		return true
	}
	ok := u.properSubtype(s, t)
	u.depth--
	return ok
}

func (u *Universe) properSubtype(s, t Type) bool {
	if !isReference(s) || !isReference(t) {
		p, ok := s.(Prim)
		q, _ := t.(Prim)
		return ok && p.widens(q)
	}
	if s == Null {
		return true
	}
	if v, ok := s.(*inferVar); ok {
		return u.bound(v, upperBound, t)
	}
	switch t := t.(type) {
	case *inferVar:
		return u.bound(t, lowerBound, s)
	case *Intersection:
		return all(t.Types, func(part Type) bool { return u.subtype(s, part) })
	case *ClassType:
		if t.Class.Name == objectName {
			return true
		}
		if v, ok := s.(*TypeVar); ok {
			return u.subtype(v.Upper(), t)
		}
		super := u.asSuper(s, t.Class)
		return super != nil && u.argsContained(super, t) || super == nil && inheritsInvalid(s)
	case *TypeVar:
		if lower := t.lower(); lower != nil && u.attempt(func() bool { return u.subtype(s, lower) }) {
			return true
		}
	case *Array:
		if s, ok := s.(*Array); ok {
			if isPrimitive(s.Elem) || isPrimitive(t.Elem) {
				return s.Elem == t.Elem
			}
			return u.subtype(s.Elem, t.Elem)
		}
	}
	switch s := s.(type) {
	case *TypeVar:
		return u.subtype(s.Upper(), t)
	case *Intersection:
		return slices.ContainsFunc(s.Types, func(part Type) bool { return u.subtype(part, t) })
	}
	return false
}

// inheritsInvalid reports whether t has a supertype that could not be found, and so might have any.
func inheritsInvalid(t Type) bool {
	class := ClassOf(t)
	return class != nil && slices.ContainsFunc(class.ancestors(), func(c *Class) bool { return c.broken })
}

func all[T any](list []T, f func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !f(item) })
}

// argsContained compares the arguments of two types of one class.
func (u *Universe) argsContained(s, t *ClassType) bool {
	if s == t || t == t.Class.raw {
		return true
	}
	if s.isRaw() {
		return isReifiable(t)
	}
	if !slices.EqualFunc(s.Args, t.Args, u.contained) {
		return false
	}
	return s.Outer == nil || t.Outer == nil || u.argsContained(s.Outer, t.Outer)
}

// contained reports whether the type argument t admits s, which is no wildcard.
func (u *Universe) contained(s, t Type) bool {
	w, ok := t.(*Wildcard)
	switch {
	case !ok:
		return u.same(s, t)
	case w.Upper != nil:
		return u.subtype(s, w.Upper)
	case w.Lower != nil:
		if v, ok := s.(*TypeVar); ok && v.lower() != nil && !isProper(w.Lower) {
			s = v.lower()
		}
		return u.subtype(w.Lower, s)
	}
	return true
}

// same reports whether s and t are one type, bounding any inference variables so that they are.
func (u *Universe) same(s, t Type) bool {
	s, t = solved(s), solved(t)
	if s == t || s == Invalid || t == Invalid || !u.descend() {
		return true
	}
	ok := u.sameParts(s, t)
	u.depth--
	return ok
}

func (u *Universe) sameParts(s, t Type) bool {
	if _, ok := t.(*inferVar); ok {
		s, t = t, s
	}
	switch s := s.(type) {
	case *inferVar:
		_, wild := t.(*Wildcard)
		return !wild && isReference(t) && u.bound(s, exactBound, t)
	case *ClassType:
		t, ok := t.(*ClassType)
		return ok && s.Class == t.Class && slices.EqualFunc(s.plainArgs(), t.plainArgs(), u.same) &&
			(s.Outer == t.Outer || s.Outer != nil && t.Outer != nil && u.same(s.Outer, t.Outer))
	case *Array:
		t, ok := t.(*Array)
		return ok && u.same(s.Elem, t.Elem)
	case *Wildcard:
		t, ok := t.(*Wildcard)
		return ok && u.same(s.Lower, t.Lower) && u.same(u.orObject(s.Upper), u.orObject(t.Upper))
	case *Intersection:
		t, ok := t.(*Intersection)
		return ok && len(s.Types) == len(t.Types) && all(s.Types, func(part Type) bool { return u.subtype(t, part) })
	}
	return false
}

// plainArgs returns t's arguments without the bounds of wildcards that only restate those of the parameters.
func (t *ClassType) plainArgs() []Type {
	args := t.Args
	for i, arg := range args {
		if w, ok := arg.(*Wildcard); ok && w.Upper != nil && identical(w.Upper, t.Class.TypeParams[i].Upper()) {
			args = slices.Clone(args)
			args[i] = &Wildcard{}
		}
	}
	return args
}

func (u *Universe) orObject(t Type) Type {
	if t == nil {
		return u.object()
	}
	return t
}

// subtypeUnchecked is subtype that also lets a raw type pass for a parameterized one, and notes when it does.
func (u *Universe) subtypeUnchecked(s, t Type) bool {
	switch t := solved(t).(type) {
	case *Array:
		if s, ok := solved(s).(*Array); ok && isReference(s.Elem) && isReference(t.Elem) {
			return u.subtypeUnchecked(s.Elem, t.Elem)
		}
	case *Intersection:
		return all(t.Types, func(part Type) bool { return u.subtypeUnchecked(s, part) })
	case *ClassType:
		if t != t.Class.raw && !isReifiable(t) {
			if super := u.asSuper(s, t.Class); super != nil && super.isRaw() {
				u.unchecked = u.unchecked || u.depth == 0
				return true
			}
		}
	}
	return u.subtype(s, t)
}

// asSuper returns the supertype of t that is of the given class, with no wildcards, or nil.
func (u *Universe) asSuper(t Type, class *Class) *ClassType {
	switch t := solved(t).(type) {
	case *ClassType:
		if !t.Class.IsSubclass(class) {
			return nil
		}
		if class.Type == class.raw {
			return class.raw
		}
		return u.capture(t).(*ClassType).super(class)
	case *TypeVar:
		return u.asSuper(t.Upper(), class)
	case *Intersection:
		for _, part := range t.Types {
			if super := u.asSuper(part, class); super != nil {
				return super
			}
		}
	case *Array:
		if class.Name == objectName || class.Name == "java.lang.Cloneable" || class.Name == "java.io.Serializable" {
			return class.raw
		}
	}
	return nil
}

// super returns the supertype of t that is of the given class, which must be an ancestor.
func (t *ClassType) super(class *Class) *ClassType {
	for t.Class != class {
		supers := t.Class.Supertypes()
		i := slices.IndexFunc(supers, func(s *ClassType) bool { return s.Class.IsSubclass(class) })
		if i < 0 {
			return class.raw
		}
		t = bounded(t.member(supers[i])).(*ClassType)
	}
	return t
}

func (t *ClassType) hasWildcards() bool {
	return slices.ContainsFunc(t.Args, is[*Wildcard]) || t.Outer != nil && t.Outer.hasWildcards()
}

func is[T Type](t Type) bool {
	_, ok := t.(T)
	return ok
}

// capture replaces each wildcard argument of t by a fresh type variable.
func (u *Universe) capture(t Type) Type {
	source, ok := t.(*ClassType)
	if !ok || !source.hasWildcards() {
		return t
	}
	result := &ClassType{Class: source.Class, Args: slices.Clone(source.Args)}
	if source.Outer != nil {
		result.Outer = u.capture(source.Outer).(*ClassType)
	}
	for i, arg := range source.Args {
		if w, ok := arg.(*Wildcard); ok {
			v := &TypeVar{captured: w, upper: u.orObject(w.Upper)}
			v.resolve = func() {
				bound := result.member(source.Class.TypeParams[i].Upper())
				if upper := u.glb([]Type{v.upper, bound}); !leadsTo(upper, v) {
					v.upper = upper
				}
			}
			result.Args[i] = v
		}
	}
	return result
}

// leadsTo reports whether following the bounds of t comes to v.
func leadsTo(t Type, v *TypeVar) bool {
	switch t := t.(type) {
	case *TypeVar:
		return t == v || leadsTo(t.Upper(), v)
	case *Intersection:
		return slices.ContainsFunc(t.Types, func(part Type) bool { return leadsTo(part, v) })
	}
	return false
}

// upperBounds returns the class and array types that t is known to be.
func (u *Universe) upperBounds(t Type) []Type {
	switch t := solved(t).(type) {
	case *TypeVar:
		return u.upperBounds(t.Upper())
	case *Intersection:
		return slices.Concat(mapped(t.Types, u.upperBounds)...)
	case *ClassType, *Array:
		return []Type{t}
	case *inferVar:
		return []Type{Erasure(t)}
	}
	return nil
}

// arrayType returns t as an array type, or nil.
func (u *Universe) arrayType(t Type) *Array {
	for _, bound := range u.upperBounds(t) {
		if array, ok := bound.(*Array); ok {
			return array
		}
	}
	return nil
}
