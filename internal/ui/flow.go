package ui

import (
	"fmt"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/view"
)

// flow is the strip of map output, reduce input and output.
func (a *App) flow() html.HTML {
	var flow view.Flow
	var job int
	if a.run.screen != nil {
		flow, job = a.run.screen.Flow, a.run.screen.Job
	}
	mapOnly := job > 0 && a.run.screen.Reducers == 0
	mapsDone := job > 0 && a.run.screen.Phase != view.Split && a.run.screen.Phase != view.Map && a.run.screen.Phase != view.Sort
	maps := html.Each(flow.Maps, func(_ int, lane view.Lane) html.HTML {
		return a.lane(a.browseLink(view.Task{Job: job, Number: lane.Task}, lane), lane, a.emptyLane(lane), chipAt)
	})
	reduces := html.Each(flow.Reduces, func(_ int, lane view.Lane) html.HTML {
		empty := "flow.none"
		switch {
		case lane.State == view.Waiting && a.run.screen.Phase == view.Output:
			empty = "flow.never"
		case lane.State == view.Waiting && !mapsDone:
			empty = "flow.waits"
		case lane.State == view.Waiting:
			empty = "flow.queued"
		case lane.State == view.Running && a.run.screen.Phase == view.Shuffle:
			empty = "flow.fetching"
		}
		return a.lane(a.browseLink(view.Task{Job: job, Reduce: true, Number: lane.Task}, lane), lane, empty, chipAt)
	})
	outputs := html.Each(flow.Outputs, func(_ int, lane view.Lane) html.HTML {
		task := view.Task{Job: job, Reduce: !mapOnly, Number: lane.Task}
		return a.lane(html.Text(lane.Name), lane, a.emptyLane(lane), func(i int, r view.Record) html.HTML {
			return html.F(`<button class="bare" data-do="lineage" data-arg="%v" title="%v">%v</button>`, taskArg(task, int64(i)), a.text("flow.lineage"), chip(r))
		})
	})
	return html.F(`<div><h2>%v</h2>%v%v</div><div><h2>%v</h2>%v</div><div><h2>%v</h2>%v</div>`,
		a.t("flow.maps"), maps, html.If(mapOnly, html.F(`<p class="note">%v</p>`, a.t("flow.map-only"))), a.t("flow.reduces"), reduces, a.t("flow.outputs"), outputs)
}

func chipAt(_ int, r view.Record) html.HTML { return chip(r) }

func (a *App) emptyLane(lane view.Lane) string {
	switch lane.State {
	case view.Running:
		return "flow.nothing"
	case view.Done:
		return "flow.none"
	case view.Waiting:
		if a.run.screen.Phase == view.Output {
			return "flow.never"
		}
	}
	return "state." + string(lane.State)
}

// lane shows as many records as fit. A map that is still writing shows its latest, at the right.
func (a *App) lane(label html.HTML, lane view.Lane, empty string, record func(int, view.Record) html.HTML) html.HTML {
	if lane.Total == 0 {
		return html.F(`<div class="lane %v"><span>%v</span><em>· %v</em></div>`, lane.State, label, a.t(empty))
	}
	count := html.If(lane.Total > 1, html.F(`<small title="%v">(%v)</small>`, a.text("records", "n", itoa(lane.Total)), catalogue.Number(lane.Total)))
	return html.F(`<div class="lane %v"><span>%v</span>%v<div class="%v"><div>%v</div></div></div>`, lane.State, label, count,
		html.If(lane.Latest, "latest"), html.Each(lane.Shown, record))
}

func (a *App) browseLink(task view.Task, lane view.Lane) html.HTML {
	label := a.text("input.map", "n", itoa(task.Number))
	if task.Reduce {
		label = a.text("shuffle.reducer", "n", itoa(task.Number))
	}
	if lane.Total == 0 || !task.Reduce && lane.State != view.Done {
		return html.Text(label)
	}
	return html.F(`<button class="link" data-do="browse" data-arg="%v" title="%v">%v</button>`, taskArg(task, 0), a.text("flow.browse", "task", label), label)
}

// taskArg and parseTaskArg carry a task and one of its records in a data-arg.
func taskArg(task view.Task, record int64) string {
	return fmt.Sprint(task.Job, " ", task.Reduce, " ", task.Number, " ", record)
}

func parseTaskArg(arg string) (task view.Task, record int64) {
	_, _ = fmt.Sscan(arg, &task.Job, &task.Reduce, &task.Number, &record) // taskArg wrote it
	return task, record
}
