package text

import (
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/jdk/regex"
	"github.com/mrplay/mrplay/java/vm"
)

// matcher is the state of a java.util.regex.Matcher. It searches only the region, and counts from its start.
type matcher struct {
	regex.Matcher
	text  *vm.Object
	from  int // the region's start in text
	next  int // where the next find starts
	found bool
}

func matcherOf(v vm.Value) *matcher { return v.R.Data().(*matcher) }

func (s *matcher) search(mode regex.Mode, start int) (_ vm.Value, err error) {
	if s.found, err = s.Search(mode, start); s.found {
		s.next = s.Next()
	}
	return vm.Bool(s.found), err
}

// bounds returns where a group of the last match lies in the text, or -1 twice. With no argument it is group 0.
func (s *matcher) bounds(a []vm.Value, complaint string) (start, end int, err error) {
	group := 0
	if len(a) > 1 {
		group = a[1].Int()
	}
	switch {
	case !s.found:
		return -1, -1, exception.New(vm.IllegalState, "%s", complaint)
	case group < 0 || group >= len(s.Spans)/2:
		return -1, -1, exception.New(vm.IndexOutOfBounds, "No group %d", group)
	case s.Spans[2*group] < 0:
		return -1, -1, nil
	}
	return s.from + s.Spans[2*group], s.from + s.Spans[2*group+1], nil
}

func declareMatcher(c *vm.Natives) {
	vm.Holds[matcher](c)
	c.Method("private void bind(Pattern pattern, String text, int from, int to, boolean restart)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		s, units := matcherOf(a[0]), unitsOf(a[2].R)
		if s.text, s.from, s.found = a[2].R, a[3].Int(), false; a[5].Bool() {
			s.next = 0
		}
		bind(m, &s.Matcher, patternOf(a[1]), units.Slice(s.from, a[4].Int()))
		return vm.Value{}, nil
	})
	c.Method("public boolean matches()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return matcherOf(a[0]).search(regex.Whole, 0)
	})
	c.Method("public boolean lookingAt()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return matcherOf(a[0]).search(regex.Prefix, 0)
	})
	c.Method("public boolean find()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		s := matcherOf(a[0])
		return s.search(regex.Anywhere, s.next)
	})
	c.Method("private boolean findFrom(int start)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return matcherOf(a[0]).search(regex.Anywhere, a[1].Int())
	})
	c.Method("private boolean found()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return vm.Bool(matcherOf(a[0]).found), nil })
	c.Method("private void copyMatch(Matcher other)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		s, other := matcherOf(a[0]), matcherOf(a[1])
		s.found = other.found
		copy(s.Spans, other.Spans)
		return vm.Value{}, nil
	})
	c.Method("private String expand(String replacement)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		chars, err := matcherOf(a[0]).Expand(nil, unitsOf(a[1].R))
		return vm.Ref(m.NewStringUTF16(chars)), err
	})
	c.Method("private String replace(String replacement, boolean all)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		s := matcherOf(a[0])
		return replace(m, &s.Matcher, s.text, a[1].R, a[2].Bool())
	})
	for _, parameters := range []string{"()", "(int group)"} {
		declareGroups(c, parameters)
	}
}

func declareGroups(c *vm.Natives, parameters string) {
	c.Method("public int start"+parameters, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		start, _, err := matcherOf(a[0]).bounds(a, "No match available")
		return vm.Int(start), err
	})
	c.Method("public int end"+parameters, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		_, end, err := matcherOf(a[0]).bounds(a, "No match available")
		return vm.Int(end), err
	})
	c.Method("public String group"+parameters, func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		s := matcherOf(a[0])
		start, end, err := s.bounds(a, "No match found")
		if start < 0 {
			return vm.Value{}, err
		}
		return vm.Ref(m.Substring(s.text, start, end)), nil
	})
}
