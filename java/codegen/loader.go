// Package codegen gives the virtual machine its classes and code, from typed trees, as it asks for them.
package codegen

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

const staticInitializer = "<clinit>"

// A Loader is the vm.Loader of one program. The Source of a class that it defines is the *types.Class,
// and that of a method the *types.Method, where there is one.
type Loader struct {
	Program *vm.Program

	source  *types.Program
	depth   int // of calls from the machine, the outermost of which holds the universe's lock
	classes map[*types.Class]*class
	fields  map[*types.Field]*vm.Field
	methods map[*types.Method]*vm.Method
	lambdas map[*types.Lambda]*lambdaClass
	bodies  map[*vm.Method]func(*generator) // writes the code of each method

	lambdaNames map[string]bool
}

// A class is a defined class, with the fields that hold what it takes from around it.
type class struct {
	*vm.Class
	outer    *vm.Field // nil unless it is inner
	captures []*types.Var
	copies   []*vm.Field // by captures
}

// NewLoader returns the loader of a checked program.
func NewLoader(source *types.Program, library *vm.Library) *Loader {
	l := &Loader{
		source: source, classes: map[*types.Class]*class{}, fields: map[*types.Field]*vm.Field{},
		methods: map[*types.Method]*vm.Method{}, lambdas: map[*types.Lambda]*lambdaClass{}, bodies: map[*vm.Method]func(*generator){},
	}
	l.Program, l.lambdaNames = vm.NewProgram(l, library), map[string]bool{}
	return l
}

// lock takes the universe's lock, unless this loader has it, and returns what gives it back.
func (l *Loader) lock() (unlock func()) {
	if l.depth++; l.depth == 1 {
		l.source.Universe.Lock()
	}
	return func() {
		if l.depth--; l.depth == 0 {
			l.source.Universe.Unlock()
		}
	}
}

// Class implements vm.Loader. A class of the user's that main does not reach, but that is asked for by name,
// is checked now, and does not exist if it is faulty.
func (l *Loader) Class(name string) *vm.Class {
	defer l.lock()()
	c := l.source.Universe.Class(name)
	if c == nil {
		if c = l.source.Class(name); c == nil || l.source.Check(c.Unit) != nil || c.Unit.Diagnostics() != nil {
			return nil
		}
	}
	return l.class(c).Class
}

// Define returns the machine's class for c.
func (l *Loader) Define(c *types.Class) *vm.Class {
	defer l.lock()()
	return l.class(c).Class
}

func flagsOf(flags syntax.Flags) vm.Flags {
	return vm.Flags(flags &^ (syntax.FlagDefault | syntax.FlagStrictfp))
}

func (l *Loader) class(c *types.Class) *class {
	if defined := l.classes[c]; defined != nil {
		return defined
	}
	file := c.Unit.File.Name
	defined := &class{captures: c.Captures(), Class: &vm.Class{
		Name: c.Name, SimpleName: c.Simple, File: path.Base(file), Path: file, Flags: flagsOf(c.Flags), User: c.Unit.User(), Source: c,
	}}
	switch {
	case c.IsInterface():
		defined.Flags |= vm.Interface
	case c.IsEnum():
		defined.Flags |= vm.Enum
	case c.Local:
		defined.Flags |= vm.Local
	}
	if strings.HasPrefix(c.Name, "mrplay.internal.") {
		defined.Flags |= vm.Hidden // Java and Hadoop have no such class
	}
	if c.Outer != nil {
		defined.Outer = c.Outer.Name
	}
	for i, super := range c.Supertypes() {
		if i == 0 {
			defined.Super = l.class(super.Class).Class
		} else {
			defined.Interfaces = append(defined.Interfaces, l.class(super.Class).Class)
		}
	}
	l.addFields(defined, c)
	l.classes[c] = defined
	l.Program.Define(defined.Class)
	return defined
}

func (l *Loader) addFields(defined *class, c *types.Class) {
	for _, f := range c.Fields() {
		field := addField(defined.Class, f.Name, f.Type(), flagsOf(f.Flags))
		if l.fields[f] = field; f.Constant != nil {
			field.Flags |= vm.Enum
		}
		if k := f.Value(); k != nil && f.Static() {
			if field.Const = k.Num; types.KindOf(k.Type()) == vm.KindRef {
				field.Const = syntax.Chars(k.Str)
			}
		}
	}
	for _, v := range defined.captures {
		defined.copies = append(defined.copies, addField(defined.Class, "val$"+v.Name, v.Type, vm.Final|vm.Synthetic))
	}
	if c.Inner {
		defined.outer = addField(defined.Class, "this$0", c.Outer.Type, vm.Final|vm.Synthetic)
	}
}

func addField(c *vm.Class, name string, t types.Type, flags vm.Flags) *vm.Field {
	f := &vm.Field{Name: name, Type: types.ErasedName(t), Flags: flags}
	c.Fields = append(c.Fields, f)
	return f
}

