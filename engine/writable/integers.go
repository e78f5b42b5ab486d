package writable

import (
	"cmp"
	"strconv"
)

// The classes of the integers.
var (
	ByteClass  = newClass[Byte]("ByteWritable", fixedOrder{})
	ShortClass = newClass[Short]("ShortWritable", fixedOrder{})
	IntClass   = newClass[Int]("IntWritable", fixedOrder{})
	LongClass  = newClass[Long]("LongWritable", fixedOrder{})
	VIntClass  = newClass[VInt]("VIntWritable", variableOrder{})
	VLongClass = newClass[VLong]("VLongWritable", variableOrder{})
)

// The integers. Each one's hash code is its low 32 bits, which for Long is not what java.lang.Long gives.
type (
	Byte  int8
	Short int16
	Int   int32
	Long  int64
	VInt  int32
	VLong int64
)

func (*Byte) Class() *Class                           { return ByteClass }
func (n *Byte) Write(out *Output) error               { out.Byte(byte(*n)); return nil }
func (n *Byte) ReadFields(in *Input) error            { v, err := in.Byte(); *n = Byte(v); return err }
func (n *Byte) HashCode() (int32, error)              { return int32(*n), nil }
func (n *Byte) AppendText(dst []byte) ([]byte, error) { return appendInt(dst, int64(*n)) }

func (*Short) Class() *Class                           { return ShortClass }
func (n *Short) Write(out *Output) error               { out.Short(int16(*n)); return nil }
func (n *Short) ReadFields(in *Input) error            { v, err := in.Short(); *n = Short(v); return err }
func (n *Short) HashCode() (int32, error)              { return int32(*n), nil }
func (n *Short) AppendText(dst []byte) ([]byte, error) { return appendInt(dst, int64(*n)) }

func (*Int) Class() *Class                           { return IntClass }
func (n *Int) Write(out *Output) error               { out.Int(int32(*n)); return nil }
func (n *Int) ReadFields(in *Input) error            { v, err := in.Int(); *n = Int(v); return err }
func (n *Int) HashCode() (int32, error)              { return int32(*n), nil }
func (n *Int) AppendText(dst []byte) ([]byte, error) { return appendInt(dst, int64(*n)) }

func (*Long) Class() *Class                           { return LongClass }
func (n *Long) Write(out *Output) error               { out.Long(int64(*n)); return nil }
func (n *Long) ReadFields(in *Input) error            { v, err := in.Long(); *n = Long(v); return err }
func (n *Long) HashCode() (int32, error)              { return int32(*n), nil }
func (n *Long) AppendText(dst []byte) ([]byte, error) { return appendInt(dst, int64(*n)) }

func (*VInt) Class() *Class                           { return VIntClass }
func (n *VInt) Write(out *Output) error               { out.VLong(int64(*n)); return nil }
func (n *VInt) ReadFields(in *Input) error            { v, err := in.VInt(); *n = VInt(v); return err }
func (n *VInt) HashCode() (int32, error)              { return int32(*n), nil }
func (n *VInt) AppendText(dst []byte) ([]byte, error) { return appendInt(dst, int64(*n)) }

func (*VLong) Class() *Class                           { return VLongClass }
func (n *VLong) Write(out *Output) error               { out.VLong(int64(*n)); return nil }
func (n *VLong) ReadFields(in *Input) error            { v, err := in.VLong(); *n = VLong(v); return err }
func (n *VLong) HashCode() (int32, error)              { return int32(*n), nil }
func (n *VLong) AppendText(dst []byte) ([]byte, error) { return appendInt(dst, int64(*n)) }

func appendInt(dst []byte, n int64) ([]byte, error) { return strconv.AppendInt(dst, n, 10), nil }

const signBit = 1 << 63

// fixedOrder orders big-endian signed integers of one length.
type fixedOrder struct{}

func (o fixedOrder) Compare(a, b []byte) (int, error) { return cmp.Compare(o.Rank(a), o.Rank(b)), nil }

func (fixedOrder) Rank(key []byte) uint64 { return RankBytes(key) ^ signBit }

type variableOrder struct{}

func (o variableOrder) Compare(a, b []byte) (int, error) {
	return cmp.Compare(o.Rank(a), o.Rank(b)), nil
}

func (variableOrder) Rank(key []byte) uint64 {
	n, _ := (&Input{Data: key}).VLong() // VLong wrote it
	return uint64(n) ^ signBit
}
