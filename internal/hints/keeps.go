package hints

import (
	"slices"

	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java/types"
)

// keep is a place in map or reduce that may store one of Hadoop's reused objects beyond its time.
type keep struct {
	at     view.Range
	holder any // the *types.Var or *types.Field that leads to it
	param  int // the method's parameter that it is, from 1; 0 for one of a reducer's values
}

// lifetime is the code in which a reused object keeps its contents.
type lifetime struct {
	code
	span  types.Node // the method's body, or a loop over values
	names []any      // the variables that stand for the object
	param int
}

// adders are the methods by which collections and maps take an object.
var adders = []string{"add", "addFirst", "addLast", "offer", "offerFirst", "offerLast", "push", "put", "putIfAbsent"}

func findKeeps(method *types.Method) (keeps []keep) {
	body := method.Body()
	c := code{body.Block, method.Class.Unit}
	lifetimes := []lifetime{{c, c.Block, []any{body.Params[0]}, 1}}
	if method.Name == "map" {
		lifetimes = append(lifetimes, lifetime{c, c.Block, []any{body.Params[1]}, 2})
	}
	for _, loop := range all[*types.ForEach](c.Block) {
		lifetimes = append(lifetimes, lifetime{c, loop, []any{loop.Var}, 0})
	}
	for _, loop := range all[*types.Loop](c.Block) {
		lifetimes = append(lifetimes, lifetime{c, loop, nil, 0})
	}
	for _, l := range lifetimes {
		if l.param > 0 || method.Name == "reduce" {
			keeps = append(keeps, l.keeps()...)
		}
	}
	return keeps
}

// is reports whether an expression may be the object, or a new holder of it.
func (l *lifetime) is(x types.Expr) bool {
	switch x := bare(x).(type) {
	case *types.Call:
		return l.param == 0 && x.Method.Name == "next"
	case *types.New:
		return slices.ContainsFunc(x.Args, l.is)
	}
	return slices.Contains(l.names, variableOf(x))
}

// outlives reports whether a variable lasts longer than the object's contents.
func (l *lifetime) outlives(variable any) bool {
	local, isLocal := variable.(*types.Var)
	return variable != nil && (!isLocal || l.param == 0 && !within(l.span, local.Span))
}

func (l *lifetime) keeps() (keeps []keep) {
	add := func(n types.Node, holder any) {
		if l.outlives(holder) {
			keeps = append(keeps, keep{rangeOf(l.unit, n.Range()), holder, l.param})
		}
	}
	for _, s := range storesIn(l.span) {
		_, fresh := s.value.(*types.Call)
		switch assign, _ := s.Node.(*types.Assign); {
		case !l.is(s.value):
		case s.variable == nil:
			add(s, rootOfPath(assign.X))
		case fresh || !l.outlives(s.variable):
			l.names = append(l.names, s.variable)
		case l.readsLater(s):
			add(s, rootOfPath(assign.X))
		}
	}
	for _, call := range all[*types.Call](l.span) {
		if holder := rootOfPath(call.X); slices.Contains(adders, call.Method.Name) && slices.ContainsFunc(call.Args, l.is) && !l.clears(holder) {
			add(call, holder)
		}
	}
	return keeps
}

// readsLater reports whether a stored object is wanted after its time: the store may not happen
// again, or the next turn reads the variable first.
func (l *lifetime) readsLater(s store) bool {
	var reads, readsAfter bool
	for _, x := range all[types.Expr](l.span) {
		if variableOf(x) == s.variable && !has(l.span, func(a *types.Assign) bool { return a.X == x }) {
			reads, readsAfter = reads || x.Range().End <= s.Range().Pos, readsAfter || x.Range().Pos >= s.Range().End
		}
	}
	return reads || !readsAfter && has(l.span, func(choice *types.If) bool { return within(choice, s) })
}

func (l *lifetime) clears(holder any) bool {
	return has(l.span, func(call *types.Call) bool { return call.Method.Name == "clear" && variableOf(call.X) == holder }) ||
		slices.ContainsFunc(storesIn(l.span), func(s store) bool { return s.variable == holder })
}

// rootOfPath returns the variable that an expression such as a.b[i].get(k) starts from, or nil.
func rootOfPath(x types.Expr) any {
	switch x := bare(x).(type) {
	case *types.Index:
		return rootOfPath(x.X)
	case *types.Call:
		return rootOfPath(x.X)
	case *types.FieldRef:
		if _, own := bare(x.X).(*types.This); x.X != nil && !own {
			return rootOfPath(x.X)
		}
	}
	return variableOf(x)
}
