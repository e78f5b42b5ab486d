package program

import (
	"errors"
	"slices"
	"time"

	"github.com/mrplay/mrplay/internal/builtin"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/vm"
)

// Compiler makes programs of workspaces. It keeps its latest, since data changes more often than
// source does. The zero value is ready.
type Compiler struct {
	sources  []java.Source
	main     string
	program  *hadoop.Program
	compiled *view.Compiled
}

// Compile returns a workspace's program, or nil if what the compiler says rules one out.
// Start is what the program's clock will show.
func (c *Compiler) Compile(w workspace.Workspace, start time.Time) (Program, *view.Compiled) {
	if w.Builtin != "" {
		return compileBuiltin(w)
	}
	sources := Sources(w)
	if c.compiled == nil || c.main != w.Main || !slices.Equal(c.sources, sources) {
		c.sources, c.main = sources, w.Main
		c.program, c.compiled = compileJava(sources, w.Main)
	}
	if c.program == nil {
		return nil, c.compiled
	}
	return &javaProgram{c.program, c.compiled.Main, w, start, map[condition]func(*vm.Machine) (bool, error){}}, c.compiled
}

// Sources returns a workspace's Java as the compiler takes it.
func Sources(w workspace.Workspace) []java.Source {
	sources := make([]java.Source, len(w.Sources))
	for i, source := range w.Sources {
		sources[i] = java.Source{Name: source.Path, Text: source.Text}
	}
	return sources
}

func compileBuiltin(w workspace.Workspace) (Program, *view.Compiled) {
	job, err := builtin.Job(w.Builtin, workspace.InputDir, "output", w.Settings.Properties)
	if err != nil {
		return nil, &view.Compiled{Problems: []view.Problem{{Message: err.Error()}}}
	}
	w.Settings.InputFormat = "" // a Go job's mapper takes one kind of record
	override(&job, w.Settings)
	return Go(job), &view.Compiled{}
}

// compileJava runs a driver if the files that it reaches compile. With only one driver, faults in
// the other files are reported too; with several, those files belong to other jobs.
func compileJava(sources []java.Source, main string) (*hadoop.Program, *view.Compiled) {
	compiled := &view.Compiled{}
	mains, _ := hadoop.Compiler().Mains(sources) // Compile says the same again
	for _, found := range mains {
		if compiled.Drivers = append(compiled.Drivers, found.Class); found.Class == main || len(mains) == 1 {
			compiled.Main = found.Class
		}
	}
	if compiled.Main == "" && len(mains) > 1 {
		return nil, compiled
	}
	program, err := hadoop.Compile(sources, compiled.Main)
	if compiled.Problems = problems(err); err != nil || compiled.Main == "" {
		return nil, compiled
	}
	if len(mains) == 1 && len(program.Typed.Reached()) < len(sources) {
		_, err := hadoop.Compile(sources, "")
		compiled.Problems = problems(err)
	}
	return program, compiled
}

func problems(err error) (list []view.Problem) {
	diagnostics, ok := errors.AsType[java.Diagnostics](err)
	if err != nil && !ok {
		return []view.Problem{{Message: err.Error()}}
	}
	for _, d := range diagnostics {
		at := view.Range{Location: view.Location{File: d.File, Line: d.Line}, Column: d.Column, EndLine: d.EndLine, EndColumn: d.EndColumn}
		list = append(list, view.Problem{Range: at, Message: d.Message})
	}
	return list
}
