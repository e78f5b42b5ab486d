package types

import (
	"fmt"
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
)

// A pendingFunc is a lambda or a method reference that waits for its target type.
type pendingFunc struct {
	typed
	scope    *checker
	lambda   *syntax.LambdaExpr
	ref      *reference
	declared []Type // the parameter types of an explicit lambda
	shape    shape

	probed  bool   // results is known, and counts in overload resolution
	results []Expr // what it returns, whatever its target

	target    Type
	inference *inference
	node      *Lambda
	returns   []*Return // whose values are built once the result type is inferred
}

// A shape says whether a lambda's body can be that of a void method, and of one with a value.
type shape struct{ void, value bool }

func (f *pendingFunc) kind() string {
	if f.ref != nil {
		return "method reference"
	}
	return "lambda"
}

func (c *checker) newLambda(e *syntax.LambdaExpr) Expr {
	f := &pendingFunc{typed: at(e, Invalid), scope: c.nested(), lambda: e}
	if f.explicit() {
		f.declared = mapped(e.Params, func(param *syntax.VarDecl) Type { return c.resolveType(param.Type) })
	}
	if block, ok := e.Body.(*syntax.Block); !ok {
		f.shape = shape{void: syntax.IsStatement(e.Body), value: true}
	} else if returned := c.firstReturn(block); returned != nil {
		f.shape = shape{void: returned.X == nil, value: returned.X != nil}
	} else {
		f.shape = shape{void: true, value: c.mayNeverEnd(block)}
	}
	return f
}

func (f *pendingFunc) explicit() bool {
	return f.lambda != nil && (len(f.lambda.Params) == 0 || f.lambda.Params[0].Type != nil)
}

// substatements returns the statements directly within s.
func substatements(s syntax.Stmt) (list []syntax.Stmt) {
	switch s := s.(type) {
	case *syntax.Block:
		return s.Stmts
	case *syntax.IfStmt:
		return []syntax.Stmt{s.Then, s.Else}
	case *syntax.LoopStmt:
		return []syntax.Stmt{s.Body}
	case *syntax.ForEachStmt:
		return []syntax.Stmt{s.Body}
	case *syntax.LabeledStmt:
		return []syntax.Stmt{s.Body}
	case *syntax.SyncStmt:
		return []syntax.Stmt{s.Body}
	case *syntax.SwitchStmt:
		for _, clause := range s.Cases {
			list = append(list, clause.Body...)
		}
	case *syntax.TryStmt:
		list = append(mapped(s.Catches, func(c *syntax.CatchClause) syntax.Stmt { return c.Body }), s.Body)
		if s.Finally != nil {
			list = append(list, s.Finally)
		}
	}
	return list
}

func (c *checker) firstReturn(s syntax.Stmt) *syntax.ReturnStmt {
	c.walk.Enter()
	defer c.walk.Leave()
	for _, sub := range substatements(s) {
		if found := c.firstReturn(sub); found != nil {
			return found
		}
	}
	found, _ := s.(*syntax.ReturnStmt)
	return found
}

// mayNeverEnd guesses, generously, whether s cannot complete normally. Flow analysis has the last word.
func (c *checker) mayNeverEnd(s syntax.Stmt) bool {
	c.walk.Enter()
	defer c.walk.Leave()
	switch s := s.(type) {
	case *syntax.ThrowStmt:
		return true
	case *syntax.LoopStmt:
		if literal, ok := s.Cond.(*syntax.Literal); s.Cond == nil || ok && literal.Value == true {
			return true
		}
		return s.Kind == syntax.Do && c.mayNeverEnd(s.Body)
	case *syntax.ForEachStmt:
		return false
	case *syntax.IfStmt:
		return c.mayNeverEnd(s.Then) && c.mayNeverEnd(s.Else)
	case *syntax.TryStmt:
		return s.Finally != nil && c.mayNeverEnd(s.Finally) || c.mayNeverEnd(s.Body) &&
			all(s.Catches, func(clause *syntax.CatchClause) bool { return c.mayNeverEnd(clause.Body) })
	}
	return slices.ContainsFunc(substatements(s), c.mayNeverEnd)
}

// A function is a functional interface without wildcards, and the signature of its method.
type function struct {
	*Signature
	iface  *ClassType
	method *Method
}

