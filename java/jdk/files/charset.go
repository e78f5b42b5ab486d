package files

import (
	"github.com/mrplay/mrplay/engine/javatext"
	"github.com/mrplay/mrplay/java/jdk/charset"
	"github.com/mrplay/mrplay/java/vm"
)

const charsetClass = "java.nio.charset.Charset"

// charsetObjects holds a run's one object for each charset, by every name that the program has used for it.
type charsetObjects map[string]*vm.Object

func findCharset(m *vm.Machine, name string) (*vm.Object, error) {
	objects := vm.State[charsetObjects](m)
	if o := (*objects)[name]; o != nil {
		return o, nil
	}
	found, err := charset.Find(name)
	if found == nil {
		return nil, err
	}
	if *objects == nil {
		*objects = charsetObjects{}
	}
	o := (*objects)[found.Name]
	if o == nil {
		o = m.Alloc(m.Class(charsetClass))
		o.SetData(found)
	}
	(*objects)[name], (*objects)[found.Name] = o, o
	return o, nil
}

func charsetOf(v vm.Value) *charset.Charset { return v.R.Data().(*charset.Charset) }

func decode(m *vm.Machine, coder *charset.Coder, a []vm.Value, final bool) (vm.Value, error) {
	bytes, err := bytesOf(a)
	if err != nil {
		return vm.Value{}, err
	}
	if coder.KeepsASCII() && javatext.IsASCII(bytes) {
		return vm.Ref(m.NewStringUTF8(bytes)), nil
	}
	chars, err := coder.Decode(nil, bytes, final)
	return vm.Ref(m.NewStringUTF16(chars)), err
}

func encode(m *vm.Machine, coder *charset.Coder, text *vm.Object, final bool) (vm.Value, error) {
	if ascii, ok := text.ASCII(); ok && coder.KeepsASCII() {
		return vm.Ref(vm.WrapArray(m, []byte(ascii))), nil
	}
	bytes, err := coder.Encode(make([]byte, 0, 3*text.Len()), text.UTF16(), final)
	return vm.Ref(vm.WrapArray(m, bytes)), err
}

func declareCharset(c *vm.Natives) {
	c.HoldsData()
	c.Method("private static Charset find(String name)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		o, err := findCharset(m, a[0].Str())
		return vm.Ref(o), err
	})
	c.Method("public String name()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) { return m.Str(charsetOf(a[0]).Name), nil })
	c.Method("String historicalName()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return m.Str(charsetOf(a[0]).Historical), nil
	})
	c.Method("String decodeBytes(byte[] b, int off, int len)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return decode(m, &charset.Coder{Charset: charsetOf(a[0])}, a[1:], true)
	})
	c.Method("byte[] encodeString(String s)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return encode(m, &charset.Coder{Charset: charsetOf(a[0])}, a[1].R, true)
	})
}

func coderOf(v vm.Value) *charset.Coder { return v.R.Data().(*charset.Coder) }

func declareCoder(c *vm.Natives) {
	vm.Holds[charset.Coder](c)
	c.Method("private void start(Charset charset, boolean strict)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		coder := coderOf(a[0])
		if coder.Charset = charsetOf(a[1]); a[2].Bool() {
			coder.Malformed, coder.Unmappable = charset.Report, charset.Report
		}
		return vm.Value{}, nil
	})
	c.Method("void setAction(boolean malformed, int action)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		if coder, action := coderOf(a[0]), charset.Action(a[2].Int()); a[1].Bool() {
			coder.Malformed = action
		} else {
			coder.Unmappable = action
		}
		return vm.Value{}, nil
	})
	c.Method("void restart()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		coderOf(a[0]).Reset()
		return vm.Value{}, nil
	})
}

func declareDecoder(c *vm.Natives) {
	c.Method("String feed(byte[] b, int off, int len, boolean last) throws CharacterCodingException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return decode(m, coderOf(a[0]), a[1:], a[4].Bool())
	})
}

func declareEncoder(c *vm.Natives) {
	c.Method("byte[] feed(String s, boolean last) throws CharacterCodingException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return encode(m, coderOf(a[0]), a[1].R, a[2].Bool())
	})
}
