package scene

import (
	"embed"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/outputformat"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/internal/builtin"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
)

const module = "github.com/mrplay/mrplay/"

// goSources holds the lines of the engine's embedded files, by their path in the module.
var goSources = sync.OnceValue(func() map[string][]string {
	sources := map[string][]string{}
	for dir, files := range map[string]embed.FS{
		"engine": engine.Source, "engine/outputformat": outputformat.Source,
		"inputformat": inputformat.Source, "internal/builtin": builtin.Source,
	} {
		entries, _ := files.ReadDir(".") // embedded files cannot fail
		for _, entry := range entries {
			text, _ := files.ReadFile(entry.Name())
			sources[path.Join(dir, entry.Name())] = strings.Split(string(text), "\n")
		}
	}
	return sources
})

// GoSources returns the engine's files that a view.Location may name, by that name.
func GoSources() map[string]string {
	texts := map[string]string{}
	for file, lines := range goSources() {
		texts[file] = strings.Join(lines, "\n")
	}
	return texts
}

// goLines returns, innermost first, the line that each open call of the engine has reached, taken
// from Go's own stack. With no call open, it returns the line of the milestone.
func (s *Snapshot) goLines() (lines []view.Location) {
	var helper view.Location // where the untraced functions just inside a traced one have got to
	for frames, more := runtime.CallersFrames(s.callers), true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		at := locate(frame)
		source := goSources()[at.File]
		if at.Line > len(source) {
			continue
		}
		if s.Step.Milestone && lines == nil {
			lines = append(lines, at)
		}
		if helper.File != at.File {
			helper = at
		}
		if isTraced(source[:at.Line]) {
			lines, helper = append(lines, helper), view.Location{}
		}
	}
	return lines
}

func locate(frame runtime.Frame) view.Location {
	dir, function := path.Split(strings.TrimPrefix(frame.Function, module))
	pkg, _, _ := strings.Cut(function, ".")
	return view.Location{File: path.Join(dir, pkg, path.Base(frame.File)), Line: max(frame.Line, 1)}
}

// isTraced reports whether the function that holds the last of these lines has reported its call.
func isTraced(lines []string) bool {
	for _, line := range slices.Backward(lines) {
		if strings.HasPrefix(line, "func ") {
			break
		}
		if strings.Contains(line, "race.Call(") || strings.Contains(line, "race.Enter(") || strings.Contains(line, "racer.Enter(") {
			return true
		}
	}
	return false
}

// stack returns the open calls that show at a level, Go and Java in one list, innermost first.
func (s *Snapshot) stack(level trace.Level) []view.Frame {
	lines := s.goLines()
	var milestone []view.Frame
	if s.Step.Milestone && len(lines) > 0 {
		milestone, lines = []view.Frame{{Name: "LocalJobRunner", Location: lines[0]}}, lines[1:]
	} else if top := s.top(); top != nil && !top.Java && len(lines) > 0 && runsNextLine(s.Step.Event) {
		lines[0].Line++
	}
	inside := 0 // Go frames that have not been placed yet
	for _, frame := range s.frames {
		if !frame.Java {
			inside++
		}
	}
	var stack []view.Frame
	traced := s.frames
	placeUpTo := func(end int) { // Hadoop's own Java has no source to show
		for _, open := range traced[:end] {
			frame := view.Frame{Name: open.Name()}
			if !open.Java {
				if inside--; inside < len(lines) {
					frame.Location = lines[inside]
				}
			}
			if open.Level <= level {
				stack = append(stack, frame)
			}
		}
		traced = traced[end:]
	}
	for i, frame := range s.java {
		if at := slices.Index(traced, frame.Traced); at >= 0 {
			placeUpTo(at)
			traced = traced[1:]
		} else if frame.FromEngine {
			placeUpTo(firstOf(traced, s.java[i:]))
		}
		stack = append(stack, frame.Frame)
	}
	placeUpTo(len(traced))
	stack = append(stack, milestone...)
	slices.Reverse(stack)
	return stack
}

// firstOf returns where in traced the first of these Java calls stands, or else its length.
func firstOf(traced []*trace.Frame, java []program.Frame) int {
	for _, frame := range java {
		if at := slices.Index(traced, frame.Traced); at >= 0 {
			return at
		}
	}
	return len(traced)
}

// runsNextLine reports whether an event is told just before the line that it is about.
func runsNextLine(event trace.Event) bool {
	return event == trace.Call || event == trace.Ask || event == trace.Told
}
