package ui

import (
	"archive/zip"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/internal/export"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// exportDialog shows how a Maven project is run and what would break, and then downloads it.
type exportDialog struct {
	*export.Project
	files []workspace.File
	name  string
}

func (a *App) exportOffer() html.HTML {
	if a.work.Builtin != "" {
		return a.shareOffer("export", a.t("export.builtin"), "export", false)
	}
	return a.shareOffer("export", a.t("export.offer"), "export", true)
}

func (a *App) openExport(Event) {
	w := a.work
	if a.dialog, a.play.on = nil, false; w.Builtin != "" {
		a.warn(view.Say("export.builtin"))
		return
	}
	if !slices.Contains(a.run.compiled.Drivers, w.Main) { // as for a run, a driver that is gone is no choice
		w.Main = ""
	}
	a.ask(protocol.Request{Op: protocol.Export, Start: &protocol.Start{Workspace: w}}, func(reply protocol.Reply) {
		if source := reply.Export; source != nil {
			a.dialog = exportDialog{export.New(w, source), w.Files, source.Main[strings.LastIndexAny(source.Main, ".$")+1:]}
		}
	})
}

func (d exportDialog) content(a *App) (title, body html.HTML) {
	cautions := html.F(`<p>%v</p>`, a.t("export.clear"))
	if len(d.Cautions) > 0 {
		cautions = html.F(`<h3>%v</h3><ul>%v</ul>`, a.t("export.cautions"), html.Each(d.Cautions, func(_ int, c view.Caution) html.HTML {
			return html.F(`<li data-testid="caution">%v%v</li>`, html.If(c.File != "", html.F(`<strong>%v</strong> `, export.Place(c))), a.say.HTML(c.Say))
		}))
	}
	return a.t("export"), html.F(`<div class="body export" tabindex="0"><p>%v</p><pre>%v</pre>%v<p class="note">%v</p></div>%v`,
		a.t("export.commands"), html.Each(d.Commands, func(_ int, line string) html.HTML { return html.F(`<code>%v</code>`, line) }),
		cautions, a.t("export.differences"), a.formFoot(view.Sentence{}, "export.download"))
}

func (d exportDialog) submit(a *App, _ map[string]string) {
	files := d.Files(a.say)
	for _, file := range d.files {
		files = append(files, project.File{Path: export.DataPath(file.Path), Data: file.Data})
	}
	for i := range files {
		files[i].Path = path.Join(d.name, files[i].Path)
	}
	a.dialog = nil
	a.platform.Download(d.name+".zip", project.Zip(files, zip.Store))
}
