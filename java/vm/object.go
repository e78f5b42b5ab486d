package vm

import (
	"math/rand/v2"
	"unsafe"
)

// Object is a Java object, array or string. It is the header of one allocation: reference fields
// lie before it and primitive fields after it, so a field's offset holds in every subclass.
//
// An object without references lives in memory that Go's collector does not scan. Its class stays
// alive through the Program, so an Object must not be used once its Program is unreachable.
type Object struct {
	class  *Class
	serial uint32
	length int32 // of an array or a string
}

const (
	wordSize   = 8
	headerSize = 16
)

// nullDereference is the panic of a native that uses null. It becomes NullPointerException.
type nullDereference struct{}

// Class returns the object's class.
func (o *Object) Class() *Class {
	if o == nil {
		panic(nullDereference{})
	}
	return o.class
}

// InstanceOf is Java's instanceof: false for nil.
func (o *Object) InstanceOf(c *Class) bool { return o != nil && o.class.Extends(c) }

func (o *Object) primAt(offset int64) *int64 {
	return (*int64)(unsafe.Add(unsafe.Pointer(o), offset))
}

func (o *Object) refAt(offset int64) **Object {
	return (**Object)(unsafe.Add(unsafe.Pointer(o), offset))
}

// Get reads an instance field.
func (o *Object) Get(f *Field) Value {
	o.mustHave(f)
	if f.Kind == KindRef {
		return Value{R: *o.refAt(f.offset)}
	}
	return Value{N: *o.primAt(f.offset)}
}

// Set writes an instance field.
func (o *Object) Set(f *Field, v Value) {
	o.mustHave(f)
	if f.Kind == KindRef {
		*o.refAt(f.offset) = v.R
	} else {
		*o.primAt(f.offset) = v.N
	}
}

func (o *Object) mustHave(f *Field) {
	if c := o.Class(); f.Flags&Static != 0 || c != f.Class && !c.Extends(f.Class) {
		panic(c.Name + " has no instance field " + f.Name)
	}
}

// Field reads the instance field of that name. A subclass's field never hides a superclass's.
func (o *Object) Field(name string) Value { return o.Get(o.Class().instanceField(name)) }

// SetField writes the field that [Object.Field] reads.
func (o *Object) SetField(name string, v Value) { o.Set(o.Class().instanceField(name), v) }

// Data returns the Go value attached to the object, or nil. See [Holds] and [Natives.HoldsData].
func (o *Object) Data() any {
	if offset := o.Class().dataOffset; offset != 0 {
		return *(*any)(unsafe.Add(unsafe.Pointer(o), offset))
	}
	return nil
}

// SetData attaches a Go value. The class or a superclass must have declared that it holds one.
func (o *Object) SetData(data any) {
	offset := o.Class().dataOffset
	if offset == 0 {
		panic(o.class.Name + " does not declare HoldsData")
	}
	*(*any)(unsafe.Add(unsafe.Pointer(o), offset)) = data
}

// Alloc makes an instance with zero fields. It runs no constructor and no static initialiser.
func (m *Machine) Alloc(c *Class) *Object {
	if c.alloc == nil {
		return m.allocPlain(c, headerSize+c.prims*wordSize)
	}
	return m.born(c.alloc(), c)
}

// born gives a new object its class and its serial.
func (m *Machine) born(o *Object, c *Class) *Object {
	m.serial++
	o.class, o.serial = c, m.serial
	return o
}

// Serial numbers the objects of a run in the order they were made, alike in every replay. Those
// made once on first use (constants, cached boxes, Class objects and the library's statics) are
// numbered apart, from [FirstSharedSerial], so that looking at a run does not renumber the rest.
func (o *Object) Serial() uint32 { return o.serial }

// FirstSharedSerial is where the serials of objects made on first use begin.
const FirstSharedSerial = 1 << 31

// shared runs something that happens once, on first use, outside the run's numbering.
func (m *Machine) shared(firstUse func()) {
	if m.sharing {
		firstUse()
		return
	}
	m.sharing, m.serial, m.sharedSerial = true, m.sharedSerial, m.serial
	defer func() { m.sharing, m.serial, m.sharedSerial = false, m.sharedSerial, m.serial }()
	firstUse()
}

// allocPlain returns an object of that many bytes that points to nothing but itself.
func (m *Machine) allocPlain(c *Class, size int) *Object {
	return m.born(headerIn(unsafe.SliceData(make([]uint64, (size+wordSize-1)/wordSize))), c)
}

func headerIn[T any](memory *T) *Object { return (*Object)(unsafe.Pointer(memory)) }

// maxFields bounds the reference fields, and the primitive fields, of one class with its superclasses.
const maxFields = 1024

// allocator returns a maker of the smallest shape that has room for the fields.
func allocator(refs, prims int) func() *Object {
	switch {
	case refs <= 1:
		return allocatorWith[[1]*Object](prims)
	case refs <= 2:
		return allocatorWith[[2]*Object](prims)
	case refs <= 4:
		return allocatorWith[[4]*Object](prims)
	case refs <= 8:
		return allocatorWith[[8]*Object](prims)
	case refs <= 16:
		return allocatorWith[[16]*Object](prims)
	case refs <= 64:
		return allocatorWith[[64]*Object](prims)
	}
	return allocatorWith[[maxFields]*Object](prims)
}

func allocatorWith[R any](prims int) func() *Object {
	switch {
	case prims <= 1:
		return allocShape[R, [1]int64]
	case prims <= 4:
		return allocShape[R, [4]int64]
	case prims <= 12:
		return allocShape[R, [12]int64]
	case prims <= 64:
		return allocShape[R, [64]int64]
	}
	return allocShape[R, [maxFields]int64]
}

func allocShape[R, P any]() *Object {
	return &new(struct {
		_ R
		o Object
		_ P
	}).o
}

// Cloner is an attached Go value that knows how Object.clone copies it.
type Cloner interface{ CloneData() any }

// Clone is Object.clone without the Cloneable check. A value of [Holds] is copied by assignment,
// and any other attached value is shared, unless it is a [Cloner].
func (m *Machine) Clone(o *Object) (*Object, error) {
	c := o.Class()
	if c.Elem != nil {
		twin, err := m.NewArray(c, o.Len())
		if err == nil {
			CopyElements(twin, 0, o, 0, o.Len())
		}
		return twin, err
	}
	twin := m.Alloc(c)
	for _, f := range c.instanceFields {
		twin.Set(f, o.Get(f))
	}
	if cloner, ok := o.Data().(Cloner); ok {
		twin.SetData(cloner.CloneData())
	} else if c.holder != nil {
		c.holder.copy(twin.Data(), o.Data())
	} else if c.dataOffset != 0 {
		twin.SetData(o.Data())
	}
	return twin, nil
}

// IdentityHash is System.identityHashCode. It follows from the serial and the host's seed.
func (m *Machine) IdentityHash(o *Object) int32 {
	if o == nil {
		return 0
	}
	return int32(rand.NewPCG(m.Host.Seed, uint64(o.serial)).Uint64() >> 33)
}
