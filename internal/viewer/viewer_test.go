package viewer_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/viewer"
)

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text)) // into memory
	_ = w.Close()
	return packed.String()
}

// hadoops returns a SequenceFile that Hadoop wrote.
func hadoops(t testing.TB) string {
	data, err := os.ReadFile("../../conformance/cases/wholefile-plain/expected/files/output/part-r-00000")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRead(t *testing.T) {
	type rows = [][]string
	sequence := hadoops(t)
	apples := []string{"file:/job/input/apples.txt", "14 B · braeburn↵fuji↵"}
	for _, test := range []struct {
		name, data string
		mode       view.Mode
		rows       rows // the first few
		total      int
		broken     bool
	}{
		{"empty", "", view.AsText, nil, 0, false},
		{"text", "a\tb\r\n\n你好\xff\x1b\u202e", view.AsText, rows{{"a\tb"}, {""}, {"你好\ufffd␛·"}}, 3, false},
		{"long", strings.Repeat("x", 5000) + "\nnext", view.AsText, rows{{strings.Repeat("x", 2000) + "…"}, {"next"}}, 2, false},
		{"long last", strings.Repeat("x", 4000), view.AsText, rows{{strings.Repeat("x", 2000) + "…"}}, 1, false},
		{"binary", "0123456789abcde\x00\xffz", view.AsHex, rows{{"30 31 32 33 34 35 36 37 38 39 61 62 63 64 65 00", "0123456789abcde."}, {"ff 7a", ".z"}}, 2, false},
		{"a.gz", gzipped("one\ntwo\n"), view.AsText, rows{{"one"}, {"two"}}, 2, false},
		{"bad.gz", "this is not gzip at all", view.AsText, nil, 0, true},
		{"sequence", sequence, view.AsRecords, rows{apples}, 3, false},
		{"cut short", sequence[:len(sequence)-5], view.AsRecords, rows{apples}, 2, true},
		{"only a header's start", sequence[:20], view.AsRecords, nil, 0, true},
	} {
		page := viewer.Read(test.name, []byte(test.data), "", 0, nil)
		if page.Mode != test.mode || len(page.Rows) != test.total || page.More || (page.Error != "") != test.broken {
			t.Errorf("%s: %d rows as %s, with the error %q", test.name, len(page.Rows), page.Mode, page.Error)
		} else if difference := cmp.Diff(test.rows, page.Rows[:len(test.rows)]); difference != "" {
			t.Errorf("%s:\n%s", test.name, difference)
		}
	}
}

func TestPages(t *testing.T) {
	for _, total := range []int{view.PageRows - 1, view.PageRows, view.PageRows + 1, 2 * view.PageRows} {
		var data []byte
		for i := range total {
			data = fmt.Appendf(data, "%015d\n", i) // one row in either mode
		}
		for _, mode := range []view.Mode{view.AsText, view.AsHex} {
			seen := 0
			for more := true; more; {
				page := viewer.Read("a", data, mode, int64(seen), nil)
				if more = page.More; len(page.Rows) == 0 || !strings.HasPrefix(page.Rows[0][len(page.Rows[0])-1], fmt.Sprintf("%015d", seen)) {
					t.Fatalf("the %s page at %d of %d is %v", mode, seen, total, page.Rows)
				}
				seen += len(page.Rows)
			}
			if seen != total {
				t.Errorf("%d of %d rows are shown as %s", seen, total, mode)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(hadoops(f)), uint8(1))
	f.Add([]byte(gzipped("a\nb")), uint8(200))
	f.Fuzz(func(t *testing.T, data []byte, first uint8) {
		for _, name := range []string{"a", "a.gz"} {
			for _, mode := range []view.Mode{view.AsText, view.AsHex, view.AsRecords} {
				if page := viewer.Read(name, data, mode, int64(first), nil); len(page.Rows) > view.PageRows {
					t.Errorf("the page has %d rows", len(page.Rows))
				}
			}
		}
	})
}
