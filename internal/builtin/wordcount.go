package builtin

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/outputformat"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/inputformat"
)

// wordCountJob counts how often each word occurs.
func wordCountJob() engine.Job {
	return engine.Job{
		InputFormat:  inputformat.Text{},
		Mapper:       func(*engine.Task) (engine.Mapper, error) { return &wordMapper{one: 1}, nil },
		Reducer:      func(*engine.Task) (engine.Reducer, error) { return &sumReducer{}, nil },
		Output:       engine.Classes{Key: writable.TextClass, Value: writable.IntClass},
		OutputFormat: outputformat.Text{},
	}
}

type wordMapper struct {
	engine.BaseMapper
	word writable.Text
	one  writable.Int
}

// Map gets a line, and writes (word, 1) for each word in it.
func (m *wordMapper) Map(_, value engine.Writable, context *engine.MapContext) (err error) {
	context.Trace.Call(wordMap)
	word, rest := nextWord(value.(*writable.Text).Bytes())
	for err == nil && len(word) > 0 {
		m.word.Set(word)
		err = context.Write(&m.word, &m.one)
		word, rest = nextWord(rest)
	}
	return context.Trace.Return(err)
}

type sumReducer struct {
	engine.BaseReducer
	sum writable.Int
}

// Reduce adds up a word's counts.
func (r *sumReducer) Reduce(word engine.Writable, counts *engine.ValueIterator, context *engine.ReduceContext) error {
	context.Trace.Call(sumReduce)
	for r.sum = 0; counts.HasNext(); {
		count, err := counts.Next()
		if err != nil {
			return context.Trace.Return(err)
		}
		r.sum += *count.(*writable.Int)
	}
	err := context.Write(word, &r.sum)
	return context.Trace.Return(err)
}

// nextWord cuts the first word off a line. Words are separated by spaces and tabs.
func nextWord(line []byte) (word, rest []byte) {
	start := 0
	for start < len(line) && (line[start] == ' ' || line[start] == '\t') {
		start++
	}
	end := start
	for end < len(line) && line[end] != ' ' && line[end] != '\t' {
		end++
	}
	return line[start:end], line[end:]
}
