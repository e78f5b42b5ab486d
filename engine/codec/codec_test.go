package codec_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"io"
	"slices"
	"testing"

	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/exception"
)

// byHadoop is "one\ntwo\n" as Hadoop 2.7.3 compresses it.
func byHadoop(extension string) []byte {
	data, _ := hex.DecodeString(map[string]string{
		".gz":      "1f8b0800000000000000cbcf4be52a29cfe70200e60bba1208000000",
		".deflate": "789ccbcf4be52a29cfe702000d2f02b1",
		".bz2":     "425a6839314159265359a7142b77000002c180001002018480200030c006011c7a8dc5dc914e142429c50addc0",
	}[extension])
	return data
}

func TestReadsHadoopsStreamsAndItsOwnInARow(t *testing.T) {
	for _, c := range []*codec.Codec{codec.Gzip, codec.Default, codec.Deflate, codec.Bzip2} {
		file := bytes.NewBuffer(byHadoop(c.Extension))
		w := c.NewWriter(file)
		for _, text := range []string{"three\n", "", "four\n"} {
			w.Reset(file)
			if _, err := io.WriteString(w, text); err != nil || w.Close() != nil {
				t.Fatal(c.Class, err)
			}
		}
		if got, err := io.ReadAll(c.NewReader(file)); err != nil || string(got) != "one\ntwo\nthree\nfour\n" {
			t.Errorf("%s: got %q, %v", c.Class, got, err)
		}
	}
}

func TestErrorsAreHadoops(t *testing.T) {
	const early = "java.io.EOFException: Unexpected end of input stream"
	text := []byte("plain text, not packed\n")
	for _, test := range []struct {
		name string
		data []byte
		want string
	}{
		{"text.gz", text, "java.io.IOException: not a gzip file"},
		{"empty.gz", nil, early},
		{"cut.gz", byHadoop(".gz")[:16], early},
		{"padded.gz", slices.Concat(byHadoop(".gz"), make([]byte, 20)), "java.io.IOException: not a gzip file"},
		{"text.deflate", text, "java.io.IOException: incorrect header check"},
		{"empty.deflate", nil, early},
		{"cut.deflate", byHadoop(".deflate")[:10], early},
	} {
		if _, err := io.ReadAll(codec.ByPath(test.name).NewReader(bytes.NewReader(test.data))); fmt.Sprint(err) != test.want {
			t.Errorf("%s: got %v, want %s", test.name, err, test.want)
		}
	}
}

func TestBlocksOfDamagedFiles(t *testing.T) {
	whole := byHadoop(".bz2")
	for _, test := range []struct{ data, want string }{
		{"", `"" <nil>`},
		{"plain text, not packed\n", `"" <nil>`},
		{string(whole[:24]), `"" java.io.IOException: unexpected end of stream`},
		{string(whole) + "\x00\x00\x00", `"one\ntwo\n" <nil>`},
	} {
		got, err := io.ReadAll(codec.NewBlocks(bytes.NewReader([]byte(test.data)), 0, int64(len(test.data))))
		if got := fmt.Sprintf("%q %v", got, err); got != test.want {
			t.Errorf("%q: got %s, want %s", test.data, got, test.want)
		}
	}
}

func TestLookUp(t *testing.T) {
	if c, err := codec.ByClass("org.apache.hadoop.io.compress.BZip2Codec"); c != codec.Bzip2 || codec.ByPath("a.GZ") != nil {
		t.Error(c, err)
	}
	if _, err := codec.ByClass("Zip"); fmt.Sprint(err) != "java.lang.IllegalArgumentException: Compression codec Zip was not found." {
		t.Error(err)
	}
	if _, err := io.ReadAll(codec.ByPath("a.snappy").NewReader(bytes.NewReader(nil))); !exception.IsFatal(err) {
		t.Errorf("Snappy gave %v, and was not refused as unsupported", err)
	}
}
