package hadoop

import (
	"unsafe"

	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/java/vm"
)

// values carries keys and values between Java and the engine.
type values struct {
	classes   map[*vm.Class]*javaClass
	lastClass [2]*javaClass

	// known pairs built-in values with their Java objects, so that a reused object stays one object.
	// The first two are what a Java reader last gave; the others are replaced in turn.
	known    [6]pair
	nextPair int

	output, input *vm.Object // the DataOutput and DataInput that a user's Writable is given
}

// pair is a value as the engine sees it and as Java does.
type pair struct {
	value  writable.Writable
	object *vm.Object
}

// valueIn returns the engine's value that an object holds, or nil. The commonest classes are named
// because WebAssembly searches a table for any other.
func valueIn(o *vm.Object) writable.Writable {
	switch value := o.Data().(type) {
	case *writable.Text:
		return value
	case *writable.Int:
		return value
	case *writable.Long:
		return value
	case *writable.Double:
		return value
	case writable.Writable:
		return value
	}
	return nil
}

// writableOf returns an object as the engine sees it. A built-in one costs nothing.
func (r *Run) writableOf(o *vm.Object) writable.Writable {
	if o == nil {
		return nil
	}
	if !o.Class().User {
		if value := valueIn(o); value != nil {
			return value
		}
	}
	return &javaWritable{r.javaClassOf(o.Class()), o}
}

// writable is writableOf for one place in the program, which often sees the same object again.
// What it returned before may now stand for the new object.
func (p *pair) writable(r *Run, o *vm.Object) writable.Writable {
	if p.object == o {
		return p.value
	} else if last, ok := p.value.(*javaWritable); ok && o != nil && last.class.java == o.Class() {
		last.object, p.object = o, o
	} else {
		p.value, p.object = r.writableOf(o), o
	}
	return p.value
}

// java is objectOf for one place in the program.
func (p *pair) java(r *Run, value writable.Writable) *vm.Object {
	if own, ok := value.(*javaWritable); ok {
		return own.object
	} else if !identical(p.value, value) {
		p.value, p.object = value, r.objectOf(value)
	}
	return p.object
}

// identical is == for values that are pointers, as all the engine's are, without the runtime's call.
func identical(a, b writable.Writable) bool {
	return *(*[2]uintptr)(unsafe.Pointer(&a)) == *(*[2]uintptr)(unsafe.Pointer(&b))
}

// objectOf returns a value as Java sees it.
func (r *Run) objectOf(value writable.Writable) *vm.Object {
	switch value := value.(type) {
	case nil:
		return nil
	case *javaWritable:
		return value.object
	case *writable.Null:
		null, _ := r.m.InvokeStatic(writable.NullClass.Name, "get()") // fails only once the run has ended
		return null.R
	}
	for _, known := range r.known {
		if known.value == value {
			return known.object
		}
	}
	o := r.m.Alloc(r.m.Class(value.Class().Name))
	o.SetData(value)
	r.nextPair = (r.nextPair + 1) % (len(r.known) - 2)
	r.known[2+r.nextPair] = pair{value, o}
	return o
}

// javaClass is a key or value class that is not one of the engine's.
type javaClass struct {
	writable.Class
	run  *Run
	java *vm.Class

	write, read serializer
	hashCode    *vm.Method
}

func (r *Run) javaClassOf(c *vm.Class) *javaClass {
	for _, last := range r.lastClass {
		if last != nil && last.java == c {
			return last
		}
	}
	class := r.classes[c]
	if class == nil {
		class = &javaClass{Class: writable.Class{Name: c.JavaName()}, run: r, java: c, hashCode: c.Method("hashCode()")}
		if c.Extends(r.m.Class(ioPackage + "Writable")) {
			class.New = class.newWritable
			class.write.method, class.read.method = c.Method("write(java.io.DataOutput)"), c.Method("readFields(java.io.DataInput)")
		}
		if r.classes == nil {
			r.classes = map[*vm.Class]*javaClass{}
		}
		r.classes[c] = class
	}
	r.lastClass = [2]*javaClass{class, r.lastClass[0]}
	return class
}

func (c *javaClass) newWritable() (writable.Writable, error) {
	var conf *vm.Object
	if c.run.task != nil {
		conf = c.run.task.conf
	}
	o, err := newInstance(c.run.m, c.java, conf)
	if err != nil {
		return nil, err
	}
	return &javaWritable{c, o}, nil
}

// classOf returns a class as the engine sees it.
func (r *Run) classOf(c *vm.Class) *writable.Class {
	if builtin := writable.Builtin(c.Name); builtin != nil && !c.User {
		return builtin
	}
	return &r.javaClassOf(c).Class
}

func (r *Run) classNamed(name string) (*writable.Class, error) {
	c, err := findClass(r.m, name)
	if err != nil {
		return nil, err
	}
	return r.classOf(c), nil
}

// javaWritable is any Java object that is used as a key or a value.
type javaWritable struct {
	class  *javaClass
	object *vm.Object
}

func (w *javaWritable) javaObject() *vm.Object { return w.object }

// Class implements writable.Writable.
func (w *javaWritable) Class() *writable.Class { return &w.class.Class }

// Write implements writable.Writable.
func (w *javaWritable) Write(out *writable.Output) error {
	r := w.class.run
	if w.class.New == nil {
		return vm.NullPointerError() // Hadoop finds no serializer
	}
	buffer := r.output
	if r.output = nil; buffer == nil { // the first use, or one within another
		buffer = r.m.Alloc(r.m.Class(ioPackage + "DataOutputBuffer"))
	}
	buffer.SetData(out)
	err := w.class.write.call(r.m, w.object, buffer, out, nil)
	r.output = buffer
	return err
}

// ReadFields implements writable.Writable.
func (w *javaWritable) ReadFields(in *writable.Input) (err error) {
	r := w.class.run
	buffer := r.input
	if r.input = nil; buffer == nil {
		if buffer, err = r.m.New(r.m.Class(ioPackage+"DataInputBuffer"), "<init>()"); err != nil {
			return err
		}
	}
	state := buffer.Data().(*inputBuffer)
	state.all, state.Input = in.Data, *in
	err = w.class.read.call(r.m, w.object, buffer, nil, &state.Input)
	in.Data, r.input = state.Data, buffer
	return err
}

// HashCode implements writable.Writable.
func (w *javaWritable) HashCode() (int32, error) {
	hash, err := w.class.run.m.CallOn(w.class.hashCode, w.object)
	return hash.Int32(), err
}

// AppendText implements writable.Writable. As on Hadoop, a subclass of Text gives its bytes.
func (w *javaWritable) AppendText(dst []byte) ([]byte, error) {
	if text, ok := w.object.Data().(*writable.Text); ok {
		return text.AppendText(dst)
	}
	text, err := w.class.run.m.Invoke(w.object, "toString()")
	if err != nil {
		return dst, err
	} else if text.R == nil {
		return dst, vm.NullPointerError()
	}
	return text.R.AppendUTF8(dst), nil
}
