package javatest

import (
	"errors"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/java"
)

// Faults compiles each file that matches pattern as a subtest. A line with the comment "// ERROR text" must
// get a diagnostic whose id and message, as "id: message", contain the text; no other line may get any.
// With a JDK, javac must reject the same lines, and those with the comment "// JAVAC reason".
func Faults(t *testing.T, compiler *java.Compiler, pattern string) {
	t.Helper()
	eachFile(t, pattern, func(t *testing.T, file string, source java.Source) {
		var faults java.Diagnostics
		_, err := compiler.Compile([]java.Source{source}, "")
		errors.As(err, &faults)
		got := map[int][]string{}
		for _, d := range faults {
			got[d.Line] = append(got[d.Line], d.ID+": "+d.Message)
		}
		rejected := javacLines(t, file)
		// Line 0 is that of a diagnostic without a place.
		for line, text := range strings.Split("\n"+source.Text, "\n") {
			_, want, marked := strings.Cut(text, "// ERROR ")
			if marked && !slices.ContainsFunc(got[line], func(s string) bool { return strings.Contains(s, want) }) {
				t.Errorf("%s:%d: got %q, want %q", file, line, got[line], want)
			} else if !marked && got[line] != nil {
				t.Errorf("%s:%d: unexpected %q", file, line, got[line])
			}
			if rejected != nil && rejected[line] != (marked || strings.Contains(text, "// JAVAC ")) {
				t.Errorf("%s:%d: javac finds a fault: %t", file, line, rejected[line])
			}
		}
	})
}

// javacLines returns the lines that javac rejects, or nil if there is no JDK to ask.
func javacLines(t *testing.T, file string) map[int]bool {
	jdk := os.Getenv("MRPLAY_JDK")
	if jdk == "" {
		return nil
	}
	_, messages, _ := javac(t, jdk, file)
	lines := map[int]bool{}
	for _, match := range regexp.MustCompile(`\.java:(\d+): error`).FindAllStringSubmatch(messages, -1) {
		line, _ := strconv.Atoi(match[1])
		lines[line] = true
	}
	return lines
}
