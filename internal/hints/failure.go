package hints

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/vm"
)

// Properties that name a job's classes.
const (
	mapperProperty      = "mapreduce.job.map.class"
	combinerProperty    = "mapreduce.job.combine.class"
	reducerProperty     = "mapreduce.job.reduce.class"
	partitionerProperty = "mapreduce.job.partitioner.class"
)

// cause is the innermost exception of a failure.
type cause struct {
	Class, Message string
	trace          []vm.Location // the last one that passes through the user's code
}

func rootOf(err error) (root cause) {
	for ; err != nil; err = errors.Unwrap(err) {
		switch e := err.(type) { //nolint:errorlint // each cause is looked at in turn
		case *exception.Error:
			root.Class, root.Message = e.Class, e.Message
		case *vm.Thrown:
			if root.Class, root.Message = e.Object.Class().Name, ""; e.Object.Field("detailMessage").R != nil {
				root.Message = e.Object.Field("detailMessage").Str()
			}
			if slices.ContainsFunc(e.Trace(), isUsers) {
				root.trace = e.Trace()
			}
		}
	}
	return root
}

func isUsers(at vm.Location) bool { return at.Method.Class.User }

// at returns the innermost line of the user's that the exception left.
func (c cause) at() view.Range {
	if i := slices.IndexFunc(c.trace, isUsers); i >= 0 {
		return lineOf(c.trace[i])
	}
	return view.Range{}
}

// failure is a task that has just failed.
type failure struct {
	*Watcher
	cause
	job     *engine.JobRun
	mapping *engine.MapTask // nil for a reduce task
}

// Hadoop's and Java's messages, each with what explains it. The first that matches is used.
var explanations = []struct {
	message *regexp.Regexp
	explain func(f failure, parts []string)
}{
	{regexp.MustCompile(`^Type mismatch in (key|value) from map: expected (\S+), received (\S+)`), failure.mapOutputType},
	{regexp.MustCompile(`^wrong (key|value) class: class (\S+) is not class (\S+)`), failure.combinerTypes},
	{regexp.MustCompile(`^Illegal partition for `), failure.illegalPartition},
	{regexp.MustCompile(`^(\S+)\.<init>\(\)$`), failure.noConstructor},
	{regexp.MustCompile(`^(\S+) cannot be cast to (\S+)$`), failure.badCast},
}

// checkFailures explains the first task of each job that fails.
func checkFailures(w *Watcher) {
	w.onTaskEnd = append(w.onTaskEnd, func(task *engine.Task, err error) {
		if err == nil {
			return
		}
		f := failure{Watcher: w, cause: rootOf(err), job: task.Run}
		if task.ID.Kind == engine.MapKind {
			f.mapping = task.Run.Maps[task.ID.Number]
		}
		if endless, ok := errors.AsType[*hadoop.EndlessReader](err); ok {
			f.endlessReader(endless)
		} else if task.Run.Failed == nil && !exception.IsFatal(err) && !f.explain() {
			f.badRecord()
		}
	})
	w.onSubmit = append(w.onSubmit, func(job *engine.JobRun, err error) {
		if root := rootOf(err); strings.HasSuffix(root.Class, ".NoSuchMethodException") { // of a format
			failure{Watcher: w, cause: root, job: job}.explain()
		}
	})
}

func (f failure) explain() bool {
	for _, e := range explanations {
		if parts := e.message.FindStringSubmatch(f.Message); parts != nil {
			e.explain(f, parts[1:])
			return true
		}
	}
	return false
}

func (f failure) mapOutputType(parts []string) {
	if f.mapping == nil {
		return
	}
	side := map[string]string{"key": "Key", "value": "Value"}[parts[0]]
	declared := cmp.Or(f.setAt["mapreduce.map.output."+parts[0]+".class"], f.setAt["mapreduce.job.output."+parts[0]+".class"])
	driver := cmp.Or(declared, f.setAt[mapperProperty], f.setAt[outputProperty])
	kind := "map-output-type"
	if f.trace == nil {
		kind += ".identity"
	} else if declared == (view.Range{}) {
		kind += ".default"
	}
	f.report(kind, cmp.Or(f.at(), driver), "side", side, "want", simple(parts[1]), "got", simple(parts[2]), "driver", place(driver))
}

