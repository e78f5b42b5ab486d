package shuffle

import (
	"cmp"
	"slices"

	"github.com/mrplay/mrplay/engine/writable"
)

// guessFrom is the fewest keys that are worth a guess.
const guessFrom = 256

// sortFromGuess sorts under a comparator that is dear to call. Most order keys by their fields as
// they are written, so it sorts by bytes first and then merges the stretches that the comparator
// finds in order, or in reverse. A right guess takes one call a key, and a wrong one as many as no guess.
func (s *sorter) sortFromGuess(items []item) {
	guess := Order{byBytes{}, s.Pulse}.newSorter(0, s.key)
	for i, it := range items {
		items[i] = guess.item(it.id)
	}
	guess.sort(items)

	// Numbered anew, keys that are compared lie near each other in memory.
	ids := make([]uint32, len(items))
	for i, it := range items {
		ids[i], items[i] = it.id, item{id: uint32(i)}
	}
	judge := s.newSorter(len(ids), func(i uint32) []byte { return s.key(ids[i]) })
	judge.guessed, judge.scratch, judge.err = true, guess.scratch, cmp.Or(s.err, guess.err)
	judge.mergeStretches(items, judge.stretches(items))
	for i, it := range items {
		items[i].id = ids[it.id]
	}
	s.sawTie, s.err = s.sawTie || judge.sawTie, judge.err
}

// stretches cuts items where their order changes, turns falling stretches round, and returns the bounds.
func (s *sorter) stretches(items []item) []int {
	bounds := []int{0}
	for start, end := 0, 0; start < len(items); start = end {
		end = min(start+2, len(items))
		falling := end > start+1 && s.after(items[start], items[start+1])
		for end < len(items) && s.after(items[end-1], items[end]) == falling {
			end++
		}
		if falling {
			slices.Reverse(items[start:end])
		}
		bounds = append(bounds, end)
	}
	return bounds
}

// byBytes orders keys by their serialized bytes.
type byBytes struct{}

func (byBytes) Compare(a, b []byte) (int, error) { return writable.CompareBytes(a, b), nil }
func (byBytes) Rank(key []byte) uint64           { return writable.RankBytes(key) }
func (byBytes) Content(key []byte) []byte        { return key }
