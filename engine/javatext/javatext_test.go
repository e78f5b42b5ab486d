package javatext

import (
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"
)

func TestFloatsPrintAsOnJDK8(t *testing.T) {
	recorded, err := os.ReadFile("testdata/floats.txt")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(recorded)), "\n")[1:]
	lines = append(lines, "64 2e23 1.9999999999999998E23", "64 5e-324 4.9E-324", "64 -0 -0.0", "64 nan NaN",
		"64 1e7 1.0E7", "64 9999999 9999999.0", "64 0.001 0.001", "64 0.00099 9.9E-4", "32 0.1 0.1", "32 -inf -Infinity")
	for _, line := range lines {
		fields := strings.Fields(line)
		size, _ := strconv.Atoi(fields[0])
		f, _ := strconv.ParseFloat(fields[1], size)
		if got := string(appendFloat(nil, f, size)); got != fields[2] {
			t.Errorf("%s: got %s", line, got)
		}
	}
}

func TestDoublesReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.Float64Range(-math.MaxFloat64, math.MaxFloat64).Draw(t, "f")
		text := string(AppendDouble(nil, f))
		if back, err := strconv.ParseFloat(text, 64); err != nil || back != f {
			t.Fatalf("%v prints as %s", f, text)
		}
	})
}

func TestBadUTF8IsReplacedAsInJava(t *testing.T) {
	for input, want := range map[string]string{
		"a\xe4\xb8\xad\xf0\x9f\x98\x80": "a中😀",
		"\xe4\xb8A":                     "\ufffdA",
		"\xf0\x9f\x98":                  "\ufffd",
		"\xed\xa0\x80":                  "\ufffd",
		"\xc0\x80":                      "\ufffd\ufffd",
		"\xe0\x80\x80":                  "\ufffd\ufffd\ufffd",
		"\xf4\x90\x80":                  "\ufffd\ufffd\ufffd",
	} {
		if got := string(utf16.Decode(AppendUTF16(nil, []byte(input)))); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestHalfASurrogatePairEncodesAsQuestionMark(t *testing.T) {
	if got := string(AppendUTF8(nil, []uint16{0xD83D, 'a', 0xD83D, 0xDE00, 0xDE00})); got != "?a😀?" {
		t.Errorf("got %q", got)
	}
}
