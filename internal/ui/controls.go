package ui

import (
	"strconv"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/view"
)

func (a *App) narration() html.HTML {
	switch {
	case a.quiz.held != nil:
		return a.question()
	case a.run.screen != nil:
		return a.quizVerdict() + a.say.HTML(a.run.screen.Say)
	case len(a.run.compiled.Problems) > 0:
		return a.t("problems.title", "n", itoa(len(a.run.compiled.Problems)))
	}
	return ""
}

func (a *App) levelChoice() html.HTML {
	levels := []trace.Level{trace.Layers, trace.Writes, trace.Lines}
	if a.work.Builtin != "" {
		levels = levels[:trace.Lines]
	}
	return a.quizButton() + html.F(`<label><span>%v</span> <select id="step-by" data-do="level">%v</select></label>`, a.t("level"), html.Each(levels, func(_ int, level trace.Level) html.HTML {
		return option(itoa(level), a.text("level."+itoa(level)), itoa(a.level))
	}))
}

var jumps = []struct {
	move view.Move
	key  string
}{
	{view.NextRecord, ""}, {view.NextTask, ""}, {view.NextPhase, ""}, {view.Continue, "F8"}, {view.Last, "End"}, {},
	{view.PreviousRecord, ""}, {view.PreviousTask, ""}, {view.PreviousPhase, ""}, {view.ContinueBack, "Shift+F8"}, {view.First, "Home"}, {},
}

func (a *App) controls() html.HTML {
	off := html.If(a.run.screen == nil, " disabled")
	button := func(move view.Move, class, key string, before, after html.HTML) html.HTML {
		return html.F(`<button class="%v" data-do="move" data-arg="%v" title="%v"%v>%v%v%v</button>`, class, move, key, off, before, a.t("move."+string(move)), after)
	}
	var items html.HTML
	for _, jump := range jumps {
		if jump.move == "" {
			items += "<hr>"
		} else {
			items += a.menuItem("move", string(jump.move), "move."+string(jump.move), jump.key)
		}
	}
	play := "play"
	if a.play.on {
		play = "pause"
	}
	var speed html.HTML
	for i, s := range speeds {
		speed += option(itoa(i), s.label, itoa(a.play.speed))
	}
	leap := button(view.NextRecord, "", "", "", "")
	if len(a.work.Breakpoints) > 0 {
		leap = html.F(`<button data-do="move" data-arg="%v" title="F8"%v>%v</button>`, view.Continue, off, a.t("move.resume"))
	}
	return button(view.Back, "", "←", icon("left"), "") + button(view.Step, "primary", "→", "", icon("right")) +
		button(view.Over, "", "↓ F6", "", "") + button(view.Out, "", "↑ F7", "", "") +
		html.F(`<div class="joined">%v%v</div>`, leap,
			a.dropdown("jump", html.F(`%v<span class="hidden">%v</span>`, icon("up-chevron"), a.t("move.jump")), items+a.menuItem("breakpoints", "", "breakpoints.edit", ""))) +
		html.F(`<div class="joined"><button class="play" data-do="play"%v>%v%v</button><select data-do="speed" aria-label="%v">%v</select></div>`,
			off, icon(play), a.t(play), a.text("speed"), speed)
}

// timeline is a native slider laid over a picture of the tasks.
func (a *App) timeline() html.HTML {
	if a.run.screen == nil {
		return ""
	}
	t := a.run.screen.Timeline
	at := func(position int64) float64 { return 100 * float64(position-1) / float64(max(1, t.Total-1)) }
	segments := html.Each(t.Segments, func(i int, segment view.Segment) html.HTML {
		from, to := at(segment.From), 100.0
		if i == 0 {
			from = 0
		}
		if i+1 < len(t.Segments) {
			to = at(t.Segments[i+1].From)
		}
		const narrowest = 9 // percent that has room for a label
		return html.F(`<svg x="%v" width="%v"><rect y="15%" width="100%" height="70%"/><line y2="100%"/>%v</svg>`, percent(from), percent(to-from),
			html.If(to-from >= narrowest, html.F(`<text x="6" y="52%">%v</text>`, a.say.Text(segment.Label))))
	})
	if segments == "" {
		segments = `<rect y="15%" width="100%" height="70%"/>`
	}
	return html.F(`<div class="track"><svg aria-hidden="true">%v<line class="thumb" x1="%v" x2="%v" y2="100%"/></svg>`+
		`<input type="range" data-do="seek" data-testid="timeline" min="1" max="%v" value="%v" aria-valuemin="1" aria-valuemax="%v" aria-valuenow="%v" aria-valuetext="%v" aria-label="%v"></div>`+
		`<span class="count">%v / %v</span>`,
		segments+a.hintMarks(at), percent(at(t.Position)), percent(at(t.Position)), t.Total, t.Position, t.Total, t.Position,
		a.text("timeline.value", "position", itoa(t.Position), "total", itoa(t.Total)), a.text("timeline"),
		catalogue.Number(t.Position), catalogue.Number(t.Total))
}

func percent(p float64) string { return strconv.FormatFloat(p, 'f', 2, 64) + "%" }

// share returns part as a percentage of whole.
func share(part, whole int64) string { return percent(100 * float64(part) / float64(max(1, whole))) }
