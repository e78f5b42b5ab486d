package hadoop

import (
	"cmp"

	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/java/vm"
)

func registerNumbers(lib *vm.Library) {
	integer[writable.Byte](lib, "ByteWritable", "byte")
	integer[writable.Short](lib, "ShortWritable", "short")
	integer[writable.Int](lib, "IntWritable", "int")
	integer[writable.VInt](lib, "VIntWritable", "int")
	integer[writable.Long](lib, "LongWritable", "long")
	integer[writable.VLong](lib, "VLongWritable", "long")
	floating[writable.Float](lib, "FloatWritable", "float")
	floating[writable.Double](lib, "DoubleWritable", "double")
	scalar[writable.Boolean]{
		class: "BooleanWritable", primitive: "boolean",
		get: func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			return vm.Bool(bool(*held[*writable.Boolean](a[0]))), nil
		},
		set: func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			*held[*writable.Boolean](a[0]) = writable.Boolean(a[1].Bool())
			return void(nil)
		},
		compare: func(x, y writable.Boolean) int { return vm.Bool(bool(x)).Int() - vm.Bool(bool(y)).Int() },
	}.register(lib)
	lib.Class(writable.NullClass.Name, func(c *vm.Natives) {
		vm.Holds[writable.Null](c)
		declareSerialization(c)
		declareToString(c)
		declareHashCode(c)
	})
}

func integer[T ~int8 | ~int16 | ~int32 | ~int64](lib *vm.Library, class, primitive string) {
	scalar[T]{
		class: class, primitive: primitive, compare: cmp.Compare[T],
		get: func(_ *vm.Machine, a []vm.Value) (vm.Value, error) { return vm.Long(int64(*a[0].R.Data().(*T))), nil },
		set: func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			*a[0].R.Data().(*T) = T(a[1].Long())
			return void(nil)
		},
	}.register(lib)
}

func floating[T ~float32 | ~float64](lib *vm.Library, class, primitive string) {
	scalar[T]{
		class: class, primitive: primitive,
		compare: func(x, y T) int { return writable.CompareFloats(float64(x), float64(y)) },
		get: func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			return vm.Double(float64(*a[0].R.Data().(*T))), nil
		},
		set: func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			*a[0].R.Data().(*T) = T(a[1].Double())
			return void(nil)
		},
	}.register(lib)
}

// scalar describes a Writable class that holds one primitive, as a *T.
type scalar[T comparable] struct {
	class, primitive string
	get, set         vm.Native
	compare          func(x, y T) int
}

func (s scalar[T]) register(lib *vm.Library) {
	lib.Class(ioPackage+s.class, func(c *vm.Natives) {
		vm.Holds[T](c)
		declareSerialization(c)
		declareToString(c)
		declareHashCode(c)
		c.Method("public "+s.class+"()", doNothing)
		c.Method("public "+s.class+"("+s.primitive+" value)", s.set)
		c.Method("public void set("+s.primitive+" value)", s.set)
		c.Method("public "+s.primitive+" get()", s.get)
		c.Method("public int compareTo("+s.class+" other)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			return vm.Int(s.compare(*held[*T](a[0]), *held[*T](a[1]))), nil
		})
		c.Method("public boolean equals(Object other)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			other, ok := any(ValueOf(a[1].R)).(*T)
			return vm.Bool(ok && *other == *held[*T](a[0])), nil
		})
	})
}

// declareSerialization declares write and readFields for a class that holds one of the engine's values.
func declareSerialization(c *vm.Natives) {
	c.Method("public void write(DataOutput out) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		out := outputOf(a[1].R)
		_ = valueIn(a[0].R).Write(out) // the engine's values cannot fail
		return void(flush(m, a[1].R, out))
	})
	c.Method("public void readFields(DataInput in) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return void(valueIn(a[0].R).ReadFields(inputOf(m, a[1].R)))
	})
}

func declareToString(c *vm.Natives) {
	c.Method("public String toString()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		text, err := valueIn(a[0].R).AppendText(nil)
		return vm.Ref(m.NewStringUTF8(text)), err
	})
}

func declareHashCode(c *vm.Natives) {
	c.Method("public int hashCode()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		hash, err := valueIn(a[0].R).HashCode()
		return vm.Int(hash), err
	})
}
