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

// Slot is where an instance field lies, for natives that walk many objects of one known class.
type Slot int64

// Slot returns an instance field's place.
func (f *Field) Slot() Slot { return Slot(f.offset) }

// RefAt returns a reference field. It checks nothing: o must be an instance of the field's class.
func (o *Object) RefAt(s Slot) **Object { return o.refAt(int64(s)) }

// PrimAt returns a primitive field, as [Value.N] holds it. It checks nothing either.
func (o *Object) PrimAt(s Slot) *int64 { return o.primAt(int64(s)) }
