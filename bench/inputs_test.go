//go:build bench

package bench

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/mrplay/mrplay/engine/codec"
)

// input makes files by name, at some multiple of their usual size.
type input func(random *rand.Rand, scale int) map[string][]byte

// write makes a working directory that holds the folder input.
func (in input) write(t *testing.T, scale int) (dir string) {
	dir = t.TempDir()
	must(0, os.Mkdir(filepath.Join(dir, "input"), 0o777))
	for name, data := range in(rand.New(rand.NewPCG(1, 2)), scale) {
		must(0, os.WriteFile(filepath.Join(dir, "input", name), data, 0o666))
	}
	return dir
}

func word(random *rand.Rand, letters int) string {
	text := make([]byte, letters)
	for i := range text {
		text[i] = byte('a' + random.IntN(26))
	}
	return string(text)
}

// zipfText returns lines of twelve words, in which the nth commonest word has a share of about 1/n.
func zipfText(random *rand.Rand, size, vocabulary int) []byte {
	words := make([]string, vocabulary)
	for rank := range words {
		words[rank] = word(random, min(3+rank/30, 4)+random.IntN(min(3+rank/100, 6)))
	}
	zipf, text := rand.NewZipf(random, 1.01, 1, uint64(vocabulary-1)), make([]byte, 0, size+256)
	for len(text) < size {
		for range 12 {
			text = append(append(text, words[zipf.Uint64()]...), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text
}

func smallFiles(count, size int) input {
	return func(random *rand.Rand, scale int) map[string][]byte {
		files := map[string][]byte{}
		for i := range count * scale {
			files[fmt.Sprintf("file-%05d.txt", i)] = zipfText(random, size, 100)[:size]
		}
		return files
	}
}

func text(megabytes int) input {
	return func(random *rand.Rand, scale int) map[string][]byte {
		return map[string][]byte{"text.txt": zipfText(random, megabytes*scale*1e6, 160_000)}
	}
}

func compressed(extension string, plain input) input {
	return func(random *rand.Rand, scale int) map[string][]byte {
		files := map[string][]byte{}
		for name, data := range plain(random, scale) {
			var packed bytes.Buffer
			w := codec.ByPath(extension).NewWriter(&packed)
			must(w.Write(data))
			must(0, w.Close())
			files[name+extension] = packed.Bytes()
		}
		return files
	}
}

func lines(count int, line func(i int) string) (data []byte) {
	for i := range count {
		data = append(append(data, line(i)...), '\n')
	}
	return data
}

// readings are rows of station, year, month, day and value. Each station has 144 months.
func readings(rows int) input {
	return func(random *rand.Rand, scale int) map[string][]byte {
		return map[string][]byte{"readings.csv": lines(rows*scale, func(int) string {
			return fmt.Sprintf("ST%06d,%d,%d,%d,%.1f", random.IntN(1016*scale)*37, 2010+random.IntN(12), 1+random.IntN(12), 1+random.IntN(28), random.NormFloat64()*9+12)
		})}
	}
}

func orders(random *rand.Rand, scale int) map[string][]byte {
	customers := 50_000 * scale
	return map[string][]byte{
		"customers.csv": lines(customers, func(i int) string { return fmt.Sprintf("c%d,%s,%s", i, word(random, 8), word(random, 6)) }),
		"orders.csv": lines(10*customers, func(i int) string {
			return fmt.Sprintf("o%d,c%d,%.2f", i, random.IntN(customers), random.Float64()*500)
		}),
	}
}

func webLog(random *rand.Rand, scale int) map[string][]byte {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	return map[string][]byte{"access.log": lines(200_000*scale, func(i int) string {
		return fmt.Sprintf(`10.%d.%d.%d - - [%02d/Mar/2021:%02d:%02d:%02d +0000] "%s /%s/%s/%d.html HTTP/1.1" %s %s`,
			random.IntN(256), random.IntN(256), random.IntN(256), 1+i%28, i%24, random.IntN(60), random.IntN(60), pick("GET", "GET", "POST", "HEAD"),
			pick("News", "shop", "docs"), word(random, 2), random.IntN(5000), pick("200", "200", "304", "404"), pick("-", "512", "20480", "731"))
	})}
}

func identifiers(random *rand.Rand, scale int) map[string][]byte {
	return map[string][]byte{"ids.txt": lines(1_000_000*scale, func(int) string { return "user-" + word(random, 5) + "@example.org" })}
}
