package text

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/jdk/decimal"
	"github.com/mrplay/mrplay/java/vm"
)

const bigInteger = "java.math.BigInteger"

// maxBits bounds a BigInteger, so that no single operation, which cannot be stopped, takes long.
const maxBits = 1 << 24

func checkBits(count int64) error {
	if count > maxBits {
		return exception.Unsupported("numbers of more than five million digits")
	}
	return nil
}

func bigOf(v vm.Value) *big.Int { return v.R.Data().(*big.Int) }

// newBig returns a BigInteger that is zero, and its value for the caller to set.
func newBig(m *vm.Machine) (vm.Value, *big.Int) {
	v := vm.Ref(m.Alloc(m.Class(bigInteger)))
	return v, bigOf(v)
}

func declareBigInteger(c *vm.Natives) {
	vm.Holds[big.Int](c)
	operator := func(name string, divides bool, apply func(z, x, y *big.Int) *big.Int) {
		c.Method("public BigInteger "+name+"(BigInteger other)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			if divides && bigOf(a[1]).Sign() == 0 {
				return vm.Value{}, exception.New(vm.Arithmetic, "BigInteger divide by zero")
			}
			result, z := newBig(m)
			if err := checkBits(int64(apply(z, bigOf(a[0]), bigOf(a[1])).BitLen())); err != nil {
				return vm.Value{}, err
			}
			return result, m.Poll(z.BitLen() / 64)
		})
	}
	operator("add", false, (*big.Int).Add)
	operator("subtract", false, (*big.Int).Sub)
	operator("multiply", false, (*big.Int).Mul)
	operator("divide", true, (*big.Int).Quo)
	operator("remainder", true, (*big.Int).Rem)
	operator("and", false, (*big.Int).And)
	operator("or", false, (*big.Int).Or)
	operator("xor", false, (*big.Int).Xor)
	c.Method("public BigInteger shiftLeft(int n)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		result, z := newBig(m)
		err := checkBits(a[1].Long() + int64(bigOf(a[0]).BitLen()))
		if n := a[1].Long(); n < 0 {
			z.Rsh(bigOf(a[0]), uint(-n))
		} else if err == nil {
			z.Lsh(bigOf(a[0]), uint(n))
		}
		return result, err
	})
	c.Method("BigInteger timesTenTo(int n)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		if err := checkBits(a[1].Long() * 10 / 3); err != nil {
			return vm.Value{}, err
		}
		result, z := newBig(m)
		multiplyByPower(z.Set(bigOf(a[0])), 10, a[1].Int())
		return result, nil
	})
	c.Method("BigInteger divideRounded(BigInteger divisor, int mode)", divideRounded)
	c.Method("public int signum()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return vm.Int(bigOf(a[0]).Sign()), nil })
	c.Method("public int compareTo(BigInteger other)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Int(bigOf(a[0]).Cmp(bigOf(a[1]))), nil
	})
	c.Method("public int bitLength()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		x := bigOf(a[0])
		if x.Sign() < 0 {
			x = new(big.Int).Not(x)
		}
		return vm.Int(x.BitLen()), nil
	})
	c.Method("public int hashCode()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		x, hash := bigOf(a[0]), int32(0)
		for i := (x.BitLen()+31)/32 - 1; i >= 0; i-- {
			hash = 31*hash + int32(x.Bits()[32*i/bits.UintSize]>>(32*i%bits.UintSize))
		}
		return vm.Int(hash * int32(x.Sign())), nil
	})
	declareBigConversions(c)
}

func declareBigConversions(c *vm.Natives) {
	c.Method("public static BigInteger valueOf(long value)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		result, z := newBig(m)
		z.SetInt64(a[0].Long())
		return result, nil
	})
	c.Method("private BigInteger(BigInteger other)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		bigOf(a[0]).Set(bigOf(a[1]))
		return vm.Value{}, nil
	})
	c.Method("public BigInteger(String digits, int radix)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Value{}, parseBig(bigOf(a[0]), a[1].Str(), a[2].Int())
	})
	c.Method("private static BigInteger unsigned(byte[] bytes)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		result, z := newBig(m)
		z.SetBytes(a[0].R.Bytes())
		return result, nil
	})
	c.Method("private void fill(byte[] bytes)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		bigOf(a[0]).FillBytes(a[1].R.Bytes())
		return vm.Value{}, nil
	})
	c.Method("public long longValue()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Long(bigOf(a[0]).Int64()), nil // which keeps the low bits of a larger number
	})
	c.Method("public String toString(int radix)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		radix := a[1].Int()
		if radix < 2 || radix > 36 {
			radix = 10
		}
		return m.Str(bigOf(a[0]).Text(radix)), nil
	})
}

