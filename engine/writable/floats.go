package writable

import (
	"encoding/binary"
	"math"

	"github.com/mrplay/mrplay/engine/javatext"
)

// The classes of the floating-point numbers.
var (
	FloatClass  = newClass[Float]("FloatWritable", floatOrder{})
	DoubleClass = newClass[Double]("DoubleWritable", floatOrder{})
)

// The floating-point numbers. Each one's hash code is its low 32 bits, so that of 1.0 or -1.5 as a Double is 0.
type (
	Float  float32
	Double float64
)

func (*Float) Class() *Class              { return FloatClass }
func (f *Float) Write(out *Output) error  { out.Int(f.bits()); return nil }
func (f *Float) HashCode() (int32, error) { return f.bits(), nil }

func (f *Float) ReadFields(in *Input) error {
	bits, err := in.Int()
	*f = Float(math.Float32frombits(uint32(bits)))
	return err
}

func (f *Float) AppendText(dst []byte) ([]byte, error) {
	return javatext.AppendFloat(dst, float32(*f)), nil
}

// bits is Java's floatToIntBits, which has one NaN.
func (f *Float) bits() int32 {
	if math.IsNaN(float64(*f)) {
		return 0x7fc00000
	}
	return int32(math.Float32bits(float32(*f)))
}

func (*Double) Class() *Class              { return DoubleClass }
func (d *Double) Write(out *Output) error  { out.Long(d.bits()); return nil }
func (d *Double) HashCode() (int32, error) { return int32(d.bits()), nil }

func (d *Double) ReadFields(in *Input) error {
	bits, err := in.Long()
	*d = Double(math.Float64frombits(uint64(bits)))
	return err
}

func (d *Double) AppendText(dst []byte) ([]byte, error) {
	return javatext.AppendDouble(dst, float64(*d)), nil
}

func (d *Double) bits() int64 {
	if math.IsNaN(float64(*d)) {
		return 0x7ff8000000000000
	}
	return int64(math.Float64bits(float64(*d)))
}

// CompareFloats is Hadoop's order: 0.0 ties with -0.0, and anything involving NaN is greater.
func CompareFloats(a, b float64) int {
	switch {
	case a < b:
		return -1
	case a == b:
		return 0
	}
	return 1
}

type floatOrder struct{}

func (floatOrder) Compare(a, b []byte) (int, error) {
	return CompareFloats(decodeFloat(a), decodeFloat(b)), nil
}

func decodeFloat(key []byte) float64 {
	if len(key) == 4 {
		return float64(math.Float32frombits(binary.BigEndian.Uint32(key)))
	}
	return math.Float64frombits(binary.BigEndian.Uint64(key))
}
