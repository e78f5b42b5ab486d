package regex

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// span is the code points from lo to hi, inclusive.
type span struct{ lo, hi rune }

// set is a character class: spans in order that neither touch nor overlap.
type set []span

// spans makes a set from pairs of first and last characters, such as "azAZ".
func spans(pairs string) set {
	var s set
	for pair := range slices.Chunk([]rune(pairs), 2) {
		s = append(s, span{pair[0], pair[1]})
	}
	return s.normalized()
}

func tables(all ...*unicode.RangeTable) set {
	var s set
	add := func(lo, hi, stride rune) {
		if stride == 1 {
			s = append(s, span{lo, hi})
			return
		}
		for r := lo; r <= hi; r += stride {
			s = append(s, span{r, r})
		}
	}
	for _, table := range all {
		for _, r := range table.R16 {
			add(rune(r.Lo), rune(r.Hi), rune(r.Stride))
		}
		for _, r := range table.R32 {
			add(rune(r.Lo), rune(r.Hi), rune(r.Stride))
		}
	}
	return s.normalized()
}

// normalized sorts and merges s in place.
func (s set) normalized() set {
	slices.SortFunc(s, func(a, b span) int { return int(a.lo - b.lo) })
	merged := s[:0]
	for _, next := range s {
		if last := len(merged) - 1; last >= 0 && next.lo <= merged[last].hi+1 {
			merged[last].hi = max(merged[last].hi, next.hi)
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}

func (s set) union(other set) set { return slices.Concat(s, other).normalized() }

func (s set) intersect(other set) set { return s.negated().union(other.negated()).negated() }

func (s set) negated() set {
	var gaps set
	next := rune(0)
	for _, r := range s {
		if r.lo > next {
			gaps = append(gaps, span{next, r.lo - 1})
		}
		next = r.hi + 1
	}
	if next <= unicode.MaxRune {
		gaps = append(gaps, span{next, unicode.MaxRune})
	}
	return gaps
}

func (s set) has(r rune) bool {
	lo, hi := 0, len(s)
	for lo < hi {
		switch mid := (lo + hi) / 2; {
		case r < s[mid].lo:
			hi = mid
		case r > s[mid].hi:
			lo = mid + 1
		default:
			return true
		}
	}
	return false
}

// folded adds the other cases of the letters in s, up to the code point limit.
func (s set) folded(limit rune) set {
	var others set
	for _, r := range s {
		for c := r.lo; c <= min(r.hi, limit); c++ {
			for other := unicode.SimpleFold(c); other != c; other = unicode.SimpleFold(other) {
				if other <= limit {
					others = append(others, span{other, other})
				}
			}
		}
	}
	return s.union(others)
}

// String returns s in regexp2's syntax.
func (s set) String() string {
	switch {
	case len(s) == 0:
		return `(?:(?!))`
	case len(s) == 1 && s[0].lo == s[0].hi:
		return fmt.Sprintf(`\x{%x}`, s[0].lo)
	}
	var b strings.Builder
	for _, r := range s {
		fmt.Fprintf(&b, `\x{%x}-\x{%x}`, r.lo, r.hi)
	}
	return "[" + b.String() + "]"
}
