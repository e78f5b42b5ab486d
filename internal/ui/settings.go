package ui

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

const (
	mostReducers = 1000
	mostBytes    = 1<<31 - 1
)

type settingsDialog struct {
	typed   map[string]string // the fields as they were submitted, if that failed
	problem view.Sentence
}

func (d *settingsDialog) fields(a *App) map[string]string {
	if d.typed != nil {
		return d.typed
	}
	w, s := a.work, a.work.Settings
	fields := map[string]string{"main": w.Main, "args": workspace.JoinArgs(w.Args), "format": s.InputFormat, "combiner": s.Combiner}
	for name, n := range map[string]int64{"split": s.SplitSize, "sort": s.SortBytes} {
		if n != 0 {
			fields[name] = itoa(n)
		}
	}
	if s.Reducers != nil {
		fields["reducers"] = itoa(*s.Reducers)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		fields["properties"] += name + "=" + s.Properties[name] + "\n"
	}
	for name, to := range w.Bindings {
		fields["bind "+name] = to
	}
	return fields
}

func (d *settingsDialog) content(a *App) (title, body html.HTML) {
	fields := d.fields(a)
	field := func(name, label string, control html.HTML) html.HTML {
		return html.F(`<label class="field%v"><span>%v</span>%v</label>`, html.If(fields[name] != "" && name != "args" && name != "main", " overridden"), a.t(label), control)
	}
	number := func(name, label, placeholder string) html.HTML {
		return field(name, label, html.F(`<input name="%v" inputmode="numeric" value="%v" placeholder="%v">`, name, fields[name], a.text(placeholder)))
	}
	choice := func(name, none string, values []string, label func(string) string) html.HTML {
		return field(name, "settings."+name, html.F(`<select name="%v">%v%v</select>`, name, option("", a.text(none), fields[name]),
			html.Each(values, func(_ int, value string) html.HTML { return option(value, label(value), fields[name]) })))
	}
	labels := func(prefix string) func(string) string {
		return func(value string) string { return a.text(prefix + value) }
	}
	java := a.work.Builtin == ""
	program := html.F(`<div class="fields">%v%v</div>`,
		choice("main", "settings.main.only", a.run.compiled.Drivers, func(name string) string { return name }),
		field("args", "settings.args", html.F(`<input name="args" value="%v" spellcheck="false">`, fields["args"])))
	overrides := html.If(java, choice("format", "settings.as-driver", workspace.InputFormats, labels("settings.format."))) +
		number("split", "settings.split", "settings.as-driver") + number("reducers", "reducers", "settings.as-driver") +
		choice("combiner", "settings.as-driver", []string{"on", "off"}, labels("settings.combiner.")) + number("sort", "settings.sort", "settings.sort.note") +
		field("properties", "settings.properties", html.F(`<textarea name="properties" rows="2" spellcheck="false">%v</textarea>`, fields["properties"]))
	return a.t("settings"), html.F(`<div class="body">%v%v<h3>%v</h3><p class="note">%v</p><div class="fields">%v</div></div>%v`,
		html.If(java, program), d.bindings(a, fields), a.t("settings.overrides"), a.t("settings.overrides.note"), overrides, a.formFoot(d.problem, "settings.apply"))
}

// bindings lets the user say what each hard-coded path stands for. An empty field keeps mrplay's choice.
func (d *settingsDialog) bindings(a *App, fields map[string]string) html.HTML {
	var all []view.Binding
	if a.run.summary != nil {
		all = slices.Clone(a.run.summary.Bindings)
	}
	for _, name := range slices.Sorted(maps.Keys(a.work.Bindings)) {
		if !slices.ContainsFunc(all, func(b view.Binding) bool { return b.Name == name }) {
			all = append(all, view.Binding{Name: name})
		}
	}
	places := html.Each(a.work.Places(), func(_ int, place string) html.HTML { return html.F(`<option value="%v">`, place) })
	return html.If(len(all) > 0, html.F(`<h3>%v</h3><p class="note">%v</p>%v<datalist id="places">%v</datalist>`, a.t("settings.bindings"), a.t("settings.bindings.note"),
		html.Each(all, func(_ int, b view.Binding) html.HTML {
			return html.F(`<div class="row" data-testid="binding"><label><code>%v</code><input name="bind %v" list="places" value="%v" placeholder="%v" spellcheck="false"></label></div>`,
				b.Name, b.Name, fields["bind "+b.Name], strings.TrimPrefix(b.Path, workDir))
		}), places))
}

func (d *settingsDialog) submit(a *App, fields map[string]string) {
	next := a.work
	if d.typed, d.problem = fields, a.readSettings(&next, fields); d.problem.ID == "" {
		a.dialog = nil
		a.change(next)
	}
}

func (a *App) readSettings(w *workspace.Workspace, fields map[string]string) (problem view.Sentence) {
	w.Settings, w.Bindings = workspace.Settings{InputFormat: fields["format"], Combiner: fields["combiner"]}, nil
	if w.Settings.Reducers, problem = a.optionalNumber("reducers", fields["reducers"], 0, mostReducers); problem.ID != "" {
		return problem
	}
	for _, size := range []struct {
		name string
		to   *int64
	}{{"split", &w.Settings.SplitSize}, {"sort", &w.Settings.SortBytes}} {
		n, problem := a.optionalNumber("settings."+size.name, fields[size.name], 1, mostBytes)
		if problem.ID != "" {
			return problem
		} else if n != nil {
			*size.to = int64(*n)
		}
	}
	for line := range strings.Lines(fields["properties"]) {
		line = strings.TrimRight(line, "\r\n")
		name, value, ok := strings.Cut(line, "=")
		if name = strings.TrimSpace(strings.TrimPrefix(name, "-D")); ok && name != "" {
			put(&w.Settings.Properties, name, value)
		} else if strings.TrimSpace(line) != "" {
			return view.Say("settings.bad-property", "line", line)
		}
	}
	for field, typed := range fields {
		if name, ok := strings.CutPrefix(field, "bind "); ok && typed != "" {
			clean, ok := workspace.CleanPath(strings.TrimSuffix(typed, "/"))
			if !ok {
				return view.Say("file.bad-path", "path", typed)
			}
			put(&w.Bindings, name, clean)
		}
	}
	if typed, shown := fields["args"]; shown {
		var closed bool
		if w.Args, closed = workspace.SplitArgs(typed); !closed {
			return view.Say("settings.bad-args")
		}
		w.Main = fields["main"]
	}
	return view.Sentence{}
}

func put(m *map[string]string, key, value string) {
	if *m == nil {
		*m = map[string]string{}
	}
	(*m)[key] = value
}

// optionalNumber reads a field that may be empty.
func (a *App) optionalNumber(label, typed string, least, most int) (*int, view.Sentence) {
	if typed = strings.TrimSpace(typed); typed == "" {
		return nil, view.Sentence{}
	}
	n, err := strconv.Atoi(typed)
	if err != nil || n < least || n > most {
		return nil, view.Say("settings.bad-number", "field", a.text(label), "least", itoa(least), "most", itoa(most))
	}
	return &n, view.Sentence{}
}
