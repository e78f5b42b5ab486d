package ui

import (
	"archive/zip"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
)

// viewerDialog shows a page of an input or output file.
type viewerDialog struct{ *view.Page }

func (a *App) viewFile(e Event) { a.readFile(e.Arg, "", 0) }

func (a *App) viewMode(e Event) {
	if d, ok := a.dialog.(viewerDialog); ok {
		a.readFile(d.Path, view.Mode(e.Arg), 0)
	}
}

func (a *App) viewPage(e Event) {
	if d, ok := a.dialog.(viewerDialog); ok {
		a.readFile(d.Path, d.Mode, atoi(e.Arg))
	}
}

func (a *App) readFile(name string, mode view.Mode, first int64) {
	a.ask(protocol.Request{Op: protocol.Read, Path: name, Mode: mode, Number: first}, func(reply protocol.Reply) {
		if reply.Page != nil {
			a.dialog = viewerDialog{reply.Page}
		}
	})
}

func (d viewerDialog) content(a *App) (title, body html.HTML) {
	modes := html.Each(d.Modes, func(_ int, mode view.Mode) html.HTML {
		return html.F(`<span class="tab"%v><button type="button" data-do="view-mode" data-arg="%v">%v</button></span>`,
			html.If(mode == d.Mode, ` aria-current="true"`), mode, a.t("file.view."+string(mode)))
	})
	return html.F(`<code>%v</code> <small>%v</small>`, strings.TrimPrefix(d.Path, workDir), catalogue.Size(d.Size)), html.F(
		`<div class="tabs">%v</div><div class="body" id="rows-%v-%v" data-testid="viewer" tabindex="0">%v%v%v</div><div class="foot">%v%v</div>`,
		modes, d.Mode, d.First, a.rows(d.Page), html.If(d.Size == 0, html.F(`<p class="note">%v</p>`, a.t("file.empty"))),
		html.If(d.Error != "", html.F(`<p class="error">%v</p>`, d.Error)), a.pager("view-page", itoa[int64], d.First, d.More), d.buttons(a))
}

// rows shows a page of a file. The number of a record leads to its lineage.
func (a *App) rows(page *view.Page) html.HTML {
	rows := html.Each(page.Rows, func(i int, cells []string) html.HTML {
		row := page.First + int64(i)
		label := html.Text(itoa(row + 1))
		if page.Mode == view.AsHex {
			label = html.Text(fmt.Sprintf("%06x", 16*row))
		} else if page.Writer != nil {
			label = html.F(`<button type="button" class="link" data-do="lineage" data-arg="%v" title="%v">%v</button>`, taskArg(*page.Writer, row), a.text("flow.lineage"), label)
		}
		return html.F(`<tr><th scope="row">%v</th>%v</tr>`, label, html.Each(cells, func(_ int, cell string) html.HTML { return html.F(`<td>%v</td>`, cell) }))
	})
	var head html.HTML
	if page.Classes != nil {
		head = html.F(`<thead><tr><td></td><th>%v</th><th>%v</th></tr></thead>`, page.Classes[0], page.Classes[1])
	}
	return html.F(`<table class="rows">%v<tbody>%v</tbody></table>`, head, rows)
}

func (d viewerDialog) buttons(a *App) html.HTML {
	buttons := dialogButton("download", d.Path, a.t("download"), true)
	relative := strings.TrimPrefix(d.Path, workDir)
	if _, own := a.work.File(relative); !own {
		return buttons
	}
	from := html.Each(slices.Concat([]string{""}, encodings, []string{"UTF-16LE", "UTF-16BE"}), func(_ int, name string) html.HTML { return option(name, name, "") })
	return html.F(`<label class="inline">%v <select data-do="convert" data-arg="%v">%v</select></label>`, a.t("file.convert"), relative, from) +
		dialogButton("remove-file", relative, a.t("file.remove"), true) + dialogButton("edit-file", relative, a.t("file.edit"), true) + buttons
}

// download takes a path, or none for a zip of all that the run wrote.
func (a *App) download(e Event) {
	if file, own := a.work.File(strings.TrimPrefix(e.Arg, workDir)); own && a.run.screen == nil {
		a.platform.Download(path.Base(file.Path), file.Data)
		return
	}
	a.ask(protocol.Request{Op: protocol.Download, Path: e.Arg}, func(reply protocol.Reply) {
		var files []project.File
		for i, file := range reply.Files {
			files = append(files, project.File{Path: strings.TrimPrefix(strings.TrimPrefix(file.Path, workDir), "/"), Data: reply.Parts[i]})
		}
		if e.Arg == "" && files != nil {
			a.platform.Download("output.zip", project.Zip(files, zip.Store))
		} else if files != nil {
			a.platform.Download(path.Base(e.Arg), files[0].Data)
		}
	})
}

