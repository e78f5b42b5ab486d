package vm

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// handLoader serves methods that a test assembles by hand.
type handLoader struct {
	program *Program
	methods []*Method
}

func (l *handLoader) Class(name string) *Class { return l.program.Define(&Class{Name: name}) }

func (l *handLoader) Methods(c *Class, name string) []*Method {
	return slices.DeleteFunc(slices.Clone(l.methods), func(f *Method) bool { return f.Class != c || f.Name != name })
}

func (l *handLoader) MethodNames(*Class) []string { return nil }

func (l *handLoader) Compile(method *Method) (*Code, error) {
	a := l.program.NewAsm(method)
	method.Source.(func(*Asm))(a)
	return a.Finish()
}

// evaluate runs a static method that has one register for each argument.
func evaluate(t interface{ Fatal(...any) }, body func(*Asm), args ...Value) Value {
	l := &handLoader{}
	l.program = NewProgram(l, &Library{})
	method := &Method{Class: l.program.Class("Test"), Name: "test", Params: make([]string, len(args)), Flags: Static, Source: body}
	result, err := NewMachine(l.program, Host{}).Call(method, args...)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// operands returns each of two arguments as its register or as a constant.
func operands(t *rapid.T, a *Asm, x, y Value) (Reg, Reg) {
	regs := [2]Reg{0, 1}
	for i, v := range []Value{x, y} {
		if rapid.Bool().Draw(t, "constant") {
			regs[i] = a.Const(v)
		}
	}
	return regs[0], regs[1]
}

func arithmetic[T int32 | int64](x, y T, size uint) map[Op]T {
	by := uint(y) % size
	results := map[Op]T{
		Add: x + y, Sub: x - y, Mul: x * y, And: x & y, Or: x | y, Xor: x ^ y,
		Shl: x << by, Shr: x >> by, Ushr: T(uint64(x) << (64 - size) >> (64 - size) >> by),
	}
	if y != 0 {
		results[Div], results[Rem] = x/y, x%y
	}
	return results
}

func checkArithmetic[T int32 | int64](t *rapid.T, k Kind, x, y T, size uint) {
	results := arithmetic(x, y, size)
	for op := Add; op <= Ushr; op++ {
		want, defined := results[op]
		if !defined {
			continue
		}
		got := evaluate(t, func(a *Asm) {
			left, right := operands(t, a, Long(int64(x)), Long(int64(y)))
			a.Binary(op, k, 0, left, right)
			a.Return(0)
		}, Long(int64(x)), Long(int64(y)))
		if got.N != int64(want) {
			t.Fatalf("%v operator %d: got %d, want %d", k, op, got.N, want)
		}
	}
}

func TestIntegerArithmeticWraps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		checkArithmetic(t, KindInt, rapid.Int32().Draw(t, "x"), rapid.Int32().Draw(t, "y"), 32)
		checkArithmetic(t, KindLong, rapid.Int64().Draw(t, "x"), rapid.Int64().Draw(t, "y"), 64)
	})
}

func TestComparisonsAndTheirOpposites(t *testing.T) {
	numbers := rapid.SampledFrom([]float64{math.NaN(), -1, 0, 2})
	rapid.Check(t, func(t *rapid.T) {
		x, y := numbers.Draw(t, "x"), numbers.Draw(t, "y")
		k, left, right := KindDouble, Double(x), Double(y)
		if !math.IsNaN(x+y) && rapid.Bool().Draw(t, "long") {
			k, left, right = KindLong, Long(int64(x)), Long(int64(y))
		}
		holds := []bool{x == y, x != y, x < y, x <= y, x > y, x >= y}
		for i, cond := range []Cond{Eq, Ne, Lt, Le, Gt, Ge} {
			want := holds[i]
			if rapid.Bool().Draw(t, "opposite") {
				cond, want = cond.Not(), !want
			}
			got := evaluate(t, func(a *Asm) {
				taken := a.NewLabel()
				p, q := operands(t, a, left, right)
				a.If(cond, k, p, q, taken)
				a.Return(a.Const(Bool(false)))
				a.Bind(taken)
				a.Return(a.Const(Bool(true)))
			}, left, right)
			if got.Bool() != want {
				t.Fatalf("%v condition %04b: got %v", k, cond, got.Bool())
			}
		}
	})
}

func TestIntegerCastsMatchConvert(t *testing.T) {
	kind := rapid.SampledFrom([]Kind{KindByte, KindChar, KindShort, KindInt, KindLong})
	rapid.Check(t, func(t *rapid.T) {
		from, to := kind.Draw(t, "from"), kind.Draw(t, "to")
		x := Convert(Long(rapid.Int64().Draw(t, "x")), KindLong, from)
		got := evaluate(t, func(a *Asm) {
			a.Convert(from, to, 0, 0)
			a.Return(0)
		}, x)
		if want := Convert(x, from, to); got.N != want.N {
			t.Fatalf("got %d, want %d", got.N, want.N)
		}
	})
}

func TestCallsPassEveryArgument(t *testing.T) {
	got := evaluate(t, func(a *Asm) {
		digits := &Method{Class: a.method.Class, Name: "digits", Params: make([]string, 6), Flags: Static, Source: func(a *Asm) {
			for r := Reg(1); r < 6; r++ {
				a.Binary(Mul, KindInt, 0, 0, a.Const(Int(10)))
				a.Binary(Add, KindInt, 0, 0, r)
			}
			a.Return(0)
		}}
		a.Call(0, digits, 1, a.Const(Int(7)), 0, a.Const(Int(8)), 1, a.Const(Int(9)))
		a.Return(0)
	}, Int(1), Int(2))
	if got.Int() != 271829 {
		t.Errorf("got %d", got.Int())
	}
}
