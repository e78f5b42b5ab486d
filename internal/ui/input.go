package ui

import (
	"path"
	"strings"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

const (
	workDir     = "/job/"
	filesListed = 40
)

func (a *App) input() html.HTML {
	note, cards := a.t("input.files", "n", itoa(len(a.work.Files))), html.HTML("")
	if screen := a.run.screen; screen != nil && screen.Job > 0 {
		note, cards = a.t("input.splits", "n", itoa(screen.Input.Total)), a.splitCards(screen.Input)
	} else {
		cards = html.Each(a.work.Files[:min(len(a.work.Files), filesListed)], func(_ int, file workspace.File) html.HTML {
			return html.F(`<li class="card">%v<p><span>%v</span></p></li>`, a.cardHead(workDir+file.Path), catalogue.Size(int64(len(file.Data))))
		})
	}
	return html.F(`%v<ul class="cards" id="splits">%v</ul>
<div class="dropzone"><p>%v</p><div><button class="link" data-do="pick">%v</button><button class="link" data-do="pick" data-arg="folder">%v</button><button class="link" data-do="new-file">%v</button></div></div>%v`,
		panelHead(html.F(`%v%v`, a.t("input"), iconButton("folder", "files", "", a.text("input.manage"))), note), cards,
		a.t("input.drop"), a.t("input.pick"), a.t("input.pick-folder"), a.t("input.new"), a.quickSettings())
}

func (a *App) splitCards(input view.Input) html.HTML {
	cards := html.Each(input.Splits, func(_ int, split view.InputSplit) html.HTML {
		head := html.F(`<div class="name">%v</div>`, a.t("input.other", "n", itoa(split.Map)))
		if split.Files > 0 {
			head = a.cardHead(split.Path)
		}
		size := html.Text(catalogue.Size(split.Size))
		if split.Partial {
			size += " " + a.t("input.range", "start", itoa(split.Start))
		} else if split.Files > 1 {
			size = a.t("input.files", "n", itoa(split.Files))
		}
		return html.F(`<li class="card %v" data-testid="split"%v>%v%v<p><span>%v · %v</span><span>%v</span></p></li>`,
			split.State, html.If(split.State == view.Running, ` data-follow`), head, readBar(split),
			a.t("input.map", "n", itoa(split.Map)), a.t("state."+string(split.State)), size)
	})
	if n := len(input.Splits); n > 0 && n < input.Total {
		page := func(by, count int, label string) html.HTML {
			return html.If(count > 0, html.F(`<li><button class="small wide" data-do="splits" data-arg="%v">%v (%v)</button></li>`, by, a.t(label), catalogue.Number(int64(count))))
		}
		cards = page(-1, input.Splits[0].Map, "earlier") + cards + page(1, input.Total-1-input.Splits[n-1].Map, "later")
	}
	cards += html.Each(input.Skipped, func(_ int, name string) html.HTML {
		return html.F(`<li class="card skipped" data-testid="skipped">%v<p><span>%v</span></p></li>`, a.cardHead(name), a.t("input.skipped", "first", path.Base(name)[:1]))
	})
	return cards + html.If(input.Hidden > len(input.Skipped), html.F(`<li class="card skipped">%v</li>`, a.t("input.skipped.more", "n", itoa(input.Hidden-len(input.Skipped)))))
}

func readBar(split view.InputSplit) html.HTML {
	if split.State == view.Done {
		split.Read, split.Size = 1, 1
	}
	return html.F(`<svg class="bar" aria-hidden="true"><rect width="%v" height="100%"/></svg>`, share(split.Read, split.Size))
}

// cardHead names a file, and lets the user open it, and remove it if it is theirs.
func (a *App) cardHead(name string) html.HTML {
	relative := strings.TrimPrefix(name, workDir)
	_, isFile := a.work.File(relative)
	shown := shortPath(name)
	return html.F(`<div class="name"><button class="link" data-do="view" data-arg="%v" title="%v">%v</button>%v</div>`, name, name, shown,
		html.If(isFile, iconButton("x", "remove-file", relative, a.text("input.remove", "name", shown))))
}

// shortPath leaves out the working directory and the input folder.
func shortPath(name string) string {
	return strings.TrimPrefix(strings.TrimPrefix(name, workDir), workspace.InputDir+"/")
}

func (a *App) quickSettings() html.HTML {
	jobs := html.If(len(a.work.Sources) > 0 || a.work.Builtin == "", option("", a.text("job.java"), a.work.Builtin))
	for _, name := range []string{"wholefile", "wordcount"} {
		jobs += option(name, a.text("job."+name), a.work.Builtin)
	}
	reducers, asked := "", ""
	if n := a.work.Settings.Reducers; n != nil {
		reducers = itoa(*n)
	} else if a.run.screen != nil && a.run.screen.Job > 0 {
		asked = itoa(a.run.screen.Reducers)
	}
	return html.F(`<div class="quick"><label>%v<select id="job" data-do="job">%v</select></label>`+
		`<label>%v<input id="reducers" class="%v" type="number" min="0" max="%v" data-do="reducers" value="%v" placeholder="%v" title="%v"></label></div>`,
		a.t("job"), jobs, a.t("reducers"), html.If(reducers != "", "overridden"), mostReducers, reducers, asked, html.If(reducers != "", a.t("settings.overridden")))
}
