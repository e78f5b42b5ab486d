package scene

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/inputformat"
)

// Share estimates how much of the running job is done, from 0 to 1.
func (l *Live) Share() float64 {
	job := l.Runner.Current
	maps := 0.7
	if job.Reducers == 0 {
		maps = 1
	}
	if task := l.ReduceTask(); task != nil {
		var fetched int64
		for _, run := range task.Fetched {
			fetched += run.Records()
		}
		read := ratio(task.Counters.Value(engine.FrameworkGroup, engine.ReduceInputRecords), fetched)
		return maps + (1-maps)*(float64(task.ID.Number)+read)/float64(job.Reducers)
	}
	task, read := l.MapTask(), 0.0
	if reader, ok := task.Reader.(interface{ Position() int64 }); ok {
		if files := inputformat.FilesOf(task.Split); len(files) == 1 {
			read = ratio(reader.Position()-files[0].Start, files[0].Size)
		}
	}
	return maps * (float64(task.ID.Number) + read) / float64(len(job.Splits))
}

func ratio(part, whole int64) float64 { return max(0, min(1, float64(part)/float64(max(1, whole)))) }