// functionFor returns what f implements when its target is t, or nil if that is no functional interface.
func (f *pendingFunc) functionFor(t Type) *function {
	c := f.scope
	if parts, ok := solved(t).(*Intersection); ok {
		for _, part := range parts.Types {
			if found := f.functionFor(part); found != nil {
				return found
			}
		}
	}
	iface, ok := solved(t).(*ClassType)
	if !ok || iface.Class.functionMethod() == nil {
		return nil
	}
	method := iface.Class.functionMethod()
	if slices.ContainsFunc(iface.Args, is[*Wildcard]) {
		iface = &ClassType{iface.Class, slices.Clone(iface.Args), iface.Outer}
		params := iface.Class.signatureOf(method).Params
		for i, arg := range iface.Args {
			w, ok := arg.(*Wildcard)
			param := iface.Class.TypeParams[i]
			j := slices.Index(params, Type(param))
			switch {
			case !ok:
			case j >= 0 && j < len(f.declared) && isReference(f.declared[j]):
				iface.Args[i] = f.declared[j]
			case w.Lower != nil:
				iface.Args[i] = w.Lower
			case w.Upper == nil || isProper(w.Upper):
				iface.Args[i] = c.glb([]Type{c.orObject(w.Upper), Erasure(param)})
			default:
				iface.Args[i] = w.Upper
			}
		}
	}
	return &function{method.signatureIn(iface.super(method.Class)), iface, method}
}

// fits reports whether f may have the type t, as far as can be told without its parameter types.
func (f *pendingFunc) fits(t Type) bool { return f.whyNot(t) == "" }

// whyNot words why f cannot have the type t, or returns nothing if it may.
func (f *pendingFunc) whyNot(t Type) string {
	c := f.scope
	if is[*inferVar](solved(t)) || t == Invalid {
		return ""
	}
	fn := f.functionFor(t)
	switch {
	case fn == nil:
		return fmt.Sprintf("a %s needs a functional interface, and %s is not one", f.kind(), t)
	case f.ref != nil:
		if !f.ref.takes(len(fn.Params)) {
			return "the method that is referred to does not fit " + fn.method.describe(fn.Params)
		}
	case len(fn.Params) != len(f.lambda.Params) || fn.TypeParams != nil,
		f.explicit() && (!slices.EqualFunc(f.declared, fn.Params, c.same) || !c.subtype(fn.iface, t)) && !is[*Intersection](t):
		return "the parameters of the lambda do not fit " + fn.method.describe(fn.Params)
	case fn.Result == Void && !f.shape.void:
		return "the lambda gives a value, but " + fn.method.Name + " returns void"
	case fn.Result != Void && !f.shape.value:
		return fmt.Sprintf("the lambda gives no value, but %s returns %s", fn.method.Name, fn.Result)
	}
	if f.probed && fn.Result != Void && !all(f.results, func(x Expr) bool { return c.compatible(x, fn.Result, assigning) }) {
		return fmt.Sprintf("the %s does not give a %s", f.kind(), fn.Result)
	}
	if f.probed && f.ref != nil && !f.ref.constrainParams(c, fn.Params) {
		return "the method that is referred to does not fit " + fn.method.describe(fn.Params)
	}
	return ""
}

// maxProbes bounds the lambdas on trial within each other, since each doubles the work.
const maxProbes = 4

// probe finds what x returns if it is a function that needs no target for that, and reports whether it is.
func probe(x Expr) bool {
	f, ok := x.(*pendingFunc)
	if !ok || f.probed || f.scope.probes >= maxProbes {
		return ok && f.probed
	}
	c := f.scope.nested()
	c.quiet = new(int)
	c.probes++
	if f.explicit() {
		trial := &pendingFunc{typed: f.typed, scope: c, lambda: f.lambda, node: &Lambda{}}
		trial.checkLambda(f.declared)
		f.probed, f.results = true, mapped(trial.returns, func(r *Return) Expr { return r.X })
	} else if f.ref != nil {
		if result := f.ref.exactResult(c); result != nil {
			f.probed, f.results = true, []Expr{&Operand{at(f, result)}}
		}
	}
	c.probes--
	return f.probed
}

// prefers reports whether s suits f better than t, where both are functional interfaces (JLS 15.12.2.5).
func (f *pendingFunc) prefers(s, t Type) bool {
	a, b := f.functionFor(s), f.functionFor(t)
	if a == nil || b == nil || a.iface.Class.IsSubclass(b.iface.Class) || b.iface.Class.IsSubclass(a.iface.Class) {
		return false
	}
	if b.Result == Void || a.Result == Void {
		return b.Result == Void
	}
	if isPrimitive(a.Result) == isPrimitive(b.Result) {
		return f.scope.subtype(a.Result, b.Result)
	}
	return all(f.results, func(x Expr) bool { return isPrimitive(x.Type()) == isPrimitive(a.Result) })
}

