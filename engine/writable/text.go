package writable

import "unicode/utf16"

// TextClass is org.apache.hadoop.io.Text.
var TextClass = newClass[Text]("Text", textOrder{})

// Text is UTF-8 that is never validated, in a buffer that does not shrink on reuse.
type Text struct{ buffer }

// NewText returns a Text that holds s.
func NewText(s string) *Text {
	t := new(Text)
	t.SetString(s)
	return t
}

// Set copies p in. The buffer grows to exactly its length.
func (t *Text) Set(p []byte) {
	if len(p) > len(t.array) {
		t.replace(len(p))
	}
	t.length = copy(t.array, p)
}

// SetString is Text.set(String), which always takes a new array, of the size that Java's encoder
// guesses and then doubles.
func (t *Text) SetString(s string) {
	chars := 0
	for _, r := range s {
		chars += utf16.RuneLen(r)
	}
	t.SetChars(s, chars)
}

// SetChars is SetString for a caller that knows how many UTF-16 units s has.
func (t *Text) SetChars(s string, chars int) {
	size := int(float32(chars) * 1.1)
	for size < len(s) {
		size = 2*size + 1
	}
	t.replace(size)
	t.length = copy(t.array, s)
}

// Append adds p. A buffer that is too small grows to twice the old length, or to what is needed.
func (t *Text) Append(p []byte) {
	if needed := t.length + len(p); needed > len(t.array) {
		t.Resize(max(needed, 2*t.length), t.length)
	}
	t.length += copy(t.array[t.length:], p)
}

// Clear empties the text and keeps the buffer.
func (t *Text) Clear() { t.length = 0 }

// String returns the text's bytes unchanged.
func (t *Text) String() string { return string(t.Bytes()) }

// Class implements Writable.
func (*Text) Class() *Class { return TextClass }

// Write implements Writable.
func (t *Text) Write(out *Output) error {
	if t.length < 128 {
		out.Byte(byte(t.length))
	} else {
		out.VLong(int64(t.length))
	}
	out.Bytes(t.Bytes())
	return nil
}

// ReadFields implements Writable.
func (t *Text) ReadFields(in *Input) error {
	p, err := in.Counted()
	if err == nil {
		t.Set(p)
	}
	return err
}

// AppendText implements Writable.
func (t *Text) AppendText(dst []byte) ([]byte, error) { return append(dst, t.Bytes()...), nil }

type textOrder struct{}

func (textOrder) Compare(a, b []byte) (int, error) {
	return CompareBytes(a[VLongSizeOf(a[0]):], b[VLongSizeOf(b[0]):]), nil
}

func (textOrder) Rank(key []byte) uint64 { return RankBytes(key[VLongSizeOf(key[0]):]) }

func (textOrder) Content(key []byte) []byte { return key[VLongSizeOf(key[0]):] }
