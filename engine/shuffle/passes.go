package shuffle

import (
	"cmp"
	"slices"
)

// Rewritten returns how many records Hadoop writes to disk in the passes before its last, when it
// merges runs at most factor at a time. It merges the smallest first, and in the first pass just so
// many that the last is full.
func Rewritten(runs []*Run, factor int) (records int64) {
	factor = max(2, factor)
	if len(runs) <= factor {
		return 0
	}
	var left []Run // only their sizes
	for _, run := range runs {
		if run.records > 0 {
			left = append(left, Run{records: run.records, framed: run.framed})
		}
	}
	bySize := func(a, b Run) int { return cmp.Compare(a.framed, b.framed) }
	slices.SortStableFunc(left, bySize)
	for take := (len(runs)-2)%(factor-1) + 2; len(left) > take; take = factor {
		var merged Run
		for _, run := range left[:take] {
			merged.records += run.records
			merged.framed += run.framed
		}
		records += merged.records
		at, _ := slices.BinarySearchFunc(left[take:], merged, bySize)
		left = slices.Insert(left[take:], at, merged)
	}
	return records
}
