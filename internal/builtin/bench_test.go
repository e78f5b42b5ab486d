package builtin_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/builtin"
)

// text returns size bytes of lines of ten words.
func text(size int, word func(*rand.Rand) string) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	data := make([]byte, 0, size+1000)
	for n := 1; len(data) < size; n++ {
		data = append(append(data, word(random)...), "\n         "[n%10])
	}
	return data
}

func letters(random *rand.Rand, n int) string {
	word := make([]byte, n)
	for i := range word {
		word[i] = byte('a' + random.IntN(26))
	}
	return string(word)
}

// zipf draws from 200,000 words, of which the common ones are short.
func zipf() func(*rand.Rand) string {
	random := rand.New(rand.NewPCG(3, 4))
	words := make([]string, 200_000)
	for i := range words {
		words[i] = letters(random, 2+min(i/20, 3)+random.IntN(5))
	}
	ranks := rand.NewZipf(random, 1.1, 2, uint64(len(words)-1))
	return func(*rand.Rand) string { return words[ranks.Uint64()] }
}

func benchmark(b *testing.B, name string, files ...[]byte) {
	input, size := vfs.NewMem(), 0
	for i, data := range files {
		if err := input.Put(fmt.Sprintf("/input/%04d.txt", i), data); err != nil {
			b.Fatal(err)
		}
		size += len(data)
	}
	job, err := builtin.Job(name, "input", "output", nil)
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(size))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := (&engine.Runner{FS: input.Clone()}).Run(job); err != nil {
			b.Fatal(err)
		}
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys>>20), "peak-MB") // of the process, so run one benchmark at a time
}

func BenchmarkZipf20MB(b *testing.B) { benchmark(b, "wordcount", text(20e6, zipf())) }

func BenchmarkDistinctKeys20MB(b *testing.B) {
	benchmark(b, "wordcount", text(20e6, func(r *rand.Rand) string { return letters(r, 9) }))
}

func BenchmarkCommonPrefix20MB(b *testing.B) {
	benchmark(b, "wordcount", text(20e6, func(r *rand.Rand) string { return "https://example.org/catalogue/item/" + letters(r, 6) }))
}

func smallFiles() (files [][]byte) {
	const count, size = 1000, 2000
	all := text(count*size, zipf())
	for i := range count {
		files = append(files, all[i*size:][:size])
	}
	return files
}

func BenchmarkSmallFilesWhole(b *testing.B) { benchmark(b, "wholefile", smallFiles()...) }
func BenchmarkSmallFilesWords(b *testing.B) { benchmark(b, "wordcount", smallFiles()...) }
func BenchmarkOneFile200MB(b *testing.B)    { benchmark(b, "wholefile", make([]byte, 200e6)) }
