package util

import (
	"slices"
	"unicode/utf16"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/vm"
)

// tokenizer is the state of a StringTokenizer.
type tokenizer struct {
	text           *vm.Object
	ascii          string // the text, if it is all ASCII and delimiters are dropped
	at, end        int    // in chars
	narrow         [2]uint64
	wide           []rune // the delimiters beyond ASCII; narrow has a bit for each of the others
	keepDelimiters bool
}

const whiteSpace = 1<<' ' | 1<<'\t' | 1<<'\n' | 1<<'\r' | 1<<'\f'

func declareTokenizer(c *vm.Natives) {
	vm.Holds[tokenizer](c)
	c.Method("public StringTokenizer(String text)", newTokenizer)
	c.Method("public StringTokenizer(String text, String delimiters)", newTokenizer)
	c.Method("public StringTokenizer(String text, String delimiters, boolean returnDelimiters)", newTokenizer)
	c.Method("public boolean hasMoreTokens()", hasMoreTokens)
	c.Method("public boolean hasMoreElements()", hasMoreTokens)
	c.Method("public String nextToken()", nextToken)
	c.Method("public Object nextElement()", nextToken)
	c.Method("public String nextToken(String delimiters)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		a[0].R.Data().(*tokenizer).setDelimiters(a[1].R)
		return nextToken(m, a)
	})
	c.Method("public int countTokens()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		t, count := a[0].R.Data().(*tokenizer), 0
		for at := t.tokenStart(t.at); at < t.end; at = t.tokenStart(t.tokenEnd(at)) {
			count++
		}
		return vm.Int(count), nil
	})
}

func newTokenizer(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
	t := a[0].R.Data().(*tokenizer)
	t.text, t.end, t.narrow[0] = a[1].R, a[1].R.Len(), whiteSpace
	if len(a) > 2 {
		t.setDelimiters(a[2].R)
	}
	if t.keepDelimiters = len(a) > 3 && a[3].Bool(); !t.keepDelimiters {
		t.ascii, _ = t.text.ASCII()
	}
	return vm.Value{}, nil
}

func hasMoreTokens(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
	t := a[0].R.Data().(*tokenizer)
	if next := t.at + 1; next < len(t.ascii) && !t.isNarrowDelimiter(t.ascii[next]) {
		return vm.Bool(true), nil
	}
	return vm.Bool(t.tokenStart(t.at) < t.end), nil
}

func nextToken(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	t := a[0].R.Data().(*tokenizer)
	if start, end := t.nextPlain(); end > start {
		t.at = end
		return vm.Ref(m.Substring(t.text, start, end)), nil
	}
	start := t.tokenStart(t.at)
	if start == t.end {
		t.at = start
		return vm.Value{}, &exception.Error{Class: "java.util.NoSuchElementException"}
	}
	t.at = t.tokenEnd(start)
	return vm.Ref(m.Substring(t.text, start, t.at)), nil
}

func (t *tokenizer) setDelimiters(delimiters *vm.Object) {
	t.narrow, t.wide = [2]uint64{}, nil
	for i := 0; i < delimiters.Len(); {
		r, width := codePoint(delimiters, i)
		if i += width; r < 128 {
			t.narrow[r>>6] |= 1 << (r & 63)
		} else {
			t.wide = append(t.wide, r)
		}
	}
}

func codePoint(s *vm.Object, i int) (r rune, width int) {
	r = rune(s.CharAt(i))
	if utf16.IsSurrogate(r) && i+1 < s.Len() {
		if pair := utf16.DecodeRune(r, rune(s.CharAt(i+1))); pair > 0xffff {
			return pair, 2
		}
	}
	return r, 1
}

func (t *tokenizer) tokenStart(at int) int {
	if t.keepDelimiters {
		return at
	}
	return t.skip(at, true)
}

// nextPlain finds the next token in t.ascii, if there is one.
func (t *tokenizer) nextPlain() (start, end int) {
	text := t.ascii
	for start = t.at; start < len(text) && t.isNarrowDelimiter(text[start]); start++ {
	}
	for end = start; end < len(text) && !t.isNarrowDelimiter(text[end]); end++ {
	}
	return start, end
}

func (t *tokenizer) tokenEnd(start int) int {
	if end := t.skip(start, false); end > start {
		return end
	}
	_, width := codePoint(t.text, start) // a delimiter that is kept
	return start + width
}

// skip passes over delimiters, or over all else.
func (t *tokenizer) skip(at int, delimiters bool) int {
	for at < t.end {
		r, width := codePoint(t.text, at)
		if (r < 128 && t.isNarrowDelimiter(byte(r)) || slices.Contains(t.wide, r)) != delimiters {
			break
		}
		at += width
	}
	return at
}

func (t *tokenizer) isNarrowDelimiter(c byte) bool { return t.narrow[c>>6&1]>>(c&63)&1 != 0 }