func (f failure) combinerTypes(parts []string) {
	if f.mapping != nil && f.job.Job.Combiner != nil {
		f.report("combiner-types", cmp.Or(f.at(), f.setAt[combinerProperty]),
			"class", classIn(f.job, combinerProperty), "got", simple(parts[1]), "want", simple(parts[2]))
	}
}

func (f failure) illegalPartition([]string) {
	if f.mapping == nil || f.mapping.Collector == nil {
		return
	}
	collector, at := f.mapping.Collector, f.at()
	if own := hadoop.ObjectOf(collector.Partitioner); own != nil {
		at = cmp.Or(methodAt(own.Class(), "getPartition"), at)
	}
	f.report("illegal-partition", at, "key", program.Brief(collector.Key), "partition", itoa(collector.Partition),
		"reducers", itoa(f.job.Reducers), "last", itoa(f.job.Reducers-1))
}

func (f failure) noConstructor(parts []string) {
	class := f.m.Program.Class(parts[0])
	if source := sourceOf(class); source != nil && source.Inner {
		f.report("no-default-constructor.inner", declarationOf(class), "class", source.Simple, "outer", source.Outer.Simple)
	} else if source != nil {
		f.report("no-default-constructor", declarationOf(class), "class", source.Simple)
	} else if class != nil {
		f.report("no-default-constructor.library", f.setAt[mapperProperty], "class", simple(class.Name))
	}
}

func (f failure) badCast(parts []string) {
	got, want := parts[0], parts[1]
	if simple(got) == simple(want) {
		f.report("wrong-import.cast", cmp.Or(f.importOf(want), f.at()), "wrong", want, "right", got)
		return
	} else if f.trace == nil {
		return
	}
	top, sent := f.trace[0].Method, f.job.Job.MapOutput
	at := cmp.Or(methodAt(top.Class, top.Name), f.at())
	switch {
	case top.Name == "map" && top.Flags&vm.Synthetic != 0 && f.mapping != nil && f.mapping.Input != nil:
		format := cmp.Or(classIn(f.job, "mapreduce.job.inputformat.class"), "TextInputFormat")
		f.report("map-input-type", at, "format", format, "want", simple(want), "got", simple(got),
			"key", classOf(f.mapping.Input.Key), "value", classOf(f.mapping.Input.Value))
	case top.Name == "reduce" && (got == sent.Key.Name || got == sent.Value.Name):
		f.report("reduce-input-type", at, "class", simple(top.Class.Name), "want", simple(want),
			"key", simple(sent.Key.Name), "value", simple(sent.Value.Name))
	}
}

func (f failure) endlessReader(endless *hadoop.EndlessReader) {
	class := f.m.Program.Class(endless.Class)
	f.report("reader-never-ends", cmp.Or(methodAt(class, "nextKeyValue"), methodAt(class, "next")), "class", simple(endless.Class),
		"records", itoa(endless.Records), "file", f.short(inputformat.PathOf(f.mapping.Split)), "size", itoa(f.mapping.Split.Length()))
}

func classOf(w engine.Writable) string {
	if w == nil {
		return "null"
	}
	return simple(w.Class().Name)
}

// classIn returns the class that one of a job's properties names, or "". Of an adapter of the old
// API it returns the class that is adapted.
func classIn(job *engine.JobRun, property string) string {
	name := job.Job.Conf.Get(property, "")
	if strings.HasPrefix(name, oldPackage+"Adapters$") {
		name = job.Job.Conf.Get(oldProperties[property], "")
	}
	return simple(name)
}

var oldProperties = map[string]string{
	combinerProperty: "mapred.combiner.class", reducerProperty: "mapred.reducer.class",
	partitionerProperty: "mapred.partitioner.class", "mapreduce.job.inputformat.class": "mapred.input.format.class",
}
