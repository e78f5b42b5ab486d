package workspace_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

func TestRemoveTakesAFolderButNotItsNeighbour(t *testing.T) {
	w := drop(t, workspace.Workspace{}, named("a/b", "a/c/d", "ab"))
	same(t, []string{"input/ab < ab"}, listing(w.Remove("input/a")))
	same(t, 3, len(w.Files))
}

func TestBreakpoints(t *testing.T) {
	layer, line := view.Breakpoint{Role: "mapper.map"}, view.Breakpoint{Location: view.Location{File: "Sample.java", Line: 3}}
	conditional := line
	conditional.Condition = "n > 1"
	w := lesson().ToggleBreakpoint(conditional).ToggleBreakpoint(layer)
	same(t, []view.Breakpoint{layer}, w.ToggleBreakpoint(line).Breakpoints)
	same(t, []view.Breakpoint{layer}, w.WithoutSource("Sample.java").Breakpoints)
	same(t, []view.Breakpoint{conditional, layer}, w.Breakpoints)
}

func TestCleanPath(t *testing.T) {
	for typed, want := range map[string]string{
		"input/a.txt": "input/a.txt", ` cache\stop.txt `: "cache/stop.txt", "/job/a//b/../c": "a/c", "..a": "..a",
		"": "", ".": "", "..": "", "../a": "", "a/../../b": "", "/etc/a": "", "input/": "", "/job/": "",
	} {
		if got, ok := workspace.CleanPath(typed); ok != (want != "") || ok && got != want {
			t.Errorf("%q gave %q, %v", typed, got, ok)
		}
	}
}

func TestSplitArgs(t *testing.T) {
	args, closed := workspace.SplitArgs(` -D a='b c'  "" D:\in "it's" `)
	same(t, []string{"-D", "a=b c", "", `D:\in`, "it's"}, args)
	same(t, true, closed)
	_, closed = workspace.SplitArgs(`a "b`)
	same(t, false, closed)
}

func FuzzJoinArgs(f *testing.F) {
	f.Add("a b||\"'|\t|\\|你好")
	f.Fuzz(func(t *testing.T, joined string) {
		args := strings.Split(joined, "|")
		if got, closed := workspace.SplitArgs(workspace.JoinArgs(args)); utf8.ValidString(joined) {
			same(t, args, got)
			same(t, true, closed)
		}
	})
}

func TestClassName(t *testing.T) {
	for text, want := range map[string]string{
		"package a;\nclass Helper {}\npublic final class Job<T>{\n}": "Job",
		"enum 颜色 { RED }":                                                "颜色",
		"class Outer {\n  public static class Inner {}\n}":               "Outer",
		"class Outer {\n  public class Inner {}\n}":                      "Outer",
		"import java.util.*; public class OneLine { }":                   "OneLine",
		"/*\npublic class Old {}\n*/\npublic class New {}":               "New",
		"@SuppressWarnings({\"}\"}) class A extends B { char c = '{'; }": "A",
		"the class of 2024 {in braces}":                                  "",
		`{"class": "a"}`:                                                 "",
	} {
		if got := workspace.ClassName(text); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}
