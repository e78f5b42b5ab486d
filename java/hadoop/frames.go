package hadoop

import (
	"strings"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/java/vm"
)

// tracedMethods gives the role of each method that reports its calls, by the class that first declares it.
var tracedMethods = map[[2]string]trace.Role{
	{apiPackage + "RecordReader", "initialize"}:   trace.ReaderInitialize,
	{apiPackage + "RecordReader", "nextKeyValue"}: trace.ReaderNext,
	{apiPackage + "RecordReader", "close"}:        trace.ReaderClose,
	{mapperClass, "run"}:                          trace.MapperRun,
	{mapperClass, "setup"}:                        trace.MapperSetup,
	{mapperClass, "map"}:                          trace.MapperMap,
	{mapperClass, "cleanup"}:                      trace.MapperCleanup,
	{reducerClass, "run"}:                         trace.ReducerRun,
	{reducerClass, "setup"}:                       trace.ReducerSetup,
	{reducerClass, "reduce"}:                      trace.ReducerReduce,
	{reducerClass, "cleanup"}:                     trace.ReducerCleanup,
	{apiPackage + "Partitioner", "getPartition"}:  trace.Partition,
	{apiPackage + "RecordWriter", "write"}:        trace.WriterWrite,
}

// FrameOf returns the frame under which a Java method reports its calls, or nil if it reports none.
// It is the same pointer in every run of a Program. A member written in Go has none, since the
// engine reports those itself.
func FrameOf(method *vm.Method) *trace.Frame {
	if frame, ok := method.Tag.(*trace.Frame); ok {
		return frame
	}
	if method.Native != nil || method.Flags&(vm.Static|vm.Synthetic|vm.Abstract) != 0 {
		return nil
	}
	for super := method.Class.Super; super != nil; super = super.Super {
		role, traced := tracedMethods[[2]string{super.Name, method.Name}]
		if !traced {
			continue
		}
		name := method.Class.Name
		frame := &trace.Frame{
			Class:  strings.ReplaceAll(name[strings.LastIndexByte(name, '.')+1:], "$", "."),
			Method: method.Name, Role: role, Java: true,
		}
		if role == trace.Partition || role == trace.WriterWrite {
			frame.Level = trace.Writes
		}
		method.Tag = frame
		return frame
	}
	return nil
}

// RunsJob reports whether a method is one by which a driver hands a job to the engine.
func RunsJob(method *vm.Method) bool {
	return method.Native != nil && method.Class.Name == submissionClass
}

func runsTasks(method *vm.Method) bool { return method.Name == "execute" && RunsJob(method) }

func isTraced(method *vm.Method) bool { return FrameOf(method) != nil }

// frameFor returns the frame of the method that a call by that key runs, looking through a bridge.
// It is nil if that method is written in Go.
func frameFor(o *vm.Object, key string) *trace.Frame {
	called := o.Class().Method(key)
	if called.Flags&vm.Synthetic == 0 {
		return FrameOf(called)
	}
	for class := o.Class(); class != nil; class = class.Super {
		for _, method := range class.Methods(called.Name) {
			if len(method.Params) == len(called.Params) && isTraced(method) {
				return FrameOf(method)
			}
		}
	}
	return nil
}

func (r *Run) entered(_ *vm.Machine, method *vm.Method, _ []vm.Value) error {
	if frame := method.Tag.(*trace.Frame); frame.Level == trace.Layers {
		r.runner.Trace.Call(frame)
	} else {
		r.runner.Trace.Enter(frame)
	}
	return nil
}

func (r *Run) left(_ *vm.Machine, method *vm.Method, result vm.Value, thrown error) (err error) {
	switch frame := method.Tag.(*trace.Frame); {
	case frame.Level == trace.Writes:
		err = r.runner.Trace.Leave(thrown)
	case method.Result == "boolean":
		_, err = r.runner.Trace.Answer(result.Bool(), thrown)
	default:
		err = r.runner.Trace.Return(thrown)
	}
	if err == thrown { //nolint:errorlint // any other error is the observer's stop
		return nil
	}
	return err
}
