package hadoop

import (
	"encoding/binary"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/java/vm"
)

const (
	comparatorClass = ioPackage + "WritableComparator"
	compareBytesKey = "compare(byte[],int,int,byte[],int,int)"
	compareKeysKey  = "compare(" + ioPackage + "WritableComparable," + ioPackage + "WritableComparable)"
)

func registerComparators(lib *vm.Library) {
	lib.Class(comparatorClass, func(c *vm.Natives) {
		c.Method("public static void define(Class c, WritableComparator comparator)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			runOf(m).comparators[a[0].R.Mirrored()] = a[1].R
			return void(nil)
		})
		c.Method("private static WritableComparator defined(Class c)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			err := m.Initialize(a[0].R.Mirrored()) // a class defines its comparator as it is initialised
			return ref(runOf(m).comparators[a[0].R.Mirrored()], err)
		})
		c.Method("public static int compareBytes(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			x, err := span(a[0], a[1], a[2])
			if err != nil {
				return void(err)
			}
			y, err := span(a[3], a[4], a[5])
			return vm.Int(writable.CompareBytes(x, y)), err
		})
		c.Method("int compareSerialized(byte[] b1, int s1, byte[] b2, int s2)", compareSerialized)
		c.Method("public static int hashBytes(byte[] bytes, int offset, int length)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			p, err := span(a[0], a[1], a[2])
			return vm.Int(writable.HashBytes(p)), err
		})
		c.Method("public static int readInt(byte[] bytes, int start)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			p, err := from(a[0], a[1], 4)
			if err != nil {
				return void(err)
			}
			return vm.Int(int32(binary.BigEndian.Uint32(p))), nil
		})
		c.Method("public static long readVLong(byte[] bytes, int start) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			p, err := from(a[0], a[1], 1)
			if err != nil {
				return void(err)
			} else if len(p) < writable.VLongSizeOf(p[0]) {
				return void(exception.New(exception.IO, "Not enough number of bytes for a zero-compressed integer"))
			}
			n, err := (&writable.Input{Data: p}).VLong()
			return vm.Long(n), err
		})
	})
}

// compareSerialized orders two numbers of the comparator's key class, which all have one size.
func compareSerialized(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
	class := writable.Builtin(a[0].R.Field("keyClass").R.Mirrored().Name)
	size := vm.Int(1)
	switch class {
	case writable.ShortClass:
		size = vm.Int(2)
	case writable.IntClass, writable.FloatClass:
		size = vm.Int(4)
	case writable.LongClass, writable.DoubleClass:
		size = vm.Int(8)
	}
	x, err := span(a[1], a[2], size)
	if err != nil {
		return void(err)
	}
	y, err := span(a[3], a[4], size)
	if err != nil {
		return void(err)
	}
	order, err := class.Comparator.Compare(x, y)
	return vm.Int(order), err
}

// comparatorBy returns a factory for the comparator that a method of the task's context gives.
func (r *Run) comparatorBy(getter string) engine.Factory[writable.Comparator] {
	return func(t *engine.Task) (writable.Comparator, error) {
		task, err := r.begin(t)
		if err != nil {
			return nil, err
		}
		comparator, err := r.m.Invoke(task.context, getter)
		if err != nil {
			return nil, err
		}
		return r.comparatorOf(comparator.R), nil
	}
}

// comparatorOf adapts a RawComparator.
func (r *Run) comparatorOf(o *vm.Object) writable.Comparator {
	self := adapter{r, o}
	if o.Class().Method(compareBytesKey).Class.Name != comparatorClass || o.Field("buffer").R == nil {
		return &rawComparator{self, vm.WrapArray(r.m, []byte{}), vm.WrapArray(r.m, []byte{})}
	}
	c := &keyComparator{adapter: self, keys: [2]decodedKey{{value: r.writableOf(o.Field("key1").R)}, {value: r.writableOf(o.Field("key2").R)}}}
	c.class, c.conf = r.javaClassOf(o.Field("keyClass").R.Mirrored()), o.Field("conf").R
	if compare := o.Class().Method(compareKeysKey); compare.Class.Name != comparatorClass {
		c.compare = compare
	}
	return c
}

// rawComparator is a Java comparator that reads the keys' bytes itself.
type rawComparator struct {
	adapter
	first, second *vm.Object // byte arrays
}

// Compare implements writable.Comparator.
func (c *rawComparator) Compare(a, b []byte) (int, error) {
	c.first.Rewrap(a)
	c.second.Rewrap(b)
	order, err := c.invoke(compareBytesKey, vm.Ref(c.first), vm.Int(0), vm.Int(len(a)), vm.Ref(c.second), vm.Int(0), vm.Int(len(b)))
	return order.Int(), err
}

// keyComparator is a WritableComparator that compares objects.
type keyComparator struct {
	adapter
	compare *vm.Method // nil if the keys' compareTo decides
	class   *javaClass
	conf    *vm.Object
	keys    [2]decodedKey
	in      writable.Input
}

// decodedKey is one of a comparator's two objects, and the bytes that it was last read from.
type decodedKey struct {
	value writable.Writable
	java  pair
	from  []byte
}

// Compare implements writable.Comparator. Grouping asks about each key several times in a row, so
// bytes that an object has just been read from are not read again.
func (c *keyComparator) Compare(a, b []byte) (int, error) {
	var objects [2]*vm.Object
	for i, data := range [2][]byte{a, b} {
		key := &c.keys[i]
		if len(data) == 0 || len(data) != len(key.from) || &data[0] != &key.from[0] {
			key.from = nil
			if err := c.read(key.value, data); err != nil {
				return 0, err
			}
			key.from = data
		}
		objects[i] = key.java.java(c.run, key.value)
	}
	return c.compareObjects(objects[0], objects[1])
}

// Decode implements writable.Decoder.
func (c *keyComparator) Decode(key []byte) (writable.Writable, error) {
	o, err := newInstance(c.run.m, c.class.java, c.conf)
	if err != nil {
		return nil, err
	}
	decoded := &javaWritable{c.class, o}
	return decoded, c.read(decoded, key)
}

// CompareDecoded implements writable.Decoder.
func (c *keyComparator) CompareDecoded(a, b writable.Writable) (int, error) {
	return c.compareObjects(a.(*javaWritable).object, b.(*javaWritable).object)
}

func (c *keyComparator) read(key writable.Writable, data []byte) error {
	c.in.Data = data
	err := key.ReadFields(&c.in)
	if err != nil && c.run.m.Catches(err, exception.IO) != nil {
		return wrapped(err)
	}
	return err
}

func (c *keyComparator) compareObjects(a, b *vm.Object) (int, error) {
	var order vm.Value
	var err error
	if c.compare == nil {
		order, err = c.run.m.Invoke(a, "compareTo(java.lang.Object)", vm.Ref(b))
	} else {
		order, err = c.run.m.CallOn(c.compare, c.object, vm.Ref(a), vm.Ref(b))
	}
	return order.Int(), err
}
