package shuffle_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/engine/shuffle"
	"github.com/mrplay/mrplay/engine/writable"
)

type record struct {
	key, value string
	partition  int
}

// byLength ties keys whose bytes differ.
type byLength struct{}

func (byLength) Compare(a, b []byte) (int, error) { return len(a) - len(b), nil }

// byDecodedLength is byLength on objects.
type byDecodedLength struct{ byLength }

func (byDecodedLength) Decode(key []byte) (writable.Writable, error) {
	return writable.TextClass.Decode(key)
}

func (byDecodedLength) CompareDecoded(a, b writable.Writable) (int, error) {
	return a.(*writable.Text).Len() - b.(*writable.Text).Len(), nil
}

const partitions = 3

// draw returns records whose keys often repeat, share long prefixes, and differ only in trailing zeros.
func draw(random *rand.Rand) []record {
	prefixes := []string{"", "a", strings.Repeat("p", 14), strings.Repeat("p", 130)}[random.IntN(4):]
	records, letters := make([]record, random.IntN([]int{3, 14, 200, 3000}[random.IntN(4)])), 1+random.IntN(24)
	for i := range records {
		key := []byte(prefixes[random.IntN(len(prefixes))])
		for range random.IntN(letters) {
			key = append(key, "\x00\x00a\xff"[random.IntN(4)])
		}
		records[i] = record{string(key), fmt.Sprintf("%0*d", random.IntN(2)*random.IntN(300), i), random.IntN(partitions)}
	}
	return records
}

func spill(t *testing.T, records []record, order shuffle.Order) ([]shuffle.Run, error) {
	var buffer shuffle.Buffer
	for _, r := range records {
		if _, err := buffer.Add(writable.NewText(r.key), writable.NewText(r.value), r.partition); err != nil {
			t.Fatal(err)
		}
	}
	return buffer.Spill(partitions, order)
}

func drain(cursor *shuffle.Cursor, partition int) (records []record) {
	for cursor.More() {
		key, value := cursor.Next()
		records = append(records, record{string(key[writable.VLongSizeOf(key[0]):]), string(value[writable.VLongSizeOf(value[0]):]), partition})
	}
	return records
}

// Ties come spill by spill, and within a spill the last written first.
func TestAgainstANaiveSort(t *testing.T) {
	lengths := func(a, b record) int { return cmp.Compare(len(a.key), len(b.key)) }
	for name, test := range map[string]struct {
		comparator writable.Comparator
		naive      func(a, b record) int
	}{
		"bytes":   {writable.TextClass.Comparator, func(a, b record) int { return cmp.Compare(a.key, b.key) }},
		"raw":     {byLength{}, lengths},
		"decoded": {byDecodedLength{}, lengths},
	} {
		order := shuffle.Order{Comparator: test.comparator, Pulse: func() error { return nil }}
		for seed := range uint64(25) {
			random := rand.New(rand.NewPCG(seed, 0))
			var all []record
			var runs [partitions][]*shuffle.Run
			for range 1 + random.IntN(12) {
				records := draw(random)
				spilled, err := spill(t, records, order)
				if err != nil {
					t.Fatal(err)
				}
				for p := range runs {
					runs[p] = append(runs[p], &spilled[p])
					checkSize(t, &spilled[p])
				}
				slices.Reverse(records)
				all = append(all, records...)
			}
			slices.SortStableFunc(all, func(a, b record) int { return cmp.Or(a.partition-b.partition, test.naive(a, b)) })
			var got []record
			for p := range runs {
				merged, err := order.Merge(runs[p])
				if err != nil {
					t.Fatal(err)
				}
				got = append(got, drain(merged.Cursor(), p)...)
			}
			if !slices.Equal(got, all) {
				t.Fatalf("%s, seed %d: the order of %d records differs", name, seed, len(all))
			}
		}
	}
}

// byFunc orders the text of short keys.
type byFunc func(a, b string) int

func (f byFunc) Compare(a, b []byte) (int, error) { return f(string(a[1:]), string(b[1:])), nil }

