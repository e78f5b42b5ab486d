package hadoop

import (
	"io"
	"math/rand/v2"
	"slices"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/seqfile"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/java/vm"
)

func registerSequenceFile(lib *vm.Library) {
	lib.Class(ioPackage+"SequenceFile$Writer", declareSequenceWriter)
	lib.Class(ioPackage+"SequenceFile$Reader", declareSequenceHeader)
	lib.Class(ioPackage+"SequenceFile$Reader", declareSequenceReader)
}

func declareSequenceWriter(c *vm.Natives) {
	c.HoldsData()
	c.Method("private void start(OutputStream out, String keyClass, String valueClass, String codec, boolean blocks, "+
		"int blockSize, String[] metadata) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		header := seqfile.Header{KeyClass: a[2].Str(), ValueClass: a[3].Str(), Codec: a[4].Str(), Blocks: a[5].Bool()}
		for pair := range slices.Chunk(a[7].R.Strings(), 2) {
			header.Metadata = append(header.Metadata, [2]string(pair))
		}
		header.SetSync(rand.New(rand.NewPCG(m.Random(), 0)))
		writer, err := seqfile.NewWriter(javaStream{m, a[1].R}, header)
		if err == nil {
			writer.BlockSize = a[6].Int()
			a[0].R.SetData(writer)
		}
		return void(err)
	})
	c.Method("public void append(Object key, Object value) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		r := runOf(m)
		return void(held[*seqfile.Writer](a[0]).Append(r.writableOf(a[1].R), r.writableOf(a[2].R)))
	})
	c.Method("public void sync() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return void(held[*seqfile.Writer](a[0]).WriteSync())
	})
	c.Method("public long getLength() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Long(held[*seqfile.Writer](a[0]).Position()), nil
	})
	c.Method("private void finish() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return void(held[*seqfile.Writer](a[0]).Close())
	})
}

// sequenceReader is what a SequenceFile.Reader holds.
type sequenceReader struct {
	*seqfile.Reader
	value []byte // of the record whose key was read last
}

func declareSequenceHeader(c *vm.Natives) {
	vm.Holds[sequenceReader](c)
	c.Method("private void start(java.io.InputStream in, String name) throws IOException", func(_ *vm.Machine, a []vm.Value) (_ vm.Value, err error) {
		file, ok := a[1].R.Data().(*fileInput)
		if !ok {
			return void(exception.Unsupported("reading a SequenceFile from a stream that is not a file"))
		}
		held[*sequenceReader](a[0]).Reader, err = seqfile.NewReader(file, a[2].Str())
		return void(err)
	})
	c.Method("public String getKeyClassName()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return m.Str(held[*sequenceReader](a[0]).KeyClass), nil
	})
	c.Method("public String getValueClassName()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return m.Str(held[*sequenceReader](a[0]).ValueClass), nil
	})
	c.Method("private String codecName()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return m.Str(held[*sequenceReader](a[0]).Codec), nil
	})
	c.Method("public boolean isBlockCompressed()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Bool(held[*sequenceReader](a[0]).Blocks), nil
	})
	c.Method("private String[] metadataPairs()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		var pairs []string
		for _, pair := range held[*sequenceReader](a[0]).Metadata {
			pairs = append(pairs, pair[:]...)
		}
		return vm.Ref(m.NewStrings(pairs)), nil
	})
}

func declareSequenceReader(c *vm.Natives) {
	c.Method("public boolean next(Writable key) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		reader := held[*sequenceReader](a[0])
		if name := a[1].R.Class().Name; name != reader.KeyClass {
			return void(exception.New(exception.IO, "wrong key class: %s is not class %s", name, reader.KeyClass))
		}
		key, value, err := reader.Next()
		if err == io.EOF { //nolint:errorlint // Next gives it unwrapped
			return vm.Bool(false), nil
		} else if err != nil {
			return void(err)
		}
		reader.value = append(reader.value[:0], value...)
		return vm.Bool(true), runOf(m).writableOf(a[1].R).ReadFields(&writable.Input{Data: key})
	})
	c.Method("public void getCurrentValue(Writable value) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		if a[1].R == nil {
			return void(vm.NullPointerError())
		}
		return void(runOf(m).writableOf(a[1].R).ReadFields(&writable.Input{Data: held[*sequenceReader](a[0]).value}))
	})
	c.Method("public long getPosition() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Long(held[*sequenceReader](a[0]).Position()), nil
	})
	c.Method("public void seek(long position) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return void(held[*sequenceReader](a[0]).SeekTo(a[1].Long()))
	})
	c.Method("public void sync(long position) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return void(held[*sequenceReader](a[0]).SyncTo(a[1].Long()))
	})
	c.Method("public boolean syncSeen()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Bool(held[*sequenceReader](a[0]).SyncSeen()), nil
	})
}
