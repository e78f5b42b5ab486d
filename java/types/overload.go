package types

import (
	"slices"
	"strings"
)

// A candidate is a method that a call might mean.
type candidate struct {
	method  *Method
	site    *ClassType // the supertype of the receiver that declares it; nil if it is static
	diamond bool
}

// An instance is a candidate's signature with type arguments or inference variables in place.
type instance struct {
	vars      []Type
	params    []Type
	result    Type
	throws    []Type
	spread    bool // the last parameter takes any number of arguments
	unchecked bool // a raw type was passed for a parameterized one
}

// param returns the type that argument i is passed as.
func (in *instance) param(i int) Type {
	last := len(in.params) - 1
	if !in.spread || i < last {
		return in.params[i]
	}
	if array, ok := in.params[last].(*Array); ok {
		return array.Elem
	}
	return Invalid
}

// A request is what a call gives to choose a method by.
type request struct {
	typeArgs []Type
	args     []Expr
}

// A phase is one of the three rounds of overload resolution (JLS 15.12.2).
type phase struct {
	allowed context
	spread  bool
}

var phases = [...]phase{{strict, false}, {loose, false}, {loose, true}}

// A choice is the outcome of overload resolution.
type choice struct {
	candidate
	phase
	rival *Method // set if the call is ambiguous
}

// candidates returns the methods of that name that a value of type site has.
func (c *checker) candidates(site Type, name string) (list []candidate) {
	for _, bound := range c.upperBounds(site) {
		if is[*Array](bound) {
			bound = c.object()
		}
		t := c.capture(bound).(*ClassType)
		for _, m := range t.Class.memberMethods(name) {
			if m.Static() {
				list = append(list, candidate{method: m})
			} else {
				list = append(list, candidate{method: m, site: t.super(m.Class)})
			}
		}
	}
	return list
}

func (k candidate) typeParams() []*TypeVar {
	switch own := k.method.Signature().TypeParams; {
	case k.diamond:
		return slices.Concat(own, k.method.Class.TypeParams)
	case k.site != nil && k.site.isRaw():
		return nil
	default:
		return own
	}
}

// instantiate returns k's signature with the given type arguments or, without them, inference variables.
// It reports whether the arguments are within their bounds.
func (c *checker) instantiate(k candidate, typeArgs []Type) (in instance, ok bool) {
	params := k.typeParams()
	if params != nil && typeArgs != nil && len(typeArgs) != len(params) {
		return in, false
	}
	if typeArgs == nil {
		in.vars = mapped(params, func(param *TypeVar) Type { return &inferVar{param: param} })
		typeArgs = in.vars
	}
	apply := func(t Type) Type {
		if k.site != nil && k.site.isRaw() {
			return Erasure(t)
		}
		return rewrite(t, func(v Type) Type {
			if i := slices.IndexFunc(params, func(p *TypeVar) bool { return v == Type(p) }); i >= 0 {
				return typeArgs[i]
			} else if k.site != nil {
				return k.site.member(v)
			}
			return v
		})
	}
	s := k.method.Signature()
	in.params, in.result, in.throws = mapped(s.Params, apply), apply(s.Result), mapped(s.Throws, apply)
	if k.method.Name == Constructor {
		if in.result = k.site; k.diamond {
			in.result = &ClassType{k.site.Class, mapped(k.site.Args, apply), k.site.Outer}
		}
	}
	for _, t := range in.throws {
		if v, ok := t.(*inferVar); ok {
			v.thrown = true
		}
	}
	for i, param := range params {
		if !c.subtypeUnchecked(typeArgs[i], apply(param.Upper())) {
			return in, false
		}
	}
	return in, true
}

func (m *Method) takes(args int, spread bool) bool {
	var params int
	if m.Name == Constructor || m.Decl == nil {
		params = len(m.Signature().Params)
	} else {
		params = len(m.Decl.Params) // which spares loading the classes of overloads that cannot apply
	}
	if spread {
		return m.Variadic && args >= params-1
	}
	return args == params
}

// apply passes the arguments to k, and returns the index of the first that does not fit, or -1 if all do.
func (c *checker) apply(k candidate, p phase, r request) (in instance, misfit int) {
	in, ok := c.instantiate(k, r.typeArgs)
	if in.spread = p.spread; !ok {
		return in, len(r.args)
	}
	c.unchecked = false
	for i, arg := range r.args {
		if !c.compatible(arg, in.param(i), p.allowed) {
			return in, i
		}
	}
	in.unchecked = c.unchecked
	return in, -1
}

// choose returns the most specific of the candidates that are applicable, or nil. It binds nothing.
func (c *checker) choose(list []candidate, r request) *choice {
	for _, p := range phases {
		applicable := c.applicable(list, p, r)
		if len(applicable) > 1 && slices.ContainsFunc(r.args, probe) {
			if fewer := c.applicable(applicable, p, r); fewer != nil {
				applicable = fewer
			}
		}
		if applicable != nil {
			return c.mostSpecific(applicable, p, r.args)
		}
	}
	return nil
}

func (c *checker) applicable(list []candidate, p phase, r request) (applicable []candidate) {
	for _, k := range list {
		if k.method.takes(len(r.args), p.spread) && c.trial(func() bool {
			_, misfit := c.apply(k, p, r)
			return misfit < 0
		}) {
			applicable = append(applicable, k)
		}
	}
	return applicable
}

