package engine

import "github.com/mrplay/mrplay/engine/trace"

// The engine's traced methods, under their Hadoop names. They are kept apart so that each layer's
// own file stays short enough to read on a projector.
var (
	MapperRunFrame     = layer("Mapper", "run", trace.MapperRun)
	mapperSetup        = layer("Mapper", "setup", trace.MapperSetup)
	mapperMap          = layer("Mapper", "map", trace.MapperMap)
	mapperCleanup      = layer("Mapper", "cleanup", trace.MapperCleanup)
	wrappedMapperNext  = layer("WrappedMapper.Context", "nextKeyValue", "map.wrapped.next")
	mapContextNext     = layer("MapContextImpl", "nextKeyValue", "map.context.next")
	trackingInitialize = layer("MapTask.NewTrackingRecordReader", "initialize", "map.tracking.initialize")
	trackingNext       = layer("MapTask.NewTrackingRecordReader", "nextKeyValue", "map.tracking.next")
	trackingClose      = layer("MapTask.NewTrackingRecordReader", "close", "map.tracking.close")

	ReducerRunFrame    = layer("Reducer", "run", trace.ReducerRun)
	reducerSetup       = layer("Reducer", "setup", trace.ReducerSetup)
	reducerReduce      = layer("Reducer", "reduce", trace.ReducerReduce)
	reducerCleanup     = layer("Reducer", "cleanup", trace.ReducerCleanup)
	wrappedReducerNext = layer("WrappedReducer.Context", "nextKey", "reduce.wrapped.next")
	reduceNextKey      = layer("ReduceContextImpl", "nextKey", "reduce.context.next")
	reduceNextKeyValue = layer("ReduceContextImpl", "nextKeyValue", "reduce.context.load")
	valuesNext         = layer("ReduceContextImpl.ValueIterator", "next", "reduce.values.next")

	wrappedMapperWrite  = write("WrappedMapper.Context", "write", "write.wrapped")
	wrappedReducerWrite = write("WrappedReducer.Context", "write", "write.wrapped")
	outputContextWrite  = write("TaskInputOutputContextImpl", "write", "write.context")
	collectorWrite      = write("MapTask.NewOutputCollector", "write", "write.collector")
	bufferCollect       = write("MapTask.MapOutputBuffer", "collect", "write.buffer")
	directWrite         = write("MapTask.NewDirectOutputCollector", "write", "write.tracking")
	trackingWrite       = write("ReduceTask.NewTrackingRecordWriter", "write", "write.tracking")
	combinerWrite       = write("Task.CombineOutputCollector", "collect", "write.combined")
)

// Chains of the engine's own frames, outermost first. The job's classes come before and after.
var (
	MapReadChain      = []*trace.Frame{wrappedMapperNext, mapContextNext, trackingNext}
	ReduceReadChain   = []*trace.Frame{wrappedReducerNext, reduceNextKey, reduceNextKeyValue}
	ValuesFrame       = valuesNext
	MapWriteChain     = []*trace.Frame{wrappedMapperWrite, outputContextWrite, collectorWrite, hashPartition, bufferCollect}
	DirectWriteChain  = []*trace.Frame{wrappedMapperWrite, outputContextWrite, directWrite}
	ReduceWriteChain  = []*trace.Frame{wrappedReducerWrite, outputContextWrite, trackingWrite}
	CombineWriteChain = []*trace.Frame{wrappedReducerWrite, outputContextWrite, combinerWrite}
)

func layer(class, method string, role trace.Role) *trace.Frame {
	return &trace.Frame{Class: class, Method: method, Role: role}
}

func write(class, method string, role trace.Role) *trace.Frame {
	return &trace.Frame{Class: class, Method: method, Role: role, Level: trace.Writes}
}