// multiplyByPower multiplies z by base to the power n.
func multiplyByPower(z *big.Int, base int64, n int) {
	for ; n > 0 && base < math.MaxInt32; n, base = n/2, base*base {
		if n%2 == 1 {
			z.Mul(z, big.NewInt(base))
		}
	}
	for square := big.NewInt(base); n > 0; n /= 2 {
		if n%2 == 1 {
			z.Mul(z, square)
		}
		if n > 1 {
			square.Mul(square, square)
		}
	}
}

func divideRounded(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	x, y, mode := bigOf(a[0]), bigOf(a[1]), decimal.Rounding(a[2].Int())
	result, quotient := newBig(m)
	_, rest := quotient.QuoRem(x, y, new(big.Int))
	switch sign := x.Sign() * y.Sign(); {
	case rest.Sign() == 0:
	case mode == decimal.Unnecessary:
		return vm.Value{}, exception.New(vm.Arithmetic, "Rounding necessary")
	case mode.Increments(sign < 0, quotient.Bit(0) == 1, rest.Lsh(rest, 1).CmpAbs(y)):
		quotient.Add(quotient, rest.SetInt64(int64(sign)))
	}
	return result, nil
}

func badNumber(message string) error {
	return &exception.Error{Class: exception.NumberFormat, Message: message}
}

func cutSign(text string) string {
	if strings.HasPrefix(text, "-") || strings.HasPrefix(text, "+") {
		return text[1:]
	}
	return text
}

func parseBig(z *big.Int, text string, radix int) error {
	digits := cutSign(text)
	switch {
	case radix < 2 || radix > 36:
		return badNumber("Radix out of range")
	case strings.ContainsAny(digits, "+-"):
		return badNumber("Illegal embedded sign character")
	case digits == "":
		return badNumber("Zero length BigInteger")
	}
	if _, ok := z.SetString(text, radix); ok {
		return nil
	}
	// Java reads as many digits at a time as fit an int, and names the first bad group.
	size := int(31 / math.Log2(float64(radix)+1e-9))
	digits = strings.TrimLeft(digits, "0")
	group := digits[:(len(digits)-1)%size+1]
	for ; len(digits) > len(group); digits, group = digits[len(group):], digits[len(group):][:size] {
		if _, err := strconv.ParseInt(group, radix, 32); err != nil {
			break
		}
	}
	return badNumber(`For input string: "` + group + `"`)
}

func setDecimal(this *vm.Object, unscaled vm.Value, scale int) (vm.Value, error) {
	this.SetField("unscaled", unscaled)
	this.SetField("scale", vm.Int(scale))
	return vm.Value{}, nil
}

func declareBigDecimal(c *vm.Natives) {
	c.Method("public BigDecimal(String text)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		text, exponent, err := a[1].Str(), int64(0), error(nil)
		if e := strings.IndexAny(text, "eE"); e >= 0 {
			exponent, err = strconv.ParseInt(text[e+1:], 10, 32)
			text = text[:e]
		}
		whole, fraction, _ := strings.Cut(text, ".")
		unscaled, z := newBig(m)
		if _, ok := z.SetString(whole+fraction, 10); !ok || err != nil || cutSign(fraction) != fraction {
			return vm.Value{}, badNumber("")
		}
		return setDecimal(a[0].R, unscaled, len(fraction)-int(exponent))
	})
	c.Method("public BigDecimal(double value)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		f := a[1].Double()
		if math.IsNaN(f) || math.IsInf(f, 0) {
			return vm.Value{}, badNumber("Infinite or NaN")
		}
		unscaled, z := newBig(m)
		fraction, exponent := math.Frexp(f)
		if f == 0 {
			return setDecimal(a[0].R, unscaled, 0)
		}
		mantissa := int64(fraction * (1 << 53))
		zeros := bits.TrailingZeros64(uint64(mantissa))
		z.SetInt64(mantissa >> zeros)
		if exponent += zeros - 53; exponent >= 0 {
			z.Lsh(z, uint(exponent))
			return setDecimal(a[0].R, unscaled, 0)
		}
		multiplyByPower(z, 5, -exponent)
		return setDecimal(a[0].R, unscaled, -exponent)
	})
}
