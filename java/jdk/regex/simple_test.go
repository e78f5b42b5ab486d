package regex

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func textOf(s string) Text {
	if strings.Contains(s, "😀") {
		return Text{Wide: utf16.Encode([]rune(s))}
	}
	return Text{Latin: []byte(s)}
}

func anyPattern(random *rand.Rand, depth int) (pattern string) {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range random.IntN(5) {
		switch kind := random.IntN(10); {
		case kind == 0:
			pattern += pick("^", "$", "|")
		case kind < 4 && depth > 0:
			pattern += pick("(", "(?:") + anyPattern(random, depth-1) + pick("", "|"+anyPattern(random, depth-1)) + pick(")", ")?")
		default:
			pattern += pick("a", "b", ".", "[ab]", "[^a]", `\s`) + pick("", "", "*", "+", "?", "{1,2}", "*?", "+?", "{0,2}?", "*+")
		}
	}
	return pattern
}

func TestSimplePatternsMatchAsInTheEngine(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(1, 2)), 0
	for range 2000 {
		source := anyPattern(random, 2)
		pattern, err := Compile(textOf(source), 0)
		if err != nil || pattern.simple == nil {
			continue
		}
		for range 8 {
			text := ""
			for range random.IntN(7) {
				text += []string{"a", "a", "b", "b", " ", "\n", "😀"}[random.IntN(7)]
			}
			var m Matcher
			m.Reset(pattern, textOf(text))
			mode := Mode(random.IntN(3))
			found, _ := m.Search(mode, 0)
			spans := slices.Clone(m.Spans)
			if want, err := m.searchByEngine(mode, 0); err != nil || found != want || found && !slices.Equal(spans, m.Spans) {
				t.Errorf("%q on %q in mode %d: %v %v, want %v %v (%v)", source, text, mode, found, spans, want, m.Spans, err)
			}
			compared++
		}
	}
	if compared < 10_000 {
		t.Errorf("only %d searches were compared", compared)
	}
}

func TestALongSearchGoesToTheEngine(t *testing.T) {
	pattern, _ := Compile(textOf(`a*a*a*a*b|(a+)c`), 0)
	var m Matcher
	m.Reset(pattern, textOf(strings.Repeat("a", 70)+"c"))
	if found, err := m.Search(Anywhere, 0); !found || err != nil || !m.converted || !slices.Equal(m.Spans, []int{0, 71, 0, 70}) {
		t.Errorf("got %v, %v, %v; by the engine: %v", found, err, m.Spans, m.converted)
	}
}
