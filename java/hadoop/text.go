package hadoop

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/java/vm"
)

func registerText(lib *vm.Library) {
	lib.Class(ioPackage+"BinaryComparable", declareBinaryComparable)
	lib.Class(writable.TextClass.Name, declareText)
	lib.Class(writable.TextClass.Name, declareTextStatics)
	lib.Class(writable.BytesClass.Name, declareBytes)
}

// bytesOf returns the bytes in use of a BinaryComparable, whose class may override how to get them.
func bytesOf(m *vm.Machine, o *vm.Object) ([]byte, error) {
	if !o.Class().User {
		switch value := o.Data().(type) {
		case *writable.Text:
			return value.Bytes(), nil
		case *writable.Bytes:
			return value.Bytes(), nil
		}
	}
	array, err := m.Invoke(o, "getBytes()")
	if err != nil {
		return nil, err
	}
	length, err := m.Invoke(o, "getLength()")
	if err != nil {
		return nil, err
	}
	return span(array, vm.Int(0), length)
}

func compareBinary(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	x, err := bytesOf(m, a[0].R)
	if err != nil {
		return void(err)
	}
	y, err := bytesOf(m, a[1].R)
	return vm.Int(writable.CompareBytes(x, y)), err
}

// equalBinary returns equals for the instances of a subclass of BinaryComparable.
func equalBinary(class string) vm.Native {
	return func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		if !a[1].R.InstanceOf(m.Class(class)) {
			return vm.Bool(false), nil
		}
		order, err := compareBinary(m, a)
		return vm.Bool(order.Int() == 0), err
	}
}

func declareBinaryComparable(c *vm.Natives) {
	c.Method("public int compareTo(BinaryComparable other)", compareBinary)
	c.Method("public boolean equals(Object other)", equalBinary(ioPackage+"BinaryComparable"))
	c.Method("public int hashCode()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, err := bytesOf(m, a[0].R)
		return vm.Int(writable.HashBytes(p)), err
	})
}

// byteBuffer is what Text and BytesWritable share.
type byteBuffer interface {
	writable.Writable
	Array() []byte
	Bytes() []byte
	Len() int
	Set([]byte)
}

func declareByteBuffer[T byteBuffer](c *vm.Natives, class string) {
	declareSerialization(c)
	c.Method("public boolean equals(Object other)", equalBinary(class))
	c.Method("public byte[] getBytes()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Ref(vm.WrapArray(m, held[T](a[0]).Array())), nil
	})
	c.Method("public byte[] copyBytes()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		p := held[T](a[0]).Bytes()
		return vm.Ref(vm.WrapArray(m, slices.Clone(p))), m.Reserve(len(p))
	})
	c.Method("public int getLength()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Int(held[T](a[0]).Len()), nil
	})
	c.Method("public void set(byte[] bytes, int start, int length)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, err := span(a[1], a[2], a[3])
		if err != nil {
			return void(err)
		}
		held[T](a[0]).Set(p)
		return void(m.Reserve(len(p)))
	})
}

func declareText(c *vm.Natives) {
	vm.Holds[writable.Text](c)
	declareByteBuffer[*writable.Text](c, writable.TextClass.Name)
	setString := func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		held[*writable.Text](a[0]).SetChars(a[1].Str(), a[1].R.Len())
		return void(nil)
	}
	c.Method("public Text()", doNothing)
	c.Method("public Text(String string)", setString)
	c.Method("public void set(String string)", setString)
	c.Method("public void set(Text other)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, err := bytesOf(m, a[1].R)
		held[*writable.Text](a[0]).Set(p)
		return void(err)
	})
	c.Method("public void append(byte[] utf8, int start, int length)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, err := span(a[1], a[2], a[3])
		if err != nil {
			return void(err)
		}
		held[*writable.Text](a[0]).Append(p)
		return void(m.Reserve(2 * len(p)))
	})
	c.Method("public void clear()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		held[*writable.Text](a[0]).Clear()
		return void(nil)
	})
	c.Method("public String toString()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Ref(m.NewStringUTF8(held[*writable.Text](a[0]).Bytes())), nil
	})
	c.Method("public int charAt(int position)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, at := held[*writable.Text](a[0]).Bytes(), a[1].Int()
		switch {
		case at < 0 || at > len(p):
			return vm.Int(-1), nil
		case at == len(p):
			return void(&exception.Error{Class: "java.nio.BufferUnderflowException"})
		case !utf8.RuneStart(p[at]):
			return vm.Int(-1), nil
		}
		r, _ := utf8.DecodeRune(p[at:])
		return vm.Int(r), nil
	})
	c.Method("public int find(String what, int start)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, start := held[*writable.Text](a[0]).Bytes(), a[2].Int()
		if start < 0 || start > len(p) {
			return void(&exception.Error{Class: exception.IllegalArgument})
		}
		if at := bytes.Index(p[start:], []byte(a[1].Str())); at >= 0 {
			return vm.Int(start + at), nil
		}
		return vm.Int(-1), nil
	})
}

func declareTextStatics(c *vm.Natives) {
	c.Method("public static String readString(DataInput in) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, err := inputOf(m, a[0].R).Counted()
		return vm.Ref(m.NewStringUTF8(p)), err
	})
	c.Method("public static int writeString(DataOutput out, String s) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		text := a[1].Str()
		out := outputOf(a[0].R)
		out.String(text)
		return vm.Int(len(text)), flush(m, a[0].R, out)
	})
}

func declareBytes(c *vm.Natives) {
	vm.Holds[writable.Bytes](c)
	declareByteBuffer[*writable.Bytes](c, writable.BytesClass.Name)
	declareToString(c)
	c.Method("public BytesWritable()", doNothing)
	c.Method("public BytesWritable(byte[] bytes, int length)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		_, err := span(a[1], vm.Int(0), a[2])
		if err == nil {
			*held[*writable.Bytes](a[0]) = *writable.NewBytes(a[1].R.Bytes(), a[2].Int())
		}
		return void(err)
	})
	c.Method("public void setSize(int size)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		err := checkSize(m, a[1].Int())
		if err == nil {
			held[*writable.Bytes](a[0]).SetLen(a[1].Int())
		}
		return void(err)
	})
	c.Method("public void setCapacity(int capacity)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		value, capacity := held[*writable.Bytes](a[0]), a[1].Int()
		err := checkSize(m, capacity)
		if err == nil && capacity != value.Len()+len(value.Tail()) {
			value.Resize(capacity, min(capacity, value.Len()))
		}
		return void(err)
	})
}

// checkSize returns the error of making a byte array of that size, if any.
func checkSize(m *vm.Machine, size int) error {
	if size < 0 {
		return &exception.Error{Class: "java.lang.NegativeArraySizeException"}
	}
	return m.Reserve(size)
}

func doNothing(*vm.Machine, []vm.Value) (vm.Value, error) { return void(nil) }
