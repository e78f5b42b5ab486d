package program

import (
	"time"

	"github.com/mrplay/mrplay/internal/builtin"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// Compiler makes programs of workspaces. The zero value is ready.
type Compiler struct{}

// Compile returns a workspace's program, or nil if what the compiler says rules one out.
// Start is what the program's clock will show.
func (c *Compiler) Compile(w workspace.Workspace, start time.Time) (Program, *view.Compiled) {
	job, err := builtin.Job(w.Builtin, workspace.InputDir, "output", w.Settings.Properties)
	if err != nil {
		return nil, &view.Compiled{Problems: []view.Problem{{Message: err.Error()}}}
	}
	w.Settings.InputFormat = "" // a Go job's mapper takes one kind of record
	override(&job, w.Settings)
	return Go(job), &view.Compiled{}
}
