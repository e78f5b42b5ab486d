package vm

import (
	"strings"
	"unsafe"

	"github.com/mrplay/mrplay/engine/exception"
)

// Loader gives a Program its classes and code, each when it is first needed.
type Loader interface {
	// Class returns the class of that binary name, through [Program.Define], or nil if there is none.
	// The Program asks only for names that are not defined yet, and never for arrays or primitives.
	Class(name string) *Class
	// Methods returns the methods of that name that c declares, bridges included: the same pointers
	// that it hands to an Asm. Name may be "<init>" or "<clinit>".
	Methods(c *Class, name string) []*Method
	// MethodNames returns each name that Methods knows for c, once, in source order.
	MethodNames(c *Class) []string
	// Compile returns the body of a method that is neither native nor abstract.
	Compile(method *Method) (*Code, error)
}

// Program is the classes and code that runs share. It only grows.
type Program struct {
	loader  Loader
	library *Library

	classes    []*Class // by id
	byName     map[string]*Class
	primitives [KindRef]*Class
	boxClasses [KindRef]*Class
	string     *Class
	literals   [][]uint16
	selectors  map[selectorKey]*selector
	prepared   []*Method
	linked     []*instr
	marks      func(*Method) bool
	taps       func(*Method) Tap
	tapped     *Machine

	classCache    nameCache[Class]
	selectorCache nameCache[selector]
}

// NewProgram returns an empty program. The library says which classes hold Go values.
func NewProgram(loader Loader, library *Library) *Program {
	p := &Program{loader: loader, library: library, byName: map[string]*Class{}, selectors: map[selectorKey]*selector{}}
	for k := KindVoid; k < KindRef; k++ {
		p.primitives[k] = p.register(&Class{Name: k.String(), SimpleName: k.String(), Kind: k, Flags: Public | Final | Abstract})
	}
	return p
}

// Define lays out a class whose supertypes are defined, and returns it.
// A box's first instance field must be its value, and String must have none.
func (p *Program) Define(c *Class) *Class {
	c.Kind, c.methods = KindRef, map[string][]*Method{}
	if c.Super == nil && c.Name != objectName {
		c.Super = p.Class(objectName)
	}
	natives := &Natives{}
	if !c.User {
		natives = p.library.Natives(c.Name)
	}
	if c.isString = c.Name == stringName; c.isString {
		p.string = c
	}
	for k := KindBoolean; k < KindRef; k++ {
		if kinds[k].box == c.Name {
			c.Boxes, p.boxClasses[k] = k, c
		}
	}
	c.layOut(natives)
	return p.register(c)
}

const (
	objectName = "java.lang.Object"
	stringName = "java.lang.String"
)

func (p *Program) register(c *Class) *Class {
	c.program, c.id = p, len(p.classes)
	c.supertypes = make([]uint64, c.id>>6+1)
	c.supertypes[c.id>>6] = 1 << (c.id & 63)
	for _, super := range c.directSupertypes() {
		for i, word := range super.supertypes {
			c.supertypes[i] |= word
		}
	}
	p.classes = append(p.classes, c)
	p.byName[c.Name] = c
	return c
}

func (p *Program) defineArray(elem *Class) *Class {
	c := &Class{
		Name: elem.Name + "[]", SimpleName: elem.SimpleName + "[]", Flags: elem.Flags&Public | Final | Abstract,
		Super: p.Class(objectName), Kind: KindRef, Elem: elem, elemKind: elem.Kind,
	}
	for _, name := range []string{"java.lang.Cloneable", "java.io.Serializable"} {
		if marker := p.Class(name); marker != nil {
			c.Interfaces = append(c.Interfaces, marker)
		}
	}
	return p.register(c)
}

// Class returns the type of that name, loading it if need be, or nil if there is none.
func (p *Program) Class(name string) *Class {
	if c, ok := p.byName[name]; ok {
		return c
	}
	elemName, isArray := strings.CutSuffix(name, "[]")
	if !isArray {
		return p.loader.Class(name)
	}
	if elem := p.Class(elemName); elem != nil && elem.Kind != KindVoid {
		return elem.ArrayOf()
	}
	return nil
}

// Classes returns the types defined so far.
func (p *Program) Classes() []*Class { return p.classes }

func (p *Program) stringClass() *Class {
	if p.string == nil {
		p.Class(stringName)
	}
	return p.string
}

// Mark chooses the methods whose calls reach [Host.Enter] and [Host.Exit]. It asks about each method
// once, at its next call. Other methods pay nothing.
func (p *Program) Mark(marks func(*Method) bool) {
	p.marks = marks
	for _, method := range p.prepared {
		method.prepared, method.entry, method.direct, method.accessor = false, nil, nil, nil
	}
	p.prepared = nil
	p.unlink()
}

// prepare readies a method for its first call.
func (p *Program) prepare(method *Method) error {
	if method.Native == nil && method.code == nil {
		code, err := p.loader.Compile(method)
		if exception.IsFatal(err) {
			return err
		} else if err != nil {
			return &Bug{Where: method.String(), Cause: err}
		}
		method.code = code
	}
	method.marked = p.marks != nil && p.marks(method)
	if method.tap = nil; p.taps != nil {
		method.tap = p.taps(method)
	}
	if method.Native != nil {
		method.size = max(method.argCount(), 1)
	} else {
		method.size = method.code.size
	}
	method.chooseEntry()
	method.prepared, p.prepared = true, append(p.prepared, method)
	return nil
}

// chooseEntry lets calls take the short ways in, unless someone watches them.
func (f *Method) chooseEntry() {
	switch {
	case f.marked || f.tap != nil:
	case f.Native != nil:
		f.direct = f.Native
	case f.Flags&Synchronized == 0:
		f.entry, f.accessor = &f.code.instrs[0], accessorOf(f)
	}
}

// nameCache finds a value by the address of its name, so that natives can name classes and methods
// by string constants on hot paths. An entry keeps its name alive, so the address is not reused.
type nameCache[T any] [512]struct {
	name  string
	value *T
}

func cacheSlot(name string) int {
	return int(uint32(uintptr(unsafe.Pointer(unsafe.StringData(name)))) * 0x9E3779B1 >> 23)
}

func sameAddress(a, b string) bool {
	return unsafe.StringData(a) == unsafe.StringData(b) && len(a) == len(b)
}

// Class returns a type that must exist. It is quick for a constant name.
func (m *Machine) Class(name string) *Class {
	entry := &m.Program.classCache[cacheSlot(name)]
	if !sameAddress(entry.name, name) {
		c := m.Program.Class(name)
		if c == nil {
			panic("no class " + name)
		}
		entry.name, entry.value = name, c
	}
	return entry.value
}
