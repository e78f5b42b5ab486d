// Package builtin holds the jobs that are written in Go.
package builtin

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/inputformat"
)

var jobs = map[string]func() engine.Job{"wholefile": wholeFileJob, "wordcount": wordCountJob}

// Names returns the names of the jobs, sorted.
func Names() []string { return slices.Sorted(maps.Keys(jobs)) }

// Job returns the named job. It reads subfolders unless the properties say otherwise.
func Job(name, input, output string, properties map[string]string) (engine.Job, error) {
	build, ok := jobs[name]
	if !ok {
		return engine.Job{}, fmt.Errorf("there is no built-in job %q: choose %s", name, strings.Join(Names(), " or "))
	}
	job := build()
	job.Name, job.Inputs, job.OutputDir = name, []string{input}, output
	job.Conf = engine.NewConf(properties)
	if _, set := job.Conf.Lookup(inputformat.Recursive); !set {
		job.Conf.Set(inputformat.Recursive, "true")
	}
	return job, nil
}

var (
	packMap    = &trace.Frame{Class: "PackMapper", Method: "map", Role: trace.MapperMap}
	packReduce = &trace.Frame{Class: "PackReducer", Method: "reduce", Role: trace.ReducerReduce}
	wordMap    = &trace.Frame{Class: "WordMapper", Method: "map", Role: trace.MapperMap}
	sumReduce  = &trace.Frame{Class: "SumReducer", Method: "reduce", Role: trace.ReducerReduce}
)

func (packMapper) Frame() *trace.Frame  { return packMap }
func (packReducer) Frame() *trace.Frame { return packReduce }
func (*wordMapper) Frame() *trace.Frame { return wordMap }
func (*sumReducer) Frame() *trace.Frame { return sumReduce }

func (m *wordMapper) Vars() []trace.Var { return []trace.Var{{Name: "word", Value: &m.word}} }
func (r *sumReducer) Vars() []trace.Var { return []trace.Var{{Name: "sum", Value: &r.sum}} }
