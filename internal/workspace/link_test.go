package workspace

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/view"
)

// fixtureLink is what each file in testdata/formats holds.
func fixtureLink() Link {
	reducers := 2
	return Link{Step: Step{Seed: 1<<63 + 5, Time: 1_700_000_000_123_456_789, Address: 12, Level: trace.Writes}, Workspace: Workspace{
		Builtin: "wordcount", Main: "demo.Count", Args: []string{"input", "out put"},
		Sources:     []Source{{Path: "demo/Count.java", Text: "package demo;\n// 计数\npublic class Count {}\n"}},
		Files:       []File{{Path: "cache/raw.bin", Data: []byte{0, 0xff, '\r', '\n'}}, {Path: "input/诗.txt", Data: []byte("to be or not to be\n")}},
		Settings:    Settings{Reducers: &reducers, Combiner: "off", Properties: map[string]string{"a": "b"}},
		Bindings:    map[string]string{`D:\in`: "input"},
		Breakpoints: []view.Breakpoint{{Location: view.Location{File: "demo/Count.java", Line: 3}, Condition: "n > 1"}},
	}}
}

func differ[T any](want, got T) string {
	return cmp.Diff(want, got, cmpopts.IgnoreFields(File{}, "ID"))
}

func mustPack(t testing.TB, l Link) []byte {
	packed, err := l.Pack()
	if err != nil {
		t.Fatal(err)
	}
	return packed
}

func TestLinkRoundTrip(t *testing.T) {
	packed := mustPack(t, fixtureLink())
	text := LinkText(packed)
	for _, received := range []string{text, text + ").", text[:70] + "\r\n" + text[70:]} {
		got, err := ParseLink(received)
		if diff := differ(fixtureLink(), got); err != nil || diff != "" {
			t.Fatal(err, diff)
		}
		if !bytes.Equal(packed, mustPack(t, got)) {
			t.Error("an opened link packs to other bytes, so it would get another short link")
		}
	}
}

// The fixtures were written by the release that had each version. They are never written again.
func TestEveryVersionStillOpens(t *testing.T) {
	read := func(format string, version int) []byte {
		data, err := os.ReadFile(fmt.Sprintf("testdata/formats/"+format, version))
		if err != nil {
			t.Fatal("each version needs a fixture:", err)
		}
		return data
	}
	for version := 1; version <= linkVersion; version++ {
		got, err := ParseLink(string(read("link-%d.txt", version)))
		if diff := differ(fixtureLink(), got); err != nil || diff != "" {
			t.Error("link", version, err, diff)
		}
	}
	for version := 1; version <= Version; version++ {
		got, err := Open(read("workspace-%d.mrplay", version))
		if diff := differ(fixtureLink().Workspace, got); err != nil || diff != "" {
			t.Error("workspace", version, err, diff)
		}
	}
}

func TestLinkSizeLimit(t *testing.T) {
	noise := make([]byte, MaxLinkBytes)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	with := func(data []byte) Link { return Link{Workspace: Workspace{Files: []File{NewFile("input/a", data)}}} }
	if got, err := UnpackLink(mustPack(t, with(noise[:1_040_000]))); err != nil || got.Workspace.DataSize() != 1_040_000 {
		t.Errorf("just under the limit: %v", err)
	}
	for _, data := range [][]byte{noise, make([]byte, MaxLinkBytes+1)} {
		if _, err := with(data).Pack(); !errors.Is(err, ErrLinkTooLarge) {
			t.Errorf("%d bytes: %v", len(data), err)
		}
	}
}

// linkOf makes a link of any content.
func linkOf(content []byte) []byte {
	packed := bytes.NewBuffer([]byte{linkVersion})
	w := zlib.NewWriter(packed)
	_, _ = w.Write(content)
	_ = w.Close()
	return packed.Bytes()
}

func TestBadLinks(t *testing.T) {
	good := mustPack(t, fixtureLink())
	holding := func(step, manifest string, files ...project.File) []byte {
		return linkOf(append([]byte(step+"\n"), project.Zip(append(files, project.File{Path: manifestName, Data: []byte(manifest)}), zip.Deflate)...))
	}
	for name, test := range map[string]struct {
		packed []byte
		want   error
	}{
		"the least that opens":     {holding("{}", `{"mrplay":1}`), nil},
		"empty":                    {nil, ErrDamaged},
		"an error page":            {[]byte("<!doctype html>"), ErrDamaged},
		"newer":                    {append([]byte{linkVersion + 1}, good[1:]...), ErrNewer},
		"newer workspace":          {holding("{}", `{"mrplay":99}`), ErrNewer},
		"no such level":            {holding(`{"level":9}`, `{"mrplay":1}`), ErrDamaged},
		"a path that climbs":       {holding("{}", `{"mrplay":1,"files":[{"path":"../a"}]}`, project.File{Path: "files/../a"}), ErrDamaged},
		"unpacks hugely":           {linkOf(make([]byte, 16<<20)), ErrLinkTooLarge},
		"its zip unpacks hugely":   {holding("{}", `{"mrplay":1}`, project.File{Path: "files/a", Data: make([]byte, 16<<20)}), ErrLinkTooLarge},
		"names one file too often": {holding("{}", `{"mrplay":1,"files":[{"path":"a"},{"path":"a"},{"path":"a"}]}`, project.File{Path: "files/a", Data: make([]byte, 1<<19)}), ErrDamaged},
	} {
		if _, err := UnpackLink(test.packed); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
	text := LinkText(good)
	for length := range len(text) {
		if _, err := ParseLink(text[:length]); !errors.Is(err, ErrDamaged) {
			t.Fatalf("cut to %d characters: %v", length, err)
		}
	}
}

// FuzzLink tries its bytes as a link, and as a link's content, which the checksum would otherwise shield.
func FuzzLink(f *testing.F) {
	packed := mustPack(f, fixtureLink())
	content, _ := inflateLink(packed)
	f.Add(packed)
	f.Add(content)
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, packed := range [][]byte{data, linkOf(data)} {
			l, err := UnpackLink(packed)
			if err != nil && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNewer) && !errors.Is(err, ErrLinkTooLarge) {
				t.Fatalf("an error that the page cannot word: %v", err)
			} else if l.Workspace.DataSize() > MaxLinkBytes {
				t.Fatalf("it unpacked to %d bytes", l.Workspace.DataSize())
			}
		}
	})
}
