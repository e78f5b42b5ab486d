package elementary

import "math"

// halfPi is π/2 in three parts.
var halfPi = [...]float64{math.Pi / 2, 6.123233995736766e-17, -1.4973849048591698e-33}

// sinCos is for |x| below hugeAngle.
func sinCos(x float64) (sin, cos pair) {
	quarters := math.RoundToEven(x * (2 / math.Pi))
	r := exactly(x)
	for _, part := range halfPi {
		r = r.sub(product(quarters, part))
	}
	square := r.mul(r)
	sin, cos = series(square, 1).mul(r), series(square, 0)
	for range int64(quarters) & 3 {
		sin, cos = cos, sin.neg()
	}
	return sin, cos
}

// series sums Taylor's series of cos x for odd = 0, or of sin(x)/x for odd = 1.
// Only its first terms need more than a double.
func series(square pair, odd float64) pair {
	tail, n := 1.0, 24+odd
	for ; n > 9; n -= 2 {
		tail = 1 - float64(tail*square.hi)/(n*(n-1))
	}
	total := exactly(tail)
	for ; n > 1; n -= 2 {
		total = one.sub(total.mul(square).div(exactly(n * (n - 1))))
	}
	return total
}

const (
	tiny      = 0x1p-28 // where sin and tan round to x, and cos to 1
	hugeAngle = 1 << 45
)

func isOrdinaryAngle(x float64) bool { return math.Abs(x) > tiny && math.Abs(x) < hugeAngle }

// Sin returns the sine.
func Sin(x float64) float64 {
	if !isOrdinaryAngle(x) {
		return math.Sin(x)
	}
	sin, _ := sinCos(x)
	return sin.hi
}

// Cos returns the cosine.
func Cos(x float64) float64 {
	if !isOrdinaryAngle(x) {
		return math.Cos(x)
	}
	_, cos := sinCos(x)
	return cos.hi
}

// Tan returns the tangent.
func Tan(x float64) float64 {
	if !isOrdinaryAngle(x) {
		return math.Tan(x)
	}
	sin, cos := sinCos(x)
	return sin.div(cos).hi
}

// angle improves Go's angle of the point (x, y) by one step of Newton's method.
func angle(y, x pair) float64 {
	guess := math.Atan2(y.hi, x.hi)
	if !isOrdinaryAngle(guess) || !isSafe(x.hi) || !isSafe(y.hi) {
		return guess
	}
	sin, cos := sinCos(guess)
	return guess + y.mul(cos).sub(x.mul(sin)).hi/x.mul(cos).add(y.mul(sin)).hi
}

// isSafe reports whether x is far enough from overflow and underflow to be squared as a pair.
func isSafe(x float64) bool { return math.Abs(x) > 0x1p-400 && math.Abs(x) < 0x1p400 }

func sqrt(x pair) pair {
	root := math.Sqrt(x.hi)
	if !isPositive(root) {
		return exactly(root)
	}
	return sum(root, x.sub(product(root, root)).hi/(2*root))
}

// Atan2 returns the angle of the point (x, y).
func Atan2(y, x float64) float64 { return angle(exactly(y), exactly(x)) }

// Atan returns the arc tangent.
func Atan(x float64) float64 { return angle(exactly(x), one) }

// Asin returns the arc sine.
func Asin(x float64) float64 { return angle(exactly(x), sqrt(one.sub(product(x, x)))) }

// Acos returns the arc cosine.
func Acos(x float64) float64 { return angle(sqrt(one.sub(product(x, x))), exactly(x)) }

// Hypot returns the distance of the point (x, y) from the origin.
func Hypot(x, y float64) float64 {
	if !isSafe(x) || !isSafe(y) {
		return math.Hypot(x, y)
	}
	return sqrt(product(x, x).add(product(y, y))).hi
}
