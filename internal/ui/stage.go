package ui

import (
	"path"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/view"
)

func (a *App) stage() html.HTML { return a.scene() + a.banner() + a.progress() }

func (a *App) scene() html.HTML {
	screen, compiled := a.run.screen, a.run.compiled
	switch {
	case len(compiled.Problems) > 0 && (screen == nil || a.run.stale):
		return a.problems(compiled.Problems)
	case screen == nil && len(compiled.Drivers) > 1 && compiled.Main == "":
		return a.message("drivers.title", a.t("drivers"), html.Each(compiled.Drivers, func(_ int, name string) html.HTML {
			return html.F(`<button data-do="driver" data-arg="%v"><code>%v</code></button>`, name, name)
		}))
	case screen == nil && a.state() != "error":
		return html.F(`<div class="message"><p>%v</p></div>`, a.t("stage.loading"))
	case screen == nil && a.work.Builtin == "" && len(compiled.Drivers) == 0 && a.link.heard:
		return a.message("drivers.none.title", a.t("drivers.none"), html.F(`<button class="primary" data-do="pick">%v</button>`, a.t("input.pick")))
	case screen == nil:
		return a.message("stage.no-run", "", html.F(`<button class="primary" data-do="run">%v</button>`, a.t("code.run")))
	case screen.Cutting != nil && len(a.work.Files) == 0 && screen.Input.Total == 0:
		return a.message("stage.empty.title", a.t("stage.empty"), html.F(
			`<button class="primary" data-do="pick">%v</button><button data-do="new-file">%v</button><button data-do="samples">%v</button>`,
			a.t("input.pick"), a.t("file.new"), a.t("stage.empty.samples")))
	case screen.Ladder != nil:
		return a.ladder(screen.Ladder)
	case screen.Cutting != nil:
		return a.cutting(screen.Cutting)
	case screen.Sorting != nil:
		return a.sorting(screen.Sorting)
	case screen.Shuffle != nil:
		return a.shuffle(screen.Shuffle)
	case screen.Ending != nil:
		return a.ending(screen.Ending)
	case screen.Job > 0:
		return a.message("stage.driver.title", a.t("stage.driver.job", "job", itoa(screen.Job), "jobs", itoa(screen.Jobs)), "")
	}
	return a.message("stage.driver.title", a.t("stage.driver"), "")
}

func (a *App) message(title string, text, buttons html.HTML) html.HTML {
	return html.F(`<div class="message"><h2>%v</h2><p>%v</p><div>%v</div></div>`, a.t(title), text, buttons)
}

// stageHead is panelHead, with the job's number if the run has several.
func (a *App) stageHead(title string, note html.HTML) html.HTML {
	if screen := a.run.screen; screen.Jobs > 1 && screen.Job > 0 {
		note = a.t("stage.job", "job", itoa(screen.Job), "jobs", itoa(screen.Jobs)) + html.If(note != "", " · ") + note
	}
	return panelHead(a.t(title), note)
}

func (a *App) banner() html.HTML {
	switch {
	case a.run.screen == nil:
	case a.run.stale:
		return html.F(`<p class="banner" data-testid="stale">%v <button class="small primary" data-do="run">%v</button></p>`, a.t("stage.stale"), a.t("code.run.title"))
	case a.run.screen.Throws != "":
		return html.F(`<p class="banner fails" data-testid="throws"><b>%v</b> <button class="small" data-do="move" data-arg="%v">%v</button></p>`,
			a.t("stage.throws"), view.Last, a.t("stage.throws.more"))
	case a.run.summary.Stopped:
		return html.F(`<p class="banner" data-testid="stopped">%v</p>`, a.t("stage.stopped"))
	}
	return ""
}

func (a *App) progress() html.HTML {
	p := a.run.progress
	if p == nil {
		return ""
	}
	label := a.t("stage.progress.silent")
	if phase := "phase." + string(p.Phase); p.Tasks > 0 {
		label = a.t("stage.progress", "phase", a.text(phase), "task", itoa(p.Task+1), "tasks", itoa(p.Tasks), "records", itoa(p.Records))
	} else if p.Phase != "" {
		label = a.t("stage.progress.other", "phase", a.text(phase))
	}
	return html.F(`<div class="working" id="working" data-testid="progress"><p id="working-label">%v</p><progress aria-labelledby="working-label"%v></progress><button data-do="stop">%v%v</button></div>`,
		label, html.If(p.Share >= 0, html.F(` value="%v"`, p.Share)), icon("stop"), a.t("stop"))
}

