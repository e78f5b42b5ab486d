package writable_test

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/mrplay/mrplay/engine/writable"
)

func serialize(w writable.Writable) []byte {
	var out writable.Output
	_ = w.Write(&out) // Hadoop's own classes cannot fail
	return out.Data
}

// The values here and in TestGrowth were printed by Hadoop 2.7.3.
func TestBytesHashAndText(t *testing.T) {
	for _, test := range []struct {
		object writable.Writable
		bytes  string
		hash   int32
		text   string
	}{
		{writable.NewText(""), "00", 1, ""},
		{writable.NewText("hadoop"), "066861646f6f70", -337361050, "hadoop"},
		{writable.NewText("大数据"), "09e5a4a7e695b0e68dae", 1706320301, "大数据"},
		{writable.NewBytes([]byte{0, 0x7f, 0xff}, 3), "00000003007fff", 33727, "00 7f ff"},
		{new(writable.Byte(-2)), "fe", -2, "-2"},
		{new(writable.Short(-300)), "fed4", -300, "-300"},
		{new(writable.Int(-70000)), "fffeee90", -70000, "-70000"},
		{new(writable.Long(1<<40 + 5)), "0000010000000005", 5, "1099511627781"},
		{new(writable.VInt(127)), "7f", 127, "127"},
		{new(writable.VInt(128)), "8f80", 128, "128"},
		{new(writable.VInt(-112)), "90", -112, "-112"},
		{new(writable.VInt(-113)), "8770", -113, "-113"},
		{new(writable.VInt(65536)), "8d010000", 65536, "65536"},
		{new(writable.VInt(-2147483648)), "847fffffff", -2147483648, "-2147483648"},
		{new(writable.VLong(9223372036854775807)), "887fffffffffffffff", -1, "9223372036854775807"},
		{new(writable.VLong(-9223372036854775808)), "807fffffffffffffff", 0, "-9223372036854775808"},
		{new(writable.Float(0.1)), "3dcccccd", 1036831949, "0.1"},
		{new(writable.Float(-1.0e10)), "d01502f9", -803929351, "-1.0E10"},
		{new(writable.Double(1.0)), "3ff0000000000000", 0, "1.0"},
		{new(writable.Double(0.1)), "3fb999999999999a", -1717986918, "0.1"},
		{new(writable.Double(1.0e7)), "416312d000000000", 0, "1.0E7"},
		{new(writable.Double(-1.5e-4)), "bf23a92a30553261", 810889825, "-1.5E-4"},
		{new(writable.Double(math.NaN())), "7ff8000000000000", 0, "NaN"},
		{new(writable.Boolean(true)), "01", 0, "true"},
		{new(writable.Boolean(false)), "00", 1, "false"},
		{new(writable.Null), "", 0, "(null)"},
	} {
		hash, _ := test.object.HashCode()
		text, _ := test.object.AppendText(nil)
		if data := hex.EncodeToString(serialize(test.object)); data != test.bytes || hash != test.hash || string(text) != test.text {
			t.Errorf("%s: got %s, %d, %q; want %s, %d, %q", test.object.Class().Name, data, hash, text, test.bytes, test.hash, test.text)
		}
	}
}

func TestGrowth(t *testing.T) {
	var set, appended writable.Text
	var blob writable.Bytes
	for i, step := range []struct {
		do       func()
		object   interface{ Array() []byte }
		capacity int
	}{
		{func() { set.SetString("a") }, &set, 1},
		{func() { set.SetString("beaver and otter") }, &set, 17},
		{func() { set.SetString("大数据") }, &set, 15},
		{func() { appended.Append([]byte("beaver")) }, &appended, 6},
		{func() { appended.Append([]byte("s")) }, &appended, 12},
		{func() { appended.Append([]byte("abcdefghijklmnop")) }, &appended, 23},
		{func() { blob.Set(make([]byte, 5)) }, &blob, 7},
		{func() { blob.Set(make([]byte, 7)) }, &blob, 7},
		{func() { blob.Set(make([]byte, 8)) }, &blob, 12},
		{func() { blob.Set(make([]byte, 2)) }, &blob, 12},
	} {
		if step.do(); len(step.object.Array()) != step.capacity {
			t.Errorf("step %d: capacity %d, want %d", i, len(step.object.Array()), step.capacity)
		}
	}
}

