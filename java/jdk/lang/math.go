package lang

import (
	"math"
	"math/bits"

	"github.com/mrplay/mrplay/java/jdk/lang/elementary"
	"github.com/mrplay/mrplay/java/vm"
)

func declareMath(c *vm.Natives) {
	for _, function := range []struct {
		name string
		f    func(float64) float64
	}{
		{"sqrt", math.Sqrt}, {"cbrt", math.Cbrt}, {"ceil", math.Ceil}, {"floor", math.Floor}, {"rint", math.RoundToEven},
		{"exp", elementary.Exp}, {"expm1", math.Expm1}, {"log", elementary.Log}, {"log10", elementary.Log10}, {"log1p", math.Log1p},
		{"sin", elementary.Sin}, {"cos", elementary.Cos}, {"tan", elementary.Tan},
		{"asin", elementary.Asin}, {"acos", elementary.Acos}, {"atan", elementary.Atan},
		{"sinh", elementary.Sinh}, {"cosh", elementary.Cosh}, {"tanh", elementary.Tanh},
		{"toRadians", func(x float64) float64 { return x / 180 * math.Pi }},
		{"toDegrees", func(x float64) float64 { return x * 180 / math.Pi }},
	} {
		c.Method("public static double "+function.name+"(double x)", unary(function.f))
	}
	c.Method("public static double pow(double x, double y)", binary(elementary.Pow))
	c.Method("public static double atan2(double y, double x)", binary(elementary.Atan2))
	c.Method("public static double hypot(double x, double y)", binary(elementary.Hypot))
	c.Method("public static double IEEEremainder(double x, double y)", binary(math.Remainder))
	c.Method("public static double random()", total(func(m *vm.Machine, _ []vm.Value) vm.Value {
		return vm.Double(float64(m.Random()>>11) * 0x1p-53)
	}))
	c.Method("public static long round(double x)", round(vm.KindLong))
	c.Method("public static int round(float x)", round(vm.KindInt))
	integerType{kind: vm.KindInt, size: 32}.declareMath(c)
	integerType{kind: vm.KindLong, size: 64}.declareMath(c)
	c.Method("public static int toIntExact(long x)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		if a[0].N != int64(a[0].Int32()) {
			return throw(vm.Arithmetic, "integer overflow")
		}
		return a[0], nil
	})
	declareFloatingMath(c, vm.KindDouble, 52, 1023, math.Nextafter)
	declareFloatingMath(c, vm.KindFloat, 23, 127, func(x, toward float64) float64 {
		if x == toward || toward != toward {
			return toward
		}
		return float64(math.Nextafter32(float32(x), float32(math.Copysign(math.Inf(1), toward-x))))
	})
}

func unary(f func(float64) float64) vm.Native {
	return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return vm.Double(f(a[0].Double())), nil }
}

func binary(f func(x, y float64) float64) vm.Native {
	return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Double(f(a[0].Double(), a[1].Double())), nil
	}
}

// round sends halves towards positive infinity.
func round(to vm.Kind) vm.Native {
	return pure(func(a []vm.Value) vm.Value {
		x := a[0].Double()
		rounded := math.Floor(x)
		if x-rounded >= 0.5 {
			rounded++
		}
		return vm.Convert(vm.Double(rounded), vm.KindDouble, to)
	})
}

func declareFloatingMath(c *vm.Natives, k vm.Kind, fractionBits, maxExponent int, next func(x, toward float64) float64) {
	name := k.String()
	static, one, two := "public static "+name+" ", "("+name+" x)", "("+name+" x, "+name+" y)"
	exponent := func(x float64) int { return min(max(math.Ilogb(x), -maxExponent), maxExponent+1) }
	c.Method(static+"abs"+one, unary(math.Abs))
	c.Method(static+"max"+two, binary(func(x, y float64) float64 { return max(x, y) }))
	c.Method(static+"min"+two, binary(func(x, y float64) float64 { return min(x, y) }))
	c.Method(static+"copySign"+two, binary(math.Copysign))
	c.Method(static+"signum"+one, unary(func(x float64) float64 {
		if x == 0 || x != x {
			return x
		}
		return math.Copysign(1, x)
	}))
	c.Method(static+"ulp"+one, unary(func(x float64) float64 {
		if exponent(x) > maxExponent {
			return math.Abs(x)
		}
		return math.Ldexp(1, max(exponent(x), 1-maxExponent)-fractionBits)
	}))
	c.Method(static+"nextAfter("+name+" x, double toward)", binary(next))
	c.Method(static+"nextUp"+one, unary(func(x float64) float64 { return next(x, math.Inf(1)) }))
	c.Method(static+"nextDown"+one, unary(func(x float64) float64 { return next(x, math.Inf(-1)) }))
	c.Method("public static int getExponent"+one, pure(func(a []vm.Value) vm.Value { return vm.Int(exponent(a[0].Double())) }))
	c.Method(static+"scalb("+name+" x, int scale)", pure(func(a []vm.Value) vm.Value {
		return vm.Convert(vm.Double(math.Ldexp(a[0].Double(), a[1].Int())), vm.KindDouble, k)
	}))
}

func (t integerType) declareMath(c *vm.Natives) {
	name := t.kind.String()
	static, one, two := "public static "+name+" ", "("+name+" x)", "("+name+" x, "+name+" y)"
	c.Method(static+"abs"+one, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return t.signed(uint64(max(a[0].N, -a[0].N))), nil
	})
	c.Method(static+"max"+two, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return vm.Long(max(a[0].N, a[1].N)), nil })
	c.Method(static+"min"+two, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return vm.Long(min(a[0].N, a[1].N)), nil })
	c.Method(static+"floorDiv"+two, dividing(func(x, y vm.Value) vm.Value { return t.signed(uint64(floorDiv(x.N, y.N))) }))
	c.Method(static+"floorMod"+two, dividing(func(x, y vm.Value) vm.Value { return vm.Long(x.N - floorDiv(x.N, y.N)*y.N) }))
	c.Method(static+"addExact"+two, t.exact(add, 0))
	c.Method(static+"subtractExact"+two, t.exact(subtract, 0))
	c.Method(static+"multiplyExact"+two, t.exact(multiply, 0))
	c.Method(static+"incrementExact"+one, t.exact(add, 1))
	c.Method(static+"decrementExact"+one, t.exact(subtract, 1))
	c.Method(static+"negateExact"+one, t.exact(multiply, -1))
}

func floorDiv(x, y int64) int64 {
	if x%y != 0 && (x < 0) != (y < 0) {
		return x/y - 1
	}
	return x / y
}

// exact adapts an operation that says whether it fits a long. A method of one argument has a fixed second.
func (t integerType) exact(op func(x, y int64) (result int64, fits bool), second int) vm.Native {
	return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		switch result, fits := op(a[0].N, int64(optional(a, 1, second))); {
		case !fits:
			return throw(vm.Arithmetic, "long overflow")
		case t.signed(uint64(result)).N != result:
			return throw(vm.Arithmetic, "integer overflow")
		default:
			return vm.Long(result), nil
		}
	}
}

func add(x, y int64) (int64, bool)      { return x + y, (x+y < x) == (y < 0) }
func subtract(x, y int64) (int64, bool) { return x - y, (x-y > x) == (y < 0) }

func multiply(x, y int64) (int64, bool) {
	high, low := bits.Mul64(uint64(x), uint64(y))
	signedHigh := int64(high) - x>>63&y - y>>63&x
	return int64(low), signedHigh == int64(low)>>63
}