func (a *App) problems(problems []view.Problem) html.HTML {
	return panelHead(a.t("problems.title", "n", itoa(len(problems))), "") +
		html.F(`<ul class="body problems">%v</ul>`, html.Each(problems, func(_ int, p view.Problem) html.HTML {
			return html.F(`<li data-testid="problem">%v<p>%v</p></li>`, html.If(p.File != "", html.F(`<button class="link" data-do="source" data-arg="%v:%v">%v</button>`,
				p.File, p.Line, a.t("problems.line", "file", path.Base(p.File), "line", itoa(p.Line)))), p.Message)
		}))
}

func (a *App) ending(ending *view.Ending) html.HTML {
	var body html.HTML
	if f := ending.Failure; f != nil {
		title := "ending.hadoop"
		if f.Unsupported {
			title = "ending.unsupported"
		}
		body = html.F(`<div class="failure" data-testid="failure"><h3>%v%v</h3><pre tabindex="0">%v</pre><button class="small" data-do="move" data-arg="%v">%v</button></div>`,
			icon("alert"), a.t(title), f.Trace, view.ToFailure, a.t("ending.where"))
	}
	body += html.If(len(ending.Files) > 0, html.F(`<ul class="outputs">%v</ul>`, html.Each(ending.Files, func(_ int, file view.File) html.HTML {
		name := path.Base(file.Path)
		return html.F(`<li><button class="link" data-do="view" data-arg="%v"><code>%v</code></button><span>%v</span>`+
			`<button class="small" data-do="download" data-arg="%v" data-testid="download" data-name="%v" aria-label="%v">%v%v</button></li>`,
			file.Path, shortPath(file.Path), catalogue.Size(file.Size), file.Path, name, a.text("ending.download", "name", name), icon("download"), a.t("download"))
	})))
	body += html.If(ending.Total > len(ending.Files), html.F(`<p class="note">%v</p>`, a.t("more", "n", itoa(ending.Total-len(ending.Files)))))
	zip := html.If(ending.Total > 0, html.F(`<button class="link" data-do="download" data-testid="download-all">%v</button>`, a.t("ending.zip")))
	return a.stageHead("ending", zip) + html.F(`<div class="body" tabindex="0">%v%v</div>`, body+a.preview(ending.Preview), html.If(ending.Loads.Reducers > 1 || ending.Preview == nil, a.loads(ending.Loads)))
}

func (a *App) preview(page *view.Page) html.HTML {
	if page == nil {
		return ""
	}
	return html.F(`<h3>%v</h3><div data-testid="preview">%v</div>%v`, path.Base(page.Path), a.rows(page),
		html.If(page.More, html.F(`<button class="link" data-do="view" data-arg="%v">%v</button>`, page.Path, a.t("ending.more"))))
}

// loads is a bar chart of the records that each reducer gets.
func (a *App) loads(loads view.Loads) html.HTML {
	if len(loads.Bars) == 0 {
		return ""
	}
	var most int64
	for _, bar := range loads.Bars {
		most = max(most, bar.Records)
	}
	title := a.t("loads")
	if len(loads.Bars) < loads.Reducers {
		title = a.t("loads.some", "shown", itoa(len(loads.Bars)), "reducers", itoa(loads.Reducers))
	}
	return html.F(`<h3>%v</h3><div class="loads" data-testid="loads">%v</div>`, title, html.Each(loads.Bars, func(_ int, bar view.Load) html.HTML {
		return html.F(`<span>%v</span><svg class="%v" aria-hidden="true"><rect width="%v" height="100%" rx="2"/></svg><span>%v</span>`,
			a.t("shuffle.reducer", "n", itoa(bar.Reducer)), hue(bar.Reducer), share(bar.Records, most), catalogue.Number(bar.Records))
	}))
}

// hue returns the class that gives a partition its colour.
func hue(partition int) string {
	const hues = 8
	return "p" + itoa((partition%hues+hues)%hues)
}

// chip shows a record, in its partition's colour and with its number.
func chip(r view.Record) html.HTML {
	return html.F(`<span class="chip %v"><b>%v</b><span>%v</span><i>→</i><span>%v</span></span>`, hue(r.Partition), r.Partition, r.Key, r.Value)
}
