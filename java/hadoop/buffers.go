package hadoop

import (
	"math"
	"unicode/utf8"

	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/java/jdk/charset"
	"github.com/mrplay/mrplay/java/vm"
)

func registerBuffers(lib *vm.Library) {
	lib.Class(ioPackage+"DataOutputBuffer", declareOutputBuffer)
	lib.Class(ioPackage+"DataOutputBuffer", declareStringOutput)
	lib.Class(ioPackage+"DataInputBuffer", declareInputBuffer)
	lib.Class(ioPackage+"DataInputBuffer", declareDataInput)
	lib.Class(ioPackage+"WritableUtils", declareVariableLength)
}

// outputOf returns where to put bytes for a Java DataOutput. Flush must follow.
func outputOf(o *vm.Object) *writable.Output {
	if out, ok := o.Data().(*writable.Output); ok {
		return out
	}
	return new(writable.Output)
}

// flush hands the bytes to the DataOutput, unless they are in its own buffer already.
func flush(m *vm.Machine, o *vm.Object, out *writable.Output) error {
	if own, _ := o.Data().(*writable.Output); own == out {
		return nil
	}
	_, err := javaStream{m, o}.Write(out.Data)
	return err
}

// inputOf returns a Java DataInput as the engine reads it.
func inputOf(m *vm.Machine, o *vm.Object) *writable.Input {
	if buffer, ok := o.Data().(*inputBuffer); ok {
		return &buffer.Input
	}
	return &writable.Input{Source: javaDataInput{m, o}}
}

type javaDataInput javaStream

// Read fills p, or fails.
func (in javaDataInput) Read(p []byte) (int, error) {
	if _, err := in.m.Invoke(in.object, "readFully(byte[],int,int)", vm.Ref(vm.WrapArray(in.m, p)), vm.Int(0), vm.Int(len(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}

func declareOutputBuffer(c *vm.Natives) {
	vm.Holds[writable.Output](c)
	c.Method("public DataOutputBuffer(int size)", doNothing)
	c.Method("public byte[] getData()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Ref(vm.WrapArray(m, held[*writable.Output](a[0]).Data)), nil
	})
	c.Method("public int getLength()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Int(len(held[*writable.Output](a[0]).Data)), nil
	})
	c.Method("public DataOutputBuffer reset()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		out := held[*writable.Output](a[0])
		out.Data = out.Data[:0]
		return a[0], nil
	})
	c.Method("public void write(byte[] bytes, int offset, int length) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, err := span(a[1], a[2], a[3])
		if err != nil {
			return void(err)
		}
		held[*writable.Output](a[0]).Bytes(p)
		return void(m.Reserve(len(p)))
	})
	writes := func(write vm.Native, methods ...string) {
		for _, method := range methods {
			c.Method("public void "+method+" throws IOException", write)
		}
	}
	writes(func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		held[*writable.Output](a[0]).Byte(byte(a[1].Int()))
		return void(nil)
	}, "write(int v)", "writeByte(int v)", "writeBoolean(boolean v)")
	writes(func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		held[*writable.Output](a[0]).Short(int16(a[1].Int()))
		return void(nil)
	}, "writeShort(int v)", "writeChar(int v)")
	writes(func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		held[*writable.Output](a[0]).Int(a[1].Int32())
		return void(nil)
	}, "writeInt(int v)")
	writes(func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		held[*writable.Output](a[0]).Long(a[1].Long())
		return void(nil)
	}, "writeLong(long v)")
	writes(func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		value := writable.Float(a[1].Float())
		return void(value.Write(held[*writable.Output](a[0])))
	}, "writeFloat(float v)")
	writes(func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		value := writable.Double(a[1].Double())
		return void(value.Write(held[*writable.Output](a[0])))
	}, "writeDouble(double v)")
}

func declareStringOutput(c *vm.Natives) {
	c.Method("public void writeUTF(String s) throws IOException", func(_ *vm.Machine, a []vm.Value) (_ vm.Value, err error) {
		out := held[*writable.Output](a[0])
		var data []byte
		if ascii, ok := a[1].R.ASCII(); ok {
			data, err = charset.AppendModified(out.Data, []byte(ascii))
		} else {
			data, err = charset.AppendModified(out.Data, a[1].R.UTF16())
		}
		if err == nil {
			out.Data = data
		}
		return void(err)
	})
	c.Method("public void writeBytes(String s) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		for _, unit := range a[1].R.UTF16() {
			held[*writable.Output](a[0]).Byte(byte(unit))
		}
		return void(nil)
	})
	c.Method("public void writeChars(String s) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		for _, unit := range a[1].R.UTF16() {
			held[*writable.Output](a[0]).Short(int16(unit))
		}
		return void(nil)
	})
}

