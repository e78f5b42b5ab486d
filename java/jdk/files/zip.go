package files

import (
	"compress/flate"
	"compress/gzip"
	"errors"
	"hash/crc32"
	"io"
	"slices"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/java/vm"
)

// stream is a Java InputStream or OutputStream, for Go to read or write.
type stream struct {
	m      *vm.Machine
	object *vm.Object
}

func (s stream) Read(p []byte) (int, error) {
	n, err := s.m.Invoke(s.object, "read(byte[],int,int)", vm.Ref(vm.WrapArray(s.m, p)), vm.Int(0), vm.Int(len(p)))
	switch {
	case err != nil:
		return 0, err
	case n.Int() < 0:
		return 0, io.EOF
	}
	return min(n.Int(), len(p)), nil
}

func (s stream) Write(p []byte) (int, error) {
	_, err := s.m.Invoke(s.object, "write(byte[],int,int)", vm.Ref(vm.WrapArray(s.m, slices.Clone(p))), vm.Int(0), vm.Int(len(p)))
	return len(p), err
}

func declareCRC32(c *vm.Natives) {
	c.Method("private static int extend(int crc, byte[] b, int off, int len)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		bytes, err := bytesOf(a[1:])
		return vm.Int(int32(crc32.Update(uint32(a[0].Int32()), crc32.IEEETable, bytes))), err
	})
}

func declareGZIPInputStream(c *vm.Natives) {
	const zipException = "java.util.zip.ZipException"
	c.HoldsData()
	c.Method("private void start(InputStream in) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		this := a[0].R
		reader, err := gzip.NewReader(stream{m, a[1].R})
		if errors.Is(err, gzip.ErrHeader) {
			err = exception.New(zipException, "Not in GZIP format")
		}
		this.SetData(reader)
		return vm.Value{}, err
	})
	c.Method("private int inflate(byte[] b, int off, int len) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		n, err := readInto(a[0].R.Data().(*gzip.Reader), a[1:])
		switch _, corrupt := errors.AsType[flate.CorruptInputError](err); {
		case errors.Is(err, gzip.ErrHeader): // Java ignores what follows the last stream
			n, err = -1, nil
		case errors.Is(err, gzip.ErrChecksum):
			err = exception.New(zipException, "Corrupt GZIP trailer")
		case errors.Is(err, io.ErrUnexpectedEOF):
			err = exception.New(exception.EOF, "Unexpected end of ZLIB input stream")
		case corrupt:
			err = exception.New(zipException, "invalid block type")
		}
		return vm.Long(n), err
	})
}

func declareGZIPOutputStream(c *vm.Natives) {
	c.HoldsData()
	c.Method("private void start(OutputStream out) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		writer := gzip.NewWriter(stream{m, a[1].R})
		a[0].R.SetData(writer)
		_, err := writer.Write(nil) // Java writes the header at once
		return vm.Value{}, err
	})
	c.Method("private void deflate(byte[] b, int off, int len) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return writeFrom(a[0].R.Data().(*gzip.Writer), a[1:], nil)
	})
	c.Method("private void end() throws IOException", closeFile)
}
