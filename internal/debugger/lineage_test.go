package debugger_test

import (
	"fmt"
	"testing"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/internal/debugger/debugtest"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

var firstReducer = engine.TaskID{Kind: engine.ReduceKind}

func describe(origins []view.Origin) (lines []string) {
	for _, o := range origins {
		lines = append(lines, fmt.Sprintf("%s: %s = %s", o.Where, o.Key, o.Value))
	}
	return lines
}

func TestLineage(t *testing.T) {
	everyBe := []string{"a.txt: 0 = to be", "a.txt: 6 = or not to be", "b.txt: 0 = be quick"}
	ones := []string{": be = 1", ": be = 1", ": be = 1"}
	for name, test := range map[string]struct {
		settings       workspace.Settings
		task           engine.TaskID
		index          int64
		record         string
		values, inputs []string
	}{
		"first record": {workspace.Settings{}, firstReducer, 0, "be 3", ones, everyBe},
		"last record":  {workspace.Settings{}, firstReducer, 4, "to 2", []string{": to = 1", ": to = 1"}, everyBe[:2]},
		"spills":       {workspace.Settings{SortBytes: 50}, firstReducer, 0, "be 3", ones, everyBe},
		"combiner":     {workspace.Settings{Combiner: "on"}, firstReducer, 4, "to 2", []string{": to = 2"}, everyBe[:2]},
		"one split":    {workspace.Settings{InputFormat: "combine"}, firstReducer, 0, "be 3", ones, everyBe},
		"map only":     {workspace.Settings{Reducers: new(0)}, engine.TaskID{Kind: engine.MapKind}, 3, "not 1", nil, everyBe[1:2]},
	} {
		t.Run(name, func(t *testing.T) {
			s := twoFiles(t, test.settings)
			must(t, s.GoTo(20))
			before := s.Screen()
			lineage, err := s.Lineage(1, test.task, test.index)
			must(t, err)
			same(t, before, s.Screen())
			same(t, test.record, lineage.Record.Key+" "+lineage.Record.Value)
			same(t, test.values, describe(lineage.Values))
			same(t, test.inputs, describe(lineage.Inputs))

			leadsTo := func(address int64, sentence, key string) {
				t.Helper()
				must(t, s.GoToAddress(address))
				say := s.Screen().Say
				same(t, sentence+" "+key, say.ID+" "+say.Args["key"])
			}
			leadsTo(lineage.Wrote, "say.wrote.output", lineage.Record.Key)
			for _, input := range lineage.Inputs {
				leadsTo(input.Address, "say.call.mapper.map", input.Key)
			}
			if test.values != nil {
				leadsTo(lineage.Call.Address, "say.call.reducer.reduce", lineage.Record.Key)
			}
		})
	}
}

func TestLineageCountsWhatItCannotShow(t *testing.T) {
	s := debugtest.Start(t, debugtest.Config(t, debugtest.Go("wordcount", workspace.Settings{}, map[string]string{"a.txt": debugtest.Lines(300)})))
	lineage, err := s.Lineage(1, firstReducer, 0)
	must(t, err)
	same(t, view.Record{Key: "the", Value: "300"}, lineage.Record)
	same(t, []int64{300, 300}, []int64{lineage.NValues, lineage.NInputs})
	if len(lineage.Values) >= 300 || len(lineage.Inputs) >= 300 {
		t.Errorf("it holds %d values and %d inputs", len(lineage.Values), len(lineage.Inputs))
	}
}

func TestLineageOfNoSuchRecord(t *testing.T) {
	s := twoFiles(t, workspace.Settings{})
	for _, test := range []struct {
		job, reducer int
		record       int64
	}{{1, 0, 5}, {1, 1, 0}, {2, 0, 0}} {
		if lineage, err := s.Lineage(test.job, engine.TaskID{Kind: engine.ReduceKind, Number: test.reducer}, test.record); lineage != nil || err != nil {
			t.Errorf("%+v gave %+v, %v", test, lineage, err)
		}
	}
}
