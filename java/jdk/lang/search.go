package lang

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unsafe"

	"github.com/mrplay/mrplay/java/vm"
)

// char is how a string holds one.
type char interface{ byte | uint16 }

// asciiBytes returns a string's own bytes, which must not be changed.
func asciiBytes(text string) []byte { return unsafe.Slice(unsafe.StringData(text), len(text)) }

func isSurrogate(c uint16) bool { return utf16.IsSurrogate(rune(c)) }

func declareStringSearch(c *vm.Natives) {
	for _, from := range []string{"", ", int from"} {
		c.Method("public int indexOf(int codePoint"+from+")", indexOfChar)
		c.Method("public int indexOf(String s"+from+")", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			return vm.Int(index(a[0].R, a[1].R, optional(a, 2, 0))), m.Poll(a[0].R.Len() / bytesPerStatement)
		})
		c.Method("public int lastIndexOf(int codePoint"+from+")", total(func(m *vm.Machine, a []vm.Value) vm.Value {
			if uint(a[1].Int()) > unicode.MaxRune {
				return vm.Int(-1)
			}
			from := optional(a, 2, vm.MaxLength)
			if text, ok := a[0].R.ASCII(); ok && uint32(a[1].Int32()) <= unicode.MaxASCII {
				return vm.Int(strings.LastIndexByte(text[:max(0, min(from+1, len(text)))], byte(a[1].Int())))
			}
			return vm.Int(lastIndex(a[0].R, m.NewStringUTF16(charsOf(a[1].Int32())), from))
		}))
		c.Method("public int lastIndexOf(String s"+from+")", pure(func(a []vm.Value) vm.Value {
			return vm.Int(lastIndex(a[0].R, a[1].R, optional(a, 2, vm.MaxLength)))
		}))
		c.Method("public boolean startsWith(String prefix"+from+")", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			return vm.Bool(matchesAt(a[0].R, a[1].R, optional(a, 2, 0))), nil
		})
	}
	c.Method("public boolean endsWith(String suffix)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Bool(matchesAt(a[0].R, a[1].R, a[0].R.Len()-a[1].R.Len())), nil
	})
	c.Method("public boolean contains(CharSequence s)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		part, err := textOf(m, a[1].R)
		return vm.Bool(err == nil && index(a[0].R, part, 0) >= 0), err
	})
	c.Method("public String replace(char old, char replacement)", replaceChar)
	c.Method("public String replace(CharSequence target, CharSequence replacement)", replace)
}

// textOf returns a CharSequence, which must not be null, as a String.
func textOf(m *vm.Machine, o *vm.Object) (*vm.Object, error) {
	if o == nil {
		return nil, vm.NullPointerError()
	}
	return m.ToString(o)
}

// charsOf returns a valid code point's chars. Half a surrogate pair stays as it is.
func charsOf(codePoint rune) []uint16 {
	if codePoint <= 0xFFFF {
		return []uint16{uint16(codePoint)}
	}
	return utf16.AppendRune(nil, codePoint)
}

func matchesAt(s, part *vm.Object, at int) bool {
	if !vm.InRange(at, part.Len(), s.Len()) {
		return false
	}
	if text, ok := s.ASCII(); ok {
		prefix, ok := part.ASCII()
		return ok && text[at:at+len(prefix)] == prefix
	}
	for i := range part.Len() {
		if s.CharAt(at+i) != part.CharAt(i) {
			return false
		}
	}
	return true
}

func index(s, part *vm.Object, from int) int {
	from = min(max(from, 0), s.Len())
	if text, ok := s.ASCII(); ok {
		if wanted, ok := part.ASCII(); ok {
			return shifted(strings.Index(text[from:], wanted), from)
		}
		return -1
	}
	if part.Len() == 0 {
		return from
	}
	chars, first := s.UTF16(), part.CharAt(0)
	for at := from; at < len(chars); at++ {
		if chars[at] == first && matchesAt(s, part, at) {
			return at
		}
	}
	return -1
}

// shifted makes the result of a search that began at from count from the start.
func shifted(found, from int) int {
	if found < 0 {
		return -1
	}
	return from + found
}

func lastIndex(s, part *vm.Object, from int) int {
	for at := min(from, s.Len()-part.Len()); at >= 0; at-- {
		if matchesAt(s, part, at) {
			return at
		}
	}
	return -1
}

func indexOfChar(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	s, c := a[0].R, a[1].Int32()
	from := min(max(optional(a, 2, 0), 0), s.Len())
	text, isASCII := s.ASCII()
	switch {
	case uint32(c) > unicode.MaxRune || isASCII && c > unicode.MaxASCII:
		return vm.Int(-1), nil
	case isASCII:
		return vm.Int(shifted(strings.IndexByte(text[from:], byte(c)), from)), nil
	case c <= 0xFFFF:
		return vm.Int(shifted(slices.Index(s.UTF16()[from:], uint16(c)), from)), nil
	}
	return vm.Int(index(s, m.NewStringUTF16(charsOf(c)), from)), nil
}

func replaceChar(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	s, old, replacement := a[0].R, a[1].Char(), a[2].Char()
	if found, _ := indexOfChar(m, a[:2]); found.Int() < 0 || old == replacement {
		return a[0], nil
	}
	b := m.TakeBuilder()
	b.AppendString(s)
	for i := range b.Len() {
		if b.CharAt(i) == old {
			b.SetCharAt(i, replacement)
		}
	}
	return vm.Ref(m.FinishBuilder(b)), nil
}

func replace(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	s := a[0].R
	target, err := textOf(m, a[1].R)
	if err != nil {
		return vm.Value{}, err
	}
	replacement, err := textOf(m, a[2].R)
	if err != nil {
		return vm.Value{}, err
	}
	at := index(s, target, 0)
	if at < 0 {
		return a[0], nil
	}
	b, copied := m.TakeBuilder(), 0
	for at >= 0 {
		if err := m.MakeRoom(b, at-copied+replacement.Len()); err != nil {
			return vm.Value{}, err
		}
		b.AppendSubstring(s, copied, at)
		b.AppendString(replacement)
		if copied = at + target.Len(); at == s.Len() {
			break
		}
		at = index(s, target, max(copied, at+1))
	}
	b.AppendSubstring(s, copied, s.Len())
	return vm.Ref(m.FinishBuilder(b)), nil
}
