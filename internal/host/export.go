package host

import (
	"github.com/mrplay/mrplay/internal/export/inspect"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/workspace"
)

func export(w workspace.Workspace) protocol.Reply {
	source, err := inspect.Workspace(w)
	if err != nil {
		return protocol.Reply{Problem: problem("export.no-driver", "error", err.Error())}
	}
	return protocol.Reply{Export: source}
}
