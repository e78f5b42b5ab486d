package lang

import (
	"cmp"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/java/vm"
)

func registerBoxes(lib *vm.Library) {
	for k := vm.KindBoolean; k < vm.KindRef; k++ {
		lib.Class(k.Box(), func(c *vm.Natives) { declareBox(c, k) })
	}
	lib.Class("java.lang.Integer", integerType{vm.KindInt, "Int", 32}.declare)
	lib.Class("java.lang.Long", integerType{vm.KindLong, "Long", 64}.declare)
	lib.Class("java.lang.Float", declareFloat)
	lib.Class("java.lang.Double", declareDouble)
}

func declareBox(c *vm.Natives, k vm.Kind) {
	c.Method("public static "+k.Box()+" valueOf("+k.String()+" value)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Ref(m.Box(k, a[0])), nil
	})
	c.Method("public static String toString("+k.String()+" value)", primitiveToString(k))
	c.Method("public String toString()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Ref(m.PrimitiveToString(k, a[0].R.Unbox())), nil
	})
}

// boxed adapts a native that returns a primitive to return its box.
func boxed(k vm.Kind, f vm.Native) vm.Native {
	return func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		v, err := f(m, a)
		if err != nil {
			return vm.Value{}, err
		}
		return vm.Ref(m.Box(k, v)), nil
	}
}

// integerType is int or long.
type integerType struct {
	kind   vm.Kind
	suffix string // of its parse methods
	size   int    // bits
}

func (t integerType) unsigned(v vm.Value) uint64 {
	return uint64(v.N) << (64 - t.size) >> (64 - t.size)
}

// signed wraps the low bits of n to the type.
func (t integerType) signed(n uint64) vm.Value {
	return vm.Long(int64(n) << (64 - t.size) >> (64 - t.size))
}

func (t integerType) declare(c *vm.Natives) {
	name := t.kind.String()
	static := "public static " + name + " "
	c.Method("public boolean equals(Object other)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		equal, err := m.Equals(a[0].R, a[1].R)
		return vm.Bool(equal), err
	})
	c.Method("public static int compare("+name+" x, "+name+" y)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Int(cmp.Compare(a[0].N, a[1].N)), nil
	})
	c.Method(static+"parse"+t.suffix+"(String s)", t.parse)
	c.Method(static+"parse"+t.suffix+"(String s, int radix)", t.parse)
	c.Method(static+"parseUnsigned"+t.suffix+"(String s, int radix)", t.parseUnsigned)
	c.Method("public static "+t.kind.Box()+" valueOf(String s)", boxed(t.kind, t.parse))
	c.Method("public static "+t.kind.Box()+" decode(String s)", boxed(t.kind, t.decode))
	c.Method("public static String toString("+name+" x, int radix)", total(func(m *vm.Machine, a []vm.Value) vm.Value {
		return m.Str(strconv.FormatInt(a[0].N, printRadix(a[1])))
	}))
	c.Method("public static String toUnsignedString("+name+" x, int radix)", total(func(m *vm.Machine, a []vm.Value) vm.Value {
		return m.Str(strconv.FormatUint(t.unsigned(a[0]), printRadix(a[1])))
	}))
	count := func(method string, f func(uint64) int) {
		c.Method("public static int "+method+"("+name+" x)", pure(func(a []vm.Value) vm.Value { return vm.Int(f(t.unsigned(a[0]))) }))
	}
	count("bitCount", bits.OnesCount64)
	count("numberOfLeadingZeros", func(x uint64) int { return t.size - bits.Len64(x) })
	count("numberOfTrailingZeros", func(x uint64) int { return min(bits.TrailingZeros64(x), t.size) })
	reverse := func(f func(uint64) uint64) vm.Native {
		return pure(func(a []vm.Value) vm.Value { return t.signed(f(t.unsigned(a[0])) >> (64 - t.size)) })
	}
	c.Method(static+"reverse("+name+" x)", reverse(bits.Reverse64))
	c.Method(static+"reverseBytes("+name+" x)", reverse(bits.ReverseBytes64))
	c.Method(static+"divideUnsigned("+name+" x, "+name+" y)", dividing(func(x, y vm.Value) vm.Value {
		return t.signed(t.unsigned(x) / t.unsigned(y))
	}))
	c.Method(static+"remainderUnsigned("+name+" x, "+name+" y)", dividing(func(x, y vm.Value) vm.Value {
		return t.signed(t.unsigned(x) % t.unsigned(y))
	}))
}

func dividing(f func(x, y vm.Value) vm.Value) vm.Native {
	return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		if a[1].N == 0 {
			return throw(vm.Arithmetic, "/ by zero")
		}
		return f(a[0], a[1]), nil
	}
}

func printRadix(radix vm.Value) int {
	if radix.Int() < 2 || radix.Int() > maxRadix {
		return 10
	}
	return radix.Int()
}

func declareFloat(c *vm.Natives) {
	c.Method("public static float parseFloat(String s)", parseFloating(32))
	c.Method("public static Float valueOf(String s)", boxed(vm.KindFloat, parseFloating(32)))
	c.Method("public static int compare(float x, float y)", compareFloating)
	c.Method("public static String toHexString(float x)", toHexString(23, -126))
	c.Method("public static int floatToRawIntBits(float x)", pure(func(a []vm.Value) vm.Value {
		return vm.Int(int32(math.Float32bits(a[0].Float())))
	}))
	c.Method("public static float intBitsToFloat(int bits)", pure(func(a []vm.Value) vm.Value {
		return vm.Float(math.Float32frombits(uint32(a[0].N)))
	}))
}

func declareDouble(c *vm.Natives) {
	sameBits := func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return a[0], nil }
	c.Method("public static double parseDouble(String s)", parseFloating(64))
	c.Method("public static Double valueOf(String s)", boxed(vm.KindDouble, parseFloating(64)))
	c.Method("public static int compare(double x, double y)", compareFloating)
	c.Method("public static String toHexString(double x)", toHexString(52, -1022))
	c.Method("public static long doubleToRawLongBits(double x)", sameBits)
	c.Method("public static double longBitsToDouble(long bits)", sameBits)
}

// compareFloating puts -0.0 before 0.0, and NaN last.
func compareFloating(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
	switch x, y := a[0].Double(), a[1].Double(); {
	case x < y:
		return vm.Int(-1), nil
	case x > y:
		return vm.Int(1), nil
	case x == y:
		return vm.Int(cmp.Compare(a[0].N, a[1].N)), nil
	default:
		return vm.Int(cmp.Compare(y, x)), nil // which has NaN first
	}
}

func toHexString(fractionBits, minExponent int) vm.Native {
	return total(func(m *vm.Machine, a []vm.Value) vm.Value {
		x, sign := math.Abs(a[0].Double()), ""
		if math.IsNaN(x) || math.IsInf(x, 0) {
			return vm.Ref(m.PrimitiveToString(vm.KindDouble, a[0]))
		}
		if a[0].N < 0 {
			sign = "-"
		}
		exponent := 0
		if x != 0 {
			exponent = max(math.Ilogb(x), minExponent)
		}
		places := (fractionBits + 3) / 4
		digits := strconv.FormatUint(uint64(math.Ldexp(x, 4*places-exponent))|1<<(4*places+4), 16)[1:]
		return m.Str(sign + "0x" + digits[:1] + "." + digits[1:2] + strings.TrimRight(digits[2:], "0") + "p" + strconv.Itoa(exponent))
	})
}
