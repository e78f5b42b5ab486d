package ui

import (
	"path"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/view"
)

// dialog is what the modal window shows.
type dialog interface {
	content(a *App) (title, body html.HTML)
}

// form is a dialog with fields. Submit closes it, or else leaves it a problem to show.
type form interface {
	submit(a *App, fields map[string]string)
}

func (a *App) dialogContent() html.HTML {
	if a.dialog == nil {
		return ""
	}
	title, body := a.dialog.content(a)
	return html.F(`<form data-do="submit" novalidate><div class="head"><h2 id="dialog-title">%v</h2>%v</div>%v</form>`,
		title, iconButton("x", "close", "", a.text("close")), body)
}

func (a *App) submit(e Event) {
	if f, ok := a.dialog.(form); ok {
		f.submit(a, e.Form)
	}
}

// formFoot ends a form with its problem, if it has one, and its buttons.
func (a *App) formFoot(problem view.Sentence, label string) html.HTML {
	var text html.HTML
	if problem.ID != "" {
		text = a.say.HTML(problem)
	}
	return html.F(`<div class="foot"><p class="error" role="alert">%v</p><button type="button" data-do="close">%v</button><button class="primary">%v</button></div>`,
		text, a.t("cancel"), a.t(label))
}

func dialogButton(action, arg string, label html.HTML, enabled bool) html.HTML {
	return html.F(`<button type="button" class="small" data-do="%v" data-arg="%v"%v>%v</button>`, action, arg, html.If(!enabled, " disabled"), label)
}

type helpDialog struct{}

func (helpDialog) content(a *App) (title, body html.HTML) {
	keys := [][2]string{
		{"→ ← PageDown PageUp", "help.step"}, {"↓ F6", "help.over"}, {"↑ F7", "help.out"}, {"Space", "help.play"}, {"Home End", "help.ends"},
		{"F8 Shift+F8", "help.continue"}, {"Ctrl+Enter", "help.run"}, {"F9 Ctrl+F", "help.break"}, {"Esc", "help.leave"},
		{"N", "help.guide"}, {"T F 0–9", "help.answer"}, {"P + − B", "help.present"}, {"?", "help.help"},
	}
	return a.t("help"), html.F(`<div class="body" tabindex="0"><p>%v</p><table class="keys">%v</table></div>`, a.t("help.intro"),
		html.Each(keys, func(_ int, key [2]string) html.HTML {
			return html.F(`<tr><th scope="row"><kbd>%v</kbd></th><td>%v</td></tr>`, key[0], a.t(key[1]))
		}))
}

type forgetDialog struct{}

func (forgetDialog) content(a *App) (title, body html.HTML) {
	return a.t("menu.forget"), html.F(`<div class="body"><p>%v</p></div>%v`, a.t("forget.confirm", "title", a.shelf.Title), a.formFoot(view.Sentence{}, "menu.forget"))
}

func (forgetDialog) submit(a *App, _ map[string]string) {
	a.dialog = nil
	a.forget()
}

type breakpointsDialog struct{}

// breakable are the layers that the dialog offers. A rung's own button can stop at any other.
var breakable = []struct {
	role trace.Role
	name string
}{
	{trace.ReaderInitialize, "RecordReader.initialize"}, {trace.ReaderNext, "RecordReader.nextKeyValue"}, {trace.ReaderClose, "RecordReader.close"},
	{trace.MapperSetup, "Mapper.setup"}, {trace.MapperMap, "Mapper.map"}, {trace.MapperCleanup, "Mapper.cleanup"},
	{trace.ReducerSetup, "Reducer.setup"}, {trace.ReducerReduce, "Reducer.reduce"}, {trace.ReducerCleanup, "Reducer.cleanup"},
	{trace.Partition, "Partitioner.getPartition"}, {"write.wrapped", "Context.write"}, {"reduce.context.load", "ReduceContextImpl.nextKeyValue"},
}

func (breakpointsDialog) content(a *App) (title, body html.HTML) {
	var layers html.HTML
	for _, layer := range breakable {
		layers += html.F(`<label class="check"><input type="checkbox" data-do="break" data-arg="%v"%v><code>%v</code></label>`,
			layer.role, html.If(a.work.Breakpoint(view.Breakpoint{Role: layer.role}) >= 0, " checked"), layer.name)
	}
	lines := html.Each(a.work.Breakpoints, func(i int, b view.Breakpoint) html.HTML {
		place := path.Base(b.File) + ":" + itoa(b.Line)
		return html.If(b.Role == "", html.F(`<div class="row"><label><code>%v</code><input data-do="condition" data-arg="%v" value="%v" placeholder="%v" spellcheck="false"></label>%v</div>`,
			place, i, b.Condition, a.text("breakpoints.condition"), iconButton("x", "unbreak", itoa(i), a.text("breakpoints.remove", "place", place))))
	})
	if lines == "" {
		lines = html.F(`<p class="note">%v</p>`, a.t("breakpoints.lines.none"))
	}
	return a.t("breakpoints"), html.F(`<div class="body"><h3>%v</h3><div class="checks">%v</div><h3>%v</h3>%v</div>`,
		a.t("breakpoints.layers"), layers, a.t("breakpoints.lines"), lines)
}
