package text

import (
	"errors"
	"math"
	"unsafe"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/jdk/regex"
	"github.com/mrplay/mrplay/java/vm"
)

type patternKey struct {
	source string // the bytes of the String
	wide   bool
	flags  int
}

// regexState is a run's compiled patterns, and the memory that one-off searches reuse.
type regexState struct {
	patterns cache[patternKey, *regex.Pattern]
	recent   [4]struct { // by the identity of the String, without flags
		source  *vm.Object
		pattern *regex.Pattern
	}
	matcher regex.Matcher
	pieces  []int
	chars   []uint16
}

func (s *regexState) compile(m *vm.Machine, source *vm.Object, flags int) (*regex.Pattern, error) {
	for i := range s.recent {
		if entry := &s.recent[i]; entry.source == source && source != nil && flags == 0 {
			return entry.pattern, nil
		}
	}
	units := unitsOf(source)
	key := patternKey{wide: units.Wide != nil, flags: flags}
	if key.source, _ = source.ASCII(); key.wide {
		key.source = unsafe.String((*byte)(unsafe.Pointer(&units.Wide[0])), 2*len(units.Wide))
	}
	pattern := s.patterns.values[key]
	if pattern == nil {
		var err error
		if pattern, err = regex.Compile(units, flags); err != nil {
			return nil, syntaxException(m, source, err)
		}
		s.patterns.put(key, pattern)
	}
	if flags == 0 {
		copy(s.recent[1:], s.recent[:])
		s.recent[0].source, s.recent[0].pattern = source, pattern
	}
	return pattern, nil
}

func syntaxException(m *vm.Machine, source *vm.Object, err error) error {
	mistake, ok := errors.AsType[*regex.SyntaxError](err)
	if !ok {
		return err
	}
	thrown, err := m.New(m.Class("java.util.regex.PatternSyntaxException"), "<init>(java.lang.String,java.lang.String,int)",
		m.Str(mistake.Description), vm.Ref(source), vm.Int(mistake.Index))
	if err != nil {
		return err
	}
	return m.Throw(thrown)
}

// bind readies a matcher, so that the host can stop its long searches.
func bind(m *vm.Machine, matcher *regex.Matcher, pattern *regex.Pattern, text regex.Text) {
	state := vm.State[regexState](m)
	if state.matcher.Stopped == nil && m.Host.Poll != nil {
		// Not m.Poll, which would move the program's clock by an amount that depends on the real one.
		state.matcher.Stopped = func() error {
			if err := m.Host.Poll(m); err != nil {
				return m.Halt(err)
			}
			return nil
		}
	}
	matcher.Stopped = state.matcher.Stopped
	matcher.Reset(pattern, text)
}

// searching returns the run's spare matcher, set to search a String for a pattern that is another.
func searching(m *vm.Machine, text, source *vm.Object) (*regex.Matcher, error) {
	state := vm.State[regexState](m)
	pattern, err := state.compile(m, source, 0)
	if err == nil {
		bind(m, &state.matcher, pattern, unitsOf(text))
	}
	return &state.matcher, err
}

func replace(m *vm.Machine, matcher *regex.Matcher, text, replacement *vm.Object, all bool) (vm.Value, error) {
	state := vm.State[regexState](m)
	limit := int(min(m.Host.MaxMemory/8, math.MaxInt32))
	chars, replaced, err := matcher.Replace(state.chars[:0], unitsOf(replacement), all, limit)
	if len(chars) > limit {
		return vm.Value{}, exception.New(vm.OutOfMemory, "Java heap space")
	}
	if cap(chars) <= maxScratch {
		state.chars = chars
	}
	if err != nil || !replaced {
		return vm.Ref(text), err
	}
	return vm.Ref(m.NewStringUTF16(chars)), nil
}

// maxScratch is the most elements that a buffer keeps between calls.
const maxScratch = 1 << 16

func declareStringRegex(c *vm.Natives) {
	c.Method("public boolean matches(String regex)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		matcher, err := searching(m, a[0].R, a[1].R)
		if err != nil {
			return vm.Value{}, err
		}
		found, err := matcher.Matches()
		return vm.Bool(found), err
	})
	replacer := func(all bool) vm.Native {
		return func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			matcher, err := searching(m, a[0].R, a[1].R)
			if err != nil {
				return vm.Value{}, err
			}
			return replace(m, matcher, a[0].R, a[2].R, all)
		}
	}
	c.Method("public String replaceAll(String regex, String replacement)", replacer(true))
	c.Method("public String replaceFirst(String regex, String replacement)", replacer(false))
	c.Method("private String[] splitByPattern(String regex, int limit)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		matcher, err := searching(m, a[0].R, a[1].R)
		if err != nil {
			return vm.Value{}, err
		}
		return split(m, matcher, a[0].R, a[2].Int())
	})
}

func split(m *vm.Machine, matcher *regex.Matcher, text *vm.Object, limit int) (vm.Value, error) {
	state := vm.State[regexState](m)
	pieces, err := matcher.Split(state.pieces[:0], limit)
	if err != nil {
		return vm.Value{}, err
	}
	if cap(pieces) <= maxScratch {
		state.pieces = pieces
	}
	if err := m.Reserve(len(pieces) / 2 * vm.StringSize); err != nil {
		return vm.Value{}, err
	}
	array, err := m.NewArray(text.Class().ArrayOf(), len(pieces)/2)
	if err != nil {
		return vm.Value{}, err
	}
	for i, strings := 0, array.Refs(); i < len(strings); i++ {
		strings[i] = m.Substring(text, pieces[2*i], pieces[2*i+1])
	}
	return vm.Ref(array), nil
}

func patternOf(v vm.Value) *regex.Pattern { return v.R.Data().(*regex.Pattern) }

func declarePattern(c *vm.Natives) {
	c.HoldsData()
	c.Method("private void load(String pattern, int flags)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		this := a[0].R
		pattern, err := vm.State[regexState](m).compile(m, a[1].R, a[2].Int())
		this.SetData(pattern)
		return vm.Value{}, err
	})
	c.Method("private String[] splitString(String text, int limit)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		matcher := &vm.State[regexState](m).matcher
		bind(m, matcher, patternOf(a[0]), unitsOf(a[1].R))
		return split(m, matcher, a[1].R, a[2].Int())
	})
	c.Method("int groupCount()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Int(patternOf(a[0]).Groups), nil
	})
	c.Method("int groupNumber(String name)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Int(patternOf(a[0]).Names[a[1].Str()]), nil
	})
}
