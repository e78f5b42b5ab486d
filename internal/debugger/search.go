package debugger

import (
	"github.com/mrplay/mrplay/engine/trace"
)

// probe is what a search may ask about a step, whether it is live or in the window.
type probe struct {
	event trace.Event
	frame *trace.Frame // the innermost traced call, or nil
	depth int          // of all open calls, the engine's and Java's
}

func (r *replay) probe() probe {
	p := probe{event: r.Live.Step.Event, depth: r.Process.Depth()}
	for _, frame := range r.Runner.Trace.Stack() {
		if p.frame = frame; !frame.Java {
			p.depth++
		}
	}
	return p
}

func (p probe) calls(role trace.Role) bool { return p.event == trace.Call && p.frame.Role == role }

// forwardTo moves to the next step that shows and matches, or else to the end.
func (s *Session) forwardTo(matches func(probe) bool) error {
	from := s.step
	for e := s.window.at(s.position() + 1); e != nil; e = s.window.at(e.Counts.Position(s.level) + 1) {
		if from = e; matches(e.probe) {
			return s.GoTo(e.Counts.Position(s.level))
		}
	}
	found, err := s.search(from.Counts.Address(), true, func(r *replay) bool {
		return r.Live.Step.Level <= s.level && matches(r.probe())
	})
	return s.landOr(found, err, s.Survey.Total.Address())
}

// backTo moves to the latest earlier step that shows and matches, or else to the start.
func (s *Session) backTo(matches func(probe) bool) error {
	for e := s.window.at(s.position() - 1); e != nil; e = s.window.at(e.Counts.Position(s.level) - 1) {
		if matches(e.probe) {
			return s.GoTo(e.Counts.Position(s.level))
		}
	}
	found, err := s.searchBack(0, s.step.Counts.Address(), func(r *replay) bool {
		return r.Live.Step.Level <= s.level && matches(r.probe())
	})
	return s.landOr(found, err, 1)
}

func (s *Session) landOr(found *hit, err error, position int64) error {
	switch {
	case err != nil:
		return err
	case found == nil:
		return s.GoTo(position)
	}
	return s.land(*found)
}

// search returns the first step after an address that matches. With keep, it takes snapshots
// around that address, so that landing on a near match needs no second replay.
func (s *Session) search(after int64, keep bool, matches func(*replay) bool) (found *hit, err error) {
	last := s.Survey.Total.Address()
	if after >= last {
		return nil, nil
	}
	if s.live == nil || s.live.counts().Address() > after {
		s.restart()
	}
	kept := 0
	err = s.live.run(func(r *replay) (int64, bool) {
		address := r.counts().Address()
		if address < after-reach {
			return after - reach - address - 1, false
		}
		if keep && kept < 2*reach && r.Live.Step.Level <= s.level {
			s.keep(r)
			kept++
		}
		if address > after && matches(r) {
			found = &hit{r.counts(), r.Live.Step.Level}
		}
		return 0, found != nil || address >= last
	})
	return found, err
}

// searchBack returns the last step between two addresses that matches.
func (s *Session) searchBack(after, before int64, matches func(*replay) bool) (found *hit, err error) {
	if before <= 1 {
		return nil, nil
	}
	_, err = s.search(after, false, func(r *replay) bool {
		if matches(r) {
			found = &hit{r.counts(), r.Live.Step.Level}
		}
		return r.counts().Address() >= before-1
	})
	return found, err
}
