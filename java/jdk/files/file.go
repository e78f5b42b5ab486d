package files

import (
	"errors"
	"io"
	"io/fs"
	"math"
	"path"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/java/vm"
)

// resolve finds the path of a name. In Java the empty name is no file, not the working directory.
func resolve(m *vm.Machine, name vm.Value, use vfs.Use) (string, error) {
	if name.R.Len() == 0 {
		return "", fs.ErrNotExist
	}
	return m.Resolve(name.Str(), use)
}

// prepare makes the folder of a path to be written, if it stands for a hard-coded one.
// That folder existed on the machine that the program was written for.
func prepare(m *vm.Machine, name vm.Value, target string) {
	if target != vfs.Abs(m.Host.Dir, name.Str()) {
		_ = m.Host.FS.Mkdirs(path.Dir(target)) // the write reports a failure
	}
}

// onlyFatal drops any error that File would answer with false, 0 or null.
func onlyFatal(err error) error {
	if exception.IsFatal(err) {
		return err
	}
	return nil
}

// query declares a static method on one name, whose result is zero if it fails.
func query(c *vm.Natives, signature string, use vfs.Use, ask func(m *vm.Machine, target string) (vm.Value, error)) {
	c.Method(signature, func(m *vm.Machine, a []vm.Value) (result vm.Value, _ error) {
		target, err := resolve(m, a[0], use)
		if err == nil {
			if result, err = ask(m, target); err == nil {
				return result, nil
			}
		}
		return vm.Value{}, onlyFatal(err)
	})
}

func declareFile(c *vm.Natives) {
	c.Method("private static String workingDirectory()", func(m *vm.Machine, _ []vm.Value) (vm.Value, error) {
		return m.Str(m.Host.Dir), nil
	})
	query(c, "private static int kind(String name)", vfs.Test, func(m *vm.Machine, target string) (vm.Value, error) {
		const file, folder = 1, 2
		info, err := m.Host.FS.Stat(target)
		if info.IsDir {
			return vm.Int(folder), err
		}
		return vm.Int(file), err
	})
	query(c, "private static long size(String name)", vfs.Read, func(m *vm.Machine, target string) (vm.Value, error) {
		info, err := m.Host.FS.Stat(target)
		return vm.Long(info.Size), err
	})
	query(c, "private static long modified(String name)", vfs.Test, func(m *vm.Machine, target string) (vm.Value, error) {
		info, err := m.Host.FS.Stat(target)
		if info.Modified.IsZero() {
			info.Modified = m.Host.Start
		}
		return vm.Long(info.Modified.UnixMilli()), err
	})
	query(c, "private static String[] children(String name)", vfs.Read, func(m *vm.Machine, target string) (vm.Value, error) {
		children, err := m.Host.FS.List(target)
		names := make([]string, len(children))
		for i, child := range children {
			names[i] = child.Name()
		}
		return vm.Ref(m.NewStrings(names)), err
	})
	query(c, "private static boolean makeFolders(String name)", vfs.Write, func(m *vm.Machine, target string) (vm.Value, error) {
		return vm.Bool(true), m.Host.FS.Mkdirs(target)
	})
	c.Method("private static boolean makeFolder(String name)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		target, err := resolve(m, a[0], vfs.Write)
		if err != nil {
			return vm.Bool(false), onlyFatal(err)
		}
		prepare(m, a[0], target)
		return vm.Bool(vfs.Exists(m.Host.FS, path.Dir(target)) && m.Host.FS.Mkdirs(target) == nil), nil
	})
	query(c, "private static boolean remove(String name)", vfs.Write, func(m *vm.Machine, target string) (vm.Value, error) {
		if children, _ := m.Host.FS.List(target); len(children) > 0 {
			return vm.Bool(false), nil
		}
		return vm.Bool(true), m.Host.FS.Remove(target)
	})
	c.Method("private static boolean rename(String from, String to)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		from, errFrom := resolve(m, a[0], vfs.Write)
		to, errTo := resolve(m, a[1], vfs.Write)
		err := errors.Join(errFrom, errTo)
		if err == nil {
			err = m.Host.FS.Rename(from, to)
		}
		return vm.Bool(err == nil), onlyFatal(err)
	})
}

