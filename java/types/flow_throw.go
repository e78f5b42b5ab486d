package types

import (
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
)

// A thrown is an exception that may come from a place. Invalid stands for one that is not known.
type thrown struct {
	at  Node
	typ Type
}

func (f *flow) invocation(call *Invocation) {
	f.throwAll(syntax.Span{Pos: call.Pos, End: call.Pos + 1}, call.throws)
}

func (f *flow) throwAll(n Node, list []Type) {
	for _, t := range list {
		f.thrown = append(f.thrown, thrown{n, t})
	}
}

func (f *flow) throw(s *Throw) {
	if local, ok := s.X.(*Local); ok && f.vars[local.Var].precise {
		f.throwAll(s, f.vars[local.Var].rethrows)
	} else {
		f.throwAll(s, []Type{s.X.Type()})
	}
}

func (u *Universe) isChecked(t Type) bool {
	return !u.subtype(t, u.named(runtimeExceptionName)) && !u.subtype(t, u.named("java.lang.Error"))
}

// covers reports whether t is among handled, or a subclass of one.
func (u *Universe) covers(handled []Type, t Type) bool {
	return slices.ContainsFunc(handled, func(h Type) bool { return u.subtype(t, h) })
}

func (f *flow) uncaught(list []thrown, handled []Type) []thrown {
	return slices.DeleteFunc(slices.Clone(list), func(t thrown) bool { return t.typ != Invalid && f.covers(handled, t.typ) })
}

func (f *flow) reportUncaught(list []thrown, declared []Type) {
	for _, t := range f.uncaught(list, declared) {
		if f.isChecked(t.typ) {
			f.errorf(t.at, idException, "unreported exception %s; it must be caught or declared to be thrown", t.typ)
		}
	}
}

// catchParam checks that a catch clause can happen, and works out what its parameter may hold.
func (f *flow) catchParam(clause *Catch, fromBody []thrown, earlier []Type) {
	info := f.declareVar(clause.Var)
	info.precise = !assignsTo(clause.Body, clause.Var)
	for _, t := range clause.Types {
		possible := !f.isChecked(t) || f.subtype(f.named("java.lang.Exception"), t)
		for _, from := range fromBody {
			narrower := from.typ
			if !f.subtype(from.typ, t) {
				if narrower = t; !f.subtype(t, from.typ) {
					continue
				}
			}
			if possible = true; !f.covers(earlier, from.typ) {
				info.rethrows = appendNew(info.rethrows, narrower)
			}
		}
		if f.covers(earlier, t) {
			f.errorf(clause.Var.Span, idException, "exception %s has already been caught", t)
		} else if !possible {
			f.errorf(clause.Var.Span, idException, "exception %s is never thrown in the body of this try statement", t)
		}
	}
}

func assignsTo(root Node, v *Var) (found bool) {
	Inspect(root, func(n Node) bool {
		if assign, ok := n.(*Assign); ok {
			local, ok := assign.X.(*Local)
			found = found || ok && local.Var == v
		}
		return !found
	})
	return found
}
