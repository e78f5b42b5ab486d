package engine

import "embed"

// Source holds the files in which steps happen, so that a debugger can show the line that runs.
//
//go:embed mapper.go mapper_run.go wrapped_mapper.go map_context.go tracking_reader.go map_task.go
//go:embed output_context.go output_collector.go output_buffer.go spill.go combiner.go tracking_writer.go
//go:embed reducer.go reducer_run.go wrapped_reducer.go reduce_context.go value_iterator.go reduce_task.go
//go:embed job.go runner.go
var Source embed.FS