func (c *checker) mostSpecific(list []candidate, p phase, args []Expr) *choice {
	if len(list) == 1 {
		return &choice{candidate: list[0], phase: p}
	}
	var best []candidate
	for _, k := range list {
		if all(list, func(other candidate) bool { return other == k || c.moreSpecific(k, other, p.spread, args) }) {
			best = append(best, k)
		}
	}
	result := &choice{candidate: list[0], phase: p}
	if best != nil {
		// Methods that are each as specific as the others have one signature, inherited along several paths.
		result.candidate = best[max(0, slices.IndexFunc(best, func(k candidate) bool { return !k.method.Abstract() }))]
		list = slices.DeleteFunc(best, func(k candidate) bool { return k.method.Class != result.method.Class })
	}
	unsure := slices.ContainsFunc(args, func(x Expr) bool { return x.Type() == Invalid && !isPending(x) })
	unsure = unsure || slices.ContainsFunc(list, func(k candidate) bool { return slices.ContainsFunc(k.method.Signature().Params, hasInvalid) })
	for _, k := range list {
		if k.method != result.method && !unsure {
			result.rival = k.method
		}
	}
	return result
}

// moreSpecific reports whether a is at least as specific as b for the arguments.
func (c *checker) moreSpecific(a, b candidate, spread bool, args []Expr) bool {
	return c.trial(func() bool {
		own, _ := c.instantiate(a, mapped(a.typeParams(), func(v *TypeVar) Type { return v }))
		other, _ := c.instantiate(b, nil)
		own.spread, other.spread = spread, spread
		for i := range max(len(args), len(own.params), len(other.params)) {
			s, t := own.param(i), other.param(i)
			if i < len(args) {
				if f, ok := args[i].(*pendingFunc); ok && f.probed && f.prefers(s, t) {
					continue
				}
			}
			if !c.subtype(s, t) {
				return false
			}
		}
		return true
	})
}

// visible returns the candidates that are accessible. Receiver is the type that decides access to protected
// methods, if any.
func (c *checker) visible(list []candidate, receiver Type) []candidate {
	hidden := func(k candidate) bool { return !c.accessible(k.method.Class, k.method.Flags, receiver) }
	if slices.ContainsFunc(list, hidden) {
		return slices.DeleteFunc(slices.Clone(list), hidden)
	}
	return list
}

// resolve chooses among the accessible candidates, and reports why if it cannot.
func (c *checker) resolve(n Node, list []candidate, receiver Type, r request) *choice {
	accessible := c.visible(list, receiver)
	chosen := c.choose(accessible, r)
	if chosen == nil {
		if chosen = c.choose(list, r); chosen == nil {
			c.noneApplies(n, list, accessible, r)
			c.discard(r.args...)
			return nil
		}
		c.denyAccess(n, chosen.method, chosen.method.Class, chosen.method.Flags)
	}
	if chosen.rival != nil && c.probes < maxProbes {
		c.errorf(n, idAmbiguous, "this call is ambiguous: both %s and %s match", chosen.method, chosen.rival)
	}
	return chosen
}

// maxListed is how many overloads a message shows.
const maxListed = 6

func (c *checker) noneApplies(n Node, list, accessible []candidate, r request) {
	if !c.explains() {
		return
	}
	if len(accessible) > 0 {
		list = accessible
	}
	first := list[0].method
	what, hidden := "method "+first.Name, 0
	if first.Name == Constructor {
		what, hidden = "constructor "+first.Class.Simple, len(first.Class.enumParams())
	}
	given := "(" + strings.Join(mapped(r.args[hidden:], c.describe), ", ") + ")"
	near := slices.DeleteFunc(slices.Clone(list), func(k candidate) bool {
		return !k.method.takes(len(r.args), k.method.Variadic)
	})
	var detail string
	if len(near) == 1 {
		detail = c.explainMisfit(near[0], r, hidden)
	} else {
		if len(near) > 0 {
			list = near
		}
		detail = "there is " + strings.Join(mapped(list[:min(len(list), maxListed)], c.describeCandidate), ", ")
		if len(list) > maxListed {
			detail += " and more"
		}
	}
	if slices.ContainsFunc(list, func(k candidate) bool { return !k.method.Class.Unit.User() }) {
		detail += " (if real Java has another overload, mrplay does not support it)"
	}
	c.errorf(n, idArguments, "%s cannot be applied to %s: %s", what, given, detail)
}

func (c *checker) describe(x Expr) string {
	switch x := x.(type) {
	case *pendingFunc:
		return x.kind()
	case *pendingCond:
		return c.describe(x.Then)
	}
	return c.likelyType(x).String()
}

func (c *checker) describeCandidate(k candidate) string {
	in, _ := c.instantiate(k, nil)
	return k.method.describe(in.params)
}

func (c *checker) explainMisfit(k candidate, r request, hidden int) (text string) {
	c.trial(func() bool {
		in, i := c.apply(k, phase{loose, k.method.Variadic}, r)
		if text = "in " + c.describeCandidate(k) + ", "; i < hidden || i == len(r.args) {
			text += "the type arguments do not fit"
		} else {
			text += c.whyNot(r.args[i], in.param(i))
		}
		return false
	})
	return text
}
