package types

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/mrplay/mrplay/engine/javatext"
	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/vm"
)

func (c *checker) literal(e *syntax.Literal) Expr {
	k := &Const{typed: at(e, Null)}
	switch v := e.Value.(type) {
	case int32:
		k.typ, k.Num = Int, vm.Int(v)
	case int64:
		k.typ, k.Num = Long, vm.Long(v)
	case float32:
		k.typ, k.Num = Float, vm.Float(v)
	case float64:
		k.typ, k.Num = Double, vm.Double(v)
	case uint16:
		k.typ, k.Num = Char, vm.Int(v)
	case bool:
		k.typ, k.Num = Boolean, vm.Bool(v)
	case string:
		k.typ, k.Str = c.named(stringName), v
	}
	return k
}

// constantOf returns x if it is a constant expression, which null is not.
func constantOf(x Expr) *Const {
	if k, ok := x.(*Const); ok && k.typ != Null {
		return k
	}
	return nil
}

// constantVariable returns the value of a final variable of type t that starts as x, if that is constant.
func constantVariable(x Expr, t Type) *Const {
	if isPrimitive(t) || isString(t) {
		return constantOf(x)
	}
	return nil
}

// mayBeConstant reports whether e is made only of what a constant expression may be made of.
func (c *checker) mayBeConstant(e syntax.Expr) bool {
	c.walk.Enter()
	defer c.walk.Leave()
	switch e := syntax.Unparen(e).(type) {
	case *syntax.UnaryExpr:
		return c.mayBeConstant(e.X)
	case *syntax.CastExpr:
		return c.mayBeConstant(e.X)
	case *syntax.BinaryExpr:
		return c.mayBeConstant(e.Y) && c.mayBeConstant(e.X)
	case *syntax.CondExpr:
		return c.mayBeConstant(e.Cond) && c.mayBeConstant(e.Then) && c.mayBeConstant(e.Else)
	case *syntax.Literal:
		return true
	default:
		return syntax.AsType(e) != nil
	}
}

// text returns k as string concatenation shows it.
func (k *Const) text() string {
	switch k.typ {
	case Boolean:
		return strconv.FormatBool(k.Num.Bool())
	case Char:
		return string(syntax.AppendChar(nil, rune(k.Num.N)))
	case Byte, Short, Int, Long:
		return strconv.FormatInt(k.Num.N, 10)
	case Float:
		return string(javatext.AppendFloat(nil, k.Num.Float()))
	case Double:
		return string(javatext.AppendDouble(nil, k.Num.Double()))
	}
	return k.Str
}

func foldCond(x *Cond) Expr {
	cond, then, otherwise := constantOf(x.Cond), constantOf(x.Then), constantOf(x.Else)
	if cond == nil || then == nil || otherwise == nil {
		return x
	}
	if !cond.Num.Bool() {
		then = otherwise
	}
	return &Const{at(x, then.typ), then.Num, then.Str}
}

func foldUnary(op syntax.Token, p Prim, v vm.Value) vm.Value {
	switch {
	case op == syntax.Add:
		return v
	case op == syntax.Not:
		return vm.Bool(!v.Bool())
	case op == syntax.Tilde:
		return vm.Long(^v.N)
	case p.isIntegral():
		return vm.Convert(vm.Long(-v.N), vm.KindLong, vm.Kind(p))
	}
	return vm.Double(-v.Double())
}

// foldBinary returns x op y, without its type, if that is a constant.
func foldBinary(op syntax.Token, x, y Expr) *Const {
	a, b := constantOf(x), constantOf(y)
	if a == nil || b == nil {
		return nil
	}
	p, primitive := a.typ.(Prim)
	floating := p == Float || p == Double
	switch {
	case op < syntax.Eq || op > syntax.Ge:
	case !primitive:
		return &Const{Num: vm.Bool(slices.Equal(syntax.Chars(a.Str), syntax.Chars(b.Str)) == (op == syntax.Eq))}
	case floating:
		return &Const{Num: vm.Bool(compare(op, a.Num.Double(), b.Num.Double()))}
	default:
		return &Const{Num: vm.Bool(compare(op, a.Num.N, b.Num.N))}
	}
	if floating {
		return &Const{Num: vm.Convert(vm.Double(foldFloating(op, a.Num.Double(), b.Num.Double())), vm.KindDouble, vm.Kind(p))}
	}
	if (op == syntax.Div || op == syntax.Rem) && b.Num.N == 0 {
		return nil
	}
	return &Const{Num: vm.Convert(vm.Long(foldInteger(op, p, a.Num.N, b.Num.N)), vm.KindLong, vm.Kind(p))}
}

func compare[T cmp.Ordered](op syntax.Token, a, b T) bool {
	switch op {
	case syntax.Eq:
		return a == b
	case syntax.Ne:
		return a != b
	case syntax.Lt:
		return a < b
	case syntax.Gt:
		return a > b
	case syntax.Le:
		return a <= b
	}
	return a >= b
}

func arithmetic[T int64 | float64](op syntax.Token, a, b T) T {
	switch op {
	case syntax.Add:
		return a + b
	case syntax.Sub:
		return a - b
	case syntax.Mul:
		return a * b
	}
	return a / b
}

func foldFloating(op syntax.Token, a, b float64) float64 {
	if op == syntax.Rem {
		return math.Mod(a, b)
	}
	return arithmetic(op, a, b)
}

func foldInteger(op syntax.Token, p Prim, a, b int64) int64 {
	shift, unsigned := b&63, uint64(a)
	if p == Int {
		shift, unsigned = b&31, uint64(uint32(a))
	}
	switch op {
	case syntax.Rem:
		return a % b
	case syntax.And, syntax.AndAnd:
		return a & b
	case syntax.Or, syntax.OrOr:
		return a | b
	case syntax.Xor:
		return a ^ b
	case syntax.Shl:
		return a << shift
	case syntax.Shr:
		return a >> shift
	case syntax.Ushr:
		return int64(unsigned >> shift)
	}
	return arithmetic(op, a, b)
}
