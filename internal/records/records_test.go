package records_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/seqfile"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/internal/records"
)

func sequence(t *testing.T, keyClass, valueClass, key, value string) []byte {
	var file bytes.Buffer
	w, err := seqfile.NewWriter(&file, seqfile.Header{KeyClass: keyClass, ValueClass: valueClass, Codec: codec.Default.Class})
	if err = errors.Join(err, w.AppendRaw([]byte(key), []byte(value))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestPrint(t *testing.T) {
	var packed bytes.Buffer
	w := codec.Gzip.NewWriter(&packed)
	if _, err := io.WriteString(w, "unpacked\n"); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	text, blob, number := writable.TextClass.Name, writable.BytesClass.Name, writable.IntClass.Name
	for _, test := range []struct {
		name string
		data []byte
		want string
	}{
		{"empty", nil, ""},
		{"text", []byte("SEQUEL\r\n\xff"), "SEQUEL\r\n\xff"},
		{"part.gz", packed.Bytes(), "unpacked\n"},
		{"known", sequence(t, text, blob, "\x03中", "\x00\x00\x00\x02\x00\xff"), "中\t00 ff\n"},
		{"own and damaged", sequence(t, "shop.Sale", number, "ab", "\x01"), "61 62\t01\n"},
		{"long", sequence(t, number, "Own", "\xff\xff\xff\xff", strings.Repeat("a", 9000)), "-1\t61" + strings.Repeat(" 61", 8999) + "\n"},
	} {
		var got strings.Builder
		if err := records.Print(&got, bytes.NewReader(test.data), test.name); err != nil || got.String() != test.want {
			t.Errorf("%s: got %.80q, %v", test.name, got.String(), err)
		}
	}
}
