package types

import "slices"

// An inferVar stands for a type argument that is being inferred (JLS 18). Comparing it with a type gives
// it a bound, which is checked against its other bounds at once.
type inferVar struct {
	param      *TypeVar
	bounds     [3][]Type // by boundKind
	thrown     bool      // it occurs in a throws clause
	fromLambda bool      // it stands for what a lambda throws
	solution   Type
}

type boundKind uint8

const (
	lowerBound boundKind = iota
	exactBound
	upperBound
)

// A trailEntry is a bound that was added during a trial.
type trailEntry struct {
	v    *inferVar
	kind boundKind
}

func (v *inferVar) String() string {
	if v.solution != nil {
		return v.solution.String()
	}
	if t := v.properBounds(exactBound); t != nil {
		return t[0].String()
	}
	return v.param.Name
}

// solved looks through an inference variable that has a solution.
func solved(t Type) Type {
	if v, ok := t.(*inferVar); ok && v.solution != nil {
		return v.solution
	}
	return t
}

// instantiated replaces the inference variables in t that have solutions.
func instantiated(t Type) Type { return rewrite(t, solved) }

// appendOpen appends the unsolved inference variables of t that are not in the list yet.
func appendOpen(list []*inferVar, t Type) []*inferVar {
	mentions(t, func(t Type) bool {
		switch v := t.(type) {
		case *inferVar:
			if v.solution == nil && !slices.Contains(list, v) {
				list = append(list, v)
			}
		case *TypeVar:
			if v.captured != nil {
				list = appendOpen(list, v.captured)
			}
		}
		return false
	})
	return list
}

// isProper reports whether t is free of unsolved inference variables.
func isProper(t Type) bool { return appendOpen(nil, t) == nil }

// bound gives v a bound and reports whether that agrees with the others.
func (u *Universe) bound(v *inferVar, kind boundKind, t Type) bool {
	if parts, ok := t.(*Intersection); ok && kind == upperBound {
		return all(parts.Types, func(part Type) bool { return u.subtype(v, part) })
	}
	if kind == upperBound && t == u.object() || slices.ContainsFunc(v.bounds[kind], func(b Type) bool { return identical(b, t) }) {
		return true
	}
	if shrink(maxTypeSize, t) < 0 {
		return true
	}
	others := v.bounds
	v.bounds[kind] = append(v.bounds[kind], t)
	if u.trials > 0 {
		u.trail = append(u.trail, trailEntry{v, kind})
	}
	if w, ok := t.(*inferVar); ok && !u.bound(w, upperBound-kind, v) {
		return false
	}
	for otherKind, list := range others {
		for _, other := range list {
			if !u.agree(t, kind, other, boundKind(otherKind)) {
				return false
			}
		}
	}
	return true
}

// agree checks two bounds of one variable against each other.
func (u *Universe) agree(s Type, sKind boundKind, t Type, tKind boundKind) bool {
	switch {
	case sKind < tKind:
		return u.subtypeUnchecked(s, t)
	case sKind > tKind:
		return u.subtypeUnchecked(t, s)
	case sKind == exactBound:
		return u.same(s, t)
	case sKind == lowerBound:
		return true
	}
	a, aIsClass := s.(*ClassType)
	b, bIsClass := t.(*ClassType)
	if !aIsClass || !bIsClass {
		clash := aIsClass && is[*Array](t) && u.asSuper(t, a.Class) == nil || bIsClass && is[*Array](s) && u.asSuper(s, b.Class) == nil
		return !clash
	}
	if !a.Class.IsInterface() && !b.Class.IsInterface() && !a.Class.IsSubclass(b.Class) && !b.Class.IsSubclass(a.Class) {
		return false
	}
	// Two supertypes of one generic class must have the same arguments.
	for _, class := range a.Class.ancestors() {
		if class.TypeParams != nil && b.Class.IsSubclass(class) {
			for i, x := range a.super(class).Args {
				y := b.super(class).Args
				if y != nil && !hasWildcard(x) && !hasWildcard(y[i]) && !u.same(x, y[i]) {
					return false
				}
			}
		}
	}
	return true
}

