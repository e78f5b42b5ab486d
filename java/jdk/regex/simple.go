package regex

import "unicode/utf16"

// A run matches from min to max characters of one class. With max 0, it only marks the bound of a group.
type run struct {
	latin    [256]bool
	class    set
	min, max int
	bound    int // the index in Spans that it sets, or 0
}

// simple is a pattern that needs no backtracking: runs in a row, none of which can take a character
// that the next must have. Literals, \s+, [^a-z], \s*,\s*, ^-?\d+$ and (\S+) \[([^]]*)] are all simple.
type simple struct {
	runs           []run
	atStart, atEnd bool // ^ and $

	open   set // what the last runs, which may stop early, could also take
	groups int
}

const maxRuns = 128

func (n node) is(literal string) bool { return n.literal == literal && n.min == 1 && n.max == 1 }

// simplify returns nil if the pattern needs the engine.
func simplify(branches [][]node) *simple {
	if len(branches) != 1 {
		return nil
	}
	var s simple
	nodes := branches[0]
	if s.atStart = len(nodes) > 0 && nodes[0].is(`\A`); s.atStart {
		nodes = nodes[1:]
	}
	if s.atEnd = len(nodes) > 0 && nodes[len(nodes)-1].is(finalLineEnd+outsideCRLF); s.atEnd {
		nodes = nodes[:len(nodes)-1]
	}
	if !s.add(nodes) || s.atEnd && len(s.open.intersect(spans(lineEnds))) > 0 {
		return nil
	}
	return &s
}

// add appends the runs of nodes, and reports whether the pattern is still simple.
func (s *simple) add(nodes []node) bool {
	for _, n := range nodes {
		switch {
		case len(s.runs) > maxRuns:
			return false
		case n.is("(") && len(n.branches) == 1:
			s.groups++
			bound := 2 * s.groups
			if s.runs = append(s.runs, run{bound: bound}); !s.add(n.branches[0]) {
				return false
			}
			s.runs = append(s.runs, run{bound: bound + 1})
		case n.literal != "" || n.mode == '?' || len(s.open.intersect(n.class)) > 0:
			return false
		default:
			s.addRun(n)
		}
	}
	return true
}

func (s *simple) addRun(n node) {
	if n.min > 0 {
		s.open = nil
	}
	if n.max > n.min {
		s.open = s.open.union(n.class)
	}
	r := run{class: n.class, min: n.min, max: n.max}
	for c := range r.latin {
		r.latin[c] = n.class.has(rune(c))
	}
	s.runs = append(s.runs, r)
}

// take returns where the run ends if it starts at pos, or -1.
func (r *run) take(text *Text, pos int) int {
	count := 0
	if text.Wide == nil {
		for rest := text.Latin[pos:]; count < len(rest) && count < r.max && r.latin[rest[count]]; {
			count++
		}
		pos += count
	}
	for ; pos < len(text.Wide) && count < r.max; count++ {
		c := codePoint(text.Wide, pos)
		if c < 256 && !r.latin[c] || c >= 256 && !r.class.has(c) {
			break
		}
		pos += units(c)
	}
	if count < r.min {
		return -1
	}
	return pos
}

// matchAt reports whether a match starts at pos, and if so leaves its bounds in spans.
func (s *simple) matchAt(text *Text, pos int, spans []int) bool {
	if s.atStart && pos > 0 {
		return false
	}
	spans[0] = pos
	for i := range s.runs {
		if r := &s.runs[i]; r.bound > 0 {
			spans[r.bound] = pos
		} else if pos = r.take(text, pos); pos < 0 {
			return false
		}
	}
	spans[1] = pos
	return !s.atEnd || text.endsLineAt(pos)
}

// find is matchAt for the first match at or after pos.
func (s *simple) find(text *Text, pos int, spans []int) bool {
	var first *[256]bool
	if len(s.runs) > 0 && s.runs[0].min > 0 && text.Wide == nil {
		first = &s.runs[0].latin
	}
	for length := text.Len(); pos <= length; pos++ {
		if first != nil {
			for latin := text.Latin; pos < len(latin) && !first[latin[pos]]; {
				pos++
			}
		}
		if s.matchAt(text, pos, spans) {
			return true
		}
	}
	return false
}

// endsLineAt reports whether $ holds at pos.
func (t *Text) endsLineAt(pos int) bool {
	switch t.Len() - pos {
	case 0:
		return true
	case 1:
		c := t.At(pos)
		return c == '\n' && (pos == 0 || t.At(pos-1) != '\r') || c == '\r' || c == 0x85 || c|1 == 0x2029
	case 2:
		return t.At(pos) == '\r' && t.At(pos+1) == '\n'
	}
	return false
}

// codePoint returns the character at i, which may be half of a pair that lacks its other half.
func codePoint(wide []uint16, i int) rune {
	c := rune(wide[i])
	if c&0xfc00 == 0xd800 && i+1 < len(wide) && wide[i+1]&0xfc00 == 0xdc00 {
		return utf16.DecodeRune(c, rune(wide[i+1]))
	}
	return c
}

func units(c rune) int {
	if c > 0xffff {
		return 2
	}
	return 1
}
