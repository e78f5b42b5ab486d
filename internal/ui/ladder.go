package ui

import (
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/view"
)

// javaCalls are the calls by which Hadoop's layers reach the next one down.
var javaCalls = map[trace.Role]string{
	trace.MapperRun:           "context.nextKeyValue()",
	"map.wrapped.next":        "mapContext.nextKeyValue()",
	"map.context.next":        "reader.nextKeyValue()",
	"map.tracking.next":       "real.nextKeyValue()",
	"map.tracking.initialize": "real.initialize(split, context)",
	"map.tracking.close":      "real.close()",
	trace.MapperMap:           "context.write(key, value)",
	trace.ReducerRun:          "context.nextKey()",
	"reduce.wrapped.next":     "reduceContext.nextKey()",
	"reduce.context.next":     "nextKeyValue()",
	"reduce.context.load":     "compare(…)",
	trace.ReducerReduce:       "values.next()",
	"reduce.values.next":      "nextKeyValue()",
	"write.wrapped":           "impl.write(key, value)",
	"write.context":           "output.write(key, value)",
	"write.collector":         "collector.collect(…)",
	"write.tracking":          "real.write(key, value)",
}

var markerIcons = map[view.Marker]string{view.Down: "down", view.Up: "up", view.True: "up", view.False: "up", view.Threw: "alert"}

func (a *App) ladder(ladder *view.Ladder) html.HTML {
	return a.stageHead("ladder", a.say.HTML(ladder.Title)) +
		html.F(`<ol class="ladder">%v</ol>`, html.Each(ladder.Rungs, a.rung)) + a.tape(ladder.Tape) + a.groups(ladder.Groups)
}

func (a *App) rung(_ int, rung view.Rung) html.HTML {
	name := rung.Class + "." + rung.Method
	var marker html.HTML
	if rung.Marker != "" {
		arrow := markerIcons[rung.Marker]
		marker = html.F(`<span class="marker %v">%v%v</span>`, rung.Marker, html.If(arrow != "", icon(arrow)), a.t("marker."+string(rung.Marker)))
	}
	breaks := a.work.Breakpoint(view.Breakpoint{Role: rung.Role}) >= 0
	return html.F(`<li class="rung%v" data-frame="%v"%v%v>`+
		`<button class="break" data-do="break" data-arg="%v" aria-pressed="%v" aria-label="%v" title="%v"></button>`+
		`<div><div><code><b>%v</b>.%v</code>%v</div><p><span>%v</span><code>%v</code></p></div>%v</li>`,
		html.If(rung.Open, " open"), name, html.If(rung.Active, ` aria-current="step"`),
		html.If(rung.Marker == view.True || rung.Marker == view.False, html.F(` data-returned="%v"`, rung.Marker)),
		rung.Role, breaks, a.text("ladder.break", "frame", name), a.text("ladder.break", "frame", name),
		rung.Class, rung.Method, html.If(rung.Java, html.F(`<em>%v</em>`, a.t("rung.yours"))),
		a.t("rung."+string(rung.Role), "count", itoa(rung.Count)), javaCalls[rung.Role], marker)
}

// tape shows the file's bytes, with a mark at the reader's position.
func (a *App) tape(tape *view.Tape) html.HTML {
	if tape == nil {
		return ""
	}
	pieces := func(pieces []view.Piece) html.HTML {
		return html.Each(pieces, func(_ int, p view.Piece) html.HTML {
			return html.F(`<span class="%v">%v</span>`, html.If(p.Outside, "outside"), p.Text)
		})
	}
	label := a.text("tape", "position", itoa(tape.Position))
	return html.F(`<div class="tape" data-testid="tape" role="img" aria-label="%v" title="%v"><div class="read"><code>%v</code></div><b>%v</b><div><code>%v</code></div></div>`,
		label, label, pieces(tape.Before), tape.Position, pieces(tape.After))
}

// groups shows the record that a reducer holds, and what it sees by looking ahead.
func (a *App) groups(groups *view.Groups) html.HTML {
	if groups == nil {
		return ""
	}
	var current html.HTML
	relation := "groups.next"
	if groups.Current != nil {
		current, relation = html.F(`<span class="loaded" title="%v">%v</span>`, a.text("groups.now"), chip(*groups.Current)), "groups.new"
	}
	if len(groups.Ahead) == 0 {
		relation = "groups.end"
	} else if groups.Undecided {
		relation = "groups.next"
	} else if groups.NextIsSame {
		relation = "groups.same"
	}
	return html.F(`<div class="groups" data-testid="groups">%v<em>%v</em>%v</div>`, current, a.t(relation),
		html.Each(groups.Ahead, func(_ int, r view.Record) html.HTML { return chip(r) }))
}
