package debugger_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/debugger"
	"github.com/mrplay/mrplay/internal/debugger/debugtest"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

var must = debugtest.Must

// twoFiles is a word count whose first map reads "a.txt".
func twoFiles(t *testing.T, settings workspace.Settings) *debugger.Session {
	input := map[string]string{"a.txt": "to be\nor not to be\n", "b.txt": "be quick\n"}
	return debugtest.Start(t, debugtest.Config(t, debugtest.Go("wordcount", settings, input)))
}

// where names the current step by its task's number, its sentence, and the key that the sentence is about.
func where(s *debugger.Session) string {
	say := s.Screen().Say
	id := strings.TrimPrefix(say.ID, "say.")
	if strings.HasPrefix(id, "call.mapper.map") || strings.HasPrefix(id, "call.reducer.reduce") {
		id += " " + say.Args["key"]
	}
	return say.Args["n"] + " " + id
}

func position(s *debugger.Session) int64 { return s.Screen().Timeline.Position }

// visit makes a move until it leads nowhere new, and returns where it led.
func visit(t *testing.T, s *debugger.Session, move view.Move) (stops []string) {
	t.Helper()
	for {
		before := s.Screen().Address
		if must(t, s.Move(move)); s.Screen().Address == before {
			return stops
		}
		stops = append(stops, where(s))
	}
}

func TestJumpsVisitTheSameStepsBothWays(t *testing.T) {
	initialize := view.Breakpoint{Role: trace.ReaderInitialize}
	for _, test := range []struct {
		forward, back view.Move
		breakpoints   []view.Breakpoint
		want          []string
	}{
		{view.NextRecord, view.PreviousRecord, nil, []string{
			"0 call.mapper.map 0", "0 call.mapper.map 6", "1 call.mapper.map 0",
			"0 call.reducer.reduce be", "0 call.reducer.reduce not", "0 call.reducer.reduce or", "0 call.reducer.reduce quick", "0 call.reducer.reduce to",
		}},
		{view.NextTask, view.PreviousTask, nil, []string{"0 map", "1 map", "0 fetched"}},
		{view.NextPhase, view.PreviousPhase, nil, []string{"0 map", "0 spill", "1 map", "1 spill", "0 maps-done", "0 call.reducer.run", "0 job-done"}},
		{view.Continue, view.ContinueBack, nil, nil},
		{view.Continue, view.ContinueBack, []view.Breakpoint{initialize}, []string{"0 call.reader.initialize", "1 call.reader.initialize"}},
		{view.Continue, view.ContinueBack, []view.Breakpoint{{Role: trace.ReducerCleanup}, initialize},
			[]string{"0 call.reader.initialize", "1 call.reader.initialize", "0 call.reducer.cleanup"}},
	} {
		t.Run(fmt.Sprint(test.forward, len(test.breakpoints)), func(t *testing.T) {
			s := twoFiles(t, workspace.Settings{})
			s.Breakpoints = test.breakpoints
			same(t, slices.Concat(test.want, []string{"0 ended"}), visit(t, s, test.forward))
			back := visit(t, s, test.back)
			slices.Reverse(back)
			same(t, slices.Concat([]string{"0 planned"}, test.want), back)
		})
	}
}

func TestOverAndOut(t *testing.T) {
	s := twoFiles(t, workspace.Settings{})
	for _, test := range []struct {
		from  trace.Role
		moves []view.Move
		want  string
	}{
		{"map.wrapped.next", []view.Move{view.Over}, "0 return.map.wrapped.next.true"},
		{"map.wrapped.next", []view.Move{view.Over, view.Over}, "0 told.map.true"},
		{trace.ReaderNext, []view.Move{view.Out}, "0 return.map.tracking.next.true"},
		{trace.ReaderNext, []view.Move{view.Out, view.Out}, "0 return.map.context.next.true"},
		{trace.MapperRun, []view.Move{view.Over}, "0 return.mapper.run"},
		{trace.ReducerReduce, []view.Move{view.Over}, "0 return.reducer.reduce"},
		{trace.ReducerRun, []view.Move{view.Out, view.Out}, "0 ended"},
	} {
		must(t, s.GoToAnchor(view.Anchor{Event: trace.Call, Role: test.from}, nil))
		for _, move := range test.moves {
			must(t, s.Move(move))
		}
		if got := where(s); got != test.want {
			t.Errorf("%v from %s led to %q, want %q", test.moves, test.from, got, test.want)
		}
	}
}

