package vm

import (
	"strconv"
	"unsafe"

	"github.com/mrplay/mrplay/engine/exception"
)

// array is the layout of every array. Its elements follow it, precede it or lie apart.
type array struct {
	Object
	data unsafe.Pointer
}

const (
	arraySize = int(unsafe.Sizeof(array{}))
	// MaxLength is the longest array or string.
	MaxLength = 1<<31 - 3
)

func (o *Object) array() *array { return (*array)(unsafe.Pointer(o)) }

// Len returns the length of an array or a string.
func (o *Object) Len() int {
	if o == nil {
		panic(nullDereference{})
	}
	return int(o.length)
}

// NewArray makes a zeroed array of an array class, such as m.Class("int[]").
func (m *Machine) NewArray(c *Class, length int) (*Object, error) {
	if length < 0 {
		return nil, &exception.Error{Class: "java.lang.NegativeArraySizeException"}
	}
	if length > MaxLength {
		return nil, exception.New(OutOfMemory, "Requested array size exceeds VM limit")
	}
	size := length * kinds[c.elemKind].size
	if err := m.Reserve(size); err != nil {
		return nil, err
	}
	if c.elemKind == KindRef {
		return m.newRefArray(c, length), nil
	}
	a := m.allocPlain(c, arraySize+max(size, 1)).array()
	a.length, a.data = int32(length), unsafe.Add(unsafe.Pointer(a), arraySize)
	return &a.Object, nil
}

func (m *Machine) newRefArray(c *Class, length int) *Object {
	var a *array
	switch {
	case length <= 7 && c.Elem.isString:
		a = m.stringArrays.next().own()
	case length <= 3:
		a = new(arrayWith[[3]*Object]).own()
	case length <= 7:
		a = new(arrayWith[[7]*Object]).own()
	case length <= 17:
		a = new(arrayWith[[17]*Object]).own()
	default:
		return wrap(m, c, make([]*Object, length))
	}
	a.length = int32(length)
	return m.born(&a.Object, c)
}

// arrayWith is an array and its elements, in one allocation.
type arrayWith[E any] struct {
	array
	elements E
}

func (a *arrayWith[E]) own() *array {
	a.data = unsafe.Pointer(&a.elements)
	return &a.array
}

func wrap[E any](m *Machine, c *Class, elements []E) *Object {
	a := &array{Object{length: int32(len(elements))}, unsafe.Pointer(unsafe.SliceData(elements))}
	return m.born(&a.Object, c)
}

// Element is the Go type of a primitive array's elements. A Java byte is int8(b).
type Element interface {
	bool | byte | uint16 | int16 | int32 | int64 | float32 | float64
}

// WrapArray returns a primitive array that shares the slice's memory: a []byte gives a byte[],
// a []uint16 a char[], a []int32 an int[], and so on.
func WrapArray[E Element](m *Machine, elements []E) *Object {
	m.account(len(elements) * int(unsafe.Sizeof(*new(E))))
	return wrap(m, m.Program.primitives[elementKind[E]()].ArrayOf(), elements)
}

func elementKind[E Element]() Kind {
	switch any((*E)(nil)).(type) {
	case *byte:
		return KindByte
	case *uint16:
		return KindChar
	case *int32:
		return KindInt
	case *int64:
		return KindLong
	case *float64:
		return KindDouble
	case *float32:
		return KindFloat
	case *int16:
		return KindShort
	}
	return KindBoolean
}

// WrapRefs returns an array of the element class that shares the slice's memory.
func (m *Machine) WrapRefs(elem *Class, elements []*Object) *Object {
	m.account(len(elements) * wordSize)
	return wrap(m, elem.ArrayOf(), elements)
}

// NewStrings returns a String[].
func (m *Machine) NewStrings(texts []string) *Object {
	o := m.newRefArray(m.Program.stringClass().ArrayOf(), len(texts))
	for i, text := range texts {
		o.Refs()[i] = m.NewString(text)
	}
	return o
}

// Strings reads a String[] that holds no null.
func (o *Object) Strings() []string {
	texts := make([]string, o.Len())
	for i, s := range o.Refs() {
		texts[i] = s.Str()
	}
	return texts
}

// Rewrap points a byte[] that came from [WrapArray], and from nowhere else, at other memory.
// It lets a hot path lend Go's buffers to Java without allocating.
func (o *Object) Rewrap(b []byte) {
	o.mustHold(KindByte)
	o.length, o.array().data = int32(len(b)), unsafe.Pointer(unsafe.SliceData(b))
}

