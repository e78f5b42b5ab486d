package regex

import "unicode/utf16"

// search is one use of a simple pattern.
type search struct {
	steps []step
	text  *Text
	spans []int
	whole bool
	// effort is how many more characters may be looked at. Below zero the search fails, and the
	// engine, which can be stopped, must make it again.
	effort int
}

// find looks for a match at pos, or if it may be anywhere the first from there on.
func (s *search) find(pos int, anywhere bool) bool {
	var first *[256]bool
	if len(s.steps) > 0 && s.steps[0].min > 0 && s.text.Wide == nil && anywhere {
		first = s.steps[0].latin
	}
	anywhere = anywhere && (len(s.steps) == 0 || s.steps[0].kind != textStart)
	for length := s.text.Len(); pos <= length && s.effort >= 0; pos++ {
		if first != nil {
			for latin := s.text.Latin; pos < len(latin) && !first[latin[pos]]; {
				pos++
			}
		}
		if s.spans[0] = pos; s.match(0, pos) {
			return true
		} else if !anywhere {
			break
		}
	}
	return false
}

// match reports whether the steps from one on match at pos, and if so leaves their bounds in spans.
func (s *search) match(at, pos int) bool {
	for s.effort--; at < len(s.steps) && s.effort >= 0; at++ {
		switch step := &s.steps[at]; step.kind {
		case takeRun:
			least := s.take(&step.run, pos, step.min, step.min)
			if least >= 0 && step.max > step.min {
				return s.matchLonger(at, least)
			} else if pos = least; pos < 0 {
				return false
			}
		case setBound:
			s.spans[step.target] = pos
		case fork:
			if s.forget(step); s.match(at+1, pos) {
				return true
			}
			s.forget(step)
			at = step.target - 1
		case jump:
			at = step.target - 1
		default:
			if step.kind == textStart && pos > 0 || step.kind == lineEnd && !s.text.endsLineAt(pos) {
				return false
			}
		}
	}
	s.spans[1] = pos
	return s.effort >= 0 && (!s.whole || pos == s.text.Len())
}

func (s *search) forget(fork *step) {
	for i := fork.firstSpan; i < fork.endSpan; i++ {
		s.spans[i] = -1
	}
}

// matchLonger is match for a run that has taken the least it must, up to least.
func (s *search) matchLonger(at, least int) bool {
	r := &s.steps[at].run
	spare := r.max - r.min
	if r.mode == '?' {
		for pos := least; !s.match(at+1, pos); spare-- {
			if pos = s.take(r, pos, 1, min(spare, 1)); pos < 0 || s.effort < 0 {
				return false
			}
		}
		return true
	}
	for pos := s.take(r, least, 0, spare); !s.match(at+1, pos); pos-- {
		if pos == least || r.mode == '+' || s.effort < 0 {
			return false
		} else if pos-2 >= least && s.text.Wide != nil && codePoint(s.text.Wide, pos-2) > 0xffff {
			pos--
		}
	}
	return true
}

// take returns where from least to most characters of a run end if they start at pos, or -1.
func (s *search) take(r *run, pos, least, most int) int {
	text, count := s.text, 0
	if text.Wide == nil {
		for rest := text.Latin[pos:]; count < len(rest) && count < most && r.latin[rest[count]]; {
			count++
		}
		pos += count
	}
	for ; pos < len(text.Wide) && count < most; count++ {
		c := codePoint(text.Wide, pos)
		if c < 256 && !r.latin[c] || c >= 256 && !r.class.has(c) {
			break
		}
		pos += units(c)
	}
	if s.effort -= count; count < least {
		return -1
	}
	return pos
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
