// Package java compiles Java 8 source for the virtual machine. It joins the stages that its subpackages
// are: syntax, types, codegen and vm.
package java

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/java/codegen"
	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// Limits on the sources of one program.
const (
	MaxFiles = 1000
	MaxBytes = 4 << 20
)

// Ids of the diagnostics that concern no one place.
const (
	IDNoMain   = "no-main"
	IDInternal = "internal" // a fault of mrplay's own
)

// A Source is one file: a path with slashes, and UTF-8 text in which U+FFFD stands for undecodable bytes.
type Source struct{ Name, Text string }

// A Diagnostic is one reason why a program cannot run.
type Diagnostic = syntax.Diagnostic

// Diagnostics is the error of a compilation, by file and then by place.
type Diagnostics []Diagnostic

func (list Diagnostics) Error() string {
	lines := make([]string, len(list))
	for i, d := range list {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}

// A Compiler compiles programs against one library. It keeps what it has parsed and checked of that
// library, so keep it too. It is safe for concurrent use.
type Compiler struct {
	library  *vm.Library
	universe *types.Universe
}

// NewCompiler returns a compiler for a library that is complete.
func NewCompiler(library *vm.Library) *Compiler {
	return &Compiler{library, types.NewUniverse(library)}
}

// A Main is a class with a main method.
type Main struct {
	Class string // binary name
	File  string
}

// A Program is compiled sources. It may be run any number of times, but not in parallel.
type Program struct {
	VM    *vm.Program
	Typed *types.Program // for reading only, and with the lock of its Universe

	loader *codegen.Loader
	mains  []*types.Class
	chosen bool // whether the first of mains was named
}

// parse runs use on the parsed sources, holding the universe.
func (c *Compiler) parse(sources []Source, use func(*types.Program) Diagnostics) (err error) {
	size := 0
	files := make([]*syntax.Source, len(sources))
	for i, s := range sources {
		files[i], size = &syntax.Source{Name: s.Name, Text: s.Text}, size+len(s.Text)
	}
	if len(files) > MaxFiles || size > MaxBytes {
		return Diagnostics{{ID: syntax.IDLimit, Message: fmt.Sprintf("the source is %d files and %d bytes; mrplay's limits are %d files and %d MB",
			len(files), size, MaxFiles, MaxBytes>>20)}}
	}
	c.universe.Lock()
	defer c.universe.Unlock()
	defer func() {
		if r := recover(); r != nil {
			c.universe.Recover()
			err = Diagnostics{{ID: IDInternal, Message: fmt.Sprint("mrplay's compiler failed, which is a fault of its own: ", r)}}
		}
	}()
	if faults := use(c.universe.Parse(files)); faults != nil {
		return faults
	}
	return nil
}

// Mains lists the classes with a main method. It only parses, so it serves for sources that do not compile.
func (c *Compiler) Mains(sources []Source) (mains []Main, err error) {
	err = c.parse(sources, func(p *types.Program) Diagnostics {
		mains = describe(p.Mains())
		return nil
	})
	return mains, err
}

// Read calls look with the parsed sources and the driver that main names, as for Compile. Look may check
// them and read their trees, whatever faults they have.
func (c *Compiler) Read(sources []Source, main string, look func(p *types.Program, driver *types.Class)) error {
	return c.parse(sources, func(p *types.Program) Diagnostics {
		driver, err := findMain(p.Mains(), main)
		if err != nil {
			return explainNoMain(p, main, err)
		}
		look(p, driver)
		return nil
	})
}

func describe(classes []*types.Class) (mains []Main) {
	for _, class := range classes {
		mains = append(mains, Main{class.Name, class.Unit.File.Name})
	}
	return mains
}

// Compile checks the sources. If main is not empty, only the files that it reaches must compile. It names
// a class with a main method: by its binary, qualified or simple name, or by its file. The error is a Diagnostics.
func (c *Compiler) Compile(sources []Source, main string) (*Program, error) {
	program := &Program{chosen: main != ""}
	err := c.parse(sources, func(p *types.Program) Diagnostics {
		program.Typed, program.mains = p, p.Mains()
		if main == "" {
			return p.Check(p.Units...)
		}
		class, err := findMain(program.mains, main)
		if err != nil {
			return explainNoMain(p, main, err)
		}
		faults := p.Check(class.Unit)
		others := slices.DeleteFunc(program.mains, func(other *types.Class) bool {
			return other == class || !slices.Contains(p.Reached(), other.Unit)
		})
		program.mains = append([]*types.Class{class}, others...)
		return faults
	})
	if err != nil {
		return nil, err
	}
	program.loader = codegen.NewLoader(program.Typed, c.library)
	program.VM = program.loader.Program
	return program, nil
}

// explainNoMain prefers the syntax errors that may have hidden the main method.
func explainNoMain(p *types.Program, main string, err error) Diagnostics {
	for _, unit := range p.Units {
		simple := main[strings.LastIndexByte(main, '.')+1:]
		if unit.Diagnostics() != nil && (unit.File.Name == main || strings.HasSuffix("/"+unit.File.Name, "/"+simple+".java")) {
			return unit.Diagnostics()
		}
	}
	return Diagnostics{{ID: IDNoMain, Message: err.Error()}}
}

// findMain returns the one class that name means. An empty name means the only one.
func findMain(mains []*types.Class, name string) (*types.Class, error) {
	dotted := func(binary string) string { return "." + strings.ReplaceAll(binary, "$", ".") }
	found := mains
	for _, matches := range []func(*types.Class) bool{
		func(c *types.Class) bool { return name == "" || dotted(c.Name) == dotted(name) },
		func(c *types.Class) bool { return strings.HasSuffix(dotted(c.Name), dotted(name)) },
		func(c *types.Class) bool { return strings.HasSuffix("/"+c.Unit.File.Name, "/"+name) },
	} {
		if found = slices.DeleteFunc(slices.Clone(mains), func(c *types.Class) bool { return !matches(c) }); len(found) > 0 {
			break
		}
	}
	list := func(classes []*types.Class) string {
		var names []string
		for _, c := range classes {
			names = append(names, c.Name+" in "+c.Unit.File.Name)
		}
		return strings.Join(names, ", ")
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(mains) == 0:
		return nil, errors.New("no class has a method public static void main(String[] args)")
	case len(found) == 0:
		return nil, fmt.Errorf("no class %s has a main method; these do: %s", name, list(mains))
	}
	return nil, fmt.Errorf("several classes have a main method; choose one by its name or its file: %s", list(found))
}

// Mains lists the compiled classes that have a main method, the chosen one first.
func (p *Program) Mains() []Main { return describe(p.mains) }

// Main returns the main method of a class, named as for Compile. An empty name means the class that was
// chosen then, or else the only one.
func (p *Program) Main(name string) (*vm.Method, error) {
	mains := p.mains
	if name == "" && p.chosen {
		mains = mains[:1]
	}
	class, err := findMain(mains, name)
	if err != nil {
		return nil, err
	}
	return p.loader.Define(class).Method("main(java.lang.String[])"), nil
}

// Run runs a main method, named as for Main, on a fresh machine.
func (p *Program) Run(name string, args []string, host vm.Host) vm.Outcome {
	main, err := p.Main(name)
	if err != nil {
		return vm.Outcome{Status: 1, Err: err}
	}
	m := vm.NewMachine(p.VM, host)
	defer m.Close()
	return m.RunMain(main, args)
}

// CompileLibrary checks and compiles all of the library, which is otherwise done piece by piece on first use.
// It is for tests.
func (c *Compiler) CompileLibrary() error {
	c.universe.Lock()
	units, faults := c.universe.CheckLibrary()
	c.universe.Unlock()
	if faults != nil {
		return Diagnostics(faults)
	}
	return codegen.NewLoader(c.universe.Parse(nil), c.library).CompileAll(units)
}

// CompileAll generates the code of all the user's methods, which is otherwise done at each one's first call.
// It is for tests.
func (p *Program) CompileAll() error { return p.loader.CompileAll(p.Typed.Reached()) }
