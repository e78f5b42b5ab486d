package elementary

import "math"

// Java's hyperbolic functions are the usual identities in plain doubles, so these are too.

// saturated is where e**-x no longer counts beside e**x.
const saturated = 22

// halfExp returns e**x / 2, even if e**x alone would overflow.
func halfExp(x float64) float64 {
	if x < 709 {
		return Exp(x) / 2
	}
	root := Exp(x / 2)
	return root / 2 * root
}

// Sinh returns the hyperbolic sine.
func Sinh(x float64) float64 {
	size := math.Abs(x)
	switch t := math.Expm1(size); {
	case size < tiny:
		return x
	case size < 1:
		return math.Copysign((2*t-t*t/(t+1))/2, x)
	case size < saturated:
		return math.Copysign((t+t/(t+1))/2, x)
	}
	return math.Copysign(halfExp(size), x)
}

// Cosh returns the hyperbolic cosine.
func Cosh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < math.Ln2/2:
		t := math.Expm1(size)
		return 1 + t*t/(2*(1+t))
	case size < saturated:
		t := Exp(size)
		return t/2 + 0.5/t
	default:
		return halfExp(size)
	}
}

// Tanh returns the hyperbolic tangent.
func Tanh(x float64) float64 {
	size := math.Abs(x)
	if size >= 1 {
		return math.Copysign(1-2/(math.Expm1(2*size)+2), x)
	}
	t := math.Expm1(-2 * size)
	return math.Copysign(t/(t+2), x)
}
