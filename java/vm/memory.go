package vm

import (
	"runtime"

	"github.com/mrplay/mrplay/engine/exception"
)

// DefaultMaxMemory is a run's memory budget in bytes, unless the host sets one.
const DefaultMaxMemory = 1536 << 20

const (
	// bytesPerCheck is how much may be allocated between two looks at Go's heap.
	bytesPerCheck = 16 << 20
	// bytesPerPoll stands for the small objects, which are not counted, made between two polls.
	bytesPerPoll = 1 << 20
)

// memory holds a run to its budget by measuring how far Go's heap has grown. That also sees what
// natives keep in Go values.
type memory struct {
	since    int64 // bytes allocated since the last check
	checked  bool
	baseline int64 // the heap that is not this run's
	grace    int64 // garbage allowed above the budget, so that a nearly full heap is not collected endlessly
}

// account notes an allocation that cannot fail. If it breaks the budget, the next statement throws.
func (m *Machine) account(bytes int) {
	if m.memory.since += int64(bytes); m.memory.since > bytesPerCheck && m.fuel > 0 {
		m.setFuel(0)
	}
}

// Reserve returns OutOfMemoryError unless that many more bytes fit the budget. A native calls it
// before it allocates an amount that the program chooses.
func (m *Machine) Reserve(bytes int) error {
	if m.memory.since += int64(bytes); m.memory.since <= bytesPerCheck {
		return nil
	}
	return m.checkMemory(int64(bytes))
}

func (m *Machine) checkMemory(wanted int64) error {
	mem, budget := &m.memory, m.Host.MaxMemory
	mem.since = 0
	if wanted <= budget {
		if mem.used()+wanted <= budget+mem.grace {
			return nil
		}
		clear(m.stack[m.free():])
		runtime.GC()
		if used := mem.used() + wanted; used <= budget {
			mem.grace = max(0, used+budget/8-budget)
			return nil
		}
	}
	mem.grace = 0
	return outOfMemory()
}

func outOfMemory() error { return exception.New(OutOfMemory, "Java heap space") }

func (mem *memory) used() int64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	heap := int64(stats.HeapAlloc)
	if !mem.checked || heap < mem.baseline {
		mem.checked, mem.baseline = true, heap
	}
	return heap - mem.baseline
}