// browseDialog shows a page of a map's output or a reducer's input.
type browseDialog struct {
	task view.Task
	*view.Records
}

func (a *App) browse(e Event) {
	task, first := parseTaskArg(e.Arg)
	a.ask(protocol.Request{Op: protocol.Browse, Task: task, Number: first}, func(reply protocol.Reply) {
		if reply.Records != nil {
			a.dialog = browseDialog{task, reply.Records}
		}
	})
}

func (d browseDialog) content(a *App) (title, body html.HTML) {
	title = a.t("browse.map", "n", itoa(d.task.Number))
	if d.task.Reduce {
		title = a.t("browse.reduce", "n", itoa(d.task.Number))
	}
	last := d.First + int64(len(d.Shown))
	return title, html.F(`<div class="body" id="rows-%v" tabindex="0"><table class="rows"><thead><tr><th>%v</th><th>%v</th><th>%v</th></tr></thead><tbody>%v</tbody></table></div><div class="foot">%v<span>%v</span></div>`,
		d.First, a.t("browse.partition"), a.t("browse.key"), a.t("browse.value"),
		html.Each(d.Shown, func(_ int, r view.Record) html.HTML {
			return html.F(`<tr><td><span class="chip %v"><b>%v</b></span></td><td>%v</td><td>%v</td></tr>`, hue(r.Partition), r.Partition, r.Key, r.Value)
		}), a.pager("browse", func(first int64) string { return taskArg(d.task, first) }, d.First, last < d.Total),
		a.t("browse.range", "first", itoa(min(d.First+1, last)), "last", itoa(last), "total", itoa(d.Total)))
}

// lineageDialog shows where an output record came from.
type lineageDialog struct{ *view.Lineage }

func (a *App) lineage(e Event) {
	task, record := parseTaskArg(e.Arg)
	a.dialog, a.play.on = nil, false
	a.ask(protocol.Request{Op: protocol.Trace, Task: task, Number: record}, func(reply protocol.Reply) {
		if reply.Lineage != nil && reply.Problem == nil {
			a.dialog = lineageDialog{reply.Lineage}
		}
	})
}

func (d lineageDialog) content(a *App) (title, body html.HTML) {
	link := func(_ int, o view.Origin) html.HTML {
		record := html.F(`<code>%v%v</code>`, o.Key, html.If(o.Value != "", html.F(` → %v`, o.Value)))
		if o.Key == "" && o.Value == "" {
			record = html.F(`<em>%v</em>`, a.t("lineage.outside"))
		}
		return html.F(`<button type="button" class="origin" data-do="address" data-arg="%v">%v%v</button>`, o.Address, html.If(o.Where != "", html.F(`<small>%v</small>`, o.Where)), record)
	}
	column := func(id string, title html.HTML, origins []view.Origin, total int64) html.HTML {
		return html.If(total > 0, html.F(`<div data-testid="%v"><h3>%v</h3>%v%v</div>`, id, title, html.Each(origins, link),
			html.If(total > int64(len(origins)), html.F(`<p class="note">%v</p>`, a.t("more", "n", itoa(total-int64(len(origins))))))))
	}
	first := html.F(`<h3>%v</h3>%v`, a.t("lineage.wrote"), link(0, view.Origin{Record: d.Record, Address: d.Wrote}))
	if d.Call != nil && d.NValues > 0 {
		first += html.F(`<h3>%v</h3>%v`, a.t("lineage.call"), link(0, *d.Call))
	} else if d.Call != nil {
		first += html.F(`<p class="note"><code>%v</code> %v</p>`, d.Call.Where, a.t("lineage.no-group"))
	}
	return a.t("lineage"), html.F(`<div class="body columns"><div>%v</div>%v%v</div><div class="foot"><p class="note">%v</p></div>`, first,
		column("lineage-values", a.t("lineage.values", "n", itoa(d.NValues)), d.Values, d.NValues),
		column("lineage-inputs", a.t("lineage.inputs", "n", itoa(d.NInputs)), d.Inputs, d.NInputs), a.t("lineage.note"))
}
