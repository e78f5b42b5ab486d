package program

import (
	"io"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/view"
)

// Go returns the program that runs one job written in Go.
func Go(job engine.Job) Program { return goProgram{job} }

type goProgram struct{ job engine.Job }

func (p goProgram) Start(runner *engine.Runner, _ io.Writer) Process { return goProcess{p.job, runner} }

func (goProgram) Describe(_ string, data []byte) string { return Hex(data) }
func (goProgram) Brief(_ string, data []byte) string    { return Hex(data) }

type goProcess struct {
	job    engine.Job
	runner *engine.Runner
}

func (p goProcess) Main() Outcome {
	if _, err := p.runner.Run(p.job); err != nil {
		return Outcome{Status: 1, Cause: err, Failure: &view.Failure{Trace: err.Error(), Unsupported: exception.IsFatal(err)}}
	}
	return Outcome{}
}

func (goProcess) Depth() int                 { return 0 }
func (goProcess) Line() view.Location        { return view.Location{} }
func (goProcess) Frames(Open) []Frame        { return nil }
func (goProcess) Holds(string) (bool, error) { return true, nil }

func (goProcess) Brief(w engine.Writable) string { return brief(w) }

func (goProcess) Var(name, path string, value any, _ Open) view.Var { return goVar(name, path, value) }

func (p goProcess) Scope(layer any, path string, open Open) view.Scope {
	return goScope(p, layer, path, open)
}

// goScope returns the state that a layer written in Go offers.
func goScope(p Process, layer any, path string, open Open) (scope view.Scope) {
	if named, ok := layer.(trace.Layer); ok {
		scope.Name = named.Frame().Class
	}
	if inspector, ok := layer.(trace.Inspector); ok {
		for _, v := range inspector.Vars() {
			scope.Vars = append(scope.Vars, p.Var(v.Name, path+"."+v.Name, v.Value, open))
		}
	}
	return scope
}
