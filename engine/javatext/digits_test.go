package javatext

import (
	"math/rand/v2"
	"testing"
)

func TestFewDecimalsGetJavasDigits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range int64(100_000) {
		for _, n := range []int64{i + 1, 1 + random.Int64N(1e11>>random.IntN(20)), 100 * (1 + random.Int64N(1e9))} {
			f := float64(n) / 1e4
			got, point := Digits(nil, f, 64)
			if want, wantPoint := anyDigits(nil, f, 64); string(got) != string(want) || point != wantPoint {
				t.Fatalf("%v: got %s and %d, want %s and %d", f, got, point, want, wantPoint)
			}
		}
	}
}
