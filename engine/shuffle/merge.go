package shuffle

// Merged is several runs read as one. Records whose keys tie come in the order of their runs.
type Merged struct {
	runs   []*Run
	groups int
	order  []place // nil for a single run
	// tied says, for each of the first groups that a cursor has reached, whether it tied with the one before.
	tied [128]bool
}

type place struct{ run, group uint32 }

// Merge merges runs without copying them. Like Hadoop, it trusts each to be sorted.
func (o Order) Merge(runs []*Run) (*Merged, error) {
	merged := &Merged{}
	bounds := []int{0}
	for _, run := range runs {
		if len(run.groups) > 0 {
			merged.runs = append(merged.runs, run)
			merged.groups += len(run.groups)
			bounds = append(bounds, merged.groups)
		}
	}
	if len(merged.runs) < 2 {
		return merged, nil
	}
	places := make([]place, 0, merged.groups)
	for r, run := range merged.runs {
		for g := range run.groups {
			places = append(places, place{uint32(r), uint32(g)})
		}
	}
	s := o.newSorter(len(places), func(i uint32) []byte {
		return merged.runs[places[i].run].key(int(places[i].group))
	})
	items := make([]item, len(places))
	for i := range items {
		items[i] = s.item(uint32(i))
	}
	s.rankPastPrefix(items)
	if s.ranker != nil && len(merged.runs) >= radixRuns && s.ascending(items, bounds) {
		s.sort(items)
	} else if !s.mergeFromGuess(items, bounds) {
		s.mergeStretches(items, bounds)
	}
	merged.order = make([]place, len(items))
	for i, it := range items {
		merged.order[i] = places[it.id]
	}
	return merged, s.err
}

func (m *Merged) at(i int) (*Run, int) {
	if m.order == nil {
		return m.runs[0], i
	}
	return m.runs[m.order[i].run], int(m.order[i].group)
}

// Cursor returns a cursor at the first record.
func (m *Merged) Cursor() *Cursor {
	c := &Cursor{from: m}
	c.load()
	return c
}

// Run copies the records into one run.
func (m *Merged) Run() *Run {
	var size int64 // at most
	for _, run := range m.runs {
		size += min(run.framed, int64(len(run.data)))
	}
	run := &Run{data: make([]byte, 0, size), groups: make([]group, 0, m.groups)}
	for c := m.Cursor(); c.More(); {
		run.Append(c.Next())
	}
	return run
}