func hasWildcard(t Type) bool {
	c, ok := t.(*ClassType)
	return is[*Wildcard](t) || ok && slices.ContainsFunc(c.Args, hasWildcard)
}

// attempt runs test, and takes back the bounds that it added if it fails.
func (u *Universe) attempt(test func() bool) bool {
	mark := len(u.trail)
	u.trials++
	ok := test()
	u.trials--
	if !ok {
		for _, e := range slices.Backward(u.trail[mark:]) {
			e.v.bounds[e.kind] = e.v.bounds[e.kind][:len(e.v.bounds[e.kind])-1]
		}
	}
	if !ok || u.trials == 0 {
		clear(u.trail[mark:])
		u.trail = u.trail[:mark]
	}
	return ok
}

// trial runs test, and takes back the bounds that it added in any case.
func (u *Universe) trial(test func() bool) (ok bool) {
	u.attempt(func() bool {
		ok = test()
		return false
	})
	return ok
}

func (v *inferVar) properBounds(kind boundKind) (proper []Type) {
	for _, t := range v.bounds[kind] {
		if isProper(t) {
			proper = append(proper, instantiated(t))
		}
	}
	return proper
}

// waits reports whether v has a bound of that kind that is built from unsolved variables.
func (v *inferVar) waits(kind boundKind) bool {
	return slices.ContainsFunc(v.bounds[kind], func(t Type) bool { return !is[*inferVar](t) && !isProper(t) })
}

// dependencies returns the given variables and all unsolved ones that their bounds lead to.
func dependencies(vars []*inferVar) []*inferVar {
	for i := 0; i < len(vars); i++ {
		for _, list := range vars[i].bounds {
			for _, t := range list {
				vars = appendOpen(vars, t)
			}
		}
	}
	return vars
}

// readiness ranks how well v's solution is known; the lowest is solved first.
func (v *inferVar) readiness() int {
	waits, hasLower := v.waits(exactBound) || v.waits(lowerBound), v.properBounds(lowerBound) != nil
	switch {
	case v.properBounds(exactBound) != nil:
		return 0
	case !waits && hasLower:
		return 1
	case !waits && v.properBounds(upperBound) != nil:
		return 2
	case !waits && !v.waits(upperBound):
		return 3
	case !waits:
		return 4
	case hasLower:
		return 5
	}
	return 6
}

// solve solves the inference variables in t, and as few others as it can, and returns t without them.
func (u *Universe) solve(t Type) Type {
	for _, goal := range appendOpen(nil, t) {
		for goal.solution == nil {
			next, best := goal, goal.readiness()
			if best > 1 {
				for _, v := range dependencies([]*inferVar{goal})[1:] {
					if rank := v.readiness(); rank < best {
						next, best = v, rank
					}
				}
			}
			u.settle(next)
		}
	}
	return instantiated(t)
}

// settle chooses v's solution. Its bounds are known to agree, so a choice that does not meet them all
// shows only that lub and glb are approximate, and stands.
func (u *Universe) settle(v *inferVar) {
	var choice Type
	if exact := v.properBounds(exactBound); exact != nil {
		choice = exact[0]
	} else if lower := v.properBounds(lowerBound); lower != nil {
		choice = u.lub(lower)
	} else {
		uppers := v.properBounds(upperBound)
		if v.thrown && all(uppers, func(t Type) bool { return u.subtype(u.named(runtimeExceptionName), t) }) {
			uppers = []Type{u.named(runtimeExceptionName)}
		}
		for _, t := range v.bounds[upperBound] {
			if !is[*inferVar](t) && !isProper(t) {
				uppers = append(uppers, u.approximate(t))
			}
		}
		choice = u.glb(uppers)
	}
	choice = bounded(choice)
	u.attempt(func() bool { return u.bound(v, exactBound, choice) })
	v.solution = choice
}

// approximate returns a proper type for an upper bound that is not, solving nothing.
func (u *Universe) approximate(t Type) Type {
	known := rewrite(t, func(t Type) Type {
		if v, ok := solved(t).(*inferVar); ok {
			if proper := append(v.properBounds(exactBound), v.properBounds(lowerBound)...); proper != nil {
				return proper[0]
			}
		}
		return solved(t)
	})
	if isProper(known) {
		return known
	}
	return Erasure(t)
}
