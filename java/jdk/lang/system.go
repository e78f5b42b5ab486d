package lang

import (
	"errors"
	"io"

	"github.com/mrplay/mrplay/java/vm"
)

func registerSystem(lib *vm.Library) {
	lib.Class("java.lang.System", declareSystem)
	lib.Class("java.lang.System$StandardInput", func(c *vm.Natives) {
		c.Method("public int read(byte[] b, int offset, int length) throws IOException", readStandardInput)
	})
	lib.Class("java.lang.System$StandardOutput", func(c *vm.Natives) {
		c.Method("public void write(byte[] b, int offset, int length) throws IOException", writeStandardOutput)
	})
	lib.Class("java.lang.Runtime", func(c *vm.Natives) {
		c.Method("public long maxMemory()", total(func(m *vm.Machine, _ []vm.Value) vm.Value { return vm.Long(m.Host.MaxMemory) }))
		c.Method("public void halt(int status)", void(func(m *vm.Machine, a []vm.Value) error {
			return m.Halt(&vm.Exit{Status: a[1].Int()})
		}))
	})
}

func declareSystem(c *vm.Natives) {
	c.Method("public static void arraycopy(Object src, int srcPos, Object dest, int destPos, int length)", arraycopy)
	c.Method("public static int identityHashCode(Object o)", identityHash)
	c.Method("public static void exit(int status)", void(func(m *vm.Machine, a []vm.Value) error { return m.Exit(a[0].Int()) }))
	c.Method("public static long currentTimeMillis()", total(func(m *vm.Machine, _ []vm.Value) vm.Value {
		return vm.Long(m.Now().UnixMilli())
	}))
	c.Method("public static long nanoTime()", total(func(m *vm.Machine, _ []vm.Value) vm.Value {
		return vm.Long(m.Now().UnixNano())
	}))
	c.Method("public static void setIn(InputStream in)", setStream("in"))
	c.Method("public static void setOut(PrintStream out)", setStream("out"))
	c.Method("public static void setErr(PrintStream err)", setStream("err"))
	c.Method("private static String[] initialProperties()", total(func(m *vm.Machine, _ []vm.Value) vm.Value {
		return vm.Ref(m.NewStrings([]string{
			"file.encoding", "UTF-8", "file.separator", "/", "line.separator", "\n", "path.separator", ":",
			"java.class.path", ".", "java.class.version", "52.0", "java.io.tmpdir", "/tmp",
			"java.specification.version", "1.8", "java.version", "1.8.0", "java.vendor", "mrplay", "java.vm.name", "mrplay",
			"os.arch", "amd64", "os.name", "Linux", "os.version", "1",
			"user.country", "US", "user.language", "en", "user.timezone", "UTC",
			"user.dir", m.Host.Dir, "user.home", m.Host.Dir, "user.name", "mrplay",
		}))
	}))
}

func setStream(field string) vm.Native {
	return void(func(m *vm.Machine, a []vm.Value) error {
		return m.SetStatic(m.Class("java.lang.System").Field(field), a[0])
	})
}

func arraycopy(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	src, srcAt, dst, dstAt, n := a[0].R, a[1].Int(), a[2].R, a[3].Int(), a[4].Int()
	from, to := src.Class().Elem, dst.Class().Elem
	switch {
	case from == nil || to == nil || from.Kind != to.Kind:
		return throw("java.lang.ArrayStoreException", "")
	case !vm.InRange(srcAt, n, src.Len()) || !vm.InRange(dstAt, n, dst.Len()):
		return throw(vm.ArrayIndexOutOfBounds, "")
	case from != to && !from.Extends(to):
		for i, o := range src.Refs()[srcAt : srcAt+n] {
			if o != nil && !o.InstanceOf(to) {
				vm.CopyElements(dst, dstAt, src, srcAt, i)
				return throw("java.lang.ArrayStoreException", "")
			}
		}
	}
	vm.CopyElements(dst, dstAt, src, srcAt, n)
	return vm.Value{}, m.Poll(n / bytesPerStatement)
}

// bytesPerStatement turns the size of a copy or a search into work for [vm.Machine.Poll].
const bytesPerStatement = 64

func readStandardInput(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	b, offset, length := a[1].R.Bytes(), a[2].Int(), a[3].Int()
	switch {
	case !vm.InRange(offset, length, len(b)):
		return throw(vm.IndexOutOfBounds, "")
	case length == 0:
		return vm.Int(0), nil
	case m.Host.Stdin == nil:
		return vm.Int(-1), nil
	}
	n, err := io.ReadAtLeast(m.Host.Stdin, b[offset:offset+length], 1)
	if errors.Is(err, io.EOF) {
		return vm.Int(-1), nil
	}
	return vm.Int(n), err
}

func writeStandardOutput(m *vm.Machine, a []vm.Value) (vm.Value, error) {
	b, offset, length := a[1].R.Bytes(), a[2].Int(), a[3].Int()
	if !vm.InRange(offset, length, len(b)) {
		return throw(vm.IndexOutOfBounds, "")
	}
	w := m.Host.Stdout
	if a[0].R.Field("isError").Bool() {
		w = m.Host.Stderr
	}
	_, err := w.Write(b[offset : offset+length])
	return vm.Value{}, err
}