func (l *Loader) field(f *types.Field) *vm.Field {
	l.class(f.Class)
	return l.fields[f]
}

// typeOf returns the machine's class for the erasure of t.
func (l *Loader) typeOf(t types.Type) *vm.Class {
	switch t := types.Erasure(t).(type) {
	case *types.ClassType:
		return l.class(t.Class).Class
	case *types.Array:
		return l.typeOf(t.Elem).ArrayOf()
	}
	return l.Program.Class(types.ErasedName(t))
}

func erasedNames(list []types.Type) []string {
	names := make([]string, len(list))
	for i, t := range list {
		names[i] = types.ErasedName(t)
	}
	return names
}

// header returns a method of c with the name and the erased signature of m.
func header(c *vm.Class, m *types.Method, flags vm.Flags) *vm.Method {
	s := m.Signature()
	return &vm.Method{Class: c, Name: m.Name, Params: erasedNames(s.Params), Result: types.ErasedName(s.Result), Flags: flags}
}

// method returns the machine's method for m. A constructor takes the enclosing instance before its own
// parameters, and captured variables after them.
func (l *Loader) method(m *types.Method) *vm.Method {
	if method := l.methods[m]; method != nil {
		return method
	}
	c := l.class(m.Class)
	method := header(c.Class, m, flagsOf(m.Flags))
	method.Native, method.Line, method.Source = m.Native, m.Class.Unit.File.Line(m.Span.Pos), m
	if m.Name == types.Constructor {
		if c.outer != nil {
			method.Params = slices.Insert(method.Params, 0, c.outer.Type)
		}
		for _, f := range c.copies {
			method.Params = append(method.Params, f.Type)
		}
	}
	l.methods[m], l.bodies[method] = method, func(g *generator) { g.method(m) }
	return method
}

// Methods implements vm.Loader.
func (l *Loader) Methods(defined *vm.Class, name string) (methods []*vm.Method) {
	defer l.lock()()
	c, ok := defined.Source.(*types.Class)
	if !ok {
		if method := defined.Source.(*lambdaClass).method; method.Name == name {
			return []*vm.Method{method}
		}
		return nil
	}
	line := func() int { return c.Unit.File.Line(c.Decl.Pos) }
	if name == staticInitializer && c.HasStaticCode() {
		method := &vm.Method{Class: defined, Name: name, Result: "void", Flags: vm.Static, Line: line()}
		l.bodies[method] = func(g *generator) { g.staticInitializer(c) }
		return []*vm.Method{method}
	}
	for _, m := range c.MethodsNamed(name) {
		methods = append(methods, l.method(m))
	}
	for _, bridge := range c.Bridges(name) {
		method := header(defined, bridge.Overridden, flagsOf(bridge.Target.Flags)&(vm.Public|vm.Protected)|vm.Synthetic)
		method.Line = line()
		l.bodies[method] = func(g *generator) { g.bridge(bridge) }
		methods = append(methods, method)
	}
	return methods
}

// MethodNames implements vm.Loader.
func (l *Loader) MethodNames(defined *vm.Class) []string {
	defer l.lock()()
	if c, ok := defined.Source.(*types.Class); ok {
		return append([]string{staticInitializer, types.Constructor}, c.MethodNames()...)
	}
	return []string{defined.Source.(*lambdaClass).method.Name}
}

// Compile implements vm.Loader.
func (l *Loader) Compile(method *vm.Method) (*vm.Code, error) {
	defer l.lock()()
	g := &generator{Loader: l, Asm: l.Program.NewAsm(method), registers: map[*types.Var]vm.Reg{}, operands: map[*types.Operand]vm.Reg{}}
	if l.bodies[method](g); g.faults != nil {
		return nil, errors.Join(g.faults...)
	}
	return g.Finish()
}

// CompileAll compiles every method in the given files, those of lambdas and local classes included.
func (l *Loader) CompileAll(units []*types.Unit) error {
	defer l.lock()()
	var classes []*types.Class
	paths := map[string]bool{}
	for _, unit := range units {
		classes, paths[unit.File.Name] = append(classes, unit.Classes...), true
	}
	for i := 0; i < len(classes); i++ {
		l.class(classes[i])
		classes = append(classes, classes[i].Nested...)
	}
	var faults []error
	for i := 0; i < len(l.Program.Classes()); i++ {
		c := l.Program.Classes()[i]
		if !paths[c.Path] {
			continue
		}
		methods := c.AllMethods()
		if lambda, ok := c.Source.(*lambdaClass); ok && lambda.lambda.Name != "" {
			methods = append(methods, lambda.bodyMethod(l))
		}
		for _, method := range methods {
			if method.Native == nil && method.Flags&vm.Abstract == 0 {
				_, err := l.Compile(method)
				faults = append(faults, err)
			}
		}
	}
	return errors.Join(faults...)
}
