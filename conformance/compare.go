package conformance

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/seqfile"
)

// Diff describes each way in which got is not what Hadoop did. It is empty if there is none.
func (want Outcome) Diff(got Outcome) (differences []string) {
	if got.Status != want.Status {
		differences = append(differences, fmt.Sprintf("status: got %d, want %d", got.Status, want.Status))
	}
	differences = slices.Concat(differences, diffText("error", got.Error, want.Error),
		diffText("stdout", got.Stdout, want.Stdout), diffText("counters", got.Counters, want.Counters))
	if want.Calls != "" {
		differences = append(differences, diffText("calls", got.Calls, want.Calls)...)
	}
	return append(differences, DiffFiles(got.Files, want.Files)...)
}

// DiffFiles is Diff for the files alone. A SequenceFile's sync marker is random and a compressor's
// bytes are not fixed, so the marker is zeroed and compressed files are compared by what they hold.
func DiffFiles(got, want map[string][]byte) (differences []string) {
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if data, made := got[name]; made {
			differences = append(differences, diffText(name, canonical(name, data), canonical(name, want[name]))...)
		} else {
			differences = append(differences, name+": not written")
		}
	}
	for _, name := range slices.Sorted(maps.Keys(got)) {
		if _, wanted := want[name]; !wanted {
			differences = append(differences, name+": written, but not by Hadoop")
		}
	}
	return differences
}

// diffText describes the first line that differs, if any.
func diffText(what, got, want string) []string {
	if got == want {
		return nil
	}
	gotLines, wantLines := append(strings.SplitAfter(got, "\n"), ""), append(strings.SplitAfter(want, "\n"), "")
	at := 0
	for gotLines[at] == wantLines[at] {
		at++
	}
	return []string{fmt.Sprintf("%s, line %d:\n got %.300q\nwant %.300q", what, at+1, gotLines[at], wantLines[at])}
}

// canonical returns the part of a file that must be Hadoop's. For a file that cannot be read, that is all of it.
func canonical(name string, data []byte) string {
	if reader, err := seqfile.NewReader(bytes.NewReader(data), name); err == nil && reader.Codec == "" {
		return string(bytes.ReplaceAll(data, reader.Sync[:], make([]byte, len(reader.Sync))))
	} else if err == nil {
		if text, err := listRecords(reader); err == nil {
			return text
		}
	} else if compressed := codec.ByPath(name); compressed != nil {
		if plain, err := io.ReadAll(compressed.NewReader(bytes.NewReader(data))); err == nil {
			return compressed.Class + "\n" + string(plain)
		}
	}
	return string(data)
}

// listRecords lists a compressed SequenceFile's header and records, and where its blocks start.
func listRecords(reader *seqfile.Reader) (string, error) {
	var text strings.Builder
	fmt.Fprintln(&text, reader.KeyClass, reader.ValueClass, reader.Codec, reader.Blocks, reader.Metadata)
	for {
		key, value, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return text.String(), nil
		} else if err != nil {
			return "", err
		}
		if reader.Blocks && reader.SyncSeen() {
			text.WriteString("block\n")
		}
		fmt.Fprintf(&text, "%q %q\n", key, value)
	}
}
