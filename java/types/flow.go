package types

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
)

// A flow follows control through checked code, for reachability (JLS 14.21), definite assignment (JLS 16)
// and checked exceptions (JLS 11.2). On the way it names the lambdas.
type flow struct {
	*checker
	state
	function   int            // how many lambdas and classes enclose the code
	name       string         // of the method, for naming lambdas
	fields     map[*Field]int // the blank final fields that the code must assign, with their numbers
	fieldsIn   int            // the function that may assign them
	vars       map[*Var]*flowVar
	tracked    int // variables numbered so far
	writes     []write
	captured   []*Local
	departures []departure
	thrown     []thrown
	lambdas    []*Lambda
}

// A state is what is known at one point. Where control cannot come, both sets are empty.
type state struct {
	unreachable bool
	excused     bool // reached only through a statement that has been reported as unreachable
	mayBeEmpty  set  // the variables that are not definitely assigned
	mayBeSet    set  // those that are not definitely unassigned
}

func (s state) join(t state) state {
	excused := (s.excused || s.unreachable) && (t.excused || t.unreachable)
	return state{s.unreachable && t.unreachable, excused, s.mayBeEmpty.union(t.mayBeEmpty), s.mayBeSet.union(t.mayBeSet)}
}

// A flowVar is a local variable. Parameters, which always have a value, have no number.
type flowVar struct {
	number   int
	function int
	rethrows []Type // what a catch parameter that is never assigned may hold
	precise  bool
}

// A write is an assignment to a numbered variable.
type write struct {
	number int
	x      Expr
}

// A departure is a break, continue or return that has not come to its target yet.
type departure struct {
	stmt Stmt
	state
}

// A set of variables' numbers is never changed once made.
type set []uint64

func (s set) has(n int) bool { return n/64 < len(s) && s[n/64]>>(n%64)&1 != 0 }

func (s set) with(n int, present bool) set {
	if s.has(n) == present {
		return s
	}
	result := make(set, max(len(s), n/64+1))
	copy(result, s)
	result[n/64] ^= 1 << (n % 64)
	return result
}

func (s set) union(t set) set {
	if len(s) < len(t) {
		s, t = t, s
	}
	if len(t) == 0 {
		return s
	}
	result := slices.Clone(s)
	for i, word := range t {
		result[i] |= word
	}
	return result
}

func (s set) intersection(t set) set {
	result := slices.Clone(s[:min(len(s), len(t))])
	for i := range result {
		result[i] &= t[i]
	}
	return result
}

func analyzeFlow(class *Class) {
	f := &flow{checker: class.around, vars: map[*Var]*flowVar{}}
	f.classBody(class)
	for _, use := range f.captured {
		if use.Var.reassigned {
			f.notEffectivelyFinal(use)
		}
	}
}

func (f *flow) notEffectivelyFinal(use *Local) {
	f.errorf(use, idFinal, "variable %s is used in a lambda or an inner class, so it must be final or effectively final", use.Var.Name)
}

func (f *flow) classBody(class *Class) {
	outer := *f
	f.function++
	f.lambdas, f.departures, f.fieldsIn, f.unreachable = nil, nil, f.function, false
	start := f.state

	f.initializer(class, true, nil)
	f.requireFields(func(field *Field) Node { return field.Span })

	f.state = start
	f.initializer(class, false, class.MethodsNamed(Constructor))
	initialized, fields := f.state, f.fields
	for _, m := range class.Methods() {
		if f.state, f.fields = start, nil; m.Name == Constructor {
			f.fields = fields
			f.constructor(m, initialized)
		} else if body := m.Body(); body != nil {
			f.name = m.Name
			f.body(body, m.Signature().Result, m.Signature().Throws)
		}
	}
	if class.Unit.User() {
		slices.SortStableFunc(f.lambdas, func(a, b *Lambda) int { return cmp.Compare(a.End, b.End) })
		for i, lambda := range f.lambdas {
			lambda.Name = fmt.Sprintf("lambda$%s$%d", lambda.Name, i)
		}
	}
	for _, nested := range class.Nested {
		f.state = start
		f.classBody(nested)
	}
	f.state, f.function, f.name, f.fields, f.fieldsIn = outer.state, outer.function, outer.name, outer.fields, outer.fieldsIn
	f.lambdas, f.departures = outer.lambdas, outer.departures
}

