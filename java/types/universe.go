package types

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/vm"
)

const (
	objectName           = "java.lang.Object"
	stringName           = "java.lang.String"
	className            = "java.lang.Class"
	enumName             = "java.lang.Enum"
	throwableName        = "java.lang.Throwable"
	runtimeExceptionName = "java.lang.RuntimeException"
)

// A Universe is the library's classes, as far as they have been needed.
type Universe struct {
	sync.Mutex
	library *vm.Library
	classes map[string]*Class // top-level classes by name; nil for one that does not exist
	names   []string          // of all the library's files, as classes
	root    Type              // Object
	walk    syntax.Depth

	depth, steps int // of the relation between types that is in hand
	unchecked    bool
	trials       int
	trail        []trailEntry
	probes       int // lambdas being checked on trial, one within another
}

// A Unit is one source file.
type Unit struct {
	File    *syntax.File
	Classes []*Class // those at the top level

	program     *Program // nil in the library
	diagnostics []syntax.Diagnostic
	malformed   bool // it has syntax errors
	reached     bool
	scopes      []statementScope
	types       map[string]Type // what simple names mean at the top level; nil for nothing
	later       []func()        // checks that must wait until the supertypes are known
}

// User reports whether the file is the user's and not the library's.
func (u *Unit) User() bool { return u.program != nil }

// Diagnostics returns the faults found in the file so far.
func (u *Unit) Diagnostics() []syntax.Diagnostic { return u.diagnostics }

// NewUniverse returns the universe of a library, of which it reads nothing yet.
func NewUniverse(library *vm.Library) *Universe {
	return &Universe{library: library, classes: map[string]*Class{}}
}

func (u *Universe) newUnit(file *syntax.File, faults []syntax.Diagnostic, program *Program) *Unit {
	unit := &Unit{File: file, program: program, diagnostics: faults, malformed: faults != nil, types: map[string]Type{}}
	scope := &checker{Universe: u, unit: unit, src: file.Source}
	for _, decl := range file.Classes {
		unit.Classes = append(unit.Classes, scope.newClass(decl, false))
	}
	return unit
}

// topLevel returns the library's top-level class of that name, or nil.
func (u *Universe) topLevel(name string) *Class {
	class, ok := u.classes[name]
	if ok {
		return class
	}
	file := strings.ReplaceAll(name, ".", "/") + ".java"
	if text, ok := u.library.Source(file); ok {
		tree, faults := syntax.ParseOutline(&syntax.Source{Name: file, Text: string(text)})
		for _, declared := range u.newUnit(tree, faults, nil).Classes {
			u.classes[declared.Name] = declared
		}
	}
	class = u.classes[name]
	u.classes[name] = class
	return class
}

// Class returns the library's top-level or member class of that binary name, or nil.
func (u *Universe) Class(name string) *Class { return findBinary(name, u.topLevel) }

func findBinary(name string, topLevel func(string) *Class) *Class {
	if i := strings.LastIndexByte(name, '$'); i > 0 {
		if outer := findBinary(name[:i], topLevel); outer != nil {
			return outer.ownClass(name[i+1:])
		}
	}
	return topLevel(name)
}

// named returns the raw type of a class that the language relies on.
func (u *Universe) named(name string) Type {
	if class := u.topLevel(name); class != nil {
		return class.raw
	}
	return Invalid
}

func (u *Universe) object() Type {
	if u.root == nil {
		u.root = u.named(objectName)
	}
	return u.root
}

// ClassNames returns the name of the class of each file of the library, sorted.
func (u *Universe) ClassNames() []string {
	if u.names == nil {
		for _, tree := range u.library.Sources() {
			_ = fs.WalkDir(tree, ".", func(file string, _ fs.DirEntry, _ error) error {
				if path.Ext(file) == ".java" {
					u.names = append(u.names, strings.ReplaceAll(strings.TrimSuffix(file, ".java"), "/", "."))
				}
				return nil
			})
		}
		slices.Sort(u.names)
	}
	return u.names
}

// CheckLibrary checks every declaration and body of the library as strictly as the user's.
// It returns the files, with their diagnostics.
func (u *Universe) CheckLibrary() (units []*Unit, faults []syntax.Diagnostic) {
	for _, name := range slices.Concat(u.ClassNames(), u.library.NativeClasses()) {
		if class := u.Class(name); class == nil {
			faults = append(faults, syntax.Diagnostic{ID: idUnknown, Message: "no file declares the class " + name})
		} else {
			units = appendNew(units, class.Unit)
		}
	}
	for _, unit := range units {
		u.checkUnit(unit)
	}
	for _, unit := range units {
		faults = append(faults, unit.sortedDiagnostics()...)
	}
	return units, faults
}

// Recover makes u usable again after a panic in the middle of a check.
func (u *Universe) Recover() { u.walk, u.depth, u.trials, u.trail, u.probes = 0, 0, 0, nil, 0 }
