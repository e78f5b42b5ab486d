package writable

import "strconv"

// The classes of Boolean and Null.
var (
	BooleanClass = newClass[Boolean]("BooleanWritable", fixedOrder{})
	NullClass    = newClass[Null]("NullWritable", fixedOrder{})
)

// Boolean is BooleanWritable.
type Boolean bool

func (*Boolean) Class() *Class { return BooleanClass }

func (b *Boolean) Write(out *Output) error {
	hash, _ := b.HashCode()
	out.Byte(byte(1 - hash))
	return nil
}

func (b *Boolean) ReadFields(in *Input) error {
	v, err := in.Byte()
	*b = v != 0
	return err
}

// HashCode is 0 for true and 1 for false.
func (b *Boolean) HashCode() (int32, error) {
	if *b {
		return 0, nil
	}
	return 1, nil
}

func (b *Boolean) AppendText(dst []byte) ([]byte, error) {
	return strconv.AppendBool(dst, bool(*b)), nil
}

// Null is NullWritable: no bytes, and left out of text output.
type Null struct{}

func (*Null) Class() *Class                         { return NullClass }
func (*Null) Write(*Output) error                   { return nil }
func (*Null) ReadFields(*Input) error               { return nil }
func (*Null) HashCode() (int32, error)              { return 0, nil }
func (*Null) AppendText(dst []byte) ([]byte, error) { return append(dst, "(null)"...), nil }
