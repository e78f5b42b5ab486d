package hadoop

import (
	"encoding/binary"
	"math"
	"strings"

	"github.com/mrplay/mrplay/engine/javatext"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/java/vm"
)

// serializer calls a class's write or readFields. Where that only moves fields, it makes the moves
// itself, and hands over to the interpreter at the first that is watched, unusual or about to fail.
type serializer struct {
	method *vm.Method
	calls  int     // that the interpreter has run whole
	fields []field // empty unless it is known only to move
	end    vm.Move
}

// callsBeforeLearning leaves time for the method's own calls to be linked.
const callsBeforeLearning = 8

type field struct {
	vm.Move
	form form
}

// form is how a field is serialized.
type form uint8

const (
	unknownForm form = iota
	intForm
	longForm
	doubleForm
	utfForm    // writeUTF
	stringForm // Text.writeString
	nestedForm // one of the engine's values
)

var forms = map[string]form{
	"DataOutputBuffer.writeInt": intForm, "DataInputBuffer.readInt": intForm,
	"DataOutputBuffer.writeLong": longForm, "DataInputBuffer.readLong": longForm,
	"DataOutputBuffer.writeDouble": doubleForm, "DataInputBuffer.readDouble": doubleForm,
	"DataOutputBuffer.writeUTF": utfForm, "DataInputBuffer.readUTF": utfForm,
	"Text.writeString": stringForm, "Text.readString": stringForm,
}

// call runs the method on an object, with a buffer that holds out or else in.
func (s *serializer) call(m *vm.Machine, o, buffer *vm.Object, out *writable.Output, in *writable.Input) error {
	if len(s.fields) == 0 || !m.MayMove(s.method) {
		_, err := m.CallOn(s.method, o, vm.Ref(buffer))
		if s.calls++; s.calls == callsBeforeLearning && err == nil {
			s.learn()
		}
		return err
	}
	for i := range s.fields {
		f, first := &s.fields[i], buffer
		if f.Nested {
			first = *o.RefAt(f.Field)
		}
		if m.IsDue(&f.Move) || !f.Calls(first) || out != nil && !writeField(m, f, o, out) || in != nil && !readField(m, f, o, in) {
			return m.CallFrom(s.method, &f.Move, o, buffer)
		}
	}
	if m.IsDue(&s.end) {
		return m.CallFrom(s.method, &s.end, o, buffer)
	}
	m.Count(&s.end)
	return nil
}

func (s *serializer) learn() {
	for _, move := range s.method.Moves() {
		switch native := move.Native(); {
		case native == nil:
			s.end = move
		case move.Nested && native.Name == s.method.Name:
			s.fields = append(s.fields, field{move, nestedForm})
		default:
			s.fields = append(s.fields, field{move, forms[strings.TrimPrefix(native.Class.Name, ioPackage)+"."+native.Name]})
		}
	}
}

// shortString is less than the length from which a string's size takes another byte.
const shortString = math.MaxInt8

// writeField and readField make one move, or return false having done nothing.
func writeField(m *vm.Machine, f *field, o *vm.Object, out *writable.Output) bool {
	switch f.form {
	case intForm:
		out.Int(int32(*o.PrimAt(f.Field)))
	case longForm:
		out.Long(*o.PrimAt(f.Field))
	case doubleForm:
		value := writable.Double(vm.Long(*o.PrimAt(f.Field)).Double())
		_ = value.Write(out) // the engine's values cannot fail
	case utfForm, stringForm:
		s := *o.RefAt(f.Field)
		if s == nil || s.Len() > shortString {
			return false
		}
		text, isASCII := s.ASCII()
		if !isASCII || strings.IndexByte(text, 0) >= 0 {
			return false
		}
		if f.form == utfForm {
			out.Byte(0)
		}
		out.Data = append(append(out.Data, byte(len(text))), text...)
	case nestedForm:
		value := valueIn(*o.RefAt(f.Field))
		if value == nil {
			return false
		}
		_ = value.Write(out)
	default:
		return false
	}
	m.Count(&f.Move)
	return true
}

func readField(m *vm.Machine, f *field, o *vm.Object, in *writable.Input) bool {
	switch unread := in.Data; {
	case f.form == intForm && len(unread) >= 4:
		*o.PrimAt(f.Field), in.Data = int64(int32(binary.BigEndian.Uint32(unread))), unread[4:]
	case (f.form == longForm || f.form == doubleForm) && len(unread) >= 8:
		*o.PrimAt(f.Field), _ = in.Long()
	case f.form == utfForm && len(unread) > 1 && unread[0] == 0:
		return readShortString(m, f, o, in, unread[1:])
	case f.form == stringForm && len(unread) > 0:
		return readShortString(m, f, o, in, unread)
	case f.form == nestedForm:
		if value := valueIn(*o.RefAt(f.Field)); value == nil || value.ReadFields(in) != nil {
			in.Data = unread
			return false
		}
	default:
		return false
	}
	m.Count(&f.Move)
	return true
}

// readShortString reads ASCII that follows its size in one byte.
func readShortString(m *vm.Machine, f *field, o *vm.Object, in *writable.Input, sized []byte) bool {
	end := 1 + int(sized[0])
	if sized[0] > shortString || end > len(sized) || !javatext.IsASCII(sized[1:end]) {
		return false
	}
	m.Count(&f.Move)
	*o.RefAt(f.Field), in.Data = m.NewStringASCII(sized[1:end]), sized[end:]
	return true
}
