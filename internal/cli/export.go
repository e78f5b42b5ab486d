package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/export"
	"github.com/mrplay/mrplay/internal/export/inspect"
	"github.com/mrplay/mrplay/internal/workspace"
)

// exportFlags are the flags of export.
type exportFlags struct {
	sourceFlags
	inputs     []string
	properties pairs
}

func exportCommand() *cobra.Command {
	f := &exportFlags{properties: pairs{}}
	command := &cobra.Command{
		Use:   "export [FLAG...] SOURCE DIR [ARG...]",
		Short: "Write a Maven project for a real cluster",
		Long: "Write a job to the new folder DIR as a Maven project with its input, print the commands that run it\n" +
			"on Hadoop, and name what would break there. SOURCE is a .java file, a folder, a zip or a saved\n" +
			"workspace. ARG is what main gets; the default is the input's name, and output.",
		Example: "  mrplay export WordCount.java cluster\n" +
			"  mrplay export --main demo.Driver --input logs -D mapreduce.job.reduces=3 project.zip cluster",
		DisableFlagsInUseLine: true,
		RunE:                  f.export,
	}
	flags := command.Flags()
	flags.SetInterspersed(false)
	f.addTo(command)
	flags.StringArrayVar(&f.inputs, "input", nil, "copy the file or folder `PATH`; the default is a folder named input, in or beside SOURCE, or here")
	flags.VarP(f.properties, "define", "D", "set a property, as `name=value`")
	return command
}

func (f *exportFlags) export(command *cobra.Command, args []string) error {
	if len(args) < 2 || args[1] == "" || strings.HasPrefix(args[1], "-") {
		return usagef("export needs a SOURCE and then a DIR, after any flags")
	}
	name, dir := args[0], args[1]
	if entries, err := os.ReadDir(dir); len(entries) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is there already: export writes only to a new or empty folder", dir)
	}
	w, err := f.workspace(name)
	if err != nil {
		return err
	}
	onDisk, err := f.addInputs(&w, name)
	if err != nil {
		return err
	}
	if len(args) > 2 {
		w.Args = args[2:]
	}
	source, err := inspect.Workspace(w)
	if err != nil {
		return fmt.Errorf("%s: %w (--main chooses the driver)", name, err)
	}
	project, say := export.New(w, source), catalogue.Load("en")
	for _, file := range project.Files(say) {
		if err := writeNew(dir, file.Path, file.Data, ""); err != nil {
			return err
		}
	}
	for _, file := range w.Files {
		if err := writeNew(dir, export.DataPath(file.Path), file.Data, onDisk[file.Path]); err != nil {
			return err
		}
	}
	for line := range strings.Lines("Wrote " + dir + ". " + project.Report(say)) {
		fmt.Fprintln(command.OutOrStdout(), strings.Map(harmless, strings.TrimSuffix(line, "\n")))
	}
	return nil
}

// workspace loads a SOURCE, and lays the flags over it.
func (f *exportFlags) workspace(name string) (w workspace.Workspace, err error) {
	if filepath.Ext(name) == workspace.Extension {
		w, err = openWorkspace(name)
	} else {
		w, err = f.loadSource(name)
	}
	if f.main != "" {
		w.Main = f.main
	}
	properties := map[string]string{}
	maps.Copy(properties, w.Settings.Properties)
	maps.Copy(properties, f.properties)
	w.Settings.Properties = properties
	return w, err
}

func openWorkspace(name string) (w workspace.Workspace, err error) {
	saved, err := os.ReadFile(name)
	if err == nil {
		w, err = workspace.Open(saved)
	}
	if err != nil {
		return w, fileError(name, err)
	} else if w.Builtin != "" {
		return w, fmt.Errorf("%s runs a built-in job, which is written in Go: choose the Java job, and save it again", name)
	}
	return w, nil
}

func (f *exportFlags) loadSource(name string) (w workspace.Workspace, err error) {
	sources, _, err := f.load(name)
	if err != nil {
		return w, err
	}
	undecoded, _, err := load(name, encoding.Nop)
	if err != nil {
		return w, fileError(name, err)
	}
	w.Args = workspace.DefaultArgs()
	for i, source := range sources {
		w.Sources = append(w.Sources, workspace.Source{Path: source.Name, Text: source.Text})
		if strings.ContainsRune(source.Text, utf8.RuneError) { // decoding lost something
			w.Sources[i].Raw = []byte(undecoded[i].Text)
		}
	}
	return w, nil
}

// addInputs adds the input's files to a workspace without reading them, and returns where each is.
func (f *exportFlags) addInputs(w *workspace.Workspace, source string) (onDisk map[string]string, err error) {
	inputs := f.inputs
	if inputs == nil && filepath.Ext(source) != workspace.Extension {
		for _, folder := range []string{source, filepath.Join(source, ".."), "."} {
			if stat, err := os.Stat(filepath.Join(folder, workspace.InputDir)); err == nil && stat.IsDir() && inputs == nil {
				inputs = []string{filepath.Join(folder, workspace.InputDir)}
			}
		}
	}
	onDisk = map[string]string{}
	var names []string
	for _, input := range inputs {
		absolute, err := filepath.Abs(input)
		if err != nil {
			return nil, err
		}
		name := filepath.Base(absolute)
		if slices.Contains(names, name) {
			return nil, usagef("two inputs are named %s", name)
		}
		if err := listInput(input, name, onDisk); err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	if names != nil {
		w.Files, w.Args = nil, append(names, "output")
	}
	for _, name := range slices.Sorted(maps.Keys(onDisk)) {
		w.Files = append(w.Files, workspace.File{Path: name})
	}
	return onDisk, nil
}

// listInput notes each file of an input. It refuses a link within a folder: a student's could lead anywhere.
func listInput(input, name string, onDisk map[string]string) error {
	if stat, err := os.Stat(input); err != nil {
		return fileError(input, err)
	} else if !stat.IsDir() {
		onDisk[name] = input
		return nil
	}
	return fs.WalkDir(os.DirFS(input), ".", func(inside string, entry fs.DirEntry, err error) error {
		file := filepath.Join(input, filepath.FromSlash(inside))
		if err != nil {
			return fileError(file, err)
		} else if entry.Type().IsRegular() {
			onDisk[name+"/"+inside] = file
		} else if !entry.IsDir() {
			return fmt.Errorf("%s is a link or a device, and export copies only plain files", file)
		}
		return nil
	})
}

// writeNew writes a file of the project: data, and then the file at from, if any.
func writeNew(dir, name string, data []byte, from string) (err error) {
	local, err := filepath.Localize(name)
	if err != nil {
		return fmt.Errorf("%q cannot be a file's name on this system", name)
	}
	name = filepath.Join(dir, local)
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return fileError(name, err)
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if _, err = file.Write(data); err != nil || from == "" {
		return err
	}
	original, err := os.Open(from)
	if err != nil {
		return fileError(from, err)
	}
	defer original.Close()
	_, err = io.Copy(file, original)
	return err
}
