package ui

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/lessons"
)

// Page is all that the browser shows.
type Page struct {
	Title   string
	Root    map[string]string    // attributes of the html element
	Regions map[string]html.HTML // the content of elements, by ID
	Labels  map[string]string    // the accessible names of elements, by ID
	Editor  Editor
	// Listings are the engine's files, by path. Once there, they never change.
	Listings map[string]string
	Dialog   bool
}

func (a *App) draw() {
	editor := a.editor()
	a.drawn = Page{
		Title: a.text("title"),
		Root: map[string]string{
			"data-state": a.state(), "lang": languageTags[a.language], "data-theme": cmp.Or(a.platform.Preference("theme"), "light"),
			"data-present": boolText(a.presenting), "data-blank": boolText(a.blanked), "data-size": itoa(a.textSize()),
			"data-throws": boolText(a.run.screen != nil && a.run.screen.Throws != ""), "data-tab": a.tab, "data-wide": boolText(a.isCodeWide()), "data-stale": boolText(a.run.stale && a.run.screen != nil),
		},
		Regions: map[string]html.HTML{
			"header": a.header(), "guide": a.guideBar(), "input": a.input(), "stage": a.stage(), "flow": a.flow(),
			"code-head": a.codeTabs(editor), "code-offer": a.encodingOffer(editor), "inspector": a.inspector(),
			"narration": a.narration(), "level": a.levelChoice(), "controls": a.controls(), "timeline": a.timeline(),
			"notice": a.noticeBar(), "dialog": a.dialogContent(), "veil": a.t("input.dropping"),
		},
		Labels: map[string]string{
			"guide": a.text("guide"), "input": a.text("input"), "stage": a.text("stage"), "code": a.text("code"), "flow": a.text("flow"), "controls": a.text("move.label"),
		},
		Editor: editor, Listings: a.code.engine,
		Dialog: a.dialog != nil,
	}
	a.platform.Draw(a.drawn)
}

// drawState changes only the page's data-state.
func (a *App) drawState() {
	a.drawn.Root = maps.Clone(a.drawn.Root)
	a.drawn.Root["data-state"] = a.state()
	a.platform.Draw(a.drawn)
}

// state is the value of the page's data-state hook.
func (a *App) state() string {
	switch {
	case !a.run.started || !a.link.heard && !a.link.restarted:
		return "loading"
	case a.link.busy() || a.reading || a.shelf.loading != "":
		return "running"
	case a.run.screen == nil:
		return "error"
	}
	return "ready"
}

var phases = []view.Phase{view.Split, view.Map, view.Sort, view.Shuffle, view.Reduce, view.Output}

func (a *App) header() html.HTML {
	screen := a.run.screen
	pills := html.Each(phases, func(_ int, phase view.Phase) html.HTML {
		return html.F(`<button data-do="phase" data-arg="%v"%v%v>%v</button>`, phase,
			html.If(screen != nil && screen.Phase == phase, ` aria-current="true"`),
			html.If(screen == nil || !slices.Contains(screen.Timeline.Phases, phase), " disabled"), a.t("phase."+string(phase)))
	})
	overrides := a.work.Settings.Count()
	return html.F(`<h1>mrplay</h1>%v<nav class="phases" aria-label="%v">%v</nav>
<div class="tools"><button data-do="settings">%v%v</button>%v</div>`,
		a.lessonChoice(), a.text("phase.label"), pills,
		a.t("settings"), html.If(overrides > 0, html.F(`<span class="badge" title="%v">%v</span>`, a.text("settings.overridden"), overrides)),
		a.shareButton()+a.teachingTools()+a.mainMenu())
}

func (a *App) lessonChoice() html.HTML {
	current := cmp.Or(a.shelf.loading, a.shelf.Key)
	course := html.Each(lessons.All(), func(i int, lesson *lessons.Lesson) html.HTML {
		title := lesson.Title(a.language)
		if lesson.ID == a.shelf.Key && !a.work.SampleSource {
			title = a.text("lesson.own")
		}
		return option(lesson.ID, itoa(i+1)+" · "+title, current)
	})
	own := html.Each(a.shelf.others, func(_ int, s Stored) html.HTML { return option(s.Key, s.Title, current) })
	return html.F(`<select id="lesson" data-do="lesson" aria-label="%v"><optgroup label="%v">%v</optgroup>%v</select>`,
		a.text("lesson.label"), a.text("lesson.course"), course, html.If(own != "", html.F(`<optgroup label="%v">%v</optgroup>`, a.text("lesson.yours"), own)))
}

func (a *App) mainMenu() html.HTML {
	theme := "dark"
	if a.platform.Preference("theme") == "dark" {
		theme = "light"
	}
	items := a.menuItem("save", "", "menu.save", "") + a.menuItem("pick", "", "menu.open", "") + a.menuItem("export", "", "export", "") +
		a.menuItem("reset", "", "menu.reset", "") + html.If(a.shelf.Title != "", a.menuItem("forget", "", "menu.forget", "")) +
		html.If(len(a.undo) > 0, a.menuItem("undo", "", "undo", "Ctrl+Z")) + "<hr>" +
		html.If(a.guideText() != nil && a.guide.hidden, a.menuItem("guide-hide", "", "guide.show", "")) +
		a.menuItem("theme", theme, "menu."+theme, "") + a.menuItem("help", "", "menu.help", "?")
	return a.dropdown("main", html.F(`%v<span class="hidden">%v</span>`, icon("menu"), a.t("menu")), items)
}

func (a *App) dropdown(name string, label, items html.HTML) html.HTML {
	return html.F(`<div class="dropdown %v"><button data-do="menu" data-arg="%v" aria-expanded="%v">%v</button>%v</div>`,
		name, name, a.menu == name, label, html.If(a.menu == name, html.F(`<div class="menu">%v</div>`, items)))
}

func (a *App) menuItem(action, arg, label, key string) html.HTML {
	return html.F(`<button data-do="%v" data-arg="%v">%v%v</button>`, action, arg, a.t(label), html.If(key != "", html.F(`<kbd>%v</kbd>`, key)))
}

func (a *App) noticeBar() html.HTML {
	if a.notice.ID == "" {
		return ""
	}
	return html.F(`<div class="notice%v" data-testid="notice">%v<p>%v</p>%v%v</div>`, html.If(a.notice.problem, " problem"),
		html.If(a.notice.problem, icon("alert")), a.say.HTML(a.notice.Sentence),
		html.If(a.notice.undoable, html.F(`<button class="small" data-do="undo">%v</button>`, a.t("undo"))),
		iconButton("x", "dismiss", "", a.text("close")))
}

func icon(name string) html.HTML {
	return html.F(`<svg class="icon" aria-hidden="true"><use href="#icon-%v"/></svg>`, name)
}

func iconButton(name, action, arg, label string) html.HTML {
	return html.F(`<button class="bare" type="button" data-do="%v" data-arg="%v" aria-label="%v" title="%v">%v</button>`, action, arg, label, label, icon(name))
}

func option(value, label, current string) html.HTML {
	return html.F(`<option value="%v"%v>%v</option>`, value, html.If(value == current, " selected"), label)
}

// panelHead is a panel's title, with a note at its right.
func panelHead(title, note html.HTML) html.HTML {
	return html.F(`<div class="head"><h2>%v</h2><span>%v</span></div>`, title, note)
}

func boolText(b bool) string {
	if b {
		return "true"
	}
	return "false"
}
