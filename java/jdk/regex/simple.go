package regex

import "unicode/utf16"

// A run matches from min to max characters of one class.
type run struct {
	latin    [256]bool
	class    set
	min, max int
}

// simple is a pattern that needs no backtracking: runs in a row, none of which can take
// a character that the next must have. Literals, \s+, [^a-z], \s*,\s* and ^-?\d+$ are all simple.
type simple struct {
	runs           []run
	atStart, atEnd bool // ^ and $
}

const maxRuns = 32

// simplify returns nil if the pattern needs the engine.
func simplify(branches [][]node) *simple {
	if len(branches) != 1 || len(branches[0]) > maxRuns {
		return nil
	}
	var s simple
	var open set // what the runs that may stop early could also take
	for i, n := range branches[0] {
		switch once := n.min == 1 && n.max == 1; {
		case i == 0 && once && n.literal == `\A`:
			s.atStart = true
			continue
		case i == len(branches[0])-1 && once && n.literal == finalLineEnd+outsideCRLF:
			s.atEnd = true
			if len(open.intersect(spans(lineEnds))) > 0 {
				return nil
			}
			continue
		case n.literal != "" || n.mode == '?' || len(open.intersect(n.class)) > 0:
			return nil
		}
		if n.min > 0 {
			open = nil
		}
		if n.max > n.min {
			open = open.union(n.class)
		}
		r := run{class: n.class, min: n.min, max: n.max}
		for c := range r.latin {
			r.latin[c] = n.class.has(rune(c))
		}
		s.runs = append(s.runs, r)
	}
	return &s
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

// matchAt returns the end of the match that starts at pos, or -1.
func (s *simple) matchAt(text *Text, pos int) int {
	if s.atStart && pos > 0 {
		return -1
	}
	for i := range s.runs {
		if pos = s.runs[i].take(text, pos); pos < 0 {
			return -1
		}
	}
	if s.atEnd && !text.endsLineAt(pos) {
		return -1
	}
	return pos
}

// find returns the first match at or after pos; start is -1 if there is none.
func (s *simple) find(text *Text, pos int) (start, end int) {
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
		if end := s.matchAt(text, pos); end >= 0 {
			return pos, end
		}
	}
	return -1, -1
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
