package engine_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/outputformat"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/inputformat"
)

// wordCount returns a runner whose /in holds a file for each text, and a job for it.
func wordCount(t *testing.T, texts ...string) (*engine.Runner, engine.Job) {
	files := vfs.NewMem()
	for i, text := range texts {
		if err := files.Put(fmt.Sprint("/in/", i), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return &engine.Runner{FS: files}, engine.Job{
		Conf: engine.NewConf(nil), Inputs: []string{"in"}, InputFormat: inputformat.Text{},
		Mapper: engine.MapWith(splitWords), Reducer: engine.ReduceWith(sum),
		Output:    engine.Classes{Key: writable.TextClass, Value: writable.IntClass},
		OutputDir: "out", OutputFormat: outputformat.Text{},
	}
}

func output(t *testing.T, runner *engine.Runner) (text string) {
	files, err := vfs.Files(runner.FS, "/out")
	for _, file := range files {
		data, readErr := vfs.ReadFile(runner.FS, file.Path)
		text, err = text+string(data), errors.Join(err, readErr)
	}
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestAnySettingsGiveTheSameTotals(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		want, texts := map[string]int{}, make([]string, 1+random.IntN(3))
		for range random.IntN(400) {
			word := strconv.FormatInt(random.Int64N(1<<random.IntN(12)), 36)
			texts[random.IntN(len(texts))] += word + []string{" ", " ", "\n", "\r\n"}[random.IntN(4)]
			want[word]++
		}
		runner, job := wordCount(t, texts...)
		job.Conf = engine.NewConf(map[string]string{
			engine.Reducers: fmt.Sprint(1 + random.IntN(5)), engine.SortBytes: fmt.Sprint(random.IntN(1 << random.IntN(14))),
			engine.SortFactor: fmt.Sprint(2 + random.IntN(3)), inputformat.MaxSplitSize: fmt.Sprint(20 + random.IntN(500)),
		})
		if seed%2 == 0 {
			job.Combiner = job.Reducer
		}
		if _, err := runner.Run(job); err != nil {
			t.Fatal(seed, err)
		}
		got := map[string]int{}
		for line := range strings.Lines(output(t, runner)) {
			word, count, _ := strings.Cut(strings.TrimSpace(line), "\t")
			if _, twice := got[word]; twice {
				t.Fatalf("seed %d: %s was reduced twice", seed, word)
			}
			got[word], _ = strconv.Atoi(count)
		}
		if !maps.Equal(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

type fixedPartition int

func (p fixedPartition) Partition(_, _ engine.Writable, _ int) (int, error) { return int(p), nil }

func TestFailuresAreHadoops(t *testing.T) {
	const io, hadoop = "java.io.IOException: ", "org.apache.hadoop."
	for want, change := range map[string]func(*engine.Job){
		hadoop + "mapred.FileAlreadyExistsException: Output directory file:/in already exists":                       func(j *engine.Job) { j.OutputDir, j.Inputs = "in", []string{"nope"} },
		hadoop + "mapred.InvalidJobConfException: Output directory not set.":                                         func(j *engine.Job) { j.OutputDir = "" },
		io + "No input paths specified in job":                                                                       func(j *engine.Job) { j.Inputs = nil },
		io + "Type mismatch in key from map: expected " + hadoop + "io.Text, received " + hadoop + "io.LongWritable": func(j *engine.Job) { j.Mapper = nil },
		io + "Illegal partition for a (5)": func(j *engine.Job) {
			j.Conf.Set(engine.Reducers, "2")
			j.Partitioner = func(*engine.Task) (engine.Partitioner, error) { return fixedPartition(5), nil }
		},
		io + `Initialization of all the collectors failed. Error in last collector was :Invalid "mapreduce.task.io.sort.mb": 4096`: func(j *engine.Job) { j.Conf.Set(engine.SortMB, "4096") },
		io + "wrong value class: class " + hadoop + "io.Text is not class " + hadoop + "io.IntWritable": func(j *engine.Job) {
			j.Combiner = engine.ReduceWith(func(key engine.Writable, _ *engine.ValueIterator, c *engine.ReduceContext) error {
				return c.Write(key, key)
			})
		},
		"java.util.NoSuchElementException: iterate past last value": func(j *engine.Job) {
			j.Reducer = engine.ReduceWith(func(_ engine.Writable, values *engine.ValueIterator, _ *engine.ReduceContext) (err error) {
				for err == nil {
					_, err = values.Next()
				}
				return err
			})
		},
		`java.lang.NumberFormatException: For input string: "two"`: func(j *engine.Job) { j.Conf.Set(engine.Reducers, "two") },
	} {
		runner, job := wordCount(t, "a b")
		change(&job)
		if _, err := runner.Run(job); fmt.Sprint(err) != want {
			t.Errorf("got %v\nwant %s", err, want)
		}
		if left, _ := runner.FS.List("/out"); len(left) > 0 {
			t.Errorf("%s: left %v", want, left)
		}
	}
}

func TestOtherMapsRunAfterAFailureButNotAfterAFatalError(t *testing.T) {
	for failure, want := range map[error]int{errors.New("thrown"): 3, exception.Unsupported("this"): 1} {
		runner, job := wordCount(t, "a", "b", "c")
		job.Mapper = engine.MapWith(func(_, _ engine.Writable, _ *engine.MapContext) error { return failure })
		if run, err := runner.Run(job); !errors.Is(err, failure) || len(run.Maps) != want || len(run.Reduces) != 0 {
			t.Errorf("%v: %d maps and %d reduces ran, and gave %v", failure, len(run.Maps), len(run.Reduces), err)
		}
	}
}

func TestEachTaskHasItsOwnConf(t *testing.T) {
	runner, job := wordCount(t, "longer", "short")
	job.Conf.Set(engine.Reducers, "0")
	job.Mapper = engine.MapWith(func(_, _ engine.Writable, c *engine.MapContext) error {
		defer c.Conf.Set("seen", "yes")
		c.Conf.Set("line", "${mapred.task.id} ${mapreduce.task.partition} of ${mapreduce.job.maps} ${mapreduce.task.ismap} ${seen}")
		return c.Write(writable.NewText(c.Conf.Get("line", "")), nil)
	})
	run, err := runner.Run(job)
	id := strings.Replace(run.ID, "job", "attempt", 1)
	if got := output(t, runner); err != nil || got != id+"_m_000000_0 0 of 2 true ${seen}\n"+id+"_m_000001_0 1 of 2 true ${seen}\n" {
		t.Error(got, err)
	}
}

func TestCompressedMapOutputIsSmaller(t *testing.T) {
	for _, with := range []*codec.Codec{codec.Default, codec.Gzip, codec.Bzip2} {
		runner, job := wordCount(t, strings.Repeat("again ", 1000))
		job.Conf = engine.NewConf(map[string]string{engine.CompressMapOutput: "true", engine.MapOutputCodec: with.Class})
		run, err := runner.Run(job)
		count := func(name string) int64 { return run.Counters.Value(engine.FrameworkGroup, name) }
		if sent := count(engine.MaterializedBytes); err != nil || sent > 200 || sent != count(engine.ReduceShuffleBytes) ||
			count(engine.MapOutputBytes) != 10_000 || output(t, runner) != "again\t1000\n" {
			t.Error(with.Class, run.Counters.All(), err)
		}
	}
}

func TestEqualSeedsGiveEqualBytes(t *testing.T) {
	bytesFor := func(seed uint64) string {
		runner, job := wordCount(t, "a b")
		runner.Seed, job.OutputFormat = seed, outputformat.SequenceFile{}
		if _, err := runner.Run(job); err != nil {
			t.Fatal(err)
		}
		return output(t, runner)
	}
	if first := bytesFor(1); first != bytesFor(1) || first == bytesFor(2) {
		t.Error("the sync marker does not follow the seed")
	}
}