// openVars returns the inference variables that must be solved before f is checked, and those that it may bound.
func (f *pendingFunc) openVars() (inputs, outputs []*inferVar) {
	fn := f.functionFor(f.target)
	if fn == nil {
		return appendOpen(nil, f.target), nil
	}
	if !f.explicit() {
		for _, param := range fn.Params {
			inputs = appendOpen(inputs, param)
		}
	}
	return inputs, appendOpen(nil, fn.Result)
}

// constrainEarly adds the bounds that a reference to a method without overloads gives at once.
func (f *pendingFunc) constrainEarly() {
	c := f.scope
	if fn := f.functionFor(f.target); fn != nil && f.ref != nil && !f.probed && !isProper(f.target) {
		c.attempt(func() bool { return f.ref.constrainParams(c, fn.Params) })
		if result := f.ref.exactResult(c); result != nil && fn.Result != Void {
			c.attempt(func() bool { return c.convertible(result, fn.Result, true) })
		}
	}
}

// check checks the body of f against its target, as a part of s.
func (f *pendingFunc) check(s *inference) {
	c := f.scope
	f.inference, f.node, f.probed = s, &Lambda{typed: f.typed, result: Invalid}, false
	if v, ok := solved(f.target).(*inferVar); ok {
		f.target = c.solve(v)
		if why := f.whyNot(f.target); why != "" {
			c.errorf(f, idMismatch, "incompatible types: %s", why)
			f.target = Invalid
		}
	}
	fn := f.functionFor(f.target)
	if fn == nil {
		if f.lambda != nil {
			f.checkLambda(mapped(f.lambda.Params, func(*syntax.VarDecl) Type { return Invalid }))
		}
		return
	}
	f.node.Method, f.node.result, f.node.typ = fn.method, fn.Result, fn.iface
	for _, t := range fn.Throws {
		if v, ok := t.(*inferVar); ok {
			v.fromLambda = true
		}
		f.node.throws = append(f.node.throws, t)
	}
	switch {
	case f.ref != nil:
		f.checkReference(mapped(fn.Params, c.solve))
	case f.explicit():
		f.checkLambda(f.declared)
	default:
		f.checkLambda(mapped(fn.Params, c.solve))
	}
}

func (f *pendingFunc) checkLambda(params []Type) {
	c := f.scope.nested()
	c.lambda, c.targets = f, nil
	for i, param := range f.lambda.Params {
		f.node.Params = append(f.node.Params, c.declare(param, params[i]))
	}
	if block, ok := f.lambda.Body.(*syntax.Block); ok {
		f.node.Block = c.block(block)
	} else {
		c.noteScope(f.lambda.Body)
		f.yield(c, c.operand(f.lambda.Body))
	}
}

// yield makes x the whole body of f.
func (f *pendingFunc) yield(c *checker, x Expr) {
	f.node.Block = &Block{Span: x.Range()}
	if f.node.result == Void {
		if x = c.standalone(x); ClassOf(x.Type()) != nil {
			x = c.convert(x, x.Type()) // javac checks the type even of a result that is dropped
		}
		f.node.Block.Stmts = []Stmt{&Eval{x.Range(), x}}
	} else {
		f.node.Block.Stmts = []Stmt{f.returning(c, x, x)}
	}
}

// returning makes the statement that returns x from f.
func (f *pendingFunc) returning(c *checker, n Node, x Expr) *Return {
	s, result := &Return{n.Range(), x}, f.node.result
	switch {
	case result == nil:
		f.returns = append(f.returns, s)
	case isProper(result):
		s.X = c.assign(x, instantiated(result))
	case c.accepts(x, result):
		f.inference.adopt(x, result)
		f.returns = append(f.returns, s)
	default:
		s.X = invalid(x)
	}
	return s
}

// build returns the node of f, whose types are inferred.
func (f *pendingFunc) build() Expr {
	c, node := f.scope, f.node
	if node.Method == nil || node.Block == nil {
		return invalid(f)
	}
	for _, s := range f.returns {
		s.X = c.build(s.X, node.result)
	}
	node.typ, node.result, node.throws = c.solve(node.typ), c.solve(node.result), mapped(node.throws, c.thrownType)
	if parts, ok := c.solve(f.target).(*Intersection); ok {
		node.typ = parts
	}
	return node
}
