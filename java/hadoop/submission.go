package hadoop

import (
	"slices"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/java/vm"
)

// Properties that name a job's classes.
const (
	mapperProperty           = "mapreduce.job.map.class"
	combinerProperty         = "mapreduce.job.combine.class"
	reducerProperty          = "mapreduce.job.reduce.class"
	partitionerProperty      = "mapreduce.job.partitioner.class"
	sortProperty             = "mapreduce.job.output.key.comparator.class"
	groupingProperty         = "mapreduce.job.output.group.comparator.class"
	combinerGroupingProperty = "mapreduce.job.combiner.group.comparator.class"
)

// submission is what a Java Submission holds.
type submission struct {
	*engine.JobRun
	committer *vm.Object
}

func registerSubmission(lib *vm.Library) {
	lib.Class(submissionClass, func(c *vm.Natives) {
		vm.Holds[submission](c)
		c.Method("private void plan(Configuration conf, String[] inputs, String output) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			r, s := runOf(m), held[*submission](a[0])
			job, err := r.describe(confOf(a[1]).Clone(), a[2].R.Strings(), a[3].R)
			if err != nil {
				return void(err)
			}
			defer r.enter(s)()
			s.JobRun, err = r.runner.Submit(job)
			return void(err)
		})
		c.Method("private boolean execute(String output, OutputCommitter committer, String[] links)", func(m *vm.Machine, a []vm.Value) (_ vm.Value, err error) {
			r, s := runOf(m), held[*submission](a[0])
			if s.Job.OutputDir, err = r.outputFolder(a[1].R); err != nil {
				return void(err)
			}
			s.committer = a[2].R
			return r.execute(s, a[3].R.Strings())
		})
		c.Method("private String id()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			return m.Str(held[*submission](a[0]).ID), nil
		})
		c.Method("public void report(boolean verbose)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			runOf(m).report(held[*submission](a[0]), a[1].Bool())
			return void(nil)
		})
		c.Method("private String[] counterNames()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			var names []string
			for _, counter := range held[*submission](a[0]).Counters.All() {
				names = append(names, counter.Group, counter.Name)
			}
			return vm.Ref(m.NewStrings(names)), nil
		})
		c.Method("private long counterValue(String group, String name)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			return vm.Long(held[*submission](a[0]).Counters.Value(a[1].Str(), a[2].Str())), nil
		})
	})
}

// enter makes s the current job, and returns the function that puts back the one before.
func (r *Run) enter(s *submission) (leave func()) {
	job, task := r.job, r.task
	r.job, r.task = s, nil
	return func() { r.job, r.task = job, task }
}

// describe returns the engine's job for a configuration. Its tasks find their classes in their own copies.
func (r *Run) describe(conf *engine.Conf, inputs []string, output *vm.Object) (job engine.Job, err error) {
	job = engine.Job{
		Name: conf.Get("mapreduce.job.name", ""), Conf: conf, InputFormat: inputFormat{r}, OutputFormat: outputFormat{r},
		Mapper: r.newMapper, Partitioner: r.newPartitioner, Reducer: r.reducerBy(reducerProperty),
	}
	if job.OutputDir, err = r.outputFolder(output); err != nil {
		return job, err
	}
	if job.Inputs, err = r.resolveInputs(inputs); err != nil {
		return job, err
	}
	if job.Output, err = r.classesIn(conf, "mapreduce.job.output.", engine.Classes{Key: writable.LongClass, Value: writable.TextClass}); err != nil {
		return job, err
	}
	if job.MapOutput, err = r.classesIn(conf, "mapreduce.map.output.", job.Output); err != nil {
		return job, err
	}
	has := func(property string) bool { return conf.Get(property, "") != "" }
	if has(combinerProperty) {
		job.Combiner = r.reducerBy(combinerProperty)
	}
	if key := job.MapOutput.Key; has(sortProperty) || key.Comparator == nil || r.comparators[r.m.Class(key.Name)] != nil {
		job.SortComparator = r.comparatorBy("getSortComparator()")
	}
	if has(groupingProperty) {
		job.GroupingComparator = r.comparatorBy("getGroupingComparator()")
	}
	if has(combinerGroupingProperty) {
		job.CombinerGrouping = r.comparatorBy("getCombinerKeyGroupingComparator()")
	}
	if r.options.Override != nil {
		r.options.Override(&job)
	}
	return job, nil
}

func (r *Run) classesIn(conf *engine.Conf, prefix string, fallback engine.Classes) (classes engine.Classes, err error) {
	if classes.Key, err = r.classNamed(conf.Get(prefix+"key.class", fallback.Key.Name)); err == nil {
		classes.Value, err = r.classNamed(conf.Get(prefix+"value.class", fallback.Value.Name))
	}
	return classes, err
}

// execute runs a job's tasks, with its cache files linked into the working directory.
func (r *Run) execute(s *submission, links []string) (successful vm.Value, err error) {
	defer r.enter(s)()
	for link := range slices.Chunk(links, 2) {
		defer r.paths.Link(link[0], link[1])()
	}
	if err := s.Wait(); exception.IsFatal(err) {
		return void(err)
	}
	r.unreported = append(r.unreported, s)
	return vm.Bool(s.Err == nil), nil
}

// report tells the host of a job that has ended, once: when the driver first asks about it.
func (r *Run) report(s *submission, verbose bool) {
	if at := slices.Index(r.unreported, s); at >= 0 {
		r.unreported = slices.Delete(r.unreported, at, at+1)
		if r.options.JobDone != nil {
			r.options.JobDone(s.JobRun, verbose)
		}
	}
}

// callWithContext begins a task, and calls a static method of Submission with its context.
func (r *Run) callWithContext(t *engine.Task, key string) (vm.Value, error) {
	task, err := r.begin(t)
	if err != nil {
		return void(err)
	}
	return r.m.InvokeStatic(submissionClass, key, vm.Ref(task.context))
}
