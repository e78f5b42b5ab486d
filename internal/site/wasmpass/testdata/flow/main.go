// Flow takes each kind of jump, and is resumed in the middle of loops.
package main

import (
	"compress/flate"
	"crypto/sha256"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
)

// tangle has a loop with two ways in.
func tangle(n int) (sum int) {
	if n%2 == 0 {
		goto second
	}
first:
	sum += n
	runtime.Gosched()
second:
	if n--; n > 0 {
		goto first
	}
	return sum
}

// deep grows the stack from inside a loop, and unwinds it with a panic.
func deep(n int) (caught any) {
	defer func() { caught = recover() }()
	var down func(int) int
	down = func(depth int) (sum int) {
		for i := range 2 {
			sum += []int{i}[depth/n]
			sum += down(depth + 1)
		}
		return sum
	}
	return down(0)
}

// at ends in a call that panics, after which the compiler pads the way back from a recover.
func at(items []int, i int) (item int) {
	defer func() {
		if recover() != nil {
			item = -1
		}
	}()
	return items[i]
}

// moves tries memmove and memclr at each short size and overlap.
func moves() (all []byte) {
	for size := range 20 {
		for shift := range 41 {
			bytes := make([]byte, 64)
			for i := range bytes {
				bytes[i] = byte(i + 1)
			}
			copy(bytes[shift:], bytes[20:20+size])
			all = append(all, bytes...)
			clear(bytes[shift : shift+size])
			all = append(all, bytes...)
		}
	}
	return all
}

// withLines fails the first or the second of two nil checks, and says on which line.
//
//go:noinline
func withLines(first, second *int) (line int) {
	defer func() {
		_ = recover()
		_, _, line, _ = runtime.Caller(4)
	}()
	line = *first
	line += *second
	return line
}

//go:noinline
func withoutLines() int {
	_, _, line, _ := runtime.Caller(0)
	return line
}

func main() {
	words := make(chan string)
	go func() {
		defer close(words)
	rows:
		for i := range 300 {
			for j := range 300 {
				switch {
				case j > i:
					continue rows
				case i*j%97 == 1:
					words <- strconv.FormatFloat(float64(i)/float64(j), 'g', -1, 64)
				case i == j && i%100 == 0:
					runtime.GC()
				}
			}
		}
	}()
	var all []string
	for word := range words {
		all = append(all, regexp.MustCompile(`(\d)\d{3}$`).ReplaceAllString(word, "$1"))
	}
	slices.Sort(all)
	digest := sha256.New()
	packer, _ := flate.NewWriter(digest, flate.BestCompression)
	fmt.Fprint(packer, all, moves())
	packer.Close()
	fmt.Printf("%d %d %d %v %d %x\n", tangle(10), tangle(7), at(nil, 1), deep(2000), len(all), digest.Sum(nil))
	first, second := withLines(nil, new(int)), withLines(new(int), nil)
	fmt.Println("lines", first > 0 && second == first+1, withoutLines() > 0)
}
