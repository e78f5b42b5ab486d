package vm

import (
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
)

// Flags are modifiers. The low 16 bits have the values of java.lang.reflect.Modifier and the class file.
type Flags uint32

// The flags.
const (
	Public       Flags = 0x1
	Private      Flags = 0x2
	Protected    Flags = 0x4
	Static       Flags = 0x8
	Final        Flags = 0x10
	Synchronized Flags = 0x20 // the machine takes the monitor; the body does not
	Volatile     Flags = 0x40
	Transient    Flags = 0x80
	Interface    Flags = 0x200
	Abstract     Flags = 0x400
	Synthetic    Flags = 0x1000  // made by the compiler: a bridge, a captured variable, a lambda's class or body
	Enum         Flags = 0x4000  // an enum class or constant
	Hidden       Flags = 1 << 16 // a method, or all of a class, that stack traces leave out
	Local        Flags = 1 << 17 // a local or anonymous class
)

// Class is a class, an interface, an array type or a primitive type.
// A Loader fills the first group of fields and calls [Program.Define]; nothing changes after that.
type Class struct {
	Name       string // binary name
	SimpleName string // empty if anonymous
	Outer      string // binary name of the enclosing class, if any
	File       string // as stack traces show it: "WordCount.java"
	Path       string // of the source file, for a debugger
	Flags      Flags
	User       bool   // whether it is the user's, and not the library's
	Super      *Class // nil for Object; Object or nil for an interface
	Interfaces []*Class
	Fields     []*Field // declared here, static or not, in source order
	Source     any      // the Loader's own

	Elem  *Class // of an array type
	Kind  Kind   // KindRef but for a primitive type
	Boxes Kind   // the primitive that an instance boxes, or KindVoid

	program        *Program
	id             int
	supertypes     []uint64 // a set of ids, with its own
	elemKind       Kind     // KindVoid unless an array
	isString       bool
	arrayOf        *Class
	instanceFields []*Field // the superclass's first
	refs, prims    int      // words before and after the header
	statics        int
	dataOffset     int64 // of the attached Go value; 0 if none
	holder         *holder
	alloc          func() *Object // nil if instances hold no references
	methods        map[string][]*Method
	vtable         []*Method // by selector, for classes and interfaces alike; filled as calls need it
}

// Field is a field. A Loader fills the first group.
type Field struct {
	Name  string
	Type  string
	Flags Flags
	// Const is the value of a static constant that <clinit> does not store: nil, a Value for a
	// primitive, or a []uint16 for a String.
	Const any

	// Muted keeps a static field's uses from [Host.Static], and lets them run at full speed.
	Muted bool

	Class  *Class
	Kind   Kind
	offset int64 // bytes from the header, or the index among the class's statics
}

// Method is a method or a constructor. A Loader fills the first group, and may hand the method to
// an [Asm] at once.
type Method struct {
	Class  *Class
	Name   string
	Params []string // types, without this
	Result string   // type
	Flags  Flags
	Native Native // nil if the Loader compiles it
	Line   int    // of its declaration
	Source any    // the Loader's own

	// Tag is the host's own, such as its reason to mark the method. See [Program.Mark].
	Tag any

	code     *Code
	size     int       // registers in a frame
	entry    *instr    // set if a call needs no more than a frame
	direct   Native    // set if a call needs no more than this function
	accessor *accessor // set if a call needs not even a frame
	tap      Tap
	marked   bool
	prepared bool
}

// Key returns the name and parameter types, such as "write(byte[],int,int)".
func (f *Method) Key() string { return f.Name + "(" + strings.Join(f.Params, ",") + ")" }

func (f *Method) String() string { return f.Class.Name + "." + f.Key() }

// argCount counts this as well.
func (f *Method) argCount() int { return len(f.Params) + int(bit(f.Flags&Static == 0)) }

// JavaName is Class.getName: "[I" where Name is "int[]".
func (c *Class) JavaName() string {
	switch {
	case c.Elem == nil:
		return c.Name
	case c.Elem.Elem != nil:
		return "[" + c.Elem.JavaName()
	case c.elemKind == KindRef:
		return "[L" + c.Elem.Name + ";"
	}
	return "[" + kinds[c.elemKind].code
}

// Package returns the name of the class's package, empty for the default one.
func (c *Class) Package() string { return c.Name[:max(strings.LastIndexByte(c.Name, '.'), 0)] }

// Extends reports whether c is super or a subtype of it, through classes, interfaces or arrays.
func (c *Class) Extends(super *Class) bool {
	return c.inherits(super) || c.elemKind == KindRef && super.elemKind == KindRef && c.Elem.Extends(super.Elem)
}

