package hadoop

import (
	"cmp"
	"io"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/outputformat"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/java/vm"
)

const (
	engineWriterClass = internalPackage + "EngineRecordWriter"
	writeKey          = "write(java.lang.Object,java.lang.Object)"
)

// outputFormat is the job's Java OutputFormat. Each task makes an instance of its own.
type outputFormat struct{ run *Run }

// CheckOutputSpecs implements engine.OutputFormat.
func (f outputFormat) CheckOutputSpecs(job *engine.Task) error {
	return dropResult(f.run.callWithContext(job, "checkOutput("+jobContextClass+")"))
}

// NewRecordWriter implements engine.OutputFormat.
func (f outputFormat) NewRecordWriter(t *engine.Task) (engine.RecordWriter, error) {
	r := f.run
	task, err := r.begin(t)
	if err != nil {
		return nil, err
	}
	committer := r.job.committer
	ownCommitter := committer != nil && committer.Class().User
	if ownCommitter {
		if _, err := r.m.Invoke(committer, "setupTask("+taskContextClass+")", vm.Ref(task.context)); err != nil {
			return nil, err
		}
	}
	made, err := r.callWithContext(t, "newWriter("+taskContextClass+")")
	if err != nil {
		return nil, err
	} else if made.R == nil {
		return nil, vm.NullPointerError()
	} else if ownCommitter {
		return &writer{adapter: adapter{r, made.R}, context: task.context, committer: committer}, nil
	}
	return r.writerOf(made.R, task.context), nil
}

// writerOf returns a Java RecordWriter as the engine calls it.
func (r *Run) writerOf(o, context *vm.Object) engine.RecordWriter {
	if own, ok := o.Data().(engine.RecordWriter); ok && !o.Class().User {
		return own
	}
	return &writer{adapter: adapter{r, o}, context: context}
}

type writer struct {
	adapter
	context    *vm.Object
	committer  *vm.Object // set if the program has one of its own
	key, value pair
}

// Write implements engine.RecordWriter.
func (w *writer) Write(key, value engine.Writable) error {
	return dropResult(w.invoke(writeKey, vm.Ref(w.key.java(w.run, key)), vm.Ref(w.value.java(w.run, value))))
}

// Close implements engine.RecordWriter.
func (w *writer) Close() error {
	_, err := w.invoke("close("+taskContextClass+")", vm.Ref(w.context))
	if w.committer != nil {
		_, ended := w.run.m.InvokeStatic(submissionClass, "endTask("+apiPackage+"OutputCommitter,"+taskContextClass+",boolean)",
			vm.Ref(w.committer), vm.Ref(w.context), vm.Bool(err == nil && !w.run.task.failed))
		err = cmp.Or(err, ended)
	}
	return err
}

// Frame implements trace.Layer.
func (w *writer) Frame() *trace.Frame {
	if frame := frameFor(w.object, writeKey); frame != nil {
		return frame
	}
	return w.object.Data().(trace.Layer).Frame()
}

func registerWriters(lib *vm.Library) {
	lib.Class(engineWriterClass, declareEngineWriter)
	lib.Class(engineClass, declareOutputFolder)
	lib.Class(engineClass, declareOutputFiles)
}

func declareEngineWriter(c *vm.Natives) {
	c.HoldsData()
	c.Method("protected void writeLinesTo(OutputStream out, String separator)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		a[0].R.SetData(outputformat.NewLineRecordWriter(javaStream{m, a[1].R}, a[2].Str(), runOf(m).runner.Trace))
		return void(nil)
	})
	c.Method("public void write(K key, V value) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		r := runOf(m)
		return void(held[engine.RecordWriter](a[0]).Write(r.writableOf(a[1].R), r.writableOf(a[2].R)))
	})
	c.Method("public void close(TaskAttemptContext context) throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return void(held[engine.RecordWriter](a[0]).Close())
	})
}

func declareOutputFolder(c *vm.Natives) {
	c.Method("public static void checkOutput(String folder) throws IOException", func(m *vm.Machine, a []vm.Value) (_ vm.Value, err error) {
		r := runOf(m)
		job := r.runner.NewTask(nil)
		if job.Job.OutputDir, err = r.outputFolder(a[0].R); err == nil {
			err = outputformat.File{}.CheckOutputSpecs(job)
		}
		return void(err)
	})
	// Files for the folder that the engine commits go to the task's own; any others straight to theirs.
	c.Method("public static String workDirectory(String folder)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		r := runOf(m)
		folder, err := r.outputFolder(a[0].R)
		if r.task != nil && folder == r.task.Job.OutputDir {
			folder = r.task.WorkDir()
		}
		return m.Str(folder), err
	})
}

// outputFolder resolves a name that may be null, which gives "".
func (r *Run) outputFolder(name *vm.Object) (string, error) {
	if name == nil {
		return "", nil
	}
	return r.paths.Resolve(name.Str(), vfs.Write)
}

func declareOutputFiles(c *vm.Natives) {
	c.Method("public static String textExtension(Configuration conf)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		with, err := outputformat.Codec(confOf(a[0]))
		if with == nil {
			return m.Str(""), err
		}
		return m.Str(with.Extension), err
	})
	c.Method("public static RecordWriter textWriter(Configuration conf, String file, String separator) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		with, err := outputformat.Codec(confOf(a[0]))
		if err != nil {
			return void(err)
		}
		task, file, err := runOf(m).createPart(confOf(a[0]), a[1].Str(), with)
		return ref(holding(m, engineWriterClass, outputformat.NewLineRecordWriter(file, a[2].Str(), task.Trace)), err)
	})
	c.Method("public static RecordWriter sequenceWriter(Configuration conf, String file, Class<?> key, Class<?> value) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		r := runOf(m)
		header, err := outputformat.SequenceHeader(confOf(a[0]), engine.Classes{Key: r.classOf(a[2].R.Mirrored()), Value: r.classOf(a[3].R.Mirrored())})
		if err != nil {
			return void(err)
		}
		task, file, err := r.createPart(confOf(a[0]), a[1].Str(), nil)
		if err != nil {
			return void(err)
		}
		records, err := outputformat.NewSequenceWriter(file, header, task)
		return ref(holding(m, engineWriterClass, records), err)
	})
}

func (r *Run) createPart(conf *engine.Conf, name string, with *codec.Codec) (*engine.Task, io.WriteCloser, error) {
	task := r.taskWith(conf)
	name, err := r.paths.Resolve(name, vfs.Write)
	if err != nil {
		return task, nil, err
	}
	file, err := outputformat.Create(task, name, with)
	return task, file, err
}
