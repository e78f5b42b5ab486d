package hadoop

import (
	"bufio"
	"cmp"
	"io"
	"math"
	"slices"

	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/java/vm"
)

func registerStreams(lib *vm.Library) {
	lib.Class(internalPackage+"EngineInputStream", declareInputStream)
	lib.Class(internalPackage+"FileInput", declareFileInput)
	lib.Class(internalPackage+"EngineOutputStream", declareOutputStream)
	lib.Class(ioPackage+"compress.EngineCodec", declareCodec)
	lib.Class("org.apache.hadoop.util.LineReader", func(c *vm.Natives) {
		c.HoldsData()
		c.Method("private void start(InputStream in, byte[] delimiter)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			a[0].R.SetData(inputformat.NewLines(readerOf(m, a[1].R), optionalBytes(a[2])))
			return void(nil)
		})
		c.Method("public int readLine(Text line) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			size, err := held[*inputformat.Lines](a[0]).Read(held[*writable.Text](a[1]))
			return vm.Int(size), err
		})
	})
}

func optionalBytes(array vm.Value) []byte {
	if array.R == nil {
		return nil
	}
	return slices.Clone(array.R.Bytes())
}

// javaStream is a Java InputStream, OutputStream or DataOutput, as Go uses it.
type javaStream struct {
	m      *vm.Machine
	object *vm.Object
}

func (s javaStream) Read(p []byte) (int, error) {
	n, err := s.m.Invoke(s.object, "read(byte[],int,int)", vm.Ref(vm.WrapArray(s.m, p)), vm.Int(0), vm.Int(len(p)))
	if err != nil {
		return 0, err
	} else if n.Int() < 0 {
		return 0, io.EOF
	}
	return min(n.Int(), len(p)), nil
}

func (s javaStream) Write(p []byte) (int, error) {
	if _, err := s.m.Invoke(s.object, "write(byte[],int,int)", vm.Ref(vm.WrapArray(s.m, p)), vm.Int(0), vm.Int(len(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}

func (s javaStream) Close() error { return dropResult(s.m.Invoke(s.object, "close()")) }

// readerOf returns a Java InputStream as a reader.
func readerOf(m *vm.Machine, stream *vm.Object) io.Reader {
	if own, ok := stream.Data().(io.Reader); ok {
		return own
	}
	return javaStream{m, stream}
}

func errClosed() error { return exception.New(exception.IO, "Stream Closed") }

// readResult is what Java's read returns for what Go's did.
func readResult(n int, err error) (vm.Value, error) {
	if n > 0 || err == nil {
		return vm.Int(n), nil
	} else if err == io.EOF { //nolint:errorlint // a reader gives it unwrapped
		return vm.Int(-1), nil
	}
	return void(err)
}

func declareInputStream(c *vm.Natives) {
	c.HoldsData()
	c.Method("public int read() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		b, err := held[io.ByteReader](a[0]).ReadByte()
		if err != nil {
			return readResult(0, err)
		}
		return vm.Int(int(b)), nil
	})
	c.Method("public int read(byte[] bytes, int offset, int length) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, err := span(a[1], a[2], a[3])
		if err != nil || len(p) == 0 {
			return vm.Int(0), err
		}
		return readResult(io.ReadAtLeast(held[io.Reader](a[0]), p, 1))
	})
}

// fileInput is an open file that keeps its own position. It is buffered only for single bytes.
type fileInput struct {
	file     vfs.File // nil once closed
	position int64
	ahead    []byte // the bytes at position
}

func (f *fileInput) readAt(p []byte, position int64) (int, error) {
	if f.file == nil {
		return 0, errClosed()
	}
	return f.file.ReadAt(p, position)
}

func (f *fileInput) Read(p []byte) (int, error) {
	n, err := f.readAt(p, f.position)
	f.position, f.ahead = f.position+int64(n), nil
	return n, err
}

func (f *fileInput) ReadByte() (byte, error) {
	if len(f.ahead) == 0 {
		room := make([]byte, 512)
		n, err := f.readAt(room, f.position)
		if f.ahead = room[:n]; n == 0 {
			return 0, err
		}
	}
	b := f.ahead[0]
	f.position, f.ahead = f.position+1, f.ahead[1:]
	return b, nil
}

func (f *fileInput) Seek(offset int64, whence int) (int64, error) {
	if f.file == nil {
		return 0, errClosed()
	}
	switch whence {
	case io.SeekCurrent:
		offset += f.position
	case io.SeekEnd:
		offset += f.file.Size()
	}
	if offset < 0 {
		return 0, exception.New(exception.EOF, "Cannot seek to a negative offset")
	} else if offset > f.file.Size() {
		return 0, exception.New(exception.EOF, "Cannot seek after EOF")
	}
	f.position, f.ahead = offset, nil
	return offset, nil
}

func (f *fileInput) unread() int64 {
	if f.file == nil {
		return 0
	}
	return f.file.Size() - f.position
}

func declareFileInput(c *vm.Natives) {
	c.Method("public int read(long position, byte[] bytes, int offset, int length) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, err := span(a[2], a[3], a[4])
		if err != nil {
			return void(err)
		}
		return readResult(held[*fileInput](a[0]).readAt(p, a[1].Long()))
	})
	c.Method("public void seek(long position) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		_, err := held[*fileInput](a[0]).Seek(a[1].Long(), io.SeekStart)
		return void(err)
	})
	c.Method("public long getPos() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Long(held[*fileInput](a[0]).position), nil
	})
	c.Method("public long skip(long n) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		f := held[*fileInput](a[0])
		n := max(0, min(a[1].Long(), f.unread()))
		_, err := f.Seek(n, io.SeekCurrent)
		return vm.Long(n), err
	})
	c.Method("public int available() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Long(min(held[*fileInput](a[0]).unread(), math.MaxInt32)), nil
	})
	c.Method("public void close() throws IOException", func(_ *vm.Machine, a []vm.Value) (_ vm.Value, err error) {
		if f := held[*fileInput](a[0]); f.file != nil {
			err = f.file.Close()
			f.file, f.ahead = nil, nil
		}
		return void(err)
	})
}

