package ui

import (
	"path"
	"slices"
	"strings"
	"time"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// checkDelay is the pause in typing after which the source is compiled.
const checkDelay = 250 * time.Millisecond

// codePane is which source is shown.
type codePane struct {
	file   string
	frame  int               // the chosen one in the step's stack
	reveal int               // a line to scroll to, when no step is shown in this file
	pinned bool              // the next step does not change the file, because the user is editing it
	engine map[string]string // Go source, by path

	edits, editsAtChange int // counts of the user's edits: now, and at the latest undoable change
}

// Editor is what the editor shows.
type Editor struct {
	File        string
	Text        string `json:"-"`
	Label       string
	Java        bool
	Line        int  // the one that runs, or 0
	Innermost   bool // rather than a caller's
	Reveal      int
	Breakpoints []view.Breakpoint
	Problems    []view.Problem
	Values      map[string]string // of the variables that the marked line can see, by name
}

// followStep shows the line of the current step.
func (a *App) followStep() {
	stack := a.run.screen.Stack
	a.code.frame = 0
	if len(stack) > 1 && stack[0].File == "engine/runner.go" { // the driver's line says more about a whole job
		a.code.frame = max(0, slices.IndexFunc(stack, func(f view.Frame) bool { return f.Java }))
	}
	switch {
	case a.code.pinned || a.run.stale:
	case len(stack) > 0:
		a.code.file = stack[a.code.frame].File
	case len(a.sources()) > 0 && a.work.Source(a.code.file) < 0: // after the run, the engine's source says nothing
		a.code.file = a.driverFile()
	}
	a.code.pinned, a.code.reveal = false, 0
}

// driverFile returns the source that is named after the main class, or "".
func (a *App) driverFile() string {
	class, _, _ := strings.Cut(a.run.compiled.Main, "$")
	name := class[strings.LastIndexByte(class, '.')+1:] + ".java"
	if at := slices.IndexFunc(a.sources(), func(s workspace.Source) bool { return path.Base(s.Path) == name }); at >= 0 {
		return a.sources()[at].Path
	}
	return ""
}

func (a *App) isCodeWide() bool { return a.platform.Preference("wide-code") == "true" }

func (a *App) selectFrame(e Event) {
	if screen, n := a.run.screen, int(atoi(e.Arg)); screen != nil && n < len(screen.Stack) {
		a.code.frame, a.code.file = n, screen.Stack[n].File
	}
}

// showSource takes a path, with a line after a colon if there is one to scroll to.
func (a *App) showSource(e Event) {
	a.code.file, a.code.reveal = e.Arg, 0
	if at := strings.LastIndexByte(e.Arg, ':'); at >= 0 && atoi(e.Arg[at+1:]) > 0 {
		a.code.file, a.code.reveal = e.Arg[:at], int(atoi(e.Arg[at+1:]))
	}
}

// showFirstProblem turns to the first compile error, unless the file in view has one.
func (a *App) showFirstProblem() {
	problems := a.run.compiled.Problems
	if len(problems) > 0 && !slices.ContainsFunc(problems, func(p view.Problem) bool { return p.File == a.code.file }) {
		a.code.file, a.code.reveal = problems[0].File, problems[0].Line
	}
}

func (a *App) sources() []workspace.Source {
	if a.work.Builtin != "" {
		return nil
	}
	return a.work.Sources
}

func (a *App) editor() Editor {
	e := Editor{File: a.code.file, Reveal: a.code.reveal}
	sources := a.sources()
	at := slices.IndexFunc(sources, func(s workspace.Source) bool { return s.Path == e.File })
	if e.Text = a.code.engine[e.File]; at >= 0 || e.Text == "" && len(sources) > 0 {
		source := sources[max(at, 0)]
		e.File, e.Text, e.Java = source.Path, source.Text, true
	}
	e.Label = a.text("code.editor", "name", path.Base(e.File))
	if screen := a.run.screen; screen != nil && !a.run.stale {
		stack := screen.Stack[min(a.code.frame, len(screen.Stack)):]
		if at := slices.IndexFunc(stack, func(f view.Frame) bool { return f.File == e.File }); at >= 0 {
			e.Line, e.Innermost = stack[at].Line, at == 0
			e.Values = valuesByName(stack[at].Vars)
		}
	}
	e.Breakpoints = slices.DeleteFunc(slices.Clone(a.work.Breakpoints), func(b view.Breakpoint) bool { return b.File != e.File || b.Role != "" })
	e.Problems = slices.DeleteFunc(slices.Concat(a.run.compiled.Problems, a.hintProblems()), func(p view.Problem) bool { return p.File != e.File })
	return e
}

// valuesByName keeps the first variable of each name, since a local hides a field.
func valuesByName(vars []view.Var) map[string]string {
	values := map[string]string{}
	for _, v := range slices.Backward(vars) {
		values[strings.TrimPrefix(v.Name, "static ")] = strings.TrimSpace(v.Type + " " + v.Value)
	}
	return values
}

// Edit takes a file's new text, and where its breakpoints have moved to.
func (a *App) Edit(file, text string, breakpoints []view.Breakpoint) {
	defer a.draw()
	at := a.work.Source(file)
	if at < 0 {
		return
	}
	source := a.work.Sources[at]
	source.Text = text
	a.work = a.work.WithSource(source)
	others := slices.DeleteFunc(slices.Clone(a.work.Breakpoints), func(b view.Breakpoint) bool { return b.File == file })
	a.work.Breakpoints = append(others, slices.CompactFunc(breakpoints, func(x, y view.Breakpoint) bool { return x.Line == y.Line })...)
	a.code.file, a.code.reveal = file, 0
	a.edited()
}

// edited marks the run as stale, stores the source, and compiles it once the typing pauses.
func (a *App) edited() {
	a.run.stale, a.shelf.unsaved, a.play.on = true, true, false
	a.keep()
	a.code.edits++
	edits := a.code.edits
	a.later(checkDelay, func() {
		if a.code.edits != edits || !a.run.stale {
			return
		}
		sourceOnly := a.work
		sourceOnly.Files = nil
		a.ask(protocol.Request{Op: protocol.Check, Start: &protocol.Start{Workspace: sourceOnly}}, func(reply protocol.Reply) {
			if reply.Compiled != nil && a.code.edits == edits {
				a.run.compiled = *reply.Compiled
			}
		})
	})
}

// ToggleBreakpoint adds or removes the breakpoint on a line.
func (a *App) ToggleBreakpoint(at view.Location) {
	a.setBreakpoints(a.work.ToggleBreakpoint(view.Breakpoint{Location: at}).Breakpoints)
	a.draw()
}

func (a *App) toggleLayerBreakpoint(e Event) {
	a.setBreakpoints(a.work.ToggleBreakpoint(view.Breakpoint{Role: trace.Role(e.Arg)}).Breakpoints)
}

func (a *App) removeBreakpoint(e Event) {
	a.setBreakpoints(a.work.ToggleBreakpoint(a.work.Breakpoints[atoi(e.Arg)]).Breakpoints)
}

func (a *App) setCondition(e Event) {
	breakpoints := slices.Clone(a.work.Breakpoints)
	breakpoints[atoi(e.Arg)].Condition = strings.TrimSpace(e.Value)
	a.setBreakpoints(breakpoints)
}

func (a *App) setBreakpoints(breakpoints []view.Breakpoint) {
	a.work.Breakpoints, a.shelf.unsaved = breakpoints, true
	a.keep()
}

func (a *App) removeSource(e Event) {
	a.change(a.work.WithoutSource(e.Arg))
	a.tell(true, "notice.removed", "name", path.Base(e.Arg))
}

// redecode reads every source that is not UTF-8 again, in the chosen encoding.
func (a *App) redecode(e Event) {
	next := a.work
	for _, source := range a.work.Sources {
		if source.Raw != nil {
			next = next.WithSource(source.Redecode(e.Arg, a.platform.Decode))
		}
	}
	a.change(next)
}

func (a *App) codeTabs(e Editor) html.HTML {
	tabs := html.Each(a.sources(), func(_ int, source workspace.Source) html.HTML {
		current := source.Path == e.File
		broken := slices.ContainsFunc(a.run.compiled.Problems, func(p view.Problem) bool { return p.File == source.Path })
		name := path.Base(source.Path)
		return html.F(`<span class="tab%v"%v><button data-do="source" data-arg="%v" title="%v">%v%v</button>%v</span>`,
			html.If(broken, " broken"), html.If(current, ` aria-current="true" data-follow`), source.Path, source.Path, html.If(broken, icon("alert")), name,
			html.If(current, iconButton("x", "remove-source", source.Path, a.text("code.remove", "name", name))))
	})
	if !e.Java && e.Text != "" {
		tabs = html.F(`<span class="tab engine" aria-current="true" data-follow title="%v">%v</span>%v`, a.text("code.engine"), path.Base(e.File), tabs)
	}
	java := a.work.Builtin == ""
	width := "widen"
	if a.isCodeWide() {
		width = "narrow"
	}
	return html.F(`<div class="tabs" id="code-tabs">%v</div>%v%v%v`, tabs, html.If(java, iconButton("plus", "new-source", "", a.text("code.add"))),
		iconButton(width, "wide-code", boolText(!a.isCodeWide()), a.text("code."+width)), html.If(java, html.F(
			`<button class="small%v" data-do="run" title="%v">%v%v</button>`, html.If(a.run.stale, " primary"), a.text("code.run.title"), icon("rerun"), a.t("code.run"))))
}

// encodingOffer asks how to read source that is not UTF-8. mrplay never guesses.
func (a *App) encodingOffer(e Editor) html.HTML {
	at := a.work.Source(e.File)
	if !e.Java || a.work.Sources[at].Raw == nil {
		return ""
	}
	return html.F(`<p class="banner">%v %v</p>`, a.t("problems.encoding", "file", path.Base(e.File)), html.Each(encodings, func(_ int, name string) html.HTML {
		return html.F(`<button class="small" data-do="redecode" data-arg="%v">%v</button>`, name, name)
	}))
}

// encodings are those offered, by the names that browsers know.
var encodings = []string{"GBK", "Big5", "Shift_JIS", "EUC-KR", "windows-1252", "windows-1251"}
