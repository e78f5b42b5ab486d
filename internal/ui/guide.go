package ui

import (
	"cmp"
	"errors"
	"slices"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/lessons"
)

// guide is the user's place in a lesson.
type guide struct {
	page    int // 0 is the goal, then come the stops, and last the task
	hidden  bool
	verdict view.Sentence // on the task
}

// guideText returns the guide of the open lesson, or nil once the user's own Java has replaced the lesson's.
func (a *App) guideText() *workspace.Guide {
	if lesson := lessons.Find(a.work.Lesson); lesson != nil && a.work.SampleSource && a.work.Guide == nil {
		return lesson.Guide
	}
	return a.work.Guide
}

// openLesson opens a teacher's own lesson beside the user's other work.
func (a *App) openLesson(files []project.File) {
	w, err := workspace.FromLesson(files, a.platform.Decode)
	if mistake, ok := errors.AsType[*workspace.LessonError](err); ok {
		a.warn(mistake.Say)
	} else if err != nil {
		a.refuse(err)
	} else {
		a.openCopy(w, w.Guide.Title.In(a.language))
	}
}

// isPuzzle reports whether the user is to find the open lesson's bug unaided.
func (a *App) isPuzzle() bool { return a.guideText() != nil && a.guideText().Puzzle }

func (a *App) turnGuide(e Event) {
	text := a.guideText()
	if text == nil {
		return
	}
	a.guide = guide{page: max(0, min(int(atoi(e.Arg)), lastPage(text)))}
	if a.guide.page > len(text.Stops) {
		a.turnToSource(text.Task.File)
	} else if a.guide.page > 0 {
		stop := text.Stops[a.guide.page-1]
		a.play.on, a.tab = false, cmp.Or(stop.Tab, inspectorTabs[0])
		a.step(protocol.Request{Op: protocol.GoToAnchor, Anchor: stop.At})
		a.code.pinned = a.turnToSource(stop.File)
	}
}

// turnToSource shows a Java file, and reports whether there is one of that name.
func (a *App) turnToSource(name string) bool {
	found := a.work.Source(name) >= 0
	if found {
		a.code.file = name
	}
	return found
}

func lastPage(text *workspace.Guide) int {
	if text.Task == nil {
		return len(text.Stops)
	}
	return len(text.Stops) + 1
}

func (a *App) checkTask(Event) {
	if a.run.stale || a.run.screen == nil { // the worker checks with the files of its latest run
		a.rerun()
	}
	attempt := a.work
	attempt.Files, attempt.Guide = nil, a.guideText()
	a.ask(protocol.Request{Op: protocol.CheckTask, Start: &protocol.Start{Workspace: attempt, Seed: a.run.seed, Time: a.run.time}}, func(reply protocol.Reply) {
		if reply.Verdict != nil {
			a.guide.verdict = *reply.Verdict
		}
	})
}

func (a *App) showAnswer(Event) {
	answer := a.work.Answer(a.guideText().Task)
	differs := func(s workspace.Source) bool {
		at := a.work.Source(s.Path)
		return at < 0 || a.work.Sources[at].Text != s.Text
	}
	at := slices.IndexFunc(answer.Sources, differs)
	if a.change(answer); at >= 0 {
		a.code.file, a.code.pinned = answer.Sources[at].Path, true
	}
	a.tell(true, "task.answered")
}

func (a *App) guideBar() html.HTML {
	text := a.guideText()
	if text == nil || a.guide.hidden {
		return ""
	}
	page, last := min(a.guide.page, lastPage(text)), lastPage(text)
	label, words := a.t("guide.goal"), text.Goal
	next := html.If(page < last, html.F(`<button class="small" data-do="guide" data-arg="%v" data-testid="guide-next">%v%v</button>`, page+1, a.t("guide.next"), icon("chevron")))
	if page > len(text.Stops) {
		label, words, next = a.t("guide.task"), text.Task.Text, a.taskButtons()
	} else if page > 0 {
		label, words = a.t("guide.stop", "n", itoa(page), "of", itoa(len(text.Stops))), text.Stops[page-1].Text
	}
	return html.F(`<div>%v<h2>%v</h2><p tabindex="0" aria-live="polite">%v</p>%v%v</div>%v`,
		html.If(page > 0, iconButton("left", "guide", itoa(page-1), a.text("guide.back"))), label,
		catalogue.Markup(words.In(a.language)), next, iconButton("x", "guide-hide", "", a.text("guide.hide")), a.taskVerdict())
}

func (a *App) taskButtons() html.HTML {
	failed := a.guide.verdict.ID != "" && a.guide.verdict.ID != "task.done"
	return html.If(failed, html.F(`<button class="small" data-do="show-answer">%v</button>`, a.t("task.answer"))) +
		html.F(`<button class="small primary" data-do="check-task">%v</button>`, a.t("task.check"))
}

func (a *App) taskVerdict() html.HTML {
	verdict := a.guide.verdict
	if verdict.ID == "" {
		return ""
	}
	done, next := verdict.ID == "task.done", html.HTML("")
	all := lessons.All()
	if at := slices.IndexFunc(all, func(l *lessons.Lesson) bool { return l.ID == a.work.Lesson }); done && at >= 0 && at+1 < len(all) {
		next = html.F(`<button class="small" data-do="lesson" value="%v">%v</button>`, all[at+1].ID, a.t("task.next"))
	}
	return html.F(`<p class="verdict%v" role="status" data-testid="verdict" data-done="%v"><span>%v</span>%v</p>`, html.If(done, " right"), done, a.say.HTML(verdict)+a.verdictNote(), next)
}

// verdictNote says why a verdict may not fit what the user sees.
func (a *App) verdictNote() html.HTML {
	switch task := a.guideText().Task; {
	case a.guide.verdict.ID == "task.done":
	case a.guide.verdict.Args[protocol.HiddenData] != "":
		return " " + a.t("task.hidden")
	case task.Settings == nil && a.work.Settings.Count() != task.Solution.Settings.Count():
		return " " + a.t("task.settings")
	}
	return ""
}
