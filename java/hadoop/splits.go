package hadoop

import (
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/java/vm"
)

const combineSplitClass = inputPackage + "CombineFileSplit"

// javaSplit is a split of a class that the engine does not know. As on Hadoop, its task gets a copy
// that has been through write and readFields.
type javaSplit struct {
	adapter
	data   []byte
	length int64
	text   string
	files  []inputformat.FileSplit
}

// Length implements engine.Split.
func (s *javaSplit) Length() int64 { return s.length }

func (s *javaSplit) String() string { return s.text }

// JavaClass is for engine.SplitClass.
func (s *javaSplit) JavaClass() string { return s.object.Class().Name }

// Files returns the ranges of files that the split covers, as far as that is known.
func (s *javaSplit) Files() []inputformat.FileSplit { return s.files }

// engineSplit returns an InputSplit as the engine keeps it.
func (r *Run) engineSplit(o *vm.Object) (engine.Split, error) {
	if o == nil {
		return nil, vm.NullPointerError()
	}
	files := r.filesOf(o)
	switch name := o.Class().Name; {
	case name == fileSplitClass && len(files) == 1:
		return files[0], nil
	case name == combineSplitClass && len(files) > 0:
		return inputformat.CombineSplit{Chunks: files}, nil
	}
	length, err := r.m.Invoke(o, "getLength()")
	if err != nil {
		return nil, err
	}
	var out writable.Output
	if err := r.writableOf(o).Write(&out); err != nil {
		return nil, err
	}
	text, err := javaString(r.m, o, "toString()")
	return &javaSplit{adapter{r, o}, out.Data, length.Long(), text, files}, err
}

// filesOf returns the ranges of a split whose paths are all real ones, as the built-in formats make them.
func (r *Run) filesOf(split *vm.Object) (files []inputformat.FileSplit) {
	chunks := []*vm.Object{split}
	for class := split.Class(); class != nil; class = class.Super {
		switch class.Name {
		case inputPackage + "TaggedInputSplit", "org.apache.hadoop.mapred.Adapters$Split", "org.apache.hadoop.mapred.FileSplit":
			return r.filesOf(split.Field("inputSplit").R)
		case combineSplitClass:
			if all, err := r.m.Invoke(split, "chunks()"); err == nil {
				chunks = all.R.Refs()
			}
		}
	}
	for _, chunk := range chunks {
		if !chunk.InstanceOf(r.m.Class(fileSplitClass)) || chunk.Field("file").R == nil {
			return nil
		}
		name, _ := javaString(r.m, chunk.Field("file").R, "toString()")
		name, local := strings.CutPrefix(name, "file:")
		if !local || !r.paths.Reaches(name) {
			return nil
		}
		files = append(files, inputformat.FileSplit{Path: name, Start: chunk.Field("start").Long(), Size: chunk.Field("length").Long()})
	}
	return files
}

// readable returns a FileSplit or a CombineFileSplit, or an instance of a subclass, for the engine's readers.
func (r *Run) readable(split *vm.Object) (engine.Split, error) {
	if split == nil {
		return nil, vm.NullPointerError()
	} else if split.InstanceOf(r.m.Class(fileSplitClass)) {
		return r.readableChunk(split)
	} else if !split.InstanceOf(r.m.Class(combineSplitClass)) {
		return nil, vm.CheckCast(split, r.m.Class(fileSplitClass))
	}
	all, err := r.m.Invoke(split, "chunks()")
	if err != nil {
		return nil, err
	}
	chunks := make([]inputformat.FileSplit, all.R.Len())
	for i := 0; i < len(chunks) && err == nil; i++ {
		chunks[i], err = r.readableChunk(all.R.Refs()[i])
	}
	return inputformat.CombineSplit{Chunks: chunks}, err
}

func (r *Run) readableChunk(split *vm.Object) (chunk inputformat.FileSplit, err error) {
	var parts [3]vm.Value
	for i, getter := range []string{"getPath()", "getStart()", "getLength()"} {
		if parts[i], err = r.m.Invoke(split, getter); err != nil {
			return chunk, err
		}
	}
	name, err := resolvePath(r.m, parts[0].R)
	return inputformat.FileSplit{Path: name, Start: parts[1].Long(), Size: parts[2].Long()}, err
}

// splitOf returns a map task's one Java object for its split; null for another task.
func (r *Run) splitOf(t *task) (_ *vm.Object, err error) {
	if t.split == nil && t.ID.Kind == engine.MapKind {
		t.split, err = r.javaSplitOf(t.Run.Splits[t.ID.Number])
	}
	return t.split, err
}