// streamOutput is what an EngineOutputStream holds. As on Hadoop, what is still in its buffer is
// lost unless the stream is flushed or closed.
type streamOutput struct {
	buffer   *bufio.Writer
	target   io.Closer // nil once closed
	position int64
}

func newStreamOutput(target io.WriteCloser) *streamOutput {
	return &streamOutput{buffer: bufio.NewWriter(target), target: target}
}

func (s *streamOutput) Write(p []byte) (int, error) {
	if s.target == nil {
		return 0, errClosed()
	}
	s.position += int64(len(p))
	return s.buffer.Write(p)
}

func (s *streamOutput) Close() error {
	if s.target == nil {
		return nil
	}
	err := cmp.Or(s.buffer.Flush(), s.target.Close())
	s.target = nil
	return err
}

func declareOutputStream(c *vm.Natives) {
	c.HoldsData()
	c.Method("public void write(int b) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		s := held[*streamOutput](a[0])
		_, err := s.Write(append(s.buffer.AvailableBuffer(), byte(a[1].Int())))
		return void(err)
	})
	c.Method("public void write(byte[] bytes, int offset, int length) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		p, err := span(a[1], a[2], a[3])
		if err == nil {
			_, err = held[*streamOutput](a[0]).Write(p)
		}
		return void(cmp.Or(err, m.Reserve(len(p))))
	})
	c.Method("public long position()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Long(held[*streamOutput](a[0]).position), nil
	})
	c.Method("public void flush() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return void(held[*streamOutput](a[0]).buffer.Flush())
	})
	c.Method("public void close() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return void(held[*streamOutput](a[0]).Close())
	})
}

func declareCodec(c *vm.Natives) {
	method := func(signature string, f func(m *vm.Machine, with *codec.Codec, a []vm.Value) vm.Value) {
		c.Method(signature, func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			class := a[0].R.Class()
			for class.User {
				class = class.Super
			}
			with, err := codec.ByClass(class.Name)
			if err != nil {
				return void(err)
			}
			return f(m, with, a), nil
		})
	}
	method("public String getDefaultExtension()", func(m *vm.Machine, with *codec.Codec, _ []vm.Value) vm.Value {
		return m.Str(with.Extension)
	})
	method("private CompressionOutputStream pack(CompressionOutputStream stream, OutputStream out)", func(m *vm.Machine, with *codec.Codec, a []vm.Value) vm.Value {
		a[1].R.SetData(newStreamOutput(with.NewWriter(javaStream{m, a[2].R})))
		return a[1]
	})
	method("private CompressionInputStream unpack(CompressionInputStream stream, InputStream in)", func(m *vm.Machine, with *codec.Codec, a []vm.Value) vm.Value {
		a[1].R.SetData(bufio.NewReader(with.NewReader(readerOf(m, a[2].R))))
		return a[1]
	})
}
