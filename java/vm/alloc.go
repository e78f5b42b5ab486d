package vm

import "unsafe"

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

// Go's allocator takes some 70 ns in WebAssembly, so small objects without references are cut from
// slabs. One that lives keeps its whole slab, which is why slabs are small.
const (
	slabSize     = 512
	maxSlabShare = 128
)

// allocPlain returns an object of that many bytes that points to nothing but itself.
func (m *Machine) allocPlain(c *Class, size int) *Object {
	return m.born((*Object)(m.allocBytes(size)), c)
}

// allocBytes returns zeroed memory that the collector does not scan.
func (m *Machine) allocBytes(size int) unsafe.Pointer {
	size = (size + wordSize - 1) &^ (wordSize - 1)
	if size > maxSlabShare {
		return unsafe.Pointer(unsafe.SliceData(make([]uint64, size/wordSize)))
	}
	if m.slabFree < size {
		m.slab, m.slabFree = new([slabSize / wordSize]uint64), slabSize
	}
	m.slabFree -= size
	return unsafe.Add(unsafe.Pointer(m.slab), m.slabFree)
}

// maxFields bounds the reference fields, and the primitive fields, of one class with its superclasses.
const maxFields = 1024

// batchOf is how many objects are made at once, if they are small and lead only to strings and
// boxes. One that lives keeps its batch alive, and for other objects that could be a chain without end.
const batchOf = 8

// batch hands out new values, which it allocates batchOf at a time.
type batch[T any] struct {
	values *[batchOf]T
	left   int
}

func (b *batch[T]) next() *T {
	if b.left == 0 {
		b.values, b.left = new([batchOf]T), batchOf
	}
	b.left--
	return &b.values[b.left]
}

// allocator returns a maker of the smallest shape that has room for the fields.
func allocator(refs, prims int, batched bool) func() *Object {
	switch {
	case refs <= 1:
		return allocatorWith[[1]*Object](prims, batched)
	case refs <= 2:
		return allocatorWith[[2]*Object](prims, batched)
	case refs <= 4:
		return allocatorWith[[4]*Object](prims, batched)
	case refs <= 8:
		return allocatorWith[[8]*Object](prims, false)
	case refs <= 16:
		return allocatorWith[[16]*Object](prims, false)
	case refs <= 64:
		return allocatorWith[[64]*Object](prims, false)
	}
	return allocatorWith[[maxFields]*Object](prims, false)
}

func allocatorWith[R any](prims int, batched bool) func() *Object {
	switch {
	case prims <= 2:
		return shapeAllocator[R, [2]int64](batched)
	case prims <= 4:
		return shapeAllocator[R, [4]int64](batched)
	case prims <= 12:
		return shapeAllocator[R, [12]int64](false)
	case prims <= 64:
		return shapeAllocator[R, [64]int64](false)
	}
	return shapeAllocator[R, [maxFields]int64](false)
}

func shapeAllocator[R, P any](batched bool) func() *Object {
	type shape struct {
		_ R
		o Object
		_ P
	}
	if !batched {
		return func() *Object { return &new(shape).o }
	}
	shapes := new(batch[shape])
	return func() *Object { return &shapes.next().o }
}

// isLeaf reports whether instances of a type lead to no other object.
func isLeaf(typeName string) bool {
	return typeName == "java.lang.String" || typeName == KindInt.Box() || typeName == KindLong.Box() || typeName == KindDouble.Box()
}