// javaSplitOf returns a new InputSplit.
func (r *Run) javaSplitOf(split engine.Split) (*vm.Object, error) {
	switch split := split.(type) {
	case inputformat.FileSplit:
		return r.javaFileSplit(split)
	case inputformat.CombineSplit:
		chunks, err := newArray(r.m, fileSplitClass, split.Chunks, r.javaFileSplit)
		if err != nil {
			return nil, err
		}
		return r.m.New(r.m.Class(combineSplitClass), "<init>("+fileSplitClass+"[])", vm.Ref(chunks))
	case *javaSplit:
		twin, err := r.classOf(split.object.Class()).Decode(split.data)
		return ObjectOf(twin), err
	}
	return nil, exception.Unsupported("a split of class " + engine.SplitClass(split) + " in a Java job")
}

func (r *Run) javaFileSplit(split inputformat.FileSplit) (*vm.Object, error) {
	return r.m.New(r.m.Class(fileSplitClass), "<init>(java.lang.String,long,long)", r.m.Str(split.Path), vm.Long(split.Start), vm.Long(split.Size))
}

func registerSplits(lib *vm.Library) {
	lib.Class(engineClass, declareInputListing)
	lib.Class(engineClass, declareCutting)
}

func declareInputListing(c *vm.Natives) {
	c.Method("public static String[] splitPaths(String list)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Ref(m.NewStrings(vfs.SplitPaths(a[0].Str()))), nil
	})
	c.Method("public static boolean isSplittable(String name)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		yes, err := inputformat.Splittable(a[0].Str())
		return vm.Bool(yes), err
	})
	c.Method("public static FileStatus[] listInputs(Configuration conf, org.apache.hadoop.fs.Path[] paths, PathFilter filter) throws IOException", func(m *vm.Machine, a []vm.Value) (_ vm.Value, err error) {
		r := runOf(m)
		names := make([]string, a[1].R.Len())
		for i, path := range a[1].R.Refs() {
			if names[i], err = javaString(m, path, "toString()"); err != nil {
				return void(err)
			}
		}
		globs, err := r.resolveInputs(names)
		if err != nil {
			return void(err)
		}
		files, err := inputformat.ListPaths(r.taskWith(confOf(a[0])), globs, pathFilter(m, a[2].R))
		return newStatuses(m, files, err)
	})
}

func (r *Run) resolveInputs(names []string) (paths []string, err error) {
	paths = make([]string, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		paths[i], err = r.paths.Input(names[i], len(names) == 1)
	}
	return paths, err
}

func pathFilter(m *vm.Machine, filter *vm.Object) func(string) (bool, error) {
	if filter == nil {
		return nil
	}
	const pathClass = "org.apache.hadoop.fs.Path"
	return func(name string) (bool, error) {
		path, err := m.New(m.Class(pathClass), "<init>(java.lang.String)", m.Str(vfs.URI(name)))
		if err != nil {
			return false, err
		}
		accepted, err := m.Invoke(filter, "accept("+pathClass+")", vm.Ref(path))
		return accepted.Bool(), err
	}
}

// cutter is one of the engine's ways to cut files into splits of a size.
type cutter func(job *engine.Task, files []vfs.Info, size int64, splittable func(string) (bool, error)) ([]engine.Split, error)

func declareCutting(c *vm.Natives) {
	method := func(name, class string, cut cutter) {
		c.Method("public static "+class+"[] "+name+"(FileStatus[] files, boolean[] splittable, long size) throws IOException", func(m *vm.Machine, a []vm.Value) (_ vm.Value, err error) {
			r := runOf(m)
			files, splittable := make([]vfs.Info, a[0].R.Len()), map[string]bool{}
			for i, status := range a[0].R.Refs() {
				if files[i], err = infoOf(m, status); err != nil {
					return void(err)
				}
				splittable[files[i].Path] = a[1].R.Bools()[i]
			}
			// The format has already applied the job's bounds to the size.
			unbounded := engine.NewConf(map[string]string{inputformat.MaxSplitSize: "1"})
			splits, err := cut(r.taskWith(unbounded), files, a[2].Long(), func(path string) (bool, error) { return splittable[path], nil })
			if err != nil {
				return void(err)
			}
			return ref(newArray(m, class, splits, r.javaSplitOf))
		})
	}
	method("splitFiles", fileSplitClass, inputformat.SplitFiles)
	method("combineFiles", combineSplitClass, inputformat.CombineSplits)
	c.Method("public static FileSplit[] splitLines(FileStatus file, int lines) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		r := runOf(m)
		file, err := infoOf(m, a[0].R)
		if err != nil {
			return void(err)
		}
		splits, err := inputformat.NLineSplits(r.taskWith(engine.NewConf(nil)), file, a[1].Int())
		if err != nil {
			return void(err)
		}
		return ref(newArray(m, fileSplitClass, splits, r.javaSplitOf))
	})
}
