package hints

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/java/vm"
)

// keysSampled is how many distinct keys a check reads from the start of a run.
const keysSampled = 1000

// checkHash finds a key that is partitioned by its identity.
func checkHash(w *Watcher) {
	var class *vm.Class
	var counts trace.Counts
	w.onCall("java.lang.Object", "hashCode()", func(args []vm.Value) {
		stack := w.runner.Trace.Stack()
		if class == nil && len(stack) > 0 && stack[len(stack)-1].Role == trace.Partition &&
			args[0].R.Class().Name == w.runner.Current.Job.MapOutput.Key.Name {
			class, counts = args[0].R.Class(), w.runner.Trace.Counts()
		}
	})
	w.on(trace.MapsDone, func(job *engine.JobRun) {
		if class == nil {
			return
		}
		keyClass, at, counts := class.Name, declarationOf(class), counts
		key, first, second := splitKey(job)
		w.onEnd = append(w.onEnd, func() {
			hint := newHint("unstable-hash.luck", at, "class", simple(keyClass))
			if key != nil {
				hint = newHint("unstable-hash", at, "class", simple(keyClass), "key", w.describe(keyClass, key), "first", itoa(first), "second", itoa(second))
			}
			hint.Counts = counts
			w.add(hint)
		})
		class = nil
	})
}

// splitKey returns a serialized key that went to two partitions, or nil.
func splitKey(job *engine.JobRun) (key []byte, first, second int) {
	partitionOf := map[string]int{}
	for _, task := range job.Maps {
		for partition := range task.Output {
			for c, left := task.Output[partition].Cursor(), keysSampled; c.More() && left > 0; left-- {
				key, _ := c.Next()
				c.SkipEqual()
				if other, seen := partitionOf[string(key)]; seen && other != partition {
					return slices.Clone(key), min(other, partition), max(other, partition)
				}
				partitionOf[string(key)] = partition
			}
		}
	}
	return nil, 0, 0
}

func checkPartitioner(w *Watcher) {
	w.on(trace.Planned, func(job *engine.JobRun) {
		if class := classIn(job, partitionerProperty); job.Reducers == 1 && class != "" && class != "HashPartitioner" {
			w.report("partitioner-unused", cmp.Or(w.setAt[partitionerProperty], w.here()), "class", class)
		}
	})
}

// checkNumberOrder finds keys that are all numbers, and are sorted as text.
func checkNumberOrder(w *Watcher) {
	w.on(trace.Merged, func(job *engine.JobRun) {
		if job.Job.MapOutput.Key != writable.TextClass || job.Job.Conf.Get("mapreduce.job.output.key.comparator.class", "") != "" {
			return
		}
		var before, after string
		var last float64
		var lastText string
		for c, n := job.Reduces[len(job.Reduces)-1].Input.Cursor(), 0; c.More() && n < keysSampled; n++ {
			key, _ := c.Next()
			c.SkipEqual()
			text := string(key[writable.VLongSizeOf(key[0]):])
			number, err := strconv.ParseFloat(text, 64)
			if err != nil {
				return
			} else if n > 0 && number < last && before == "" {
				before, after = lastText, text
			}
			last, lastText = number, text
		}
		if before != "" {
			at := cmp.Or(w.setAt["mapreduce.map.output.key.class"], w.setAt["mapreduce.job.output.key.class"])
			w.report("text-number-order", at, "before", before, "after", after)
		}
	})
}
