package hadoop

import (
	"fmt"
	"sync"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/java"
)

// Compiler returns the one compiler for [Library], which keeps what it has parsed of it.
var Compiler = sync.OnceValue(func() *java.Compiler { return java.NewCompiler(Library()) })

// Program is a compiled job. It may be run any number of times. Its runs may be alive together, but
// must take turns.
type Program struct{ *java.Program }

// Compile checks sources. If mainClass is not empty, only the files that it reaches must compile.
// The error is a java.Diagnostics.
func Compile(sources []java.Source, mainClass string) (*Program, error) {
	compiled, err := Compiler().Compile(sources, mainClass)
	if err != nil {
		return nil, err
	}
	compiled.VM.Mark(isTraced)
	return &Program{compiled}, nil
}

// Drivers returns the binary names of the classes that have a main method.
func (p *Program) Drivers() []string {
	var names []string
	for _, main := range p.Mains() {
		names = append(names, main.Class)
	}
	return names
}

// Describe returns what toString gives for the serialized bytes of a Writable class.
func (p *Program) Describe(class string, data []byte) (string, error) {
	var text []byte
	err := p.Inspect(class, data, func(value engine.Writable) (err error) {
		text, err = value.AppendText(nil)
		return err
	})
	return string(text), err
}

// Inspect reads the serialized bytes of a Writable class into an object, which lives while look runs.
// It uses a machine of its own, without files, so it changes no run.
func (p *Program) Inspect(class string, data []byte, look func(engine.Writable) error) error {
	scratch := p.NewRun(&engine.Runner{FS: vfs.NewMem()}, Options{})
	defer scratch.m.Close()
	return scratch.m.Aside(asideStatements, func() error {
		described, err := scratch.classNamed(class)
		if err != nil {
			return err
		} else if described.New == nil {
			return fmt.Errorf("%s is not a Writable", class)
		}
		value, err := described.Decode(data)
		if err != nil {
			return err
		}
		return look(value)
	})
}
