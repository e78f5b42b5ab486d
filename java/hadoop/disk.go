package hadoop

import (
	"errors"
	"io"
	"io/fs"
	"path"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/java/vm"
)

const statusClass = "org.apache.hadoop.fs.FileStatus"

// The uses of a path, as the Java class Disk numbers them.
const (
	useRead = iota
	useWrite
)

func registerDisk(lib *vm.Library) {
	lib.Class(internalPackage+"Disk", declareNames)
	lib.Class(internalPackage+"Disk", declareListing)
	lib.Class(internalPackage+"Disk", declareChanges)
}

func declareNames(c *vm.Natives) {
	c.Method("public static String workingDirectory()", func(m *vm.Machine, _ []vm.Value) (vm.Value, error) {
		return m.Str(m.Host.Dir), nil
	})
	c.Method("public static boolean reaches(String name)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Bool(runOf(m).paths.Reaches(a[0].Str())), nil
	})
	c.Method("public static String resolve(String name, int use)", func(m *vm.Machine, a []vm.Value) (_ vm.Value, err error) {
		paths, name := runOf(m).paths, a[0].Str()
		switch a[1].Int() {
		case useRead:
			name, err = paths.Resolve(name, vfs.Read)
		case useWrite:
			name, err = paths.Resolve(name, vfs.Write)
		default:
			name = paths.Test(name)
		}
		return m.Str(name), err
	})
}

func newStatus(m *vm.Machine, info vfs.Info) (*vm.Object, error) {
	return m.New(m.Class(statusClass), "<init>(java.lang.String,long,boolean,long)",
		m.Str(info.Path), vm.Long(info.Size), vm.Bool(info.IsDir), vm.Long(max(0, info.Modified.UnixMilli())))
}

func newStatuses(m *vm.Machine, infos []vfs.Info, err error) (vm.Value, error) {
	if err != nil {
		return void(vfs.AsHadoop(err))
	}
	return ref(newArray(m, statusClass, infos, func(info vfs.Info) (*vm.Object, error) { return newStatus(m, info) }))
}

// infoOf returns a FileStatus as the engine sees it.
func infoOf(m *vm.Machine, status *vm.Object) (vfs.Info, error) {
	name, err := resolvePath(m, status.Field("path").R)
	return vfs.Info{Path: name, Size: status.Field("length").Long(), IsDir: status.Field("directory").Bool()}, err
}

// resolvePath returns the file that a Path means when it is read.
func resolvePath(m *vm.Machine, path *vm.Object) (string, error) {
	name, err := javaString(m, path, "toString()")
	if err != nil {
		return "", err
	}
	return m.Resolve(name, vfs.Read)
}

func declareListing(c *vm.Natives) {
	c.Method("public static FileStatus status(String path) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		info, err := m.Host.FS.Stat(a[0].Str())
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, vfs.ErrNotDir) {
			return ref(nil, nil)
		} else if err != nil {
			return void(vfs.AsHadoop(err))
		}
		return ref(newStatus(m, info))
	})
	c.Method("public static FileStatus[] list(String dir) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		children, err := m.Host.FS.List(a[0].Str())
		return newStatuses(m, children, err)
	})
	c.Method("public static FileStatus[] glob(String pattern) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		matches, isPattern, err := vfs.Glob(m.Host.FS, m.Host.Dir, a[0].Str())
		if err == nil && !isPattern && len(matches) == 0 {
			return ref(nil, nil)
		}
		return newStatuses(m, matches, err)
	})
	c.Method("public static FileInput open(String path) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		file, err := m.Host.FS.Open(a[0].Str())
		return ref(holding(m, internalPackage+"FileInput", &fileInput{file: file}), vfs.AsHadoop(err))
	})
}

// holding returns a new object of a class whose state is all in Go.
func holding(m *vm.Machine, class string, data any) *vm.Object {
	o := m.Alloc(m.Class(class))
	o.SetData(data)
	return o
}

func declareChanges(c *vm.Natives) {
	c.Method("public static EngineOutputStream create(String path, boolean append) throws IOException", func(m *vm.Machine, a []vm.Value) (_ vm.Value, err error) {
		var file io.WriteCloser
		if a[1].Bool() {
			file, err = m.Host.FS.Append(a[0].Str())
		} else {
			file, err = vfs.CreateAll(m.Host.FS, a[0].Str())
		}
		if err != nil {
			return void(vfs.AsHadoop(err))
		}
		return ref(holding(m, internalPackage+"EngineOutputStream", newStreamOutput(file)), nil)
	})
	c.Method("public static void mkdirs(String dir) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return void(vfs.AsHadoop(m.Host.FS.Mkdirs(a[0].Str())))
	})
	c.Method("public static boolean rename(String from, String to) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		err := m.Host.FS.Mkdirs(path.Dir(a[1].Str()))
		if err == nil {
			err = m.Host.FS.Rename(a[0].Str(), a[1].Str())
		}
		if errors.Is(err, fs.ErrPermission) || exception.IsFatal(err) {
			return void(vfs.AsHadoop(err))
		}
		return vm.Bool(err == nil), nil
	})
	c.Method("public static void remove(String path) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return void(vfs.AsHadoop(m.Host.FS.Remove(a[0].Str())))
	})
	c.Method("public static void removeAtExit(String path)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		r := runOf(m)
		r.removeAtExit = append(r.removeAtExit, a[0].Str())
		return void(nil)
	})
}