// inputBuffer is what a DataInputBuffer holds.
type inputBuffer struct {
	writable.Input
	all []byte // from the array's start to the end of what may be read
}

// take returns up to n of the unread bytes.
func (b *inputBuffer) take(n int64) []byte {
	p, _ := b.Bytes(int(max(0, min(n, int64(len(b.Data))))))
	return p
}

func declareInputBuffer(c *vm.Natives) {
	vm.Holds[inputBuffer](c)
	c.Method("public void reset(byte[] bytes, int start, int length)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, err := span(a[1], a[2], a[3])
		if err == nil {
			*held[*inputBuffer](a[0]) = inputBuffer{writable.Input{Data: p}, a[1].R.Bytes()[:a[2].Int()+len(p)]}
		}
		return void(err)
	})
	c.Method("public byte[] getData()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Ref(vm.WrapArray(m, held[*inputBuffer](a[0]).all)), nil
	})
	c.Method("public int getLength()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Int(len(held[*inputBuffer](a[0]).all)), nil
	})
	c.Method("public int getPosition()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		b := held[*inputBuffer](a[0])
		return vm.Int(len(b.all) - len(b.Data)), nil
	})
	c.Method("public int read() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		if p := held[*inputBuffer](a[0]).take(1); len(p) > 0 {
			return vm.Int(int(p[0])), nil
		}
		return vm.Int(-1), nil
	})
	c.Method("public int read(byte[] bytes, int offset, int length) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		b := held[*inputBuffer](a[0])
		p, err := span(a[1], a[2], a[3])
		if len(b.Data) == 0 {
			return vm.Int(-1), err
		}
		return vm.Int(copy(p, b.take(int64(len(p))))), err
	})
	c.Method("public void readFully(byte[] bytes, int offset, int length) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, err := span(a[1], a[2], a[3])
		if err != nil {
			return void(err)
		}
		read, err := held[*inputBuffer](a[0]).Bytes(len(p))
		copy(p, read)
		return void(err)
	})
}

func declareDataInput(c *vm.Natives) {
	c.Method("public boolean readBoolean() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		b, err := held[*inputBuffer](a[0]).Byte()
		return vm.Bool(b != 0), err
	})
	c.Method("public byte readByte() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		b, err := held[*inputBuffer](a[0]).Byte()
		return vm.Int(int8(b)), err
	})
	c.Method("public short readShort() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		n, err := held[*inputBuffer](a[0]).Short()
		return vm.Int(n), err
	})
	c.Method("public int readInt() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		n, err := held[*inputBuffer](a[0]).Int()
		return vm.Int(n), err
	})
	c.Method("public long readLong() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		n, err := held[*inputBuffer](a[0]).Long()
		return vm.Long(n), err
	})
	c.Method("public float readFloat() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		n, err := held[*inputBuffer](a[0]).Int()
		return vm.Float(math.Float32frombits(uint32(n))), err
	})
	c.Method("public double readDouble() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		n, err := held[*inputBuffer](a[0]).Long()
		return vm.Double(math.Float64frombits(uint64(n))), err
	})
	c.Method("public String readUTF() throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return ref(readUTF(m, &held[*inputBuffer](a[0]).Input))
	})
}

func readUTF(m *vm.Machine, in *writable.Input) (*vm.Object, error) {
	size, err := in.Short()
	if err != nil {
		return nil, err
	}
	p, err := in.Bytes(int(uint16(size)))
	if err != nil {
		return nil, err
	}
	for _, b := range p {
		if b >= utf8.RuneSelf {
			units, err := charset.DecodeModified(make([]uint16, 0, len(p)), p)
			return m.NewStringUTF16(units), err
		}
	}
	return m.NewStringUTF8(p), nil
}

func declareVariableLength(c *vm.Natives) {
	c.Method("public static void writeVLong(DataOutput out, long n) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		out := outputOf(a[0].R)
		out.VLong(a[1].Long())
		return void(flush(m, a[0].R, out))
	})
	c.Method("public static long readVLong(DataInput in) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		n, err := inputOf(m, a[0].R).VLong()
		return vm.Long(n), err
	})
	c.Method("public static int readVInt(DataInput in) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		n, err := inputOf(m, a[0].R).VInt()
		return vm.Int(n), err
	})
	c.Method("public static int decodeVIntSize(byte first)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Int(writable.VLongSizeOf(byte(a[0].Int()))), nil
	})
	c.Method("public static int getVIntSize(long n)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Int(writable.VLongSize(a[0].Long())), nil
	})
}
