// Package elementary computes exp, log, pow and the trigonometric functions, all but always to the
// nearest double.
//
// Go's own are off by one in the last place too often, and differently on each processor. Java's
// nearly always give the nearest, so this is what makes a job's printed digits match everywhere.
package elementary

// pair is the unrounded sum of two doubles: about 104 bits. The conversions to float64 below
// keep the compiler from fusing a product into a sum.
type pair struct{ hi, lo float64 }

func exactly(x float64) pair { return pair{x, 0} }

func sum(a, b float64) pair {
	s := a + b
	part := s - a
	return pair{s, (a - (s - part)) + (b - part)}
}

// halves splits x into two parts of 26 bits, whose products are exact.
func halves(x float64) (hi, lo float64) {
	scaled := float64(x * (1<<27 + 1))
	hi = scaled - (scaled - x)
	return hi, x - hi
}

func product(a, b float64) pair {
	p := float64(a * b)
	aHi, aLo := halves(a)
	bHi, bLo := halves(b)
	return pair{p, ((aHi*bHi - p) + aHi*bLo + aLo*bHi) + aLo*bLo}
}

func (a pair) neg() pair { return pair{-a.hi, -a.lo} }

func (a pair) add(b pair) pair {
	s := sum(a.hi, b.hi)
	return sum(s.hi, s.lo+a.lo+b.lo)
}

func (a pair) sub(b pair) pair { return a.add(b.neg()) }

func (a pair) mul(b pair) pair {
	p := product(a.hi, b.hi)
	return sum(p.hi, p.lo+float64(a.hi*b.lo)+float64(a.lo*b.hi))
}

func (a pair) div(b pair) pair {
	q := a.hi / b.hi
	return sum(q, a.sub(b.mul(exactly(q))).hi/b.hi)
}

// scale multiplies by a power of two.
func (a pair) scale(by float64) pair { return pair{a.hi * by, a.lo * by} }
