// Package export writes a workspace as a Maven project for a real cluster. Package inspect reads
// the source for it; they are apart so that the page needs no compiler, and the worker no catalogue.
package export

import (
	"embed"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

//go:embed pom.xml java
var templates embed.FS

const sourceRoot = "src/main/java"

// Project is a Maven project.
type Project struct {
	Commands []string // that build and run it, for a POSIX shell
	Cautions []view.Caution

	work      workspace.Workspace
	source    *view.Export
	helpers   []string // mrplay's own classes, by simple name
	dataNames []string // the workspace's top-level files and folders
}

// New plans the project of a workspace, given what package inspect found in its source.
func New(w workspace.Workspace, source *view.Export) *Project {
	p := &Project{work: w, source: source, Cautions: slices.Clone(source.Cautions)}
	for _, file := range w.Files {
		top, _, _ := strings.Cut(file.Path, "/")
		p.dataNames = append(p.dataNames, top)
	}
	slices.Sort(p.dataNames)
	if p.dataNames = slices.Compact(p.dataNames); p.dataNames == nil {
		p.caution("export.no-data")
	}
	if source.WholeFile || w.Settings.InputFormat == "wholefile" {
		p.helpers = []string{"WholeFileInputFormat", "WholeFileRecordReader"}
	}
	p.Commands = slices.Concat([]string{"mvn package"}, p.upload(), []string{p.launch()})
	return p
}

func (p *Project) caution(id string, args ...string) {
	p.Cautions = append(p.Cautions, view.Caution{Say: view.Say(id, args...)})
}

// DataPath returns where a data file lies in the project: at its own path, unless Maven needs that.
func DataPath(name string) string {
	top, _, _ := strings.Cut(strings.ToLower(name), "/")
	if slices.Contains([]string{"pom.xml", "readme.md", "src", "target", ".mvn", "_data"}, top) {
		return "_data/" + name
	}
	return name
}

// Files returns all but the data files. Its README is in the language of say.
func (p *Project) Files(say catalogue.Catalogue) []project.File {
	files := []project.File{{Path: "README.md", Data: []byte(p.readme(say))}, {Path: "pom.xml", Data: p.pom()}}
	for _, source := range p.work.Sources {
		if place, ok := p.source.Places[source.Path]; ok {
			data := source.Raw
			if data == nil {
				data = []byte(source.Text)
			}
			files = append(files, project.File{Path: path.Join(sourceRoot, place), Data: data})
		}
	}
	for _, class := range p.helpers {
		name := "mrplay/" + class + ".java"
		if !slices.Contains(slices.Collect(maps.Values(p.source.Places)), name) {
			data, _ := templates.ReadFile("java/" + name) // embedded files cannot fail
			files = append(files, project.File{Path: path.Join(sourceRoot, name), Data: data})
		}
	}
	return files
}

func (p *Project) pom() []byte {
	const end = "  </dependencies>"
	var more string
	for _, library := range p.source.Libraries {
		parts := strings.Split(library, ":")
		more += "    <dependency>\n      <groupId>" + parts[0] + "</groupId>\n      <artifactId>" + parts[1] +
			"</artifactId>\n      <version>" + parts[2] + "</version>\n    </dependency>\n"
	}
	pom, _ := templates.ReadFile("pom.xml")
	return []byte(strings.Replace(string(pom), end, more+end, 1))
}

// Report returns the commands and the cautions as text that is also Markdown. What comes from the
// user is in indented blocks, where it stays text.
func (p *Project) Report(say catalogue.Catalogue) string {
	block := func(lines []string) string {
		return "\n\n    " + strings.NewReplacer("\n", "\n    ", "\r", "\n    ").Replace(strings.Join(lines, "\n")) + "\n"
	}
	report := say.Text(view.Say("export.commands")) + block(p.Commands) + "\n"
	if len(p.Cautions) == 0 {
		return report + say.Text(view.Say("export.clear")) + "\n"
	}
	var lines []string
	for _, c := range p.Cautions {
		line := say.Text(c.Say)
		if c.File != "" {
			line = Place(c) + ": " + line
		}
		lines = append(lines, line)
	}
	return report + say.Text(view.Say("export.cautions")) + block(lines)
}

// Place returns a caution's file and line.
func Place(c view.Caution) string { return path.Base(c.File) + ":" + strconv.Itoa(c.Line) }

func (p *Project) readme(say catalogue.Catalogue) string {
	return "# " + say.Text(view.Say("export.readme")) + "\n\n" + p.Report(say) + "\n" + say.Text(view.Say("export.differences")) + "\n"
}
