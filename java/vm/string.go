package vm

import (
	"slices"
	"unicode/utf8"
	"unsafe"

	"github.com/mrplay/mrplay/engine/javatext"
)

// str is the layout of a String. It holds bytes if every char is ASCII, and UTF-16 only if one is not.
type str struct {
	Object
	data     unsafe.Pointer
	hashCode int32 // 0 until asked for
	wide     bool
}

// StringSize is the bytes that a String takes beside its chars.
const StringSize = int(unsafe.Sizeof(str{}))

func (o *Object) str() *str {
	if !o.Class().isString {
		panic("not a String")
	}
	return (*str)(unsafe.Pointer(o))
}

func (s *str) ascii() string   { return unsafe.String((*byte)(s.data), s.length) }
func (s *str) chars() []uint16 { return unsafe.Slice((*uint16)(s.data), s.length) }

// IsString reports whether o is a String: false for nil.
func (o *Object) IsString() bool { return o != nil && o.class.isString }

// ASCII returns a String's own bytes if all of it is ASCII, so that indexes are Java's.
func (o *Object) ASCII() (text string, ok bool) {
	if s := o.str(); !s.wide {
		return s.ascii(), true
	}
	return "", false
}

// Str returns a String as UTF-8, with '?' for half a surrogate pair. It copies nothing for ASCII.
func (o *Object) Str() string {
	s := o.str()
	if !s.wide {
		return s.ascii()
	}
	b := javatext.AppendUTF8(make([]byte, 0, 3*int(s.length)), s.chars())
	return unsafe.String(unsafe.SliceData(b), len(b))
}

// AppendUTF8 appends what [Object.Str] returns, without allocating.
func (o *Object) AppendUTF8(dst []byte) []byte {
	s := o.str()
	if s.wide {
		return javatext.AppendUTF8(dst, s.chars())
	}
	return append(dst, s.ascii()...)
}

// UTF16 returns a String's chars, which the caller must not change. It allocates for ASCII.
func (o *Object) UTF16() []uint16 {
	s := o.str()
	if s.wide {
		return s.chars()
	}
	return appendWidened(make([]uint16, 0, s.length), s.ascii())
}

func appendWidened(dst []uint16, ascii string) []uint16 {
	for i := range len(ascii) {
		dst = append(dst, uint16(ascii[i]))
	}
	return dst
}

// CharAt returns a String's char. The index must be in range.
func (o *Object) CharAt(i int) uint16 {
	s := o.str()
	if s.wide {
		return s.chars()[i]
	}
	return uint16(s.ascii()[i])
}

// StringHash is String.hashCode.
func (o *Object) StringHash() int32 {
	s := o.str()
	h := s.hashCode
	if h != 0 {
		return h
	}
	if s.wide {
		for _, c := range s.chars() {
			h = 31*h + int32(c)
		}
	} else {
		for _, c := range []byte(s.ascii()) {
			h = 31*h + int32(c)
		}
	}
	s.hashCode = h
	return h
}

// StringEquals is String.equals; other may be anything.
func (o *Object) StringEquals(other *Object) bool {
	s := o.str()
	if other == nil || other.class != o.class || other.length != o.length {
		return false
	}
	t := (*str)(unsafe.Pointer(other))
	return s.wide == t.wide && s.raw() == t.raw()
}

// raw returns the memory that holds the chars.
func (s *str) raw() string { return unsafe.String((*byte)(s.data), int(s.length)<<bit(s.wide)) }

// StringCompare is String.compareTo.
func (o *Object) StringCompare(other *Object) int {
	s, t := o.str(), other.str()
	n := int(min(s.length, t.length))
	if !s.wide && !t.wide {
		a, b := s.ascii()[:n], t.ascii()[:n]
		for i := range n {
			if a[i] != b[i] {
				return int(a[i]) - int(b[i])
			}
		}
		return int(s.length - t.length)
	}
	for i := range n {
		if a, b := o.CharAt(i), other.CharAt(i); a != b {
			return int(a) - int(b)
		}
	}
	return int(s.length - t.length)
}

// InitString gives a String that is under construction the text of another.
func (o *Object) InitString(from *Object) {
	s, t := o.str(), from.str()
	s.length, s.data, s.wide = t.length, t.data, t.wide
}