func (o *Object) mustHold(k Kind) {
	if o.Class().elemKind != k {
		panic("wrong kind of array")
	}
}

func elements[E any](o *Object, k Kind) []E {
	o.mustHold(k)
	return unsafe.Slice((*E)(o.array().data), o.length)
}

// Bools returns a boolean[]'s own elements.
func (o *Object) Bools() []bool { return elements[bool](o, KindBoolean) }

// Bytes returns a byte[]'s own elements.
func (o *Object) Bytes() []byte { return elements[byte](o, KindByte) }

// Chars returns a char[]'s own elements. For a String see [Object.UTF16].
func (o *Object) Chars() []uint16 { return elements[uint16](o, KindChar) }

// Shorts returns a short[]'s own elements.
func (o *Object) Shorts() []int16 { return elements[int16](o, KindShort) }

// Ints returns an int[]'s own elements.
func (o *Object) Ints() []int32 { return elements[int32](o, KindInt) }

// Longs returns a long[]'s own elements.
func (o *Object) Longs() []int64 { return elements[int64](o, KindLong) }

// Floats returns a float[]'s own elements.
func (o *Object) Floats() []float32 { return elements[float32](o, KindFloat) }

// Doubles returns a double[]'s own elements.
func (o *Object) Doubles() []float64 { return elements[float64](o, KindDouble) }

// Refs returns the own elements of an array of references. Storing into them checks no type.
func (o *Object) Refs() []*Object { return elements[*Object](o, KindRef) }

// Index reads an element of any array. The index must be in range.
func (o *Object) Index(i int) Value {
	switch o.Class().elemKind {
	case KindBoolean:
		return Bool(o.Bools()[i])
	case KindByte:
		return Int(int8(o.Bytes()[i]))
	case KindChar:
		return Int(o.Chars()[i])
	case KindShort:
		return Int(o.Shorts()[i])
	case KindInt:
		return Int(o.Ints()[i])
	case KindLong:
		return Long(o.Longs()[i])
	case KindFloat:
		return Float(o.Floats()[i])
	case KindDouble:
		return Double(o.Doubles()[i])
	}
	return Ref(o.Refs()[i])
}

// SetIndex writes an element of any array. The index must be in range, and the type right.
func (o *Object) SetIndex(i int, v Value) {
	switch o.Class().elemKind {
	case KindBoolean:
		o.Bools()[i] = v.Bool()
	case KindByte:
		o.Bytes()[i] = byte(v.N)
	case KindChar:
		o.Chars()[i] = v.Char()
	case KindShort:
		o.Shorts()[i] = int16(v.N)
	case KindInt:
		o.Ints()[i] = v.Int32()
	case KindLong:
		o.Longs()[i] = v.N
	case KindFloat:
		o.Floats()[i] = v.Float()
	case KindDouble:
		o.Doubles()[i] = v.Double()
	default:
		o.Refs()[i] = v.R
	}
}

// CopyElements moves n elements between arrays of one kind. The ranges must be in bounds.
func CopyElements(dst *Object, dstAt int, src *Object, srcAt, n int) {
	k := src.Class().elemKind
	if k == KindRef {
		copy(dst.Refs()[dstAt:dstAt+n], src.Refs()[srcAt:srcAt+n])
		return
	}
	dst.mustHold(k)
	size := kinds[k].size
	raw := func(o *Object) []byte { return unsafe.Slice((*byte)(o.array().data), o.Len()*size) }
	copy(raw(dst)[dstAt*size:(dstAt+n)*size], raw(src)[srcAt*size:(srcAt+n)*size])
}

// InRange reports whether count elements from offset lie within length.
func InRange(offset, count, length int) bool {
	return offset >= 0 && count >= 0 && offset+count <= length
}

// IndexError returns the ArrayIndexOutOfBoundsException for an index.
func IndexError(index int) error {
	return &exception.Error{Class: ArrayIndexOutOfBounds, Message: strconv.Itoa(index)}
}

func (m *Machine) newMultiArray(c *Class, lengths []Value) (*Object, error) {
	o, err := m.NewArray(c, lengths[0].Int())
	if err != nil || len(lengths) == 1 {
		return o, err
	}
	for i := range o.Refs() {
		if o.Refs()[i], err = m.newMultiArray(c.Elem, lengths[1:]); err != nil {
			return nil, err
		}
	}
	return o, nil
}
