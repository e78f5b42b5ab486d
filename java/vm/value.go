package vm

import "math"

// Kind is a primitive type, or Reference for any other.
type Kind uint8

// The kinds.
const (
	KindVoid Kind = iota
	KindBoolean
	KindByte
	KindChar
	KindShort
	KindInt
	KindLong
	KindFloat
	KindDouble
	KindRef
)

var kinds = [...]struct {
	name, box string
	code      string // the letter in an array class's name
	size      int    // bytes in an array
}{
	KindVoid:    {"void", "java.lang.Void", "V", 0},
	KindBoolean: {"boolean", "java.lang.Boolean", "Z", 1},
	KindByte:    {"byte", "java.lang.Byte", "B", 1},
	KindChar:    {"char", "java.lang.Character", "C", 2},
	KindShort:   {"short", "java.lang.Short", "S", 2},
	KindInt:     {"int", "java.lang.Integer", "I", 4},
	KindLong:    {"long", "java.lang.Long", "J", 8},
	KindFloat:   {"float", "java.lang.Float", "F", 4},
	KindDouble:  {"double", "java.lang.Double", "D", 8},
	KindRef:     {"reference", "", "L", 8},
}

func (k Kind) String() string { return kinds[k].name }

// Box returns the binary name of a primitive kind's box.
func (k Kind) Box() string { return kinds[k].box }

// KindOf returns the kind of the named type.
func KindOf(typeName string) Kind {
	for k := KindVoid; k < KindRef; k++ {
		if kinds[k].name == typeName {
			return k
		}
	}
	return KindRef
}

func (k Kind) isFloating() bool { return k == KindFloat || k == KindDouble }

// Value is a register, an argument or a result. Its static type says which half counts; the other
// half is arbitrary. The zero Value is 0, false, null and the result of a void method.
type Value struct {
	N int64   // an integer, widened; 0 or 1; or the bits of a float64, which a float is widened to
	R *Object // nil for null
}

// Int returns an int, short, byte or char. It keeps the low 32 bits of n.
func Int[T ~int | ~int8 | ~int16 | ~uint16 | ~int32](n T) Value { return Value{N: int64(int32(n))} }

// Long returns a long.
func Long(n int64) Value { return Value{N: n} }

// Bool returns a boolean.
func Bool(b bool) Value { return Value{N: bit(b)} }

// Double returns a double.
func Double(f float64) Value { return Value{N: int64(math.Float64bits(f))} }

// Float returns a float.
func Float(f float32) Value { return Double(float64(f)) }

// Ref returns a reference, null for nil.
func Ref(o *Object) Value { return Value{R: o} }

// Int reads an int, short, byte or char.
func (v Value) Int() int { return int(v.N) }

// Int32 reads an int for arithmetic that must wrap as Java's does.
func (v Value) Int32() int32 { return int32(v.N) }

// Char reads a char.
func (v Value) Char() uint16 { return uint16(v.N) }

// Long reads a long or any narrower integer.
func (v Value) Long() int64 { return v.N }

// Bool reads a boolean.
func (v Value) Bool() bool { return v.N != 0 }

// Double reads a double or a float.
func (v Value) Double() float64 { return math.Float64frombits(uint64(v.N)) }

// Float reads a float.
func (v Value) Float() float32 { return float32(v.Double()) }

// Str reads a String, as [Object.Str] does.
func (v Value) Str() string { return v.R.Str() }

// Convert applies Java's cast between two primitive kinds.
func Convert(v Value, from, to Kind) Value {
	switch {
	case from.isFloating() && to == KindDouble:
		return v
	case from.isFloating() && to == KindFloat:
		return Float(v.Float())
	case to == KindDouble:
		return Double(float64(v.N))
	case to == KindFloat:
		return Float(float32(v.N))
	case from.isFloating() && to == KindLong:
		return Long(saturate(v.Double(), math.MinInt64, math.MaxInt64))
	case from.isFloating():
		v.N = saturate(v.Double(), math.MinInt32, math.MaxInt32)
	}
	switch to {
	case KindByte:
		return Int(int8(v.N))
	case KindChar:
		return Int(uint16(v.N))
	case KindShort:
		return Int(int16(v.N))
	case KindInt:
		return Int(int32(v.N))
	}
	return v
}

func saturate(f float64, lowest, highest int64) int64 {
	switch {
	case f != f:
		return 0
	case f <= float64(lowest):
		return lowest
	case f >= float64(highest):
		return highest
	}
	return int64(f)
}

// bit compiles to no branch.
func bit(b bool) int64 {
	var n int64
	if b {
		n = 1
	}
	return n
}
