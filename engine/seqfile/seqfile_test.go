package seqfile_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/seqfile"
	"github.com/mrplay/mrplay/engine/writable"
)

func headers() []seqfile.Header {
	all := []seqfile.Header{{}, {Codec: codec.Default.Class}, {Codec: codec.Gzip.Class, Blocks: true}, {Codec: codec.Bzip2.Class, Blocks: true}}
	for i := range all {
		all[i].KeyClass, all[i].ValueClass = writable.IntClass.Name, writable.BytesClass.Name
		all[i].Metadata = [][2]string{{"made by", "a test"}}
		all[i].SetSync(rand.New(rand.NewPCG(1, 1)))
	}
	return all
}

func valueOf(key int) []byte { return []byte(strings.Repeat("v", key*7%200)) }

// write returns a file whose keys count from 0, and the writer's position before each record.
func write(t testing.TB, header seqfile.Header, records int) (data []byte, positions []int64) {
	var file bytes.Buffer
	w, err := seqfile.NewWriter(&file, header)
	if err != nil {
		t.Fatal(err)
	}
	w.BlockSize = 3000
	for key := range records {
		positions = append(positions, w.Position())
		err = errors.Join(err, w.Append(new(writable.Int(key)), writable.NewBytes(valueOf(key), len(valueOf(key)))))
	}
	if err = errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes(), positions
}

func open(t *testing.T, data []byte) *seqfile.Reader {
	r, err := seqfile.NewReader(bytes.NewReader(data), "f")
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// next returns the next key, or -1 at the end.
func next(t *testing.T, r *seqfile.Reader) int {
	key, value, err := r.Next()
	if errors.Is(err, io.EOF) {
		return -1
	} else if err != nil {
		t.Fatal(err)
	}
	n, _ := (&writable.Input{Data: key}).Int()
	if !bytes.Equal(value[4:], valueOf(int(n))) {
		t.Fatalf("key %d has the value %q", n, value)
	}
	return int(n)
}

func TestReadSeekAndSync(t *testing.T) {
	const records = 200
	for _, header := range headers() {
		data, positions := write(t, header, records)
		r := open(t, data)
		if !slices.Equal(r.Metadata, header.Metadata) || r.Codec != header.Codec || r.Blocks != header.Blocks {
			t.Errorf("read the header %v as %v", header, r.Header)
		}
		var marked []int // the keys that follow a marker
		for want := range records {
			if key := next(t, r); key != want {
				t.Fatalf("%v: got key %d, want %d", header, key, want)
			} else if r.SyncSeen() {
				marked = append(marked, key)
			}
		}
		if next(t, r) != -1 || len(marked) < 2 {
			t.Fatalf("%v: too many records, or too few markers: %v", header, marked)
		}
		for i, key := range marked {
			following := append(marked, -1)[i+1]
			if err := r.SyncTo(positions[key]); err != nil || next(t, r) != key {
				t.Errorf("%v: sync at the marker of %d: %v", header, key, err)
			}
			if err := r.SyncTo(positions[key] + 1); err != nil || next(t, r) != following {
				t.Errorf("%v: sync past the marker of %d: %v", header, key, err)
			}
			if err := r.SeekTo(positions[key]); err != nil || next(t, r) != key {
				t.Errorf("%v: seek to %d: %v", header, key, err)
			}
		}
	}
}

// readAll returns the error that ends a file, which is nil at a clean end.
func readAll(data []byte) error {
	r, err := seqfile.NewReader(bytes.NewReader(data), "f")
	for err == nil {
		_, _, err = r.Next()
	}
	if errors.Is(err, io.EOF) {
		return r.SyncTo(int64(len(data) / 2))
	}
	return err
}

func TestDamage(t *testing.T) {
	plain, at := write(t, headers()[0], 40)
	blocks, _ := write(t, headers()[2], 40)
	patched := func(data []byte, at int64, with string) []byte {
		return slices.Concat(data[:at], []byte(with), data[int(at)+len(with):])
	}
	const eof, corrupt = "java.io.EOFException", "java.io.IOException: File is corrupt!"
	for name, test := range map[string]struct {
		data []byte
		want string
	}{
		"empty":         {nil, eof},
		"text":          {[]byte("hello"), "java.io.IOException: f not a SequenceFile"},
		"cut header":    {plain[:30], eof},
		"cut record":    {plain[:len(plain)-1], eof},
		"cut block":     {blocks[:len(blocks)-1], eof},
		"huge length":   {patched(plain, at[0], "\x7f\xff\xff\xff"), eof},
		"key too long":  {patched(plain, at[0]+4, "\x7f"), corrupt},
		"wrong marker":  {patched(plain, at[0]-1, "?"), corrupt},
		"unknown codec": {bytes.Replace(blocks, []byte("Gzip"), []byte("Lzop"), 1), "java.lang.IllegalArgumentException: Unknown codec: org.apache.hadoop.io.compress.LzopCodec"},
	} {
		if err := readAll(test.data); fmt.Sprint(err) != test.want {
			t.Errorf("%s: got %v, want %s", name, err, test.want)
		}
	}
}

func TestWrongClass(t *testing.T) {
	w, _ := seqfile.NewWriter(io.Discard, headers()[0])
	const want = "java.io.IOException: wrong key class: org.apache.hadoop.io.Text is not class org.apache.hadoop.io.IntWritable"
	if err := w.Append(new(writable.Text), new(writable.Bytes)); fmt.Sprint(err) != want {
		t.Error(err)
	}
}

// Whatever a file holds, reading it ends, and fails only with an exception of Java's.
func FuzzReader(f *testing.F) {
	for _, header := range headers() {
		data, _ := write(f, header, 5)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		err := readAll(data)
		if _, ok := errors.AsType[*exception.Error](err); err != nil && !ok && !exception.IsFatal(err) {
			t.Errorf("%T: %v", err, err)
		}
	})
}
