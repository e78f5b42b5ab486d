package types

import (
	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/vm"
)

// promote returns the type that arithmetic on two numeric types is done in.
func promote(p, q Prim) Prim { return max(p, q, Int) }

func (c *checker) unary(e *syntax.UnaryExpr) Expr {
	if e.Op == syntax.Inc || e.Op == syntax.Dec {
		return c.increment(e)
	}
	x := c.value(e.X)
	p := unboxed(x.Type())
	switch {
	case p == Invalid:
		return x
	case e.Op == syntax.Not && p == Boolean:
	case e.Op == syntax.Tilde && p.isIntegral(), e.Op != syntax.Tilde && e.Op != syntax.Not && p.isNumeric():
		p = promote(p, p)
	default:
		return c.badOperand(e, x)
	}
	x = c.convert(x, p)
	if k, ok := x.(*Const); ok {
		return &Const{typed: at(e, p), Num: foldUnary(e.Op, p, k.Num)}
	}
	if e.Op == syntax.Add {
		return &Convert{typed: at(e, p), X: x}
	}
	return &Unary{at(e, p), e.Op, x}
}

func (c *checker) badOperand(e *syntax.UnaryExpr, x Expr) Expr {
	return c.badf(e, idMismatch, "bad operand type %s for the operator '%s'", x.Type(), e.Op)
}

func (c *checker) binary(n Node, op syntax.Token, pos syntax.Pos, x, y Expr) Expr {
	s, t := x.Type(), y.Type()
	if op == syntax.Add && (isString(s) || isString(t)) {
		return c.concat(n, x, y)
	}
	if s == Invalid || t == Invalid {
		return invalid(n)
	}
	left, right, result := c.operandTypes(op, s, t)
	if result == Void {
		if op == syntax.Eq || op == syntax.Ne {
			return c.badf(n, idMismatch, "incomparable types: %s and %s", s, t)
		}
		return c.badf(n, idMismatch, "bad operand types for the operator '%s': %s and %s", op, s, t)
	}
	x, y = c.convert(x, left), c.convert(y, right)
	if k := foldBinary(op, x, y); k != nil {
		k.typed = at(n, result)
		return k
	}
	return &Binary{at(n, result), op, pos, x, y}
}

// operandTypes returns what the operands of op are converted to, and its result, which is Void if op does not apply.
func (c *checker) operandTypes(op syntax.Token, s, t Type) (left, right Type, result Prim) {
	p, q := unboxed(s), unboxed(t)
	numeric, integral, logical := p.isNumeric() && q.isNumeric(), p.isIntegral() && q.isIntegral(), p == Boolean && q == Boolean
	promoted := promote(p, q)
	switch op {
	case syntax.Eq, syntax.Ne:
		switch {
		case isReference(s) && isReference(t):
			if c.castable(s, t) {
				return c.object(), c.object(), Boolean
			}
		case numeric:
			return promoted, promoted, Boolean
		case logical:
			return Boolean, Boolean, Boolean
		case p == Void && c.castable(s, t), q == Void && c.castable(t, s):
			return c.object(), c.object(), Boolean
		}
	case syntax.Lt, syntax.Gt, syntax.Le, syntax.Ge:
		if numeric {
			return promoted, promoted, Boolean
		}
	case syntax.Shl, syntax.Shr, syntax.Ushr:
		if integral {
			return promote(p, p), promote(q, q), promote(p, p)
		}
	case syntax.AndAnd, syntax.OrOr, syntax.And, syntax.Or, syntax.Xor:
		if logical {
			return Boolean, Boolean, Boolean
		} else if integral && op != syntax.AndAnd && op != syntax.OrOr {
			return promoted, promoted, promoted
		}
	default:
		if numeric {
			return promoted, promoted, promoted
		}
	}
	return nil, nil, Void
}

// maxConstant is Java's limit on the length of a constant string.
const maxConstant = 65535

func (c *checker) concat(n Node, x, y Expr) Expr {
	str := c.named(stringName)
	if a, b := constantOf(x), constantOf(y); a != nil && b != nil {
		text := a.text() + b.text()
		if len(text) > maxConstant {
			return c.badf(n, syntax.IDLimit, "constant string too long: Java's limit is %d bytes", maxConstant)
		}
		return &Const{typed: at(n, str), Str: text}
	}
	part := func(x Expr) Expr {
		if isString(x.Type()) {
			return c.convert(x, str)
		}
		return x
	}
	if left, ok := x.(*Concat); ok {
		return &Concat{at(n, str), append(left.Parts, part(y))}
	}
	return &Concat{at(n, str), []Expr{part(x), part(y)}}
}

