// Package files holds the Go members of java.io, java.nio.charset and java.util.zip.
package files

import (
	"slices"

	"github.com/mrplay/mrplay/java/jdk/charset"
	"github.com/mrplay/mrplay/java/vm"
)

// Register adds the members to a library.
func Register(lib *vm.Library) {
	lib.Class("java.io.File", declareFile)
	lib.Class("java.io.FileInputStream", declareFileInputStream)
	lib.Class("java.io.FileOutputStream", declareFileOutputStream)
	lib.Class("java.io.BufferedReader", declareBufferedReader)
	lib.Class("java.io.DataInputStream", declareDataInputStream)
	lib.Class("java.io.DataOutputStream", declareDataOutputStream)
	lib.Class(charsetClass, declareCharset)
	lib.Class("java.nio.charset.Coder", declareCoder)
	lib.Class("java.nio.charset.CharsetDecoder", declareDecoder)
	lib.Class("java.nio.charset.CharsetEncoder", declareEncoder)
	lib.Class("java.util.zip.CRC32", declareCRC32)
	lib.Class("java.util.zip.GZIPInputStream", declareGZIPInputStream)
	lib.Class("java.util.zip.GZIPOutputStream", declareGZIPOutputStream)
}

// bytesOf returns the part of a byte[] that the arguments array, offset and length name.
func bytesOf(a []vm.Value) ([]byte, error) {
	bytes, offset, length := a[0].R.Bytes(), a[1].Int(), a[2].Int()
	if !vm.InRange(offset, length, len(bytes)) {
		return nil, vm.IndexError(offset + length)
	}
	return bytes[offset : offset+length], nil
}

func declareBufferedReader(c *vm.Natives) {
	c.Method("private static int lineEnd(char[] chars, int from, int to)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		from := a[1].Int()
		if i := slices.IndexFunc(a[0].R.Chars()[from:a[2].Int()], func(c uint16) bool { return c == '\n' || c == '\r' }); i >= 0 {
			return vm.Int(from + i), nil
		}
		return a[2], nil
	})
}

func declareDataInputStream(c *vm.Natives) {
	c.Method("private static String decodeUTF(byte[] bytes) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		var small [128]uint16
		chars, err := charset.DecodeModified(small[:0], a[0].R.Bytes())
		return vm.Ref(m.NewStringUTF16(chars)), err
	})
}

func declareDataOutputStream(c *vm.Natives) {
	c.Method("private static byte[] encodeUTF(String s) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		bytes, err := charset.AppendModified(make([]byte, 0, a[0].R.Len()+2), a[0].R.UTF16())
		return vm.Ref(vm.WrapArray(m, bytes)), err
	})
	c.Method("private static byte[] lowBytes(String s)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		bytes := make([]byte, a[0].R.Len())
		for i := range bytes {
			bytes[i] = byte(a[0].R.CharAt(i))
		}
		return vm.Ref(vm.WrapArray(m, bytes)), nil
	})
}