// inherits is Extends but for the covariance of arrays. It inlines.
func (c *Class) inherits(super *Class) bool {
	word := uint(super.id) >> 6
	return word < uint(len(c.supertypes)) && c.supertypes[word]>>(super.id&63)&1 != 0
}

// CheckCast returns the ClassCastException of casting o to c, if any.
func CheckCast(o *Object, c *Class) error {
	if o == nil || o.class.Extends(c) {
		return nil
	}
	return exception.New(exception.ClassCast, "%s cannot be cast to %s", o.class.JavaName(), c.JavaName())
}

// ArrayOf returns the type of arrays of c.
func (c *Class) ArrayOf() *Class {
	if c.arrayOf == nil {
		c.arrayOf = c.program.defineArray(c)
	}
	return c.arrayOf
}

// InstanceFields returns every instance field, a superclass's first.
func (c *Class) InstanceFields() []*Field { return c.instanceFields }

func (c *Class) instanceField(name string) *Field {
	for _, f := range c.instanceFields {
		if f.Name == name {
			return f
		}
	}
	panic(c.Name + " has no field " + name)
}

// Field returns the field of that name that c declares or inherits, or nil.
func (c *Class) Field(name string) *Field {
	if i := slices.IndexFunc(c.Fields, func(f *Field) bool { return f.Name == name }); i >= 0 {
		return c.Fields[i]
	}
	for _, super := range c.directSupertypes() {
		if f := super.Field(name); f != nil {
			return f
		}
	}
	return nil
}

func (c *Class) directSupertypes() []*Class {
	if c.Super == nil {
		return c.Interfaces
	}
	return append(slices.Clip(c.Interfaces), c.Super)
}

// Methods returns the methods of that name that c itself declares.
func (c *Class) Methods(name string) []*Method {
	methods, ok := c.methods[name]
	if !ok && c.Kind == KindRef && c.Elem == nil {
		methods = c.program.loader.Methods(c, name)
		c.methods[name] = methods
	}
	return methods
}

// AllMethods returns every method and constructor that c itself declares.
func (c *Class) AllMethods() []*Method {
	if c.Kind != KindRef || c.Elem != nil {
		return nil
	}
	var all []*Method
	for _, name := range c.program.loader.MethodNames(c) {
		all = append(all, c.Methods(name)...)
	}
	return all
}

// Method returns the method that a call by that key on an instance of c runs, or nil. It also finds
// static and private methods, and c's own constructors.
func (c *Class) Method(key string) *Method { return c.dispatch(c.program.selectorFor(key)) }

// layOut gives each field its place.
func (c *Class) layOut(natives *Natives) {
	if super := c.Super; super != nil {
		c.refs, c.prims, c.dataOffset, c.holder = super.refs, super.prims, super.dataOffset, super.holder
		c.instanceFields = slices.Clip(super.instanceFields)
	}
	if natives.holdsData && c.dataOffset == 0 {
		c.refs += 2
		c.dataOffset = int64(-c.refs * wordSize)
	}
	if natives.holder != nil {
		c.holder = natives.holder
	}
	for _, f := range c.Fields {
		f.Class, f.Kind = c, KindOf(f.Type)
		switch {
		case f.Flags&Static != 0:
			f.offset = int64(c.statics)
			c.statics++
			continue
		case f.Kind == KindRef:
			c.refs++
			f.offset = int64(-c.refs * wordSize)
		default:
			f.offset = int64(headerSize + c.prims*wordSize)
			c.prims++
		}
		c.instanceFields = append(c.instanceFields, f)
	}
	c.alloc = c.chooseAllocator()
}

func (c *Class) chooseAllocator() func() *Object {
	switch {
	case c.isString:
		return func() *Object { return &new(str).Object }
	case c.refs == 0:
		return nil
	case c.refs > maxFields || c.prims > maxFields:
		return func() *Object { panic(exception.Unsupported("a class with more than 1024 fields")) }
	case c.dataOffset == 0 && !slices.ContainsFunc(c.instanceFields, func(f *Field) bool { return f.Kind == KindRef && !isLeaf(f.Type) }):
		return allocator(c.refs, c.prims, true)
	case c.holder == nil:
		return allocator(c.refs, c.prims, false)
	case len(c.instanceFields) == 0:
		return c.holder.allocInline()
	}
	alloc := allocator(c.refs, c.prims, false)
	return func() *Object {
		o := alloc()
		o.class = c
		o.SetData(c.holder.alloc())
		return o
	}
}
