package engine_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/outputformat"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/inputformat"
)

func splitWords(_, line engine.Writable, context *engine.MapContext) error {
	for word := range strings.FieldsSeq(line.(*writable.Text).String()) {
		if err := context.Write(writable.NewText(word), new(writable.Int(1))); err != nil {
			return err
		}
	}
	return nil
}

func sum(word engine.Writable, counts *engine.ValueIterator, context *engine.ReduceContext) error {
	var total writable.Int
	for counts.HasNext() {
		count, err := counts.Next()
		if err != nil {
			return err
		}
		total += *count.(*writable.Int)
	}
	return context.Write(word, &total)
}

// A word count in memory. Use vfs.NewDisk for real files.
func Example() {
	files := vfs.NewMem()
	if err := files.Put("/input/a.txt", []byte("to be or\nnot to be\n")); err != nil {
		log.Fatal(err)
	}
	runner := engine.Runner{FS: files}
	run, err := runner.Run(engine.Job{
		Inputs:       []string{"/input"},
		InputFormat:  inputformat.Text{},
		Mapper:       engine.MapWith(splitWords),
		Combiner:     engine.ReduceWith(sum),
		Reducer:      engine.ReduceWith(sum),
		Output:       engine.Classes{Key: writable.TextClass, Value: writable.IntClass},
		OutputDir:    "/output",
		OutputFormat: outputformat.Text{},
		Conf:         engine.NewConf(map[string]string{outputformat.Separator: " "}),
	})
	if err != nil {
		log.Fatal(err)
	}
	part, _ := vfs.ReadFile(files, "/output/part-r-00000")
	fmt.Printf("%s", part)
	fmt.Println(engine.MapOutputRecords, run.Counters.Value(engine.FrameworkGroup, engine.MapOutputRecords))
	// Output:
	// be 2
	// not 1
	// or 1
	// to 2
	// Map output records 6
}

// answers prints what each layer says when it is asked for a record.
type answers struct{ runner *engine.Runner }

func (a answers) Step(step trace.Step) (skip int64, err error) {
	if stack := a.runner.Trace.Stack(); step.Event == trace.Return && step.Answer != "" {
		fmt.Println(stack[len(stack)-1].Name(), "=", step.Answer)
	}
	return 0, nil
}

func (answers) Pulse() error { return nil }

// An observer sees a whole-file reader's true, and then its false, come up through the layers.
func ExampleRunner_observer() {
	files := vfs.NewMem()
	if err := files.Put("/input/a.txt", []byte("two\nlines\n")); err != nil {
		log.Fatal(err)
	}
	runner := &engine.Runner{FS: files}
	runner.Trace = trace.New(answers{runner})
	_, err := runner.Run(engine.Job{
		Inputs: []string{"/input"}, InputFormat: inputformat.WholeFile{},
		OutputDir: "/output", OutputFormat: outputformat.Text{},
		Conf: engine.NewConf(map[string]string{engine.Reducers: "0"}),
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// WholeFileRecordReader.nextKeyValue = true
	// MapTask.NewTrackingRecordReader.nextKeyValue = true
	// MapContextImpl.nextKeyValue = true
	// WrappedMapper.Context.nextKeyValue = true
	// WholeFileRecordReader.nextKeyValue = false
	// MapTask.NewTrackingRecordReader.nextKeyValue = false
	// MapContextImpl.nextKeyValue = false
	// WrappedMapper.Context.nextKeyValue = false
}
