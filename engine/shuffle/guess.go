package shuffle

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/mrplay/mrplay/engine/writable"
)

const (
	guessFrom   = 256    // the fewest keys that are worth a guess
	confirmFrom = 20_000 // ... and worth a pass that may only find the guess wrong
)

// sortFromGuess sorts under a comparator that is dear to call. Most order keys by their fields as
// they are written, so it sorts by bytes first and then merges the stretches that the comparator
// finds in order, or in reverse. A right guess takes one call a key, and a wrong one as many as no guess.
func (s *sorter) sortFromGuess(items []item) {
	guess := Order{byBytes{}, s.Pulse}.newSorter(0, s.key)
	for i, it := range items {
		items[i] = guess.item(it.id)
	}
	if guess.sort(items); guess.err == nil && s.confirms(items) {
		return
	}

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

// mergeFromGuess merges stretches by their bytes if they are so ordered, and reports whether the comparator agrees.
func (s *sorter) mergeFromGuess(items []item, bounds []int) bool {
	if s.ranker != nil || len(items) < confirmFrom {
		return false
	}
	guess := Order{byBytes{}, s.Pulse}.newSorter(0, s.key)
	guessed := make([]item, len(items))
	for i, it := range items {
		guessed[i] = guess.item(it.id)
	}
	guess.rankPastPrefix(guessed)
	isRight := guess.ascending(guessed, bounds)
	if isRight {
		guess.mergeStretches(guessed, bounds)
	}
	if s.err = guess.err; !isRight || !s.confirms(guessed) {
		return false
	}
	copy(items, guessed)
	return true
}

// confirms reports whether there are many keys, and the comparator puts each strictly before the next
// that has other bytes. A key stays on one side for two calls, so that a comparator reads it once.
func (s *sorter) confirms(items []item) bool {
	if len(items) < confirmFrom {
		return false
	}
	var ahead [batchSize][]byte
	sides, latest := [2][]byte{s.key(items[0].id)}, 0
	for batch := range slices.Chunk(items, batchSize) {
		for i, it := range batch { // loads that do not depend on each other overlap
			if ahead[i] = s.key(it.id); len(ahead[i]) > 0 {
				s.fetched += ahead[i][0]
			}
		}
		for _, key := range ahead[:len(batch)] {
			if bytes.Equal(key, sides[latest]) {
				continue
			}
			latest ^= 1
			sides[latest] = key
			order := 0
			if s.pulse(); s.err == nil {
				order, s.err = s.Comparator.Compare(sides[0], sides[1])
			}
			if s.err != nil || order == 0 || order < 0 != (latest == 1) {
				return false
			}
		}
	}
	return true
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