func TestMovesStopAtTheEnds(t *testing.T) {
	s := twoFiles(t, workspace.Settings{})
	total := s.Screen().Timeline.Total
	for target, want := range map[int64]int64{-5: 1, 0: 1, 17: 17, total: total, total + 1: total, 1 << 52: total} {
		must(t, s.GoTo(target))
		same(t, want, position(s))
	}
	must(t, s.Move(view.First))
	must(t, s.Move(view.Back))
	same(t, 1, position(s))
	must(t, s.Move(view.Last))
	must(t, s.Move(view.Step))
	same(t, total, position(s))
	if s.Move("sideways") == nil {
		t.Error("an unknown move gave no error")
	}
}

func TestGoToPhase(t *testing.T) {
	s := twoFiles(t, workspace.Settings{})
	for _, stop := range []struct {
		phase view.Phase
		want  string
	}{
		{view.Reduce, "0 call.reducer.run"}, {view.Map, "0 map"}, {view.Sort, "0 spill"}, {view.Sort, "1 spill"},
		{view.Output, "0 ended"}, {view.Shuffle, "0 maps-done"}, {view.Split, "0 planned"},
	} {
		must(t, s.GoToPhase(stop.phase))
		same(t, stop.want, where(s))
	}
	mapOnly := twoFiles(t, workspace.Settings{Reducers: new(0)})
	must(t, mapOnly.GoToPhase(view.Reduce))
	same(t, 1, position(mapOnly))
}

func TestAFinerStepRaisesTheLevel(t *testing.T) {
	s := twoFiles(t, workspace.Settings{Reducers: new(2)})
	s.Breakpoints = []view.Breakpoint{{Role: trace.Partition}}
	must(t, s.Move(view.Continue))
	inside := s.Screen()
	same(t, trace.Writes, inside.Timeline.Level)
	same(t, s.Breakpoints[0], inside.At)

	must(t, s.SetLevel(trace.Layers))
	same(t, "0 call.mapper.map 0", where(s))
	must(t, s.GoToAddress(inside.Address))
	same(t, inside, s.Screen())
}

func TestAnchors(t *testing.T) {
	s := twoFiles(t, workspace.Settings{})
	must(t, s.GoToAnchor(view.Anchor{Event: trace.Call, Role: trace.ReducerReduce, Nth: 4}, nil))
	same(t, "0 call.reducer.reduce quick", where(s))
	if err := s.GoToAnchor(view.Anchor{Event: trace.Call, Role: trace.ReducerReduce, Nth: 6}, nil); !errors.Is(err, debugger.ErrNoSuchStep) {
		t.Errorf("a sixth of five calls gave %v", err)
	}
	same(t, "0 call.reducer.reduce quick", where(s))
}

func TestToFailureFindsTheLayerThatThrew(t *testing.T) {
	input := map[string]string{"a.txt": "a fine file that comes first\n", "b.gz": "not gzip"}
	s := debugtest.Start(t, debugtest.Config(t, debugtest.Go("wordcount", workspace.Settings{}, input)))
	must(t, s.Move(view.ToFailure))
	same(t, "1 return.threw", where(s))
	same(t, "LineRecordReader", s.Screen().Say.Args["class"])
	must(t, s.Move(view.Last))
	if ending := s.Screen().Ending; ending.Failure == nil || !strings.Contains(ending.Failure.Trace, "EOFException") {
		t.Errorf("the ending's failure is %+v", ending.Failure)
	}
}
