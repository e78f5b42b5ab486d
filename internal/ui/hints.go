package ui

import (
	"path"
	"slices"

	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
)

func (a *App) hints() []view.Hint {
	if a.run.summary == nil {
		return a.run.compiled.Hints
	}
	return a.run.summary.Hints
}

func (a *App) hasWarnings() bool {
	return slices.ContainsFunc(a.hints(), func(h view.Hint) bool { return h.Level != view.HintNote })
}

// turnToHints opens the hints of a run that went wrong, and leaves them when one goes right.
func (a *App) turnToHints() {
	if a.hasWarnings() && !a.isPuzzle() {
		a.tab = "hints"
	} else if a.tab == "hints" {
		a.tab = inspectorTabs[0]
	}
}

func (a *App) goToHint(e Event) {
	hint := a.hints()[atoi(e.Arg)]
	a.play.on = false
	a.step(protocol.Request{Op: protocol.GoToAddress, Number: hint.Counts.Address()})
}

func (a *App) moreHints(Event) {
	a.ask(protocol.Request{Op: protocol.MoreHints}, func(reply protocol.Reply) {
		if reply.Summary != nil {
			a.run.summary = reply.Summary
		}
	})
}

func (a *App) hintBadge() html.HTML {
	n := len(a.hints())
	return html.If(n > 0, html.F(`<span class="badge%v">%v</span>`, html.If(!a.hasWarnings(), " quiet"), n))
}

func (a *App) hintList() html.HTML {
	list := html.Each(a.hints(), func(i int, hint view.Hint) html.HTML {
		link := func(action, arg string, label html.HTML) html.HTML {
			return html.F(`<button class="link" data-do="%v" data-arg="%v">%v</button>`, action, arg, label)
		}
		place := itoa(hint.Line)
		return html.F(`<div class="hint %v" data-testid="hint" data-id="%v"><p><b>%v</b> %v</p><p><b>%v</b> %v</p><div>%v%v%v<small>%v</small></div></div>`,
			hint.Level, hint.ID, a.t("hints."+string(hint.Level)), a.say.HTML(hint.Say), a.t("hints.fix"), a.say.HTML(hint.Fix),
			html.If(hint.Counts.Address() > 0, link("hint", itoa(i), a.t("hints.step"))),
			html.If(hint.Line > 0, link("source", hint.File+":"+place, html.Text(path.Base(hint.File)+":"+place))),
			html.If(hint.DataFile != "", link("view", hint.DataFile, html.Text(shortPath(hint.DataFile)))), hint.ID)
	})
	if list == "" {
		list = html.F(`<p class="note">%v</p>`, a.t("hints.none"))
	}
	return list + html.If(a.run.summary != nil && a.run.summary.MoreHints, html.F(`<button class="small" data-do="more-hints">%v</button>`, a.t("hints.more")))
}

// hintProblems returns the hints as the editor shows them.
func (a *App) hintProblems() (problems []view.Problem) {
	severities := map[view.HintLevel]string{view.HintError: "error", view.HintWarning: "warning", view.HintNote: "info"}
	for _, hint := range a.hints() {
		if hint.Line > 0 && !a.run.stale {
			problems = append(problems, view.Problem{Range: hint.Range, Severity: severities[hint.Level], Message: a.say.Text(hint.Say) + " " + a.say.Text(hint.Fix)})
		}
	}
	return problems
}

// hintMarks draws the hints on the timeline, given where each position lies on it.
func (a *App) hintMarks(at func(position int64) float64) html.HTML {
	return html.Each(a.hints(), func(_ int, hint view.Hint) html.HTML {
		return html.If(hint.Counts.Address() > 0 && hint.Level != view.HintNote, html.F(
			`<svg x="%v" class="flag" data-testid="hint-mark"><path d="M0 8-7-4H7z"/></svg>`, percent(at(max(1, hint.Counts.Position(a.level))))))
	})
}
