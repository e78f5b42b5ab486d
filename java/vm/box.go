package vm

// Box returns a primitive's box, from the caches that valueOf uses.
func (m *Machine) Box(k Kind, v Value) *Object {
	if uint64(v.N+128) > 255 || k.isFloating() {
		return m.newBox(k, v)
	}
	cache := m.boxes[k]
	if cache == nil {
		cache = new([256]*Object)
		m.boxes[k] = cache
	}
	o := &cache[uint8(v.N)]
	if *o == nil {
		m.shared(func() { *o = m.newBox(k, v) })
	}
	return *o
}

func (m *Machine) newBox(k Kind, v Value) *Object {
	c := m.Program.boxClasses[k]
	if c == nil {
		c = m.Class(kinds[k].box)
	}
	box := m.allocPlain(c, headerSize+wordSize)
	*box.primAt(headerSize) = v.N
	return box
}

// Unbox returns the primitive in a box. Its kind is the class's Boxes.
func (o *Object) Unbox() Value {
	if o.Class().Boxes == KindVoid {
		panic("not a box")
	}
	return Value{N: *o.primAt(headerSize)}
}

// Equals is Objects.equals, but that it asks equals even of one object and itself.
// Strings and boxes need no call.
func (m *Machine) Equals(a, b *Object) (bool, error) {
	switch {
	case a == nil:
		return b == nil, nil
	case a.class.isString:
		return a.StringEquals(b), nil
	case a.class.Boxes != KindVoid && !a.class.Boxes.isFloating():
		return b != nil && a.class == b.class && a.Unbox().N == b.Unbox().N, nil
	}
	v, err := m.Invoke(a, "equals(java.lang.Object)", Ref(b))
	return v.Bool(), err
}

// HashCode is Objects.hashCode. Strings and Integers need no call.
func (m *Machine) HashCode(o *Object) (int32, error) {
	switch {
	case o == nil:
		return 0, nil
	case o.class.isString:
		return o.StringHash(), nil
	case o.class.Boxes == KindInt:
		return o.Unbox().Int32(), nil
	}
	v, err := m.Invoke(o, "hashCode()")
	return v.Int32(), err
}

// Compare is ((Comparable) a).compareTo(b). Strings, Integers and Longs need no call.
func (m *Machine) Compare(a, b *Object) (int, error) {
	c := a.Class()
	if b != nil && c == b.class {
		if c.isString {
			return a.StringCompare(b), nil
		}
		if c.Boxes == KindInt || c.Boxes == KindLong {
			x, y := a.Unbox().N, b.Unbox().N
			return int(bit(x > y) - bit(x < y)), nil
		}
	}
	if err := CheckCast(a, m.Class("java.lang.Comparable")); err != nil {
		return 0, err
	}
	v, err := m.Invoke(a, "compareTo(java.lang.Object)", Ref(b))
	return v.Int(), err
}
