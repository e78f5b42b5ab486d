package debugger

import (
	"slices"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/scene"
)

// Sizes of the window, in steps.
const (
	firstWindow   = 600 // taken in the first pass, so that a small run needs no replay
	shortWindow   = 40  // in their place, if the files are more than largeInput
	reach         = 200 // taken before a step that had to be sought
	largestWindow = 2000
)

const largeInput = 1 << 20 // bytes

// entry is a snapshot, and what searches ask of it.
type entry struct {
	*scene.Snapshot
	probe
}

// window is snapshots of consecutive steps of one level.
type window struct {
	first   int64 // the position of entries[0]
	entries []*entry
}

func (w *window) at(position int64) *entry {
	if i := position - w.first; i >= 0 && i < int64(len(w.entries)) {
		return w.entries[i]
	}
	return nil
}

func (w *window) add(position int64, e *entry) {
	if position != w.first+int64(len(w.entries)) {
		*w = window{first: position}
	}
	if len(w.entries) == largestWindow {
		w.first, w.entries = w.first+reach, slices.Delete(w.entries, 0, reach)
	}
	w.entries = append(w.entries, e)
}

func (s *Session) take(r *replay) *entry { return &entry{scene.Take(&r.Live, s.open), r.probe()} }

// keep adds the run's step to the window, if it is one that shows and the window lacks it.
func (s *Session) keep(r *replay) {
	if position := r.counts().Position(s.level); r.Live.Step.Level <= s.level && s.window.at(position) == nil {
		s.window.add(position, s.take(r))
	}
}

// GoTo moves to a position among the steps of the current level, or to the nearest end.
func (s *Session) GoTo(position int64) error {
	total := s.Survey.Total.Position(s.level)
	position = max(1, min(position, total))
	if position == total && s.last != nil && s.last.Step.Level <= s.level {
		s.step, s.before = s.last, nil
		return nil
	}
	if s.window.at(position) == nil || position > 1 && s.window.at(position-1) == nil {
		if err := s.fill(position); err != nil {
			return err
		}
	}
	if step := s.window.at(position); step != nil {
		s.step, s.before = step, s.window.at(position-1)
	}
	return nil
}

// fill makes the window hold a position and the one before it.
func (s *Session) fill(position int64) error {
	latest := position - 2 // of the paused run, if it is to be of use
	if s.window.at(position-1) != nil {
		latest++
	} else {
		s.window = window{}
	}
	if s.live == nil || s.live.counts().Position(s.level) > latest {
		s.restart()
	}
	return s.live.run(func(r *replay) (int64, bool) {
		at := r.counts().Position(s.level)
		if at < position-reach {
			return position - reach - at - 1, false
		}
		if s.window.at(position-1) == nil || at == position {
			s.keep(r)
		}
		return 0, at >= position
	})
}

func (s *Session) restart() {
	s.live.close()
	s.live = s.newReplay(nil)
}

// GoToAddress moves to a step, at a finer level if the current one does not show it.
func (s *Session) GoToAddress(address int64) error {
	address = max(1, min(address, s.Survey.Total.Address()))
	for _, e := range s.window.entries {
		if e.Counts.Address() == address {
			return s.GoTo(e.Counts.Position(s.level))
		}
	}
	if address == s.Survey.Total.Address() && s.last != nil {
		return s.land(hit{s.last.Counts, s.last.Step.Level})
	}
	found, err := s.search(address-1, true, func(*replay) bool { return true })
	if found == nil {
		return err
	}
	return s.land(*found)
}

// hit is a step that a search found.
type hit struct {
	counts trace.Counts
	level  trace.Level
}

func (s *Session) land(h hit) error {
	if h.level > s.level {
		return s.reopen(h.level, s.open, h.counts.Position(h.level))
	}
	return s.GoTo(h.counts.Position(s.level))
}
