// Package writable holds Hadoop's key and value types, with Hadoop's bytes, hash codes, order and
// buffer growth.
package writable

import "github.com/mrplay/mrplay/engine/exception"

// Writable is a key or a value. A nil Writable is Java's null.
//
// The methods return errors because a user's class, which may be interpreted Java, can throw.
type Writable interface {
	Class() *Class
	Write(out *Output) error
	// ReadFields overwrites the object with what Write wrote.
	ReadFields(in *Input) error
	HashCode() (int32, error)
	// AppendText appends the object as text output shows it.
	AppendText(dst []byte) ([]byte, error)
}

// Class is a Writable's Java class. There is one value for each class, so pointers can be compared.
type Class struct {
	Name string // binary name, such as "org.apache.hadoop.io.Text"
	// New makes an empty object. It is nil for a class that cannot be serialized, whose objects
	// can still go to text output.
	New func() (Writable, error)
	// Comparator is the class's own order, or nil if it cannot be a map output key.
	Comparator Comparator
}

// Comparator orders serialized keys. It may also implement Ranker or Decoder to sort faster.
type Comparator interface {
	Compare(a, b []byte) (int, error)
}

// Ranker is a Comparator under which only equal bytes tie, and which can sum a key up as a number.
type Ranker interface {
	// Rank returns a number such that a lower rank means an earlier key. Equal ranks say nothing.
	Rank(key []byte) uint64
}

// Bytewise is a Ranker that orders keys by the unsigned bytes of their content.
type Bytewise interface {
	Content(key []byte) []byte
}

// Decoder is a Comparator that works on objects. A sort decodes each key once, not at each comparison.
type Decoder interface {
	Decode(key []byte) (Writable, error)
	CompareDecoded(a, b Writable) (int, error)
}

const hadoopIO = "org.apache.hadoop.io."

// newClass describes the Hadoop class that *T stands for.
func newClass[T any, P interface {
	*T
	Writable
}](name string, comparator Comparator) *Class {
	return &Class{Name: hadoopIO + name, Comparator: comparator,
		New: func() (Writable, error) { return P(new(T)), nil }}
}

// Builtin returns the class of this package that has the given binary name, or nil.
func Builtin(name string) *Class {
	for _, class := range []*Class{
		TextClass, BytesClass, IntClass, LongClass, ShortClass, ByteClass, VIntClass, VLongClass,
		FloatClass, DoubleClass, BooleanClass, NullClass,
	} {
		if class.Name == name {
			return class
		}
	}
	return nil
}

// Cast returns w as a T, or Java's ClassCastException.
func Cast[T Writable](w Writable) (T, error) {
	t, ok := w.(T)
	switch {
	case ok:
		return t, nil
	case w == nil:
		return t, &exception.Error{Class: exception.NullPointer}
	}
	return t, exception.New(exception.ClassCast, "%s cannot be cast to %s", w.Class().Name, t.Class().Name)
}

// Decode returns a new object of the class, read from data.
func (c *Class) Decode(data []byte) (Writable, error) {
	if c.New == nil {
		return nil, exception.New(exception.IO, "Could not find a deserializer for the class: '%s'", c.Name)
	}
	w, err := c.New()
	if err != nil {
		return nil, err
	}
	return w, w.ReadFields(&Input{Data: data})
}
