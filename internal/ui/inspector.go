package ui

import (
	"path"
	"slices"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/view"
)

var inspectorTabs = []string{"variables", "stack", "counters", "console", "hints"}

func (a *App) inspector() html.HTML {
	screen := a.run.screen
	if screen == nil {
		screen = &view.Screen{}
	}
	tabs := html.Each(inspectorTabs, func(_ int, tab string) html.HTML {
		return html.F(`<span class="tab"%v><button data-do="tab" data-arg="%v">%v%v</button></span>`, html.If(tab == a.tab, ` aria-current="true"`), tab,
			a.t("tab."+tab), html.If(tab == "console" && screen.Console != "", `<span class="dot"></span>`)+html.If(tab == "hints", a.hintBadge()))
	})
	var body html.HTML
	switch a.tab {
	case "variables":
		if body = a.variables(screen); body == "" && screen.Ladder == nil { // between the layers, counters say the most
			body = a.counters(screen)
		}
	case "stack":
		body = a.stack(screen.Stack)
	case "counters":
		body = a.counters(screen)
	case "console":
		body = html.If(screen.Console != "", html.F(`<pre class="console">%v</pre><div data-follow="%v"></div>`, screen.Console, len(screen.Console)))
	}
	if body == "" && a.tab != "hints" {
		body = html.F(`<p class="note">%v</p>`, a.t(a.tab+".none"))
	}
	return html.F(`<div class="tabs">%v</div>%v<div class="body" id="tab-hints" tabindex="0"%v>%v</div>`, tabs,
		html.If(body != "", html.F(`<div class="body" id="tab-%v" data-testid="%v" tabindex="0">%v</div>`, a.tab, a.tab, body)),
		html.If(a.tab != "hints", " hidden"), a.hintList())
}

func (a *App) variables(screen *view.Screen) html.HTML {
	var rows html.HTML
	if a.code.frame < len(screen.Stack) {
		rows = a.vars(screen.Stack[a.code.frame].Vars, "")
	}
	return rows + html.Each(screen.Scopes, func(_ int, scope view.Scope) html.HTML { return a.vars(scope.Vars, scope.Name) })
}

// vars shows variables as rows. The first row names their owner, if they have one.
func (a *App) vars(vars []view.Var, owner string) html.HTML {
	return html.If(len(vars) > 0, html.F(`<ul class="vars">%v</ul>`, html.Each(vars, func(i int, v view.Var) html.HTML {
		name := html.F(`<span class="name">%v</span>`, v.Name)
		if v.Parent {
			name = html.F(`<button class="name" data-do="expand" data-arg="%v" aria-expanded="%v">%v%v</button>`, v.Path, a.open[v.Path], icon("chevron"), v.Name)
		}
		kind := html.Text(v.Type)
		if v.ID != 0 {
			kind += html.F(` #%v`, v.ID)
		}
		if v.Capacity > 0 {
			kind += " · " + a.t("variables.used", "used", itoa(v.Used), "capacity", itoa(v.Capacity))
		}
		return html.F(`<li data-var="%v"%v><div>%v<span class="value%v">%v<span class="text" title="%v">%v</span>%v%v</span>%v</div>%v</li>`,
			v.Name, html.If(v.Changed, " data-follow"), name, html.If(v.Changed, " changed"), html.If(kind != "", html.F(`<i>%v</i> `, kind)), v.Value, v.Value,
			html.If(v.Tail != "", html.F(` <s title="%v">%v</s>`, a.text("variables.tail"), v.Tail)),
			html.If(v.Changed, html.F(`<span class="hidden">%v</span>`, a.t("variables.changed"))),
			html.If(i == 0 && owner != "", html.F(`<small>%v</small>`, owner)), a.vars(v.Children, ""))
	})))
}

func (a *App) stack(stack []view.Frame) html.HTML {
	return html.Each(stack, func(i int, frame view.Frame) html.HTML {
		return html.F(`<button class="frame%v" data-do="frame" data-arg="%v"%v><code>%v</code><small>%v</small></button>`,
			html.If(frame.Java, " java"), i, html.If(i == a.code.frame, ` aria-current="true"`), frame.Name,
			html.If(frame.Line > 0, html.F(`%v:%v`, path.Base(frame.File), frame.Line)))
	})
}

// counters shows each counter now, at the end of this run, and at the end of the run before.
func (a *App) counters(screen *view.Screen) html.HTML {
	of := func(summary *view.Summary) []view.Counter {
		if summary == nil || screen.Job == 0 || screen.Job > len(summary.Counters) {
			return nil
		}
		return summary.Counters[screen.Job-1]
	}
	same := func(c view.Counter) func(view.Counter) bool {
		return func(other view.Counter) bool { return other.Group == c.Group && other.Name == c.Name }
	}
	final, previous := of(a.run.summary), of(a.run.previous)
	names := slices.Clone(final)
	for _, counter := range slices.Concat(screen.Counters, previous) {
		if !slices.ContainsFunc(names, same(counter)) {
			names = append(names, counter)
		}
	}
	if len(names) == 0 {
		return ""
	}
	rows := html.Each(names, func(_ int, counter view.Counter) html.HTML {
		cell := func(list []view.Counter) html.HTML {
			at := slices.IndexFunc(list, same(counter))
			if at < 0 {
				return "<td>–</td>"
			}
			return html.F(`<td><span%v>%v</span></td>`, html.If(list[at].Changed, ` class="changed" data-follow`), catalogue.Number(list[at].Value))
		}
		group := html.If(counter.Group != "Map-Reduce Framework", html.F(`<small>%v</small> `, counter.Group))
		return html.F(`<tr><th scope="row">%v%v</th>%v%v%v</tr>`, group, counter.Name, cell(screen.Counters), cell(final), html.If(previous != nil, cell(previous)))
	})
	return html.F(`<table class="counters"><thead><tr><td></td><th>%v</th><th>%v</th>%v</tr></thead><tbody>%v</tbody></table>`,
		a.t("counters.now"), a.t("counters.end"), html.If(previous != nil, html.F(`<th>%v</th>`, a.t("counters.last"))), rows)
}
