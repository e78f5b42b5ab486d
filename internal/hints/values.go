package hints

import (
	"slices"

	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// The classes of a reducer's values.
const (
	valuesClass   = newPackage + "task.ReduceContextImpl$ValueIterable"
	iteratorClass = newPackage + "task.ReduceContextImpl$ValueIterator"
)

// checkValuesTwice finds a loop over values that an earlier loop has used up, or is using.
func checkValuesTwice(w *Watcher) {
	var spentAt view.Range // where the group's values ran out
	judged := map[vm.Location]bool{}
	w.onCall(iteratorClass, "hasNext()", func(args []vm.Value) {
		if !hadoop.HasValues(args[0].R) && spentAt.Line == 0 {
			spentAt = w.here()
		}
	})
	w.onCall(valuesClass, "iterator()", func(args []vm.Value) {
		key := func() string { return program.BriefObject(hadoop.KeyOf(args[0].R)) }
		if hadoop.HasValues(args[0].R) {
			spentAt = view.Range{}
		} else if spentAt.Line > 0 {
			w.report("values-twice", w.here(), "key", key(), "first", place(spentAt))
		}
		if caller, ok := w.userCaller(); ok && !judged[caller.Location] {
			judged[caller.Location] = true
			defer w.lockTypes()()
			if codeAt(caller.Location).loopsWithinItself(caller.Line) {
				w.report("values-twice.nested", w.here(), "key", key())
			}
		}
	})
}

// loopsWithinItself reports whether the loop that starts on a line lies in another over the same variable.
func (c code) loopsWithinItself(line int) bool {
	return slices.ContainsFunc(all[*types.ForEach](c.Block), func(outer *types.ForEach) bool {
		return has(outer.Body, func(inner *types.ForEach) bool {
			return c.covers(inner.X, line) && variableOf(inner.X) != nil && variableOf(inner.X) == variableOf(outer.X)
		})
	})
}
