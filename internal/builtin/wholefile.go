package builtin

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/outputformat"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/inputformat"
)

// wholeFileJob packs small files into one SequenceFile: path to bytes.
func wholeFileJob() engine.Job {
	return engine.Job{
		InputFormat:  inputformat.WholeFile{},
		Mapper:       func(*engine.Task) (engine.Mapper, error) { return packMapper{}, nil },
		Reducer:      func(*engine.Task) (engine.Reducer, error) { return packReducer{}, nil },
		Output:       engine.Classes{Key: writable.TextClass, Value: writable.BytesClass},
		OutputFormat: outputformat.SequenceFile{},
	}
}

type packMapper struct{ engine.BaseMapper }

// Map gets a whole file, and passes it on.
func (packMapper) Map(path, bytes engine.Writable, context *engine.MapContext) error {
	context.Trace.Call(packMap)
	err := context.Write(path, bytes)
	return context.Trace.Return(err)
}

type packReducer struct{ engine.BaseReducer }

// Reduce writes each file that has this path.
func (packReducer) Reduce(path engine.Writable, files *engine.ValueIterator, context *engine.ReduceContext) (err error) {
	context.Trace.Call(packReduce)
	for err == nil && files.HasNext() {
		var bytes engine.Writable
		if bytes, err = files.Next(); err == nil {
			err = context.Write(path, bytes)
		}
	}
	return context.Trace.Return(err)
}