// initializer follows the static or instance initializers, which may throw what all the constructors may.
func (f *flow) initializer(class *Class, static bool, constructors []*Method) {
	f.fields, f.name = map[*Field]int{}, "new"
	if static {
		f.name = "static"
	}
	for _, field := range class.Fields() {
		if field.Static() == static && field.Flags&syntax.FlagFinal != 0 && field.decl != nil && field.decl.Init == nil {
			f.fields[field] = f.track()
		}
	}
	mark := len(f.thrown)
	for _, s := range class.Initializer(static).Stmts {
		if f.stmt(s); f.unreachable {
			f.errorf(s, idUnreachable, "an initializer must be able to complete normally")
			f.unreachable = false
		}
	}
	if class.Simple == "" && !static {
		return // what it throws is thrown by new
	}
	for _, m := range constructors {
		f.reportUncaught(f.thrown[mark:], m.Signature().Throws)
	}
	if constructors == nil {
		f.reportUncaught(f.thrown[mark:], nil)
	}
	f.thrown = f.thrown[:mark]
}

func (f *flow) constructor(m *Method, initialized state) {
	body := m.Body()
	if body == nil {
		return
	}
	f.state, f.name = initialized, "new"
	if len(body.Block.Stmts) > 0 {
		if first, ok := body.Block.Stmts[0].(*Delegate); ok && first.Method.Class == m.Class {
			for _, n := range f.fields {
				f.mayBeEmpty, f.mayBeSet = f.mayBeEmpty.with(n, false), f.mayBeSet.with(n, true)
			}
		}
	}
	f.body(body, Void, m.Signature().Throws)
	f.requireFields(func(field *Field) Node {
		if m.Decl == nil {
			return field.Span
		}
		return lastByte(body.Block)
	})
}

func lastByte(n Node) Node { return syntax.Span{Pos: n.Range().End - 1, End: n.Range().End} }

// requireFields reports the blank final fields that may have no value, at the places that where gives.
func (f *flow) requireFields(where func(*Field) Node) {
	var missing []*Field
	for field, n := range f.fields {
		if f.mayBeEmpty.has(n) {
			missing = append(missing, field)
		}
	}
	slices.SortFunc(missing, func(a, b *Field) int { return cmp.Compare(a.Span.Pos, b.Span.Pos) })
	for _, field := range missing {
		f.errorf(where(field), idUnassigned, "final variable %s might not have been initialized", field.Name)
	}
}

// body follows a method or a lambda, and leaves the state in which it ends or returns.
func (f *flow) body(body *Body, result Type, throws []Type) {
	mark, departures := len(f.thrown), f.departures
	f.departures, f.excused = nil, false
	for _, v := range body.Params {
		f.declareVar(v)
	}
	if f.stmt(body.Block); !f.unreachable && !f.excused && result != Void {
		f.errorf(lastByte(body.Block), idNoReturn, "missing return statement")
	}
	for _, d := range f.departures {
		f.state = f.join(d.state)
	}
	f.reportUncaught(f.thrown[mark:], throws)
	f.thrown, f.departures = f.thrown[:mark], departures
}

func (f *flow) lambdaBody(x *Lambda) {
	if x.Receiver != nil {
		f.stmt(x.Receiver)
	}
	before, name := f.state, f.name
	if !x.Reference && f.unit.User() {
		x.Name, f.lambdas = name, append(f.lambdas, x)
	}
	f.function++
	f.name, f.unreachable = "null", false // as javac 8 calls a lambda within another
	f.body(&x.Body, x.result, x.throws)
	f.function--
	f.state, f.name = before, name
}

// track numbers a variable that has no value yet.
func (f *flow) track() int {
	f.tracked++
	f.mayBeEmpty = f.mayBeEmpty.with(f.tracked, true)
	return f.tracked
}

func (f *flow) declareVar(v *Var) *flowVar {
	info := &flowVar{function: f.function}
	f.vars[v] = info
	return info
}
