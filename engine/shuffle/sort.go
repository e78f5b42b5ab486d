package shuffle

import "github.com/mrplay/mrplay/engine/writable"

// Order is how a job sorts its keys.
type Order struct {
	Comparator writable.Comparator
	// Pulse is called now and then during a long sort. An error ends the sort.
	Pulse func() error
}

const (
	// shortSort is the most records that Hadoop sorts by insertion. Up to here the same is done,
	// so that even a comparator that breaks the rules gives Hadoop's order.
	shortSort     = 12
	radixFrom     = 256 // items
	maxRankDepth  = 16  // times that a stretch is ranked anew
	radixRuns     = 8   // from here on, sorting runs as one is faster than merging them
	pulseInterval = 1 << 14
)

// item is a key to be sorted. Without a Ranker every rank is 0.
type item struct {
	rank uint64
	id   uint32
}

// sorter sorts stably. After an error it compares nothing more, and the order means nothing.
type sorter struct {
	Order
	keys     int
	key      func(id uint32) []byte
	ranker   writable.Ranker
	bytewise writable.Bytewise
	decoder  writable.Decoder
	decoded  []writable.Writable // by id, filled on demand
	scratch  []item
	calls    int
	fetched  byte // keeps loads alive
	guessed  bool // the keys come in an order that may be nearly right
	sawTie   bool // of any two keys; a sort that sees none leaves none side by side
	err      error
}

func (o Order) newSorter(keys int, key func(id uint32) []byte) *sorter {
	s := &sorter{Order: o, keys: keys, key: key}
	s.ranker, _ = o.Comparator.(writable.Ranker)
	s.bytewise, _ = o.Comparator.(writable.Bytewise)
	s.decoder, _ = o.Comparator.(writable.Decoder)
	return s
}

func (s *sorter) item(id uint32) item {
	if s.ranker == nil {
		return item{id: id}
	}
	return item{s.ranker.Rank(s.key(id)), id}
}

// after reports whether a belongs strictly after b.
func (s *sorter) after(a, b item) bool {
	if a.rank != b.rank {
		return a.rank > b.rank
	}
	return s.compare(a.id, b.id) > 0
}

// pulse counts a comparison.
func (s *sorter) pulse() {
	if s.calls++; s.calls%pulseInterval == 0 && s.err == nil {
		s.err = s.Pulse()
	}
}

func (s *sorter) compare(a, b uint32) (order int) {
	s.pulse()
	if s.decoder != nil {
		if x, y := s.object(a), s.object(b); s.err == nil {
			order, s.err = s.decoder.CompareDecoded(x, y)
		}
	} else if s.err == nil {
		order, s.err = s.Comparator.Compare(s.key(a), s.key(b))
	}
	s.sawTie = s.sawTie || order == 0
	return order
}

func (s *sorter) object(id uint32) writable.Writable {
	if s.decoded == nil {
		s.decoded = make([]writable.Writable, s.keys)
	}
	if s.decoded[id] == nil && s.err == nil {
		s.decoded[id], s.err = s.decoder.Decode(s.key(id))
	}
	return s.decoded[id]
}

func (s *sorter) sort(items []item) {
	if s.ranker == nil && len(items) >= guessFrom {
		s.sortFromGuess(items)
	} else {
		s.sortFrom(items, 0)
	}
}

// sortFrom sorts by rank, and then each stretch of equal rank by the bytes in which its keys differ.
func (s *sorter) sortFrom(items []item, depth int) {
	if s.ranker == nil || len(items) <= shortSort {
		s.mergeSort(items)
		return
	}
	if len(items) < radixFrom {
		if depth == 0 {
			s.rankPastPrefix(items)
		}
		s.mergeSort(items)
		return
	}
	s.sortByRank(items)
	for start, end := 0, 1; start < len(items); start, end = end, end+1 {
		for end < len(items) && items[end].rank == items[start].rank {
			end++
		}
		if tied := items[start:end]; len(tied) > 3 && depth < maxRankDepth && s.rankPastPrefix(tied) {
			s.sortFrom(tied, depth+1)
		} else if len(tied) > 1 {
			s.mergeSort(tied)
		}
	}
}

// rankPastPrefix ranks keys by what follows the bytes that they all share, and reports whether
// that tells any apart.
func (s *sorter) rankPastPrefix(items []item) (differ bool) {
	if s.bytewise == nil || len(items) == 0 {
		return false
	}
	prefix := s.bytewise.Content(s.key(items[0].id))
	for i := 1; i < len(items) && len(prefix) > 0; i++ {
		prefix = prefix[:writable.SharedPrefix(prefix, s.bytewise.Content(s.key(items[i].id)))]
	}
	if len(prefix) == 0 {
		return false
	}
	for i, it := range items {
		items[i].rank = writable.RankBytes(s.bytewise.Content(s.key(it.id))[len(prefix):])
		differ = differ || items[i].rank != items[0].rank
	}
	return differ
}

// ascending reports whether each stretch of items between neighbouring bounds is sorted.
func (s *sorter) ascending(items []item, bounds []int) bool {
	for b := 1; b < len(bounds); b++ {
		for i := bounds[b-1] + 1; i < bounds[b]; i++ {
			if s.after(items[i-1], items[i]) {
				return false
			}
		}
	}
	return true
}

// sortByRank is a radix sort, lowest byte first.
func (s *sorter) sortByRank(items []item) {
	from, to := items, s.room(len(items))
	var differing uint64
	for _, it := range items {
		differing |= it.rank ^ items[0].rank
	}
	for shift := 0; shift < 64; shift += 8 {
		if byte(differing>>shift) == 0 {
			continue
		}
		var starts [256]int
		for _, it := range from {
			starts[byte(it.rank>>shift)]++
		}
		total := 0
		for digit, count := range starts {
			starts[digit], total = total, total+count
		}
		for _, it := range from {
			digit := byte(it.rank >> shift)
			to[starts[digit]] = it
			starts[digit]++
		}
		from, to = to, from
	}
	copy(items, from)
}

func (s *sorter) mergeSort(items []item) {
	if len(items) <= shortSort {
		for i := 1; i < len(items); i++ {
			for j := i; j > 0 && s.after(items[j-1], items[j]); j-- {
				items[j-1], items[j] = items[j], items[j-1]
			}
		}
		return
	}
	middle := len(items) / 2
	s.mergeSort(items[:middle])
	s.mergeSort(items[middle:])
	s.merge(items, middle)
}

// mergeStretches merges the stretches of items that lie between neighbouring bounds.
func (s *sorter) mergeStretches(items []item, bounds []int) {
	if len(bounds) <= 2 {
		return
	}
	half := len(bounds) / 2
	s.mergeStretches(items, bounds[:half+1])
	s.mergeStretches(items, bounds[half:])
	if all, middle := items[bounds[0]:bounds[len(bounds)-1]], bounds[half]; len(all) <= shortSort && !s.guessed || s.after(items[middle-1], items[middle]) {
		s.merge(all, middle-bounds[0])
	}
}

// merge merges items[:middle] and items[middle:] in place.
func (s *sorter) merge(items []item, middle int) {
	left := s.room(middle)
	copy(left, items)
	l, r, out := 0, middle, 0
	for ; l < len(left) && r < len(items); out++ {
		if s.after(left[l], items[r]) {
			items[out] = items[r]
			r++
		} else {
			items[out] = left[l]
			l++
		}
	}
	copy(items[out:], left[l:])
}

func (s *sorter) room(n int) []item {
	if n > len(s.scratch) {
		s.scratch = make([]item, max(n, 2*len(s.scratch)))
	}
	return s.scratch[:n]
}
