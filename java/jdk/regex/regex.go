// Package regex runs Java's regular expressions: it translates them for regexp2,
// and matches the simple ones by itself. Indices count UTF-16 units.
package regex

import (
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/dlclark/regexp2"

	"github.com/mrplay/mrplay/engine/exception"
)

// Flags, with the values of java.util.regex.Pattern's constants.
const (
	UnixLines = 1 << iota
	IgnoreCase
	Comments
	Multiline
	Literal
	DotAll
	UnicodeCase
	CanonicalEquivalence
	UnicodeClasses
)

// Text is a Java string: Wide if that is not nil, or else Latin, one byte a character.
type Text struct {
	Latin []byte
	Wide  []uint16
}

// Len returns the length in UTF-16 units.
func (t *Text) Len() int { return len(t.Latin) + len(t.Wide) }

// At returns the unit at index i.
func (t *Text) At(i int) uint16 {
	if t.Wide != nil {
		return t.Wide[i]
	}
	return uint16(t.Latin[i])
}

// Slice returns the part of t from start up to end.
func (t *Text) Slice(start, end int) Text {
	if t.Wide != nil {
		return Text{Wide: t.Wide[start:end]}
	}
	return Text{Latin: t.Latin[start:end]}
}

// same reports whether two texts are the very same memory, which never changes.
func (t *Text) same(other *Text) bool {
	if len(t.Latin) != len(other.Latin) || len(t.Wide) != len(other.Wide) {
		return false
	}
	return len(t.Latin) > 0 && &t.Latin[0] == &other.Latin[0] || len(t.Wide) > 0 && &t.Wide[0] == &other.Wide[0]
}

func (t *Text) appendRunes(runes []rune) []rune {
	runes = slices.Grow(runes, t.Len())
	for _, c := range t.Latin {
		runes = append(runes, rune(c))
	}
	for i := 0; i < len(t.Wide); {
		c := codePoint(t.Wide, i)
		runes = append(runes, c)
		i += units(c)
	}
	return runes
}

// SyntaxError holds the parts of a PatternSyntaxException.
type SyntaxError struct {
	Description string
	Index       int // -1 if unknown
}

func (e *SyntaxError) Error() string { return e.Description }

// Mode says where a match may lie.
type Mode int

// The modes of Matcher.find, lookingAt and matches.
const (
	Anywhere Mode = iota
	Prefix
	Whole
)

// Pattern is a compiled expression. It is not safe for concurrent use.
type Pattern struct {
	Groups int            // capturing groups, not counting the whole match
	Names  map[string]int // the numbers of the named ones

	simple     *simple
	translated func() string
	engines    [Whole + 1]*regexp2.Regexp // compiled on first use
}

// Compile reads a pattern. Its error is a *SyntaxError or an exception.Unsupported.
func Compile(source Text, flags int) (pattern *Pattern, err error) {
	if flags&CanonicalEquivalence != 0 {
		return nil, exception.Unsupported("Pattern.CANON_EQ")
	}
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *SyntaxError:
			err = failure
		case exception.Unsupported:
			err = failure
		default:
			panic(failure)
		}
	}()
	p := parser{src: source.appendRunes(nil), flags: flags, names: map[string]int{}}
	branches := p.pattern()
	pattern = &Pattern{Groups: p.groups, Names: p.names, simple: simplify(branches)}
	pattern.translated = sync.OnceValue(func() string {
		var b strings.Builder
		translate(&b, branches)
		if missing := p.lastRef - p.groups; missing > 0 {
			// Java lets a back reference name a group that does not exist, and never matches it.
			b.WriteString("|(?!)" + strings.Repeat("()", missing))
		}
		return b.String()
	})
	return pattern, nil
}

func (p *Pattern) engine(mode Mode) (*regexp2.Regexp, error) {
	if p.engines[mode] == nil {
		text := p.translated()
		source := [...]string{text, `\G(?:` + text + `)`, `\G(?:` + text + `)\z`}[mode]
		engine, err := regexp2.Compile(source, regexp2.None)
		if err != nil {
			return nil, exception.Unsupported("this regular expression: " + err.Error())
		}
		p.engines[mode] = engine
	}
	return p.engines[mode], nil
}

// Matcher searches one text at a time. The zero value is ready for Reset.
type Matcher struct {
	// Spans holds the start and end of each group of the last match, or -1 for a group that took no part.
	Spans []int
	// Stopped, if set, is asked now and then during a long search, which ends with the error that it returns.
	// In WebAssembly it never is, since the engine's clock is a goroutine: there the host must end the worker.
	Stopped func() error

	pattern   *Pattern
	text      Text
	converted bool   // runes and offsets are of this text
	runes     []rune // the text for the engine
	offsets   []int  // each rune's index in text; empty if there are no surrogate pairs
}