func TestAnArrayThatWasHandedOutIsNotReplacedInPlace(t *testing.T) {
	text := writable.NewText("beaver")
	kept := text.Array()
	if text.SetString("otter"); string(kept) != "beaver" {
		t.Errorf("the old array became %q", kept)
	}
}

// ordered is an object with a Go value that sorts as it should.
type ordered struct {
	object writable.Writable
	number int64
	text   string
}

func generators() map[string]*rapid.Generator[ordered] {
	number := func(bits int, object func(int64) writable.Writable) *rapid.Generator[ordered] {
		return rapid.Map(rapid.Int64Range(math.MinInt64>>(64-bits), math.MaxInt64>>(64-bits)),
			func(n int64) ordered { return ordered{object: object(n), number: n} })
	}
	content := func(object func([]byte) writable.Writable) *rapid.Generator[ordered] {
		return rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]byte{0, 'a', 0xff}), 0, 200),
			func(p []byte) ordered { return ordered{object: object(p), text: string(p)} })
	}
	return map[string]*rapid.Generator[ordered]{
		"Byte":   number(8, func(n int64) writable.Writable { return new(writable.Byte(n)) }),
		"Short":  number(16, func(n int64) writable.Writable { return new(writable.Short(n)) }),
		"Int":    number(32, func(n int64) writable.Writable { return new(writable.Int(n)) }),
		"Long":   number(64, func(n int64) writable.Writable { return new(writable.Long(n)) }),
		"VInt":   number(32, func(n int64) writable.Writable { return new(writable.VInt(n)) }),
		"VLong":  number(64, func(n int64) writable.Writable { return new(writable.VLong(n)) }),
		"Float":  number(20, func(n int64) writable.Writable { return new(writable.Float(n) / 8) }),
		"Double": number(50, func(n int64) writable.Writable { return new(writable.Double(n) / 8) }),
		"Text":   content(func(p []byte) writable.Writable { return writable.NewText(string(p)) }),
		"Bytes":  content(func(p []byte) writable.Writable { return writable.NewBytes(p, len(p)) }),
	}
}

func TestRoundTripAndOrder(t *testing.T) {
	for name, objects := range generators() {
		for seed := range 200 {
			a, b := objects.Example(2*seed), objects.Example(2*seed+1)
			class, x, y := a.object.Class(), serialize(a.object), serialize(b.object)
			want := cmp.Or(cmp.Compare(a.number, b.number), cmp.Compare(a.text, b.text))
			if got, _ := class.Comparator.Compare(x, y); cmp.Compare(got, 0) != want {
				t.Fatalf("%s: %x against %x gave %d, want the sign of %d", name, x, y, got, want)
			}
			if ranker, ok := class.Comparator.(writable.Ranker); ok && ranker.Rank(x) < ranker.Rank(y) && want >= 0 {
				t.Fatalf("%s: %x has a lower rank than %x, but is not earlier", name, x, y)
			}
			in := writable.Input{Data: append(bytes.Clone(x), 42)}
			if err := b.object.ReadFields(&in); err != nil || !bytes.Equal(serialize(b.object), x) || len(in.Data) != 1 {
				t.Fatalf("%s: read %x back as %x, leaving %x: %v", name, x, serialize(b.object), in.Data, err)
			}
			if _, err := class.Decode(x[:len(x)-1]); err == nil || err.Error() != "java.io.EOFException" {
				t.Fatalf("%s: a cut object gave %v", name, err)
			}
		}
	}
}

func TestCast(t *testing.T) {
	const want = "java.lang.ClassCastException: org.apache.hadoop.io.LongWritable cannot be cast to org.apache.hadoop.io.Text"
	if _, err := writable.Cast[*writable.Text](new(writable.Long)); err == nil || err.Error() != want {
		t.Error(err)
	}
}
