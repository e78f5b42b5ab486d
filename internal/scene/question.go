package scene

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/view"
)

const mostChoices = 5

// question returns what a user could have predicted about this step, if anything.
func (b builder) question() *view.Question {
	top := b.top()
	switch {
	case top == nil:
	case b.Step.Event == trace.Return && top.Role == trace.ReaderNext && b.Step.Answer != "" && b.readerIsOutermost():
		return ask("next", string(b.Step.Answer), []string{"true", "false"}, "class", top.Class)
	case b.revealsPartition() && b.job.Reducers > 1:
		return ask("partition", itoa(b.written.Partition), b.choices(int64(b.written.Partition), int64(b.job.Reducers)), "key", b.written.Key)
	case b.Step.Event == trace.Call && top.Role == trace.ReducerRun && b.task.Kind == engine.ReduceKind && !top.Java &&
		!b.survey.notes(b.Job, b.task).failed && !b.survey.Stopped:
		groups := b.survey.taskCount(b.Job, b.task, engine.ReduceInputGroups)
		return ask("groups", itoa(groups), b.choices(groups, groups+mostChoices), "n", itoa(b.task.Number))
	}
	return nil
}

func (b builder) readerIsOutermost() bool {
	return len(b.frames) > 1 && b.frames[len(b.frames)-2].Role != trace.ReaderNext
}

// revealsPartition reports whether this is the first step that shows where a map's record goes.
func (b builder) revealsPartition() bool {
	if b.top() != engine.MapWriteChain[len(engine.MapWriteChain)-1] {
		return false
	} else if b.Level == trace.Layers {
		return b.Step.Event == trace.Wrote
	}
	return b.Step.Event == trace.Call
}

// choices returns a few neighbouring numbers from 0 up to limit, with the answer at a place that varies.
func (b builder) choices(answer, limit int64) (choices []string) {
	first := max(0, min(answer-b.Counts.Address()%mostChoices, limit-mostChoices))
	for n := first; n < min(limit, first+mostChoices); n++ {
		choices = append(choices, itoa(n))
	}
	return choices
}

func ask(kind, answer string, choices []string, args ...string) *view.Question {
	args = append(args, "answer", answer)
	return &view.Question{Ask: view.Say("ask."+kind, args...), Reveal: view.Say("reveal."+kind, args...), Choices: choices, Answer: answer}
}