// Reset makes m search text for pattern, and reuses its memory.
func (m *Matcher) Reset(pattern *Pattern, text Text) {
	m.converted = m.converted && m.text.same(&text)
	m.pattern, m.text = pattern, text
	size := 2 * (pattern.Groups + 1)
	m.Spans = slices.Grow(m.Spans[:0], size)[:size]
}

// convert readies the text for the engine.
func (m *Matcher) convert() {
	if m.converted {
		return
	}
	m.runes, m.offsets, m.converted = m.text.appendRunes(m.runes[:0]), m.offsets[:0], true
	if len(m.runes) < m.text.Len() {
		offset := 0
		for _, c := range m.runes {
			m.offsets = append(m.offsets, offset)
			offset += units(c)
		}
		m.offsets = append(m.offsets, offset)
	}
}

// Search looks for a match from index from, and sets Spans if there is one.
func (m *Matcher) Search(mode Mode, from int) (bool, error) {
	if from > m.text.Len() {
		return false, nil
	} else if found, known := m.searchSimply(mode, from); known {
		return found, nil
	}
	return m.searchByEngine(mode, from)
}

func (m *Matcher) searchSimply(mode Mode, from int) (found, known bool) {
	const effort, effortPerUnit = 1 << 20, 64
	if m.pattern.simple == nil {
		return false, false
	}
	s := search{m.pattern.simple.steps, &m.text, m.Spans, mode == Whole, effort + effortPerUnit*m.text.Len()}
	found = s.find(from, mode == Anywhere)
	return found, s.effort >= 0
}

// Matches reports whether all of the text matches. It is faster than Search, since it need not set Spans.
func (m *Matcher) Matches() (found bool, err error) {
	if found, known := m.searchSimply(Whole, 0); known {
		return found, nil
	}
	m.convert()
	err = m.run(Whole, func(engine *regexp2.Regexp) (timeout error) {
		found, timeout = engine.MatchRunes(m.runes)
		return timeout
	})
	return found, err
}

// Next returns where to search after the last match: its end, or one further if it was empty.
func (m *Matcher) Next() int {
	if m.Spans[0] == m.Spans[1] {
		return m.Spans[1] + 1
	}
	return m.Spans[1]
}

func (m *Matcher) searchByEngine(mode Mode, from int) (bool, error) {
	if m.convert(); len(m.offsets) > 0 {
		from, _ = slices.BinarySearch(m.offsets, from)
	}
	var match *regexp2.Match
	err := m.run(mode, func(engine *regexp2.Regexp) (timeout error) {
		match, timeout = engine.FindRunesMatchStartingAt(m.runes, from)
		return timeout
	})
	if match == nil {
		return false, err
	}
	for i := 0; i <= m.pattern.Groups; i++ {
		start, end := -1, -1
		if group := match.GroupByNumber(i); len(group.Captures) > 0 {
			start, end = group.Index, group.Index+group.Length
			if len(m.offsets) > 0 {
				start, end = m.offsets[start], m.offsets[end]
			}
		}
		m.Spans[2*i], m.Spans[2*i+1] = start, end
	}
	return true, nil
}

// run searches in ever longer tries, since the engine can time out but cannot be resumed or cancelled.
// The clock decides only when Stopped is asked, never the result.
func (m *Matcher) run(mode Mode, search func(*regexp2.Regexp) (timeout error)) error {
	engine, err := m.pattern.engine(mode)
	if err != nil {
		return err
	}
	if m.Stopped == nil {
		return search(engine)
	}
	for engine.MatchTimeout = 250 * time.Millisecond; search(engine) != nil; engine.MatchTimeout += engine.MatchTimeout / 2 {
		if err := m.Stopped(); err != nil {
			return err
		}
	}
	return nil
}

// Split appends the start and end of each piece that Pattern.split gives.
func (m *Matcher) Split(pieces []int, limit int) ([]int, error) {
	start := 0
	for from := 0; limit <= 0 || len(pieces)/2 < limit-1; from = m.Next() {
		found, err := m.Search(Anywhere, from)
		if err != nil {
			return nil, err
		}
		if !found {
			break
		}
		if m.Spans[1] > 0 {
			pieces = append(pieces, start, m.Spans[0])
			start = m.Spans[1]
		}
	}
	pieces = append(pieces, start, m.text.Len())
	for n := len(pieces); limit == 0 && start > 0 && n > 0 && pieces[n-2] == pieces[n-1]; n -= 2 {
		pieces = pieces[:n-2]
	}
	return pieces, nil
}