// open attaches a file to a stream, or throws the FileNotFoundException that names the cause.
func open(m *vm.Machine, stream, name vm.Value, use vfs.Use, opener func(target string) (io.Closer, error)) (vm.Value, error) {
	target, err := resolve(m, name, use)
	if err == nil {
		var file io.Closer
		if file, err = opener(target); err == nil {
			stream.R.SetData(file)
			return vm.Value{}, nil
		}
	}
	cause := err.Error()
	switch pathError, ok := errors.AsType[*fs.PathError](err); {
	case exception.IsFatal(err):
		return vm.Value{}, err
	case errors.Is(err, fs.ErrNotExist):
		cause = "No such file or directory"
	case errors.Is(err, fs.ErrPermission):
		cause = "Permission denied"
	case ok:
		cause = pathError.Err.Error()
	}
	return vm.Value{}, exception.New(exception.FileNotFound, "%s (%s)", name.Str(), cause)
}

func closeFile(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
	file, open := a[0].R.Data().(io.Closer)
	if !open {
		return vm.Value{}, nil
	}
	a[0].R.SetData(nil)
	return vm.Value{}, file.Close()
}

func streamClosed() error { return exception.New(exception.IO, "Stream Closed") }

// reading makes a method of FileInputStream that needs its file open.
func reading(do func(file vfs.File, a []vm.Value) (int64, error)) vm.Native {
	return func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		file, open := a[0].R.Data().(vfs.File)
		if !open {
			return vm.Value{}, streamClosed()
		}
		n, err := do(file, a[1:])
		return vm.Long(n), err
	}
}

// readInto does InputStream.read for the arguments array, offset and length.
func readInto(r io.Reader, a []vm.Value) (int64, error) {
	bytes, err := bytesOf(a)
	if err != nil || len(bytes) == 0 {
		return 0, err
	}
	n, err := io.ReadAtLeast(r, bytes, 1)
	if err == io.EOF { //nolint:errorlint // a wrapped EOF is a failure
		return -1, nil
	}
	return int64(n), err
}

func declareFileInputStream(c *vm.Natives) {
	c.HoldsData()
	c.Method("private void open(String name) throws FileNotFoundException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return open(m, a[0], a[1], vfs.Read, func(target string) (io.Closer, error) { return m.Host.FS.Open(target) })
	})
	c.Method("private int readBytes(byte[] b, int off, int len) throws IOException", reading(func(file vfs.File, a []vm.Value) (int64, error) {
		return readInto(file, a)
	}))
	c.Method("public long skip(long n) throws IOException", reading(func(file vfs.File, a []vm.Value) (int64, error) {
		_, err := file.Seek(a[0].Long(), io.SeekCurrent)
		return a[0].Long(), err
	}))
	c.Method("public int available() throws IOException", reading(func(file vfs.File, _ []vm.Value) (int64, error) {
		position, err := file.Seek(0, io.SeekCurrent)
		return min(max(file.Size()-position, 0), math.MaxInt32), err
	}))
	c.Method("public void close() throws IOException", closeFile)
}

func declareFileOutputStream(c *vm.Natives) {
	c.HoldsData()
	c.Method("private void open(String name, boolean append) throws FileNotFoundException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		opener := m.Host.FS.Create
		if a[2].Bool() {
			opener = m.Host.FS.Append
		}
		return open(m, a[0], a[1], vfs.Write, func(target string) (io.Closer, error) {
			prepare(m, a[1], target)
			return opener(target)
		})
	})
	c.Method("private void writeBytes(byte[] b, int off, int len) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		file, open := a[0].R.Data().(io.Writer)
		if !open {
			return vm.Value{}, streamClosed()
		}
		return writeFrom(file, a[1:], m.Reserve) // the file may be in memory
	})
	c.Method("public void close() throws IOException", closeFile)
}

// writeFrom does OutputStream.write for the arguments array, offset and length. Reserve, if set, may refuse the bytes.
func writeFrom(w io.Writer, a []vm.Value, reserve func(int) error) (vm.Value, error) {
	bytes, err := bytesOf(a)
	if err == nil && reserve != nil {
		err = reserve(len(bytes))
	}
	if err == nil {
		_, err = w.Write(bytes)
	}
	return vm.Value{}, err
}