// assignable checks what stands left of an assignment. It returns nil after a fault.
func (c *checker) assignable(e syntax.Expr) Expr {
	if c.watching {
		c.errorf(e, IDUnsupported, "a condition cannot assign to a variable; == compares")
		return nil
	}
	var x Expr
	switch e := syntax.Unparen(e).(type) {
	case *syntax.Name, *syntax.SelectExpr:
		x = c.nameValue(e, true)
	default:
		x = c.expr(e)
	}
	switch x.(type) {
	case *Local, *FieldRef, *Index:
		return x
	case *Length:
		c.errorf(e, idFinal, "cannot assign a value to final variable length")
	case *bad:
	default:
		c.errorf(e, idMisplaced, "a variable is needed here, not a value")
	}
	return nil
}

// declaredType returns the type of a variable before capture, which is what may be assigned to it.
func (c *checker) declaredType(x Expr) Type {
	switch x := x.(type) {
	case *Local:
		return x.Var.Type
	case *Index:
		return c.arrayType(x.X.Type()).Elem
	case *FieldRef:
		if t, ok := x.typ.(*ClassType); ok && is[*ClassType](x.Field.Type()) {
			return uncaptured(t, x.Field.Type().(*ClassType))
		} else if ok && !x.Field.Static() {
			if site := c.asSuper(x.X.Type(), x.Field.Class); site != nil && !site.isRaw() {
				return site.member(x.Field.Type())
			}
		}
	}
	return x.Type()
}

// uncaptured restores in t the wildcards that declared has.
func uncaptured(t, declared *ClassType) *ClassType {
	if t.Args == nil || !declared.hasWildcards() {
		return t
	}
	result := &ClassType{t.Class, make([]Type, len(t.Args)), t.Outer}
	for i, arg := range t.Args {
		if result.Args[i] = arg; is[*Wildcard](declared.Args[i]) {
			result.Args[i] = arg.(*TypeVar).captured
		}
	}
	return result
}

func (c *checker) assignment(e *syntax.AssignExpr) Expr {
	x := c.assignable(e.X)
	if x == nil {
		c.discard(c.operand(e.Y))
		return invalid(e)
	}
	if e.Op == syntax.Assign {
		return &Assign{typed: at(e, x.Type()), X: x, Y: c.exprTo(e.Y, c.declaredType(x))}
	}
	return c.update(e, x, e.Op, c.value(e.Y))
}

func (c *checker) increment(e *syntax.UnaryExpr) Expr {
	x := c.assignable(e.X)
	if x == nil || x.Type() == Invalid {
		return invalid(e)
	}
	if !unboxed(x.Type()).isNumeric() {
		return c.badOperand(e, x)
	}
	op := syntax.Add
	if e.Op == syntax.Dec {
		op = syntax.Sub
	}
	assign := c.update(e, x, op, &Const{typed: at(e, Int), Num: vm.Int(1)})
	assign.Postfix = e.Postfix
	return assign
}

// update makes x op= y.
func (c *checker) update(n Node, x Expr, op syntax.Token, y Expr) *Assign {
	t := x.Type()
	old := &Operand{at(x, RuntimeType(x))}
	result := c.binary(n, op, x.Range().End, &Convert{at(x, t), old, NeedsCast(old.typ, t)}, y)
	if _, compound := n.(*syntax.AssignExpr); compound && !c.castable(result.Type(), t) {
		c.mismatch(y, result.Type(), t)
	} else {
		result = c.convert(result, t)
	}
	return &Assign{typed: at(n, t), X: x, Y: result, Old: old}
}

func (c *checker) conditional(e *syntax.CondExpr) Expr {
	p := &pendingCond{Cond{at(e, Invalid), c.exprTo(e.Cond, Boolean), c.operand(e.Then), c.operand(e.Else)}}
	if isPlain(p.Then) && isPlain(p.Else) {
		return c.joinBranches(p)
	}
	return p
}

// isPlain reports whether x is a number, a boolean or null. A choice between two such ignores its target type.
func isPlain(x Expr) bool { return !isPending(x) && unboxed(x.Type()) != Void }

// joinBranches types a conditional from its branches alone.
func (c *checker) joinBranches(p *pendingCond) Expr {
	c.walk.Enter()
	x, y := c.standalone(p.Then), c.standalone(p.Else)
	c.walk.Leave()
	s, t := x.Type(), y.Type()
	var result Type
	switch a, b := unboxed(s), unboxed(t); {
	case s == Void || t == Void:
		return c.badf(p, idMismatch, "the branches of ?: must have values, and cannot be void")
	case identical(s, t):
		result = s
	case a == Boolean && b == Boolean:
		result = Boolean
	case !a.isNumeric() || !b.isNumeric():
		result = c.capture(c.lub([]Type{c.boxed(s), c.boxed(t)}))
	case t == Int && narrows(y, a), b.widens(a):
		result = a
	case s == Int && narrows(x, b), a.widens(b):
		result = b
	default:
		result = promote(a, b)
	}
	if s == Int && narrows(x, unboxed(t)) {
		result = unboxed(t)
	}
	return foldCond(&Cond{at(p, result), p.Cond.Cond, c.convert(x, result), c.convert(y, result)})
}
