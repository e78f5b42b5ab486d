// Package inspect reads source for an export: which files go where, and what would break on a
// cluster. It runs nothing, so it needs no input, and takes source that mrplay cannot compile.
package inspect

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/types"
)

// inspection is the work on one program.
type inspection struct {
	view.Export
	program *types.Program
	driver  *types.Class
	classes []*types.Class // of the files that the driver reaches, with those inside them
}

// Workspace inspects a workspace's source. It fails only if there is no one driver.
func Workspace(w workspace.Workspace) (*view.Export, error) {
	sources := make([]java.Source, len(w.Sources))
	for i, source := range w.Sources {
		sources[i] = java.Source{Name: source.Path, Text: source.Text}
	}
	var in inspection
	err := hadoop.Compiler().Read(sources, w.Main, func(program *types.Program, driver *types.Class) {
		in = inspection{Export: view.Export{Main: driver.Name, Places: map[string]string{}}, program: program, driver: driver}
		in.run()
	})
	for _, arg := range w.Args {
		if isAbsolute(arg) && !strings.HasPrefix(arg, "/job/") {
			in.caution(nil, nil, "export.argument", "path", arg)
		}
	}
	return &in.Export, err
}

func (in *inspection) run() {
	faults := in.program.Check(in.driver.Unit)
	for i := 0; i < len(in.program.Reached()); i++ { // javac needs what is imported, used or not
		faults = append(faults, in.program.Check(in.importedUnits(in.program.Reached()[i])...)...)
	}
	units := slices.Clone(in.program.Reached())
	for _, unit := range units {
		in.addClasses(unit.Classes)
	}
	in.findUnresolved(units, faults)
	in.findPaths()
	in.findSharedStatics()
	in.findMissingJar()

	// The other files go in too, unless one of them would stop the build.
	others := slices.DeleteFunc(slices.Clone(in.program.Units), func(u *types.Unit) bool { return slices.Contains(units, u) })
	if in.program.Check(others...) != nil || slices.ContainsFunc(others, in.hasUnresolved) {
		in.caution(nil, nil, "export.left-out", "n", strconv.Itoa(len(others)), "file", others[0].File.Name)
		others = nil
	}
	taken := map[string]bool{}
	for _, unit := range slices.Concat(units, others) {
		place := placeOf(unit.File)
		for taken[strings.ToLower(place)] { // files of one name, from several folders
			place = "_/" + place
		}
		in.Places[unit.File.Name], taken[strings.ToLower(place)] = place, true
		in.addLibraries(unit)
	}
}

// placeOf returns the path at which javac expects a file.
func placeOf(file *syntax.File) string {
	name := path.Base(strings.ReplaceAll(file.Name, `\`, "/"))
	name = strings.TrimSuffix(name, path.Ext(name))
	for _, class := range file.Classes {
		if class.Flags&syntax.FlagPublic != 0 {
			name = class.Name.Text
		}
	}
	return path.Join(strings.ReplaceAll(file.Package, ".", "/"), name+".java")
}

func (in *inspection) addClasses(classes []*types.Class) {
	for _, class := range classes {
		if slices.Contains(in.classes, class) {
			continue
		}
		in.classes = append(in.classes, class)
		in.addClasses(class.Nested)
		walk(class.Code(), func(n types.Node) {
			if made, ok := n.(*types.New); ok && made.Method.Class.Local {
				in.addClasses([]*types.Class{made.Method.Class})
			}
		})
	}
}

// walk visits every node of some code, outermost first.
func walk(code []*types.Block, visit func(types.Node)) {
	for _, block := range code {
		types.Inspect(block, func(n types.Node) bool {
			visit(n)
			return true
		})
	}
}

func (in *inspection) caution(unit *types.Unit, at syntax.Node, id string, args ...string) {
	c := view.Caution{Say: view.Say(id, args...)}
	if unit != nil {
		c.Location = view.Location{File: unit.File.Name, Line: unit.File.Line(at.Range().Pos)}
	}
	in.Cautions = append(in.Cautions, c)
}

// findMissingJar finds a driver that never says which jar its tasks are in. LocalJobRunner needs none.
func (in *inspection) findMissingJar() {
	var first *types.Class
	var at types.Node
	named := false
	for _, class := range in.classes {
		walk(class.Code(), func(n types.Node) {
			switch n := n.(type) {
			case *types.Call:
				named = named || strings.HasPrefix(n.Method.Name, "setJar")
				if name := n.Method.Name; at == nil && (name == "waitForCompletion" || name == "runJob" || name == "submit") &&
					strings.HasPrefix(n.Method.Class.Name, "org.apache.hadoop.") {
					first, at = class, n
				}
			case *types.New:
				named = named || n.Method.Class.Simple == "JobConf" && slices.ContainsFunc(n.Args, func(arg types.Expr) bool {
					class := types.ClassOf(arg.Type())
					return class != nil && class.Name == "java.lang.Class"
				})
			case *types.Const:
				named = named || n.Str == "mapreduce.job.jar" || n.Str == "mapred.jar"
			}
		})
	}
	if at != nil && !named && len(in.tasks()) > 0 {
		in.caution(first.Unit, at, "export.no-jar", "class", in.driver.Simple)
	}
}
