// Package engine runs MapReduce jobs as Hadoop 2.7's LocalJobRunner does: the same files, counters,
// errors and call order.
//
// Each of Hadoop's layers is a type here that really calls the next. A map task reads through
//
//	RunMapper > WrappedMapperContext > MapContextImpl > NewTrackingRecordReader > RecordReader
//
// and a reduce task through
//
//	RunReducer > WrappedReducerContext > ReduceContextImpl
//
// Describe a [Job] and give it to a [Runner]. Input formats are in package inputformat, output
// formats in engine/outputformat, and keys and values in engine/writable.
package engine
