package scene

import (
	"errors"
	"path"
	"slices"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/view"
)

// narrate chooses the step's sentence. Its ID is "say.", the event, and what tells such events apart.
func (b builder) narrate(screen *view.Screen) view.Sentence {
	say := view.Say("say."+string(b.Step.Event), "n", itoa(b.task.Number), "job", itoa(b.Job))
	args := say.Args
	if top := b.top(); top != nil {
		args["class"], args["method"] = top.Class, top.Method
	}
	if b.current != nil {
		args["key"], args["value"] = b.current.Key, b.current.Value
	}
	if b.task.Kind == engine.MapKind {
		split := b.split(b.task.Number)
		args["file"], args["size"], args["start"] = path.Base(split.Path), itoa(split.Size), itoa(split.Start)
	}
	if b.Step.Err != nil {
		args["error"] = rootCause(b.Step.Err).Error()
	}
	var variant string
	switch b.Step.Event {
	case trace.Call, trace.Return:
		variant = b.callVariant(args)
	case trace.Ask, trace.Told:
		variant = b.side()
		if b.Step.Answer != "" {
			variant += "." + string(b.Step.Answer)
		}
	case trace.Wrote:
		variant = b.wroteVariant(args)
	case trace.Line:
		variant = lineVariant(screen, args)
		if args["error"] = screen.Throws; screen.Throws != "" && len(screen.Stack) > 0 {
			say.ID, variant, args["line"] = "say.throws", "", itoa(b.survey.Outcome.Thrown.Line)
			if b.current != nil {
				variant, args["value"] = "record", b.current.Value
			}
		}
	default:
		variant = b.milestoneVariant(screen, args)
	}
	if variant != "" {
		say.ID += "." + variant
	}
	return say
}

func (b builder) side() string {
	if b.reduction != nil {
		return "reduce"
	}
	return "map"
}

func (b builder) callVariant(args map[string]string) string {
	top := b.top()
	variant := string(top.Role)
	args["records"] = itoa(b.count(engine.MapInputRecords))
	args["partition"], args["reducers"] = itoa(b.written.Partition), itoa(b.job.Reducers)
	switch {
	case b.Step.Err != nil:
		return "threw"
	case top.Level == trace.Writes && b.Step.Event == trace.Return:
		return "write"
	case top.Role == trace.ReducerRun && b.task.Kind == engine.MapKind && b.reduction != nil:
		args["partition"] = itoa(b.reduction.partition)
		return "combiner"
	case (top.Role == trace.MapperMap || top.Role == trace.ReducerReduce) && b.current == nil:
		return "plain"
	case top.Role == trace.ReaderNext && b.Step.Answer != "":
		return variant + "." + string(b.Step.Answer) + b.readerVariant(args)
	case top == engine.ReduceReadChain[2] && b.Step.Answer == trace.True && b.reduction.nextIsSame:
		return variant + ".true.same"
	case b.Step.Answer != "":
		return variant + "." + string(b.Step.Answer)
	}
	return variant
}

// readerVariant tells a reader that makes one record of a whole file from one that reads lines.
func (b builder) readerVariant(args map[string]string) string {
	if b.position >= 0 && b.top().Class == "LineRecordReader" {
		args["position"] = itoa(b.position)
		return ".line"
	}
	if b.task.Kind == engine.MapKind && b.survey.taskCount(b.Job, b.task, engine.MapInputRecords) == 1 {
		if split := b.split(b.task.Number); split.Files == 1 && !split.Partial {
			return ".whole"
		}
	}
	return ""
}

func (b builder) wroteVariant(args map[string]string) string {
	args["key"], args["value"], args["partition"] = b.written.Key, b.written.Value, itoa(b.written.Partition)
	switch {
	case b.reduction != nil && b.reduction.combiner:
		return "combined"
	case b.buffer != nil:
		return "buffer"
	}
	return "output"
}

// lineVariant names the line that is about to run, and a variable that the line before changed.
func lineVariant(screen *view.Screen, args map[string]string) string {
	if len(screen.Stack) == 0 {
		return ""
	}
	frame := screen.Stack[0]
	args["line"], args["frame"] = itoa(frame.Line), frame.Name
	if at := slices.IndexFunc(frame.Vars, func(v view.Var) bool { return v.Changed && v.Value != "" }); at >= 0 {
		args["name"], args["value"] = frame.Vars[at].Name, frame.Vars[at].Value
		return "changed"
	}
	return ""
}

func (b builder) milestoneVariant(screen *view.Screen, args map[string]string) string {
	switch b.Step.Event {
	case trace.Planned:
		return plannedVariant(len(b.job.Splits), screen.Cutting.Total, args)
	case trace.MapStart:
		if split := b.split(b.task.Number); split.Files != 1 {
			return "other"
		} else if split.Partial {
			return "part"
		}
	case trace.Spill:
		if args["records"] = itoa(b.buffer.records); b.top() != nil {
			return "full"
		}
	case trace.Sorted, trace.Spilled, trace.SpillsMerge:
		last := screen.Sorting.Spills[len(screen.Sorting.Spills)-1]
		args["records"], args["spills"] = itoa(last.Total), itoa(last.Number+1)
	case trace.MapsDone:
		args["maps"] = itoa(b.maps)
	case trace.Fetched, trace.Merged:
		args["maps"], args["records"] = itoa(b.maps), itoa(screen.Shuffle.Records)
	case trace.TaskFailed:
		return kindName(b.task)
	case trace.JobDone:
		if args["dir"] = b.job.Job.OutputDir; b.Step.Err != nil {
			return "failed"
		} else if b.job.Job.OutputDir == "" {
			return "plain"
		}
	case Ended:
		args["files"], args["status"] = itoa(len(b.survey.Written)), itoa(b.survey.Outcome.Status)
		if b.survey.Outcome.Failure != nil {
			return "failed"
		} else if len(b.survey.Written) == 0 {
			return "empty"
		}
	}
	return ""
}

func plannedVariant(splits, files int, args map[string]string) string {
	args["splits"], args["files"] = itoa(splits), itoa(files)
	switch {
	case splits == 0:
		return "none"
	case files == 0:
		return "other"
	case splits > files:
		return "cut"
	case splits < files:
		return "combined"
	}
	return ""
}

func rootCause(err error) error {
	for depth := 0; errors.Unwrap(err) != nil && depth < 100; depth++ {
		err = errors.Unwrap(err)
	}
	return err
}
