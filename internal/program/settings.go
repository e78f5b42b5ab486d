package program

import (
	"maps"
	"slices"
	"strconv"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/internal/workspace"
)

var inputFormats = map[string]engine.InputFormat{
	"wholefile": inputformat.WholeFile{},
	"text":      inputformat.Text{},
	"keyvalue":  inputformat.KeyValue{},
	"nline":     inputformat.NLine{},
	"combine":   inputformat.Combine{Format: inputformat.Text{}},
	"sequence":  inputformat.SequenceFile{},
}

// override applies the user's settings to a job that its driver has finished describing.
func override(job *engine.Job, settings workspace.Settings) {
	for _, name := range slices.Sorted(maps.Keys(settings.Properties)) {
		job.Conf.Set(name, settings.Properties[name])
	}
	if format, ok := inputFormats[settings.InputFormat]; ok {
		job.InputFormat = format
	}
	if settings.SplitSize > 0 {
		job.Conf.Set(inputformat.MinSplitSize, "1")
		job.Conf.Set(inputformat.MaxSplitSize, strconv.FormatInt(settings.SplitSize, 10))
	}
	if settings.Reducers != nil {
		job.Conf.Set(engine.Reducers, strconv.Itoa(*settings.Reducers))
	}
	if settings.SortBytes > 0 {
		job.Conf.Set(engine.SortBytes, strconv.FormatInt(settings.SortBytes, 10))
	}
	if settings.Combiner == "off" {
		job.Combiner = nil
	} else if settings.Combiner == "on" && job.Combiner == nil {
		job.Combiner = job.Reducer
	}
}
