package host

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/viewer"
)

// file returns a file of the workspace, or else one that the run wrote.
func (h *Host) file(name string) ([]byte, error) {
	if h.session != nil {
		if data, err := vfs.ReadFile(h.session.Survey.After, name); err == nil {
			return data, nil
		}
	}
	return vfs.ReadFile(cmp.Or(h.files, vfs.NewMem()), name)
}

func (h *Host) read(request protocol.Request) protocol.Reply {
	name := request.Path
	if len(request.Parts) > 0 {
		return protocol.Reply{Page: viewer.Read(name, request.Parts[0], request.Mode, request.Number, nil)}
	}
	data, err := h.file(name)
	if err != nil {
		return protocol.Reply{Problem: explain(err)}
	}
	if h.session == nil {
		return protocol.Reply{Page: viewer.Read(name, data, request.Mode, request.Number, nil)}
	}
	page := viewer.Read(name, data, request.Mode, request.Number, h.session.Survey.Program)
	if task, records := h.writerOf(name); page.Mode == view.AsRecords ||
		page.Mode == view.AsText && records == int64(bytes.Count(data, []byte("\n"))) {
		page.Writer = task
	}
	return protocol.Reply{Page: page}
}

// preview returns the first rows of the first file that the run's last job wrote records to.
func (h *Host) preview() *view.Page {
	const rows = 12
	survey := h.session.Survey
	files := slices.DeleteFunc(slices.Clone(survey.Written), func(f view.File) bool { return f.Size == 0 })
	if len(files) == 0 {
		return nil
	}
	first := 0
	if n := len(survey.Jobs); n > 0 {
		first = max(0, slices.IndexFunc(files, func(f view.File) bool { return vfs.Within(survey.Jobs[n-1].OutputDir(), f.Path) }))
	}
	page := h.read(protocol.Request{Path: files[first].Path}).Page
	if len(page.Rows) > rows {
		page.Rows, page.More = page.Rows[:rows], true
	}
	return page
}

// writerOf returns the task whose part file this is, if any, and how many records it wrote.
func (h *Host) writerOf(name string) (*view.Task, int64) {
	var kind rune
	var number int
	if n, _ := fmt.Sscanf(path.Base(name), "part-%c-%d", &kind, &number); n < 2 {
		return nil, 0
	}
	var task *view.Task
	var records int64
	for _, job := range h.session.Survey.Jobs {
		switch {
		case job.OutputDir() != path.Dir(name) || number < 0:
		case kind == 'r' && number < len(job.Reduces):
			task, records = &view.Task{Job: job.Number, Reduce: true, Number: number},
				job.Reduces[number].Counters.Value(engine.FrameworkGroup, engine.ReduceOutputRecords)
		case kind == 'm' && number < len(job.Maps) && job.Reducers == 0:
			task, records = &view.Task{Job: job.Number, Number: number},
				job.Maps[number].Counters.Value(engine.FrameworkGroup, engine.MapOutputRecords)
		}
	}
	return task, records
}

func (h *Host) download(one string) (reply protocol.Reply) {
	names := []string{one}
	if one == "" {
		names = nil
		for _, file := range h.session.Survey.Written {
			names = append(names, file.Path)
		}
	}
	for _, name := range names {
		data, err := h.file(name)
		if err != nil {
			return protocol.Reply{Problem: explain(err)}
		}
		reply.Files, reply.Parts = append(reply.Files, view.File{Path: name, Size: int64(len(data))}), append(reply.Parts, data)
	}
	return reply
}

// browse returns a page of a map's output or of a reducer's input.
func (h *Host) browse(task view.Task, first int64) protocol.Reply {
	survey := h.session.Survey
	job := survey.Job(task.Job, h.session.Step())
	var records view.Records
	if !task.Reduce && task.Number < len(job.Maps) {
		records = survey.Sorted(job, job.Maps[task.Number].Output, first, view.PageRows)
	} else if task.Reduce && task.Number < len(job.Reduces) && job.Reduces[task.Number].Input != nil {
		records = survey.Merged(job, task.Number, first, view.PageRows)
	}
	return protocol.Reply{Records: &records}
}

func taskID(task view.Task) engine.TaskID {
	if task.Reduce {
		return engine.TaskID{Kind: engine.ReduceKind, Number: task.Number}
	}
	return engine.TaskID{Kind: engine.MapKind, Number: task.Number}
}
