package elementary

import "math"

var (
	one   = exactly(1)
	ln2   = pair{math.Ln2, 2.3190468138462996e-17}
	log10 = pair{math.Log10E, 1.098319650216765e-17} // of e
	sixth = pair{1.0 / 6, 9.25185853854297e-18}
)

// smallExpm1 returns e**x - 1 for |x| up to 0.4: a short series for x/32, doubled five times.
func smallExpm1(x pair) pair {
	const halvings = 5
	x = x.scale(1.0 / (1 << halvings))
	var tail float64
	for n := 11.0; n >= 4; n-- {
		tail = float64((tail+1)*x.hi) / n
	}
	series := sixth.add(exactly(tail / 6)).mul(x).add(exactly(0.5))
	y := series.mul(x).mul(x).add(x)
	for range halvings {
		y = y.mul(y).add(y.scale(2))
	}
	return y
}

// exp returns e**x as a fraction near 1 and a power of two.
func exp(x pair) (fraction pair, exponent int) {
	k := math.RoundToEven(x.hi * math.Log2E)
	return smallExpm1(x.sub(ln2.mul(exactly(k)))).add(one), int(k)
}

// expLimit is beyond where e**x overflows or underflows.
const expLimit = 800

// Exp returns e**x.
func Exp(x float64) float64 {
	if !(math.Abs(x) < expLimit) {
		return math.Exp(x)
	}
	fraction, exponent := exp(exactly(x))
	return math.Ldexp(fraction.hi, exponent)
}

// log improves Go's logarithm of a positive, finite x by one step of Newton's method.
func log(x float64) pair {
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = 2*fraction, exponent-1
	}
	guess := math.Log(fraction)
	correction := smallExpm1(exactly(-guess)).mul(exactly(fraction)).add(exactly(fraction - 1))
	return exactly(guess).add(correction).add(ln2.mul(exactly(float64(exponent))))
}

func isPositive(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

// Log returns the natural logarithm.
func Log(x float64) float64 {
	if !isPositive(x) {
		return math.Log(x)
	}
	return log(x).hi
}

// Log10 returns the decimal logarithm.
func Log10(x float64) float64 {
	if !isPositive(x) {
		return math.Log(x)
	}
	return log(x).mul(log10).hi
}

// Pow returns x**y, with Java's special cases.
func Pow(x, y float64) float64 {
	size := math.Abs(x)
	switch {
	case y == 2:
		return x * x
	case y != y, size == 1 && math.IsInf(y, 0):
		return math.NaN()
	case !isPositive(size) || !isPositive(math.Abs(y)) || size == 1 || x < 0 && y != math.Trunc(y):
		return math.Pow(x, y)
	}
	power := log(size)
	if math.Abs(power.hi*y) >= expLimit {
		return math.Pow(x, y)
	}
	fraction, exponent := exp(power.mul(exactly(y)))
	if x < 0 && math.Mod(y, 2) != 0 {
		fraction = fraction.neg()
	}
	return math.Ldexp(fraction.hi, exponent)
}
