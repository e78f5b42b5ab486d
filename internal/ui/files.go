package ui

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// filesDialog lists every data file, in the input folder or not.
type filesDialog struct{ first int64 }

func (d filesDialog) content(a *App) (title, body html.HTML) {
	total := int64(len(a.work.Files))
	first := min(d.first, total)
	rows := html.Each(a.work.Files[first:min(first+view.PageRows, total)], func(_ int, file workspace.File) html.HTML {
		return html.F(`<li><button type="button" class="link" data-do="view" data-arg="%v"><code>%v</code></button><span>%v</span>%v%v</li>`,
			workDir+file.Path, file.Path, catalogue.Size(int64(len(file.Data))), dialogButton("edit-file", file.Path, a.t("file.edit"), true),
			iconButton("x", "remove-file", file.Path, a.text("input.remove", "name", file.Path)))
	})
	return a.t("files"), html.F(`<div class="body"><p class="note">%v</p><ul class="outputs">%v</ul>%v</div><div class="foot">%v%v%v</div>`,
		a.t("files.note"), rows, html.If(total == 0, html.F(`<p>%v</p>`, a.t("files.none"))),
		a.pager("files", itoa[int64], first, first+view.PageRows < total),
		dialogButton("clear-files", "", a.t("files.clear"), total > 0), dialogButton("new-file", "", a.t("file.new"), true))
}

// pager offers the rows before and after a page of them.
func (a *App) pager(action string, arg func(first int64) string, first int64, more bool) html.HTML {
	return html.F(`<div class="pager">%v</div>`, html.If(first > 0 || more,
		dialogButton(action, arg(max(0, first-view.PageRows)), a.t("earlier"), first > 0)+dialogButton(action, arg(first+view.PageRows), a.t("later"), more)))
}

// editDialog makes a data file, or changes one's text or path.
type editDialog struct {
	old        workspace.File // zero for a new one
	path, text string
	problem    view.Sentence
}

// editable reports whether a text field can hold the bytes and give them back.
func editable(data []byte) bool {
	const longest = 1 << 20
	returns := bytes.Count(data, []byte("\r"))
	oneKindOfEnding := returns == 0 || returns == bytes.Count(data, []byte("\r\n")) && returns == bytes.Count(data, []byte("\n"))
	return len(data) <= longest && utf8.Valid(data) && !slices.Contains(data, 0) && oneKindOfEnding
}

func (a *App) editFile(e Event) {
	if file, ok := a.work.File(e.Arg); ok {
		d := &editDialog{old: file, path: file.Path}
		if a.dialog = d; editable(file.Data) {
			d.text = string(file.Data)
		}
	}
}

func (d *editDialog) content(a *App) (title, body html.HTML) {
	title, text := a.t("file.new"), html.F("<label class=\"field\"><span>%v</span><textarea name=\"text\" rows=\"12\" spellcheck=\"false\" autofocus>\n%v</textarea></label>",
		a.t("file.text"), strings.ReplaceAll(d.text, "\r\n", "\n"))
	if d.old.ID != "" {
		title = a.t("file.edit.title", "name", path.Base(d.old.Path))
	}
	if !editable(d.old.Data) {
		text = html.F(`<p class="note">%v</p>`, a.t("file.read-only"))
	}
	return title, html.F(`<div class="body"><label class="field"><span>%v</span><input name="path" value="%v" spellcheck="false"></label>%v</div>%v`,
		a.t("file.path"), cmp.Or(d.path, workspace.InputDir+"/new.txt"), text, a.formFoot(d.problem, "save"))
}

func (d *editDialog) submit(a *App, fields map[string]string) {
	text, typed := fields["text"]
	d.path, d.text = fields["path"], text
	name, ok := workspace.CleanPath(d.path)
	if !ok {
		d.problem = view.Say("file.bad-path", "path", d.path)
		return
	}
	file := d.old
	if bytes.Contains(file.Data, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if file.Path = name; typed && (file.ID == "" || text != string(file.Data)) {
		file = workspace.NewFile(name, []byte(text))
	}
	if a.replaceFile(d.old.Path, file, &d.problem) {
		a.dialog = nil
	}
}

// replaceFile puts a file in place of the one at a path, or says why it cannot.
func (a *App) replaceFile(old string, file workspace.File, problem *view.Sentence) bool {
	file.Sample = false
	next := a.work.Remove(old).Add(file)
	if err := project.InputLimit.Check(len(next.Files), next.DataSize()); err != nil {
		*problem = a.reason(err)
		return false
	}
	a.change(next)
	return true
}

// convertFile takes a path and, as the value, the encoding that the user says the file is in.
func (a *App) convertFile(e Event) {
	file, ok := a.work.File(e.Arg)
	if !ok || e.Value == "" {
		return
	}
	text := a.platform.Decode(file.Data, e.Value)
	problem := view.Say("problem.not-encoding", "name", path.Base(file.Path), "encoding", e.Value)
	if a.dialog = nil; strings.ContainsRune(text, utf8.RuneError) || !a.replaceFile(file.Path, workspace.NewFile(file.Path, []byte(text)), &problem) {
		a.warn(problem)
		return
	}
	a.tell(true, "notice.converted", "name", path.Base(file.Path))
}

type newSourceDialog struct {
	name    string
	problem view.Sentence
}

func (d *newSourceDialog) content(a *App) (title, body html.HTML) {
	return a.t("source.new"), html.F(`<div class="body"><label class="field"><span>%v</span><input name="name" value="%v" spellcheck="false" autofocus></label></div>%v`,
		a.t("source.name"), d.name, a.formFoot(d.problem, "save"))
}

func (d *newSourceDialog) submit(a *App, fields map[string]string) {
	d.name = strings.TrimSuffix(strings.TrimSpace(fields["name"]), ".java")
	if !workspace.IsIdentifier(d.name) || a.work.Source(d.name+".java") >= 0 {
		d.problem = view.Say("source.bad-name", "name", d.name)
		return
	}
	a.work = a.work.WithSource(workspace.Source{Path: d.name + ".java", Text: "public class " + d.name + " {\n}\n"})
	a.dialog, a.code.file = nil, d.name+".java"
	a.edited()
}
