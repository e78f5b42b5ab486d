package vm

import (
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"

	"github.com/mrplay/mrplay/engine/javatext"
)

// Builder collects Java chars, as bytes while they are all ASCII. The zero value is empty.
// A StringBuilder's or StringBuffer's Data is a *Builder.
type Builder struct {
	ascii []byte
	chars []uint16
	wide  bool // whether chars is in use, and not ascii

	// Capacity is what StringBuilder.capacity last showed. It reserves nothing.
	Capacity int32
	first    [40]byte
}

// Start lets a builder that will not move hold a short text without allocating.
func (b *Builder) Start() { b.ascii = b.first[:0] }

// Len returns the number of chars.
func (b *Builder) Len() int {
	if b.wide {
		return len(b.chars)
	}
	return len(b.ascii)
}

// Reset empties the builder and keeps its memory.
func (b *Builder) Reset() { b.ascii, b.chars, b.wide = b.ascii[:0], b.chars[:0], false }

// Truncate keeps the first n chars.
func (b *Builder) Truncate(n int) {
	switch {
	case n == 0:
		b.Reset()
	case b.wide:
		b.chars = b.chars[:n]
	default:
		b.ascii = b.ascii[:n]
	}
}

func (b *Builder) widen() {
	if !b.wide {
		b.chars, b.wide = appendWidened(b.chars[:0], view(b.ascii)), true
	}
}

// view returns b as a string that is valid until b changes.
func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// CharAt returns a char. The index must be in range.
func (b *Builder) CharAt(i int) uint16 {
	if b.wide {
		return b.chars[i]
	}
	return uint16(b.ascii[i])
}

// SetCharAt replaces a char. The index must be in range.
func (b *Builder) SetCharAt(i int, c uint16) {
	if !b.wide && c < utf8.RuneSelf {
		b.ascii[i] = byte(c)
		return
	}
	b.widen()
	b.chars[i] = c
}

// AppendChar appends one char.
func (b *Builder) AppendChar(c uint16) {
	if !b.wide && c < utf8.RuneSelf {
		b.ascii = append(b.ascii, byte(c))
		return
	}
	b.widen()
	b.chars = append(b.chars, c)
}

// AppendCodePoint appends one char or a surrogate pair.
func (b *Builder) AppendCodePoint(r rune) {
	if r > 0xFFFF {
		high, low := utf16.EncodeRune(r)
		b.AppendChar(uint16(high))
		r = low
	}
	b.AppendChar(uint16(r))
}

// AppendChars appends UTF-16.
func (b *Builder) AppendChars(chars []uint16) {
	for _, c := range chars {
		b.AppendChar(c)
	}
}

// AppendText appends UTF-8.
func (b *Builder) AppendText(text string) {
	raw := bytesOf(text)
	if !b.wide && javatext.IsASCII(raw) {
		b.ascii = append(b.ascii, text...)
		return
	}
	b.widen()
	b.chars = javatext.AppendUTF16(b.chars, raw)
}

// AppendString appends a String, or "null" for nil.
func (b *Builder) AppendString(o *Object) {
	if o == nil {
		b.AppendText("null")
		return
	}
	b.AppendSubstring(o, 0, int(o.length))
}

// AppendSubstring appends chars from up to to of a String. The range must be in bounds.
func (b *Builder) AppendSubstring(o *Object, from, to int) {
	switch s := o.str(); {
	case s.wide:
		b.widen()
		b.chars = append(b.chars, s.chars()[from:to]...)
	case b.wide:
		b.chars = appendWidened(b.chars, s.ascii()[from:to])
	default:
		b.ascii = append(b.ascii, s.ascii()[from:to]...)
	}
}

// AppendPrimitive appends what String.valueOf gives.
func (b *Builder) AppendPrimitive(k Kind, v Value) {
	if k == KindChar {
		b.AppendChar(v.Char())
		return
	}
	digits := b.ascii
	if b.wide {
		digits = digits[:0]
	}
	switch k {
	case KindBoolean:
		b.ascii = strconv.AppendBool(digits, v.Bool())
	case KindFloat:
		b.ascii = javatext.AppendFloat(digits, v.Float())
	case KindDouble:
		b.ascii = javatext.AppendDouble(digits, v.Double())
	default:
		b.ascii = strconv.AppendInt(digits, v.N, 10)
	}
	if b.wide {
		b.chars = appendWidened(b.chars, view(b.ascii))
	}
}

// Replace puts a String, or nothing for nil, in place of chars from up to to.
func (b *Builder) Replace(from, to int, o *Object) {
	if o != nil && o.str().wide {
		b.widen()
	}
	switch {
	case b.wide && o == nil:
		b.chars = splice(b.chars, from, to, nil)
	case b.wide:
		b.chars = splice(b.chars, from, to, o.UTF16())
	case o == nil:
		b.ascii = splice(b.ascii, from, to, nil)
	default:
		b.ascii = splice(b.ascii, from, to, []byte(o.str().ascii()))
	}
}

func splice[E any](s []E, from, to int, insert []E) []E {
	tail, length := s[to:], len(s)-(to-from)+len(insert)
	s = extend(s, length-1)
	copy(s[from+len(insert):], tail)
	copy(s[from:], insert)
	return s[:length]
}

// Slice returns a new String of chars from up to to.
func (b *Builder) Slice(m *Machine, from, to int) *Object {
	if b.wide {
		return m.NewStringUTF16(b.chars[from:to])
	}
	return m.copyString(b.ascii[from:to], false)
}

// Build returns a new String of all the chars.
func (b *Builder) Build(m *Machine) *Object { return b.Slice(m, 0, b.Len()) }
