package lang

import (
	"unicode"
	"unicode/utf16"

	"github.com/mrplay/mrplay/java/vm"
)

func declareStringCase(c *vm.Natives) {
	c.Method("public String toLowerCase()", changeCase('A', lowerAt))
	c.Method("public String toUpperCase()", changeCase('a', upperAt))
	c.Method("public int compareToIgnoreCase(String other)", pure(func(a []vm.Value) vm.Value {
		return vm.Int(compareIgnoringCase(a[0].R, a[1].R))
	}))
	c.Method("public boolean equalsIgnoreCase(String other)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		s, t := a[0].R, a[1].R
		return vm.Bool(t != nil && s.Len() == t.Len() && compareIgnoringCase(s, t) == 0), nil
	})
}

func compareIgnoringCase(s, t *vm.Object) int {
	for i := range min(s.Len(), t.Len()) {
		if x, y := rune(s.CharAt(i)), rune(t.CharAt(i)); x != y {
			if x, y = toLower(toUpper(x)), toLower(toUpper(y)); x != y {
				return int(x - y)
			}
		}
	}
	return s.Len() - t.Len()
}

// changeCase converts the 26 ASCII letters from first on directly, and other text by convert,
// which gives one code point or else a longer text.
func changeCase(first byte, convert func(text []rune, i int) (rune, string)) vm.Native {
	return func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		text, isASCII := a[0].R.ASCII()
		if !isASCII {
			return vm.Ref(convertAll(m, a[0].R, convert)), nil
		}
		var small [64]byte
		changed := small[:0]
		for i := range len(text) {
			if text[i]-first < 26 {
				if len(changed) == 0 {
					changed = append(changed, text...)
				}
				changed[i] ^= 'a' - 'A'
			}
		}
		if len(changed) == 0 {
			return a[0], nil
		}
		return vm.Ref(m.NewStringUTF8(changed)), nil
	}
}

func convertAll(m *vm.Machine, s *vm.Object, convert func([]rune, int) (rune, string)) *vm.Object {
	b, text := m.TakeBuilder(), codePoints(s.UTF16())
	for i := range text {
		if r, longer := convert(text, i); longer != "" {
			b.AppendText(longer)
		} else {
			b.AppendCodePoint(r)
		}
	}
	if converted := m.FinishBuilder(b); !converted.StringEquals(s) {
		return converted
	}
	return s
}

// codePoints keeps half a surrogate pair as it is.
func codePoints(chars []uint16) []rune {
	text := make([]rune, 0, len(chars))
	for _, c := range chars {
		if last := len(text) - 1; last >= 0 && isSurrogate(c) {
			if r := utf16.DecodeRune(text[last], rune(c)); r != unicode.ReplacementChar {
				text[last] = r
				continue
			}
		}
		text = append(text, rune(c))
	}
	return text
}

func lowerAt(text []rune, i int) (rune, string) {
	isCased := func(r rune) bool { return isLowerCase(r) || isUpperCase(r) || unicode.IsTitle(r) }
	switch {
	case text[i] == 'İ':
		return 0, "i\u0307"
	case text[i] == 'Σ' && i > 0 && isCased(text[i-1]) && (i+1 == len(text) || !isCased(text[i+1])):
		return 'ς', ""
	}
	return toLower(text[i]), ""
}

// longerInUpperCase holds the Latin, modern Greek and Armenian letters that have no single capital.
var longerInUpperCase = [...]struct {
	letter rune
	upper  string
}{
	{'ß', "SS"}, {'ŉ', "\u02bcN"}, {'ǰ', "J\u030c"}, {'ΐ', "Ι\u0308\u0301"}, {'ΰ', "Υ\u0308\u0301"}, {'և', "ԵՒ"},
	{'ẖ', "H\u0331"}, {'ẗ', "T\u0308"}, {'ẘ', "W\u030a"}, {'ẙ', "Y\u030a"}, {'ẚ', "A\u02be"},
	{'ﬀ', "FF"}, {'ﬁ', "FI"}, {'ﬂ', "FL"}, {'ﬃ', "FFI"}, {'ﬄ', "FFL"}, {'ﬅ', "ST"}, {'ﬆ', "ST"},
}

func upperAt(text []rune, i int) (rune, string) {
	r := text[i]
	if upper := toUpper(r); upper != r || !unicode.IsLower(r) {
		return upper, ""
	}
	for _, special := range longerInUpperCase {
		if special.letter == r {
			return 0, special.upper
		}
	}
	return r, ""
}
