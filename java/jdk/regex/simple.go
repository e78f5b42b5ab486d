package regex

// simple is a pattern that repeats no group and looks neither ahead nor back: classes, alternatives,
// ^ and $. Most jobs' are, and matching them here is several times faster than in the engine.
type simple struct {
	steps  []step
	groups int
}

type stepKind uint8

const (
	takeRun   stepKind = iota // from min to max characters of a class
	setBound                  // of a group
	fork                      // try what follows, and failing that go on at target
	jump                      // to target
	textStart                 // ^
	lineEnd                   // $
)

type step struct {
	kind stepKind
	run
	target int // a step; for a bound, an index in Spans
	// A fork forgets the groups of its alternatives, which have these indexes in Spans.
	firstSpan, endSpan int
}

type run struct {
	latin    *[256]bool
	class    set
	min, max int
	mode     rune // as in a node
}

const maxSteps = 256

func (n node) is(literal string) bool { return n.literal == literal && n.min == 1 && n.max == 1 }

// simplify returns nil if the pattern needs the engine.
func simplify(branches [][]node) *simple {
	s := &simple{}
	if !s.addChoice(branches) {
		return nil
	}
	return s
}

// addChoice and the next two append steps, and report whether the pattern is still simple.
func (s *simple) addChoice(branches [][]node) bool {
	var forks, jumps []int
	firstSpan := 2*s.groups + 2
	for i, nodes := range branches {
		last := i == len(branches)-1
		if !last {
			forks, s.steps = append(forks, len(s.steps)), append(s.steps, step{kind: fork})
		}
		for _, n := range nodes {
			if len(s.steps) > maxSteps || !s.add(n) {
				return false
			}
		}
		if !last {
			jumps, s.steps = append(jumps, len(s.steps)), append(s.steps, step{kind: jump})
		}
	}
	for i := range forks {
		s.steps[forks[i]] = step{kind: fork, target: jumps[i] + 1, firstSpan: firstSpan, endSpan: 2*s.groups + 2}
		s.steps[jumps[i]].target = len(s.steps)
	}
	return len(s.steps) <= maxSteps
}

func (s *simple) add(n node) bool {
	switch {
	case n.branches != nil && n.min == 0 && n.max == 1 && n.mode == 0:
		n.min = 1
		return s.addChoice([][]node{{n}, nil})
	case n.branches != nil:
		return n.mode != '+' && (n.is("(") && s.addGroup(n.branches) || n.is("(?:") && s.addChoice(n.branches))
	case n.is(`\A`):
		s.steps = append(s.steps, step{kind: textStart})
	case n.is(finalLineEnd + outsideCRLF):
		s.steps = append(s.steps, step{kind: lineEnd})
	case n.literal != "":
		return false
	default:
		r := run{new([256]bool), n.class, n.min, n.max, n.mode}
		for c := range r.latin {
			r.latin[c] = n.class.has(rune(c))
		}
		s.steps = append(s.steps, step{run: r})
	}
	return true
}

func (s *simple) addGroup(branches [][]node) bool {
	s.groups++
	bound := 2 * s.groups
	s.steps = append(s.steps, step{kind: setBound, target: bound})
	isSimple := s.addChoice(branches)
	s.steps = append(s.steps, step{kind: setBound, target: bound + 1})
	return isSimple
}