// shareString returns a string over memory that never changes.
func (m *Machine) shareString(data unsafe.Pointer, length int, wide bool) *Object {
	s := &str{Object: Object{length: int32(length)}, data: data, wide: wide}
	return m.born(&s.Object, m.Program.stringClass())
}

// maxCopiedString is the longest text that is cheaper to copy than to share.
const maxCopiedString = 32

// bytesOf returns a string's own bytes, which must not be changed.
func bytesOf(text string) []byte { return unsafe.Slice(unsafe.StringData(text), len(text)) }

// NewString makes a String from UTF-8.
func (m *Machine) NewString(text string) *Object {
	if len(text) <= maxCopiedString || !javatext.IsASCII(bytesOf(text)) {
		return m.NewStringUTF8(bytesOf(text))
	}
	m.account(len(text))
	return m.shareString(unsafe.Pointer(unsafe.StringData(text)), len(text), false)
}

// Str is [Machine.NewString] as a Value.
func (m *Machine) Str(text string) Value { return Value{R: m.NewString(text)} }

// NewStringUTF8 makes a String from a copy of b, replacing bad bytes as Java does.
func (m *Machine) NewStringUTF8(b []byte) *Object {
	if javatext.IsASCII(b) {
		return m.copyString(b, false)
	}
	if m.Host.Malformed != nil && !utf8.Valid(b) {
		m.Host.Malformed(slices.Clone(b))
	}
	var small [128]uint16
	return m.NewStringUTF16(javatext.AppendUTF16(small[:0], b))
}

// NewStringASCII is NewStringUTF8 for bytes that are known to be ASCII.
func (m *Machine) NewStringASCII(b []byte) *Object { return m.copyString(b, false) }

// copyString returns a string that holds, in its own allocation, a copy of the memory of its chars.
func (m *Machine) copyString(raw []byte, wide bool) *Object {
	m.account(len(raw))
	s := (*str)(unsafe.Pointer(m.allocPlain(m.Program.stringClass(), StringSize+max(len(raw), 1))))
	s.length, s.wide, s.data = int32(len(raw)>>bit(wide)), wide, unsafe.Add(unsafe.Pointer(s), StringSize)
	copy(unsafe.Slice((*byte)(s.data), len(raw)), raw)
	return &s.Object
}

// NewStringUTF16 makes a String from a copy of chars.
func (m *Machine) NewStringUTF16(chars []uint16) *Object {
	if hasWide(chars) {
		return m.copyString(unsafe.Slice((*byte)(unsafe.Pointer(&chars[0])), 2*len(chars)), true)
	}
	var small [64]byte
	narrow := small[:0]
	for _, c := range chars {
		narrow = append(narrow, byte(c))
	}
	return m.copyString(narrow, false)
}

func hasWide(chars []uint16) bool {
	return slices.ContainsFunc(chars, func(c uint16) bool { return c >= utf8.RuneSelf })
}

// Substring returns chars from up to to of a String, sharing its memory unless they are few. The range must be in bounds.
func (m *Machine) Substring(o *Object, from, to int) *Object {
	s := o.str()
	switch {
	case from == 0 && to == int(s.length):
		return o
	case !s.wide && to-from <= maxCopiedString:
		return m.copyString(bytesOf(s.ascii()[from:to]), false)
	case !s.wide:
		return m.shareString(unsafe.Pointer(unsafe.StringData(s.ascii()[from:to])), to-from, false)
	}
	part := s.chars()[from:to]
	if hasWide(part) {
		return m.shareString(unsafe.Pointer(unsafe.SliceData(part)), len(part), true)
	}
	return m.NewStringUTF16(part)
}

// Intern is String.intern.
func (m *Machine) Intern(o *Object) *Object {
	key := internKey{o.str().raw(), o.str().wide}
	if first, ok := m.interned[key]; ok {
		return first
	}
	m.interned[key] = o
	return o
}

type internKey struct {
	raw  string
	wide bool
}

// literal returns this run's object for one of the program's string constants.
func (m *Machine) literal(id int) *Object {
	if uint(id) < uint(len(m.literals)) && m.literals[id] != nil {
		return m.literals[id]
	}
	m.literals = extend(m.literals, id)
	m.shared(func() { m.literals[id] = m.Intern(m.NewStringUTF16(m.Program.literals[id])) })
	return m.literals[id]
}

// extend grows s with zero values until index is valid.
func extend[E any](s []E, index int) []E {
	if index < len(s) {
		return s
	}
	return append(s, make([]E, index+1-len(s))...)
}
