package types

import "slices"

// glb returns the greatest lower bound of reference types.
func (u *Universe) glb(types []Type) Type {
	var parts []Type
	below := func(s, t Type) bool {
		if c, ok := t.(*ClassType); ok && is[*ClassType](s) && ClassOf(s) != c.Class {
			return ClassOf(s).IsSubclass(c.Class)
		}
		return ErasedName(t) == objectName && is[*ClassType](t) || isProper(s) && isProper(t) && u.subtype(s, t)
	}
	for _, t := range types {
		flat := []Type{t}
		if t, ok := t.(*Intersection); ok {
			flat = t.Types
		}
		for _, t := range flat {
			if !slices.ContainsFunc(parts, func(s Type) bool { return below(s, t) }) {
				parts = append(slices.DeleteFunc(parts, func(s Type) bool { return below(t, s) }), t)
			}
		}
	}
	return u.intersect(parts)
}

func (u *Universe) intersect(parts []Type) Type {
	switch len(parts) {
	case 0:
		return u.object()
	case 1:
		return parts[0]
	}
	if i := slices.IndexFunc(parts, func(t Type) bool { return !isInterface(t) }); i > 0 {
		parts[0], parts[i] = parts[i], parts[0]
	}
	return &Intersection{parts}
}

func isInterface(t Type) bool {
	c, ok := t.(*ClassType)
	return ok && c.Class.IsInterface()
}

// lub returns the least upper bound of reference types.
func (u *Universe) lub(types []Type) Type { return u.lubWithin(types, 2) }

// lubWithin is lub that, for differing type arguments, recurs depth times at most.
func (u *Universe) lubWithin(types []Type, depth int) Type {
	types = slices.DeleteFunc(slices.Clone(types), func(t Type) bool { return t == Null })
	if len(types) == 0 {
		return Null
	}
	if slices.Contains(types, Type(Invalid)) {
		return Invalid
	}
	for _, t := range types {
		if all(types, func(s Type) bool { return u.subtype(s, t) }) {
			return t
		}
	}
	if all(types, func(t Type) bool { return is[*Array](t) && isReference(t.(*Array).Elem) }) {
		return &Array{u.lubWithin(mapped(types, func(t Type) Type { return t.(*Array).Elem }), depth)}
	}
	var shared []*Class
	for _, bound := range u.upperBounds(types[0]) {
		if is[*Array](bound) {
			bound = u.named("java.io.Serializable")
		}
		if class := ClassOf(bound); class != nil {
			shared = append(shared, class.ancestors()...)
		}
	}
	var minimal []*Class
	for _, class := range shared {
		if all(types, func(t Type) bool { return u.asSuper(t, class) != nil }) &&
			!slices.ContainsFunc(minimal, func(c *Class) bool { return c.IsSubclass(class) }) {
			minimal = append(slices.DeleteFunc(minimal, class.IsSubclass), class)
		}
	}
	return u.intersect(mapped(minimal, func(class *Class) Type {
		return u.merge(mapped(types, func(t Type) *ClassType { return u.asSuper(t, class) }), depth)
	}))
}

// merge returns the least type that contains several of one class.
func (u *Universe) merge(types []*ClassType, depth int) Type {
	first := types[0]
	if slices.Contains(types, first.Class.raw) {
		return first.Class.raw
	}
	merged := &ClassType{Class: first.Class, Args: slices.Clone(first.Args), Outer: first.Outer}
	for i, arg := range first.Args {
		args := mapped(types, func(t *ClassType) Type { return t.Args[i] })
		switch {
		case all(args, func(t Type) bool { return identical(t, arg) }):
		case depth == 0:
			merged.Args[i] = &Wildcard{}
		default:
			merged.Args[i] = &Wildcard{Upper: u.lubWithin(args, depth-1)}
		}
	}
	return merged
}
