package vm

import "github.com/mrplay/mrplay/engine/exception"

// classState is what one run knows of a class.
type classState struct {
	usable  bool // its initialisation has begun, and has not failed
	failed  bool
	statics []Value
	mirror  *Object
}

func (m *Machine) stateOf(c *Class) *classState {
	m.classes = extend(m.classes, c.id)
	if m.classes[c.id] == nil {
		m.classes[c.id] = &classState{}
	}
	return m.classes[c.id]
}

// initialized returns c's state if its statics may be used, or else nil.
func (m *Machine) initialized(c *Class) *classState {
	if uint(c.id) < uint(len(m.classes)) {
		if state := m.classes[c.id]; state != nil && state.usable {
			return state
		}
	}
	return nil
}

func (c *Class) hasInitializer() bool {
	return len(c.Methods("<clinit>")) > 0 || c.Super != nil && c.Super.hasInitializer()
}

// Initialize runs the static initialisers of c and its superclasses, unless they have begun.
func (m *Machine) Initialize(c *Class) error {
	if m.initialized(c) != nil {
		return nil
	}
	state := m.stateOf(c)
	if state.failed {
		return exception.New("java.lang.NoClassDefFoundError", "Could not initialize class %s", c.Name)
	}
	state.usable, state.statics = true, make([]Value, c.statics)
	var err error
	if m.initializing++; c.User {
		err = m.runInitializers(c)
	} else {
		m.shared(func() { err = m.runInitializers(c) })
	}
	m.initializing--
	if err == nil {
		return nil
	}
	state.usable, state.failed = false, true
	if thrown := m.Catch(err); thrown == nil || thrown.Object.InstanceOf(m.Class("java.lang.Error")) {
		return err
	}
	return &exception.Error{Class: "java.lang.ExceptionInInitializerError", Cause: err}
}

func (m *Machine) constant(f *Field) Value {
	if chars, ok := f.Const.([]uint16); ok {
		return Ref(m.Intern(m.NewStringUTF16(chars)))
	}
	v, _ := f.Const.(Value)
	return v
}

func (m *Machine) runInitializers(c *Class) error {
	for _, f := range c.Fields {
		if f.Flags&Static != 0 {
			m.classes[c.id].statics[f.offset] = m.constant(f)
		}
	}
	if c.Super != nil {
		if err := m.Initialize(c.Super); err != nil {
			return err
		}
	}
	for _, initializer := range c.Methods("<clinit>") {
		if _, err := m.run(initializer, nil, nil, nil); err != nil {
			return err
		}
	}
	return nil
}

// GetStatic reads a static field, after initialising its class.
func (m *Machine) GetStatic(f *Field) (Value, error) {
	if err := m.Initialize(f.Class); err != nil {
		return Value{}, err
	}
	return m.classes[f.Class.id].statics[f.offset], nil
}

// SetStatic writes a static field, after initialising its class.
func (m *Machine) SetStatic(f *Field, v Value) error {
	if err := m.Initialize(f.Class); err != nil {
		return err
	}
	m.classes[f.Class.id].statics[f.offset] = v
	return nil
}

// Static reads a static field by name, such as an enum constant.
func (m *Machine) Static(class, field string) (Value, error) {
	return m.GetStatic(m.Class(class).Field(field))
}

// Mirror returns c's java.lang.Class object, or nil for nil.
func (m *Machine) Mirror(c *Class) *Object {
	if c == nil {
		return nil
	}
	state := m.stateOf(c)
	if state.mirror == nil {
		m.shared(func() { state.mirror = m.Alloc(m.Class("java.lang.Class")) })
		state.mirror.SetData(c)
	}
	return state.mirror
}

// Mirrored returns the class that a java.lang.Class object stands for.
func (o *Object) Mirrored() *Class { return o.Data().(*Class) }