// Many keys are sorted by their bytes, and the comparator is asked only whether that is right.
func TestManyKeys(t *testing.T) {
	for name, compare := range map[string]byFunc{
		"as their bytes": strings.Compare,
		"in reverse":     func(a, b string) int { return strings.Compare(b, a) },
		"with ties":      func(a, b string) int { return strings.Compare(a[:4], b[:4]) },
		"one out of place": func(a, b string) int {
			return strings.Compare(strings.Replace(a, "49999", "0", 1), strings.Replace(b, "49999", "0", 1))
		},
	} {
		random, order := rand.New(rand.NewPCG(1, 2)), shuffle.Order{Comparator: compare, Pulse: func() error { return nil }}
		var all []record
		var runs []*shuffle.Run
		for range 3 {
			records := []record{{key: "49999"}}
			for i := range 30_000 {
				records = append(records, record{key: fmt.Sprintf("%05d", random.IntN(50_000)), value: fmt.Sprint(len(all) + i)})
			}
			spilled, err := spill(t, records, order)
			if err != nil {
				t.Fatal(err)
			}
			slices.Reverse(records)
			runs, all = append(runs, &spilled[0]), append(all, records...)
		}
		slices.SortStableFunc(all, func(a, b record) int { return compare(a.key, b.key) })
		if merged, err := order.Merge(runs); err != nil || !slices.Equal(drain(merged.Cursor(), 0), all) {
			t.Errorf("%s: the order differs (%v)", name, err)
		}
	}
}

func checkSize(t *testing.T, run *shuffle.Run) {
	size, records := 6, int64(0)
	for c := run.Cursor(); c.More(); records++ {
		key, value := c.Next()
		size += writable.VLongSize(int64(len(key))) + len(key) + writable.VLongSize(int64(len(value))) + len(value)
	}
	if run.FileSize() != int64(size) || run.Records() != records {
		t.Fatalf("%d records in %d bytes, want %d in %d", run.Records(), run.FileSize(), records, size)
	}
}

// A combiner may change its keys, and Hadoop does not sort them again.
func TestMergeLeavesAnUnsortedRunAsItIs(t *testing.T) {
	runs := make([]*shuffle.Run, 10)
	for i := range runs {
		runs[i] = new(shuffle.Run)
		runs[i].Append([]byte("\x01z"), []byte("\x00"))
	}
	runs[0].Append([]byte("\x01a"), []byte("\x00"))
	merged, err := shuffle.Order{Comparator: writable.TextClass.Comparator}.Merge(runs)
	if got := drain(merged.Cursor(), 0); err != nil || got[0].key != "z" || got[1].key != "a" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAPulseStopsALongSort(t *testing.T) {
	stop := errors.New("stop")
	records := make([]record, 20_000)
	for i := range records {
		records[i].key = fmt.Sprint(i)
	}
	if _, err := spill(t, records, shuffle.Order{Comparator: byLength{}, Pulse: func() error { return stop }}); !errors.Is(err, stop) {
		t.Error(err)
	}
}

func TestRewritten(t *testing.T) {
	for _, test := range []struct {
		sizes        []int
		factor, want int
	}{
		{[]int{5, 1, 3}, 3, 0},
		{[]int{5, 1, 3, 4}, 3, 1 + 3},
		{[]int{5, 1, 3, 4, 2}, 3, 1 + 2 + 3},
		{[]int{1, 1, 1, 1}, 2, 2 + 2},
		{[]int{0, 0, 0, 2, 1}, 3, 0},
	} {
		var runs []*shuffle.Run
		for i, size := range test.sizes {
			runs = append(runs, new(shuffle.Run))
			for range size {
				runs[i].Append([]byte("k"), nil)
			}
		}
		if got := shuffle.Rewritten(runs, test.factor); got != int64(test.want) {
			t.Errorf("%v, %d at a time: got %d, want %d", test.sizes, test.factor, got, test.want)
		}
	}
}
