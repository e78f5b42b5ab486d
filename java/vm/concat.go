package vm

// ToString is String.valueOf(Object). It returns nil only if the object's toString does.
func (m *Machine) ToString(o *Object) (*Object, error) {
	switch {
	case o == nil:
		return m.NewString("null"), nil
	case o.class.isString:
		return o, nil
	}
	v, err := m.Invoke(o, "toString()")
	return v.R, err
}

// PrimitiveToString is String.valueOf for a primitive.
func (m *Machine) PrimitiveToString(k Kind, v Value) *Object {
	b := m.TakeBuilder()
	b.AppendPrimitive(k, v)
	if k == KindBoolean {
		return m.Intern(m.FinishBuilder(b))
	}
	return m.FinishBuilder(b)
}

// Append is StringBuilder.append(Object).
func (m *Machine) Append(b *Builder, o *Object) (err error) {
	if o.IsString() && !b.wide && !o.str().wide && len(b.ascii)+int(o.length) <= cap(b.ascii) {
		b.ascii = append(b.ascii, o.str().ascii()...)
		return nil
	}
	if o != nil && !o.class.isString {
		if k := o.class.Boxes; k != KindVoid {
			b.AppendPrimitive(k, o.Unbox())
			return nil
		}
		if o, err = m.ToString(o); err != nil {
			return err
		}
	}
	if o != nil {
		if err = m.MakeRoom(b, int(o.length)); err != nil {
			return err
		}
	}
	b.AppendString(o)
	return nil
}

// MakeRoom returns OutOfMemoryError unless a builder may take that many more chars.
func (m *Machine) MakeRoom(b *Builder, chars int) error {
	if b.wide && len(b.chars)+chars <= cap(b.chars) || !b.wide && len(b.ascii)+chars <= cap(b.ascii) {
		return nil
	}
	if chars += b.Len(); chars > MaxLength {
		return outOfMemory()
	}
	return m.Reserve(bytesPerBuilderChar * chars)
}

// bytesPerBuilderChar covers UTF-16, once in the grown builder and once in the String to come.
const bytesPerBuilderChar = 4

// TakeBuilder lends an empty builder whose memory is reused. [Machine.FinishBuilder] gives it back;
// after an error it may just be dropped.
func (m *Machine) TakeBuilder() *Builder {
	b := m.spareBuilder
	if m.spareBuilder = nil; b == nil {
		return new(Builder)
	}
	return b
}

// maxSpareBuilder is the most chars that a builder may have held and still be reused.
const maxSpareBuilder = 1 << 20

// FinishBuilder returns the text of a builder from [Machine.TakeBuilder], which must not be used again.
func (m *Machine) FinishBuilder(b *Builder) *Object {
	s := b.Build(m)
	if b.Len() <= maxSpareBuilder {
		b.Reset()
		m.spareBuilder = b
	}
	return s
}

// concat joins the parts of the frame at base.
func (m *Machine) concat(parts []concatPart, base int) (*Object, error) {
	b := m.TakeBuilder()
	for _, part := range parts {
		v := m.stack[base+int(part.reg)/valueSize]
		if part.literal >= 0 {
			v.R = m.literal(part.literal)
		}
		if part.kind != KindRef {
			b.AppendPrimitive(part.kind, v)
		} else if err := m.Append(b, v.R); err != nil {
			return nil, err
		}
	}
	return m.FinishBuilder(b), nil
}
