package vm

import (
	"io/fs"
	"reflect"
	"slices"
)

// Native is a member written in Go. Its arguments, this first, are valid until it returns.
type Native func(m *Machine, a []Value) (Value, error)

// Library is the classes that programs may use: Java source, and members written in Go.
// Once filled it is only read, so programs may share it. What fills it is called from a thousand
// places, and so is kept from being inlined, for the download's sake.
type Library struct {
	sources []fs.FS
	natives map[string][]func(*Natives)
}

// AddSources adds a tree of .java files by package path, such as "java/util/Map.java".
func (l *Library) AddSources(tree fs.FS) { l.sources = append(l.sources, tree) }

// Sources returns the trees of .java files.
func (l *Library) Sources() []fs.FS { return l.sources }

// Source returns the text of a file such as "java/util/Map.java".
func (l *Library) Source(path string) (text []byte, ok bool) {
	for _, tree := range l.sources {
		if text, err := fs.ReadFile(tree, path); err == nil {
			return text, true
		}
	}
	return nil, false
}

// Class adds Go members to the class of that binary name, which a .java file must declare.
// Declare runs only when a program uses the class. One class may have several.
//
//go:noinline
func (l *Library) Class(name string, declare func(c *Natives)) {
	if l.natives == nil {
		l.natives = map[string][]func(*Natives){}
	}
	l.natives[name] = append(l.natives[name], declare)
}

// NativeClasses returns the names of the classes that have Go members, sorted.
func (l *Library) NativeClasses() []string {
	names := make([]string, 0, len(l.natives))
	for name := range l.natives {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}

// Natives returns a class's Go members, which may be none.
func (l *Library) Natives(class string) *Natives {
	c := &Natives{}
	for _, declare := range l.natives[class] {
		declare(c)
	}
	return c
}

// Natives is the part of one class that is written in Go.
type Natives struct {
	Members []Member

	holdsData bool
	holder    *holder
}

// Member is a method or a constructor written in Go.
type Member struct {
	// Signature is a declaration without body or semicolon, read as if it stood in the class's
	// .java file: "public static <T> List<T> asList(T... a)", "public Text(String s) throws IOException".
	Signature string
	Func      Native
}

// Method declares a method or a constructor. A constructor gets a zeroed object as a[0]; no
// superclass constructor and no field initialiser runs. A static method does not initialise its class.
//
//go:noinline
func (c *Natives) Method(signature string, f Native) {
	c.Members = append(c.Members, Member{signature, f})
}

// HoldsData lets instances, also of subclasses, carry any Go value through [Object.SetData].
func (c *Natives) HoldsData() { c.holdsData = true }

// Holds makes every instance, also of subclasses, start with a zero *T as its [Object.Data].
// If the class has no Java fields, the object and the T are one allocation.
//
//go:noinline
func Holds[T any](c *Natives) {
	c.holdsData = true
	c.holder = &holder{
		alloc:       func() any { return new(T) },
		allocInline: inlineAllocator[T],
		copy:        func(dst, src any) { *dst.(*T) = *src.(*T) },
	}
}

// inlineAllocator returns a maker of objects that are one allocation with their T. Numbers, which
// keep nothing else alive, are made several at a time.
func inlineAllocator[T any]() func() *Object {
	type block struct {
		data  any
		o     Object
		value T
	}
	if reflect.TypeFor[T]().Kind() > reflect.Float64 {
		return func() *Object {
			b := new(block)
			b.data = &b.value
			return &b.o
		}
	}
	blocks := new(batch[block])
	return func() *Object {
		b := blocks.next()
		b.data = &b.value
		return &b.o
	}
}

type holder struct {
	alloc       func() any
	allocInline func() func() *Object
	copy        func(dst, src any)
}
