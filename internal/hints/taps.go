package hints

import (
	"slices"

	"github.com/mrplay/mrplay/java/vm"
)

// tapBudget is how many calls of a method are seen in each phase of a job. The rest run at full speed.
const tapBudget = 10_000

// tap returns what is to see a method's calls, or nil.
type tap func(*vm.Method) func(args []vm.Value)

// onCall shows see the calls of a library method, named as in vm.Method.Key, before its body runs.
func (w *Watcher) onCall(class, key string, see func(args []vm.Value)) {
	w.taps = append(w.taps, func(method *vm.Method) func([]vm.Value) {
		if method.Class.Name == class && method.Key() == key {
			return see
		}
		return nil
	})
}

func (w *Watcher) tapFor(method *vm.Method) vm.Tap {
	var seers []func([]vm.Value)
	for _, tap := range w.taps {
		if see := tap(method); see != nil {
			seers = append(seers, see)
		}
	}
	if seers == nil {
		return nil
	}
	left := tapBudget
	return func(args []vm.Value) bool {
		for _, see := range seers {
			see(args)
		}
		left--
		w.tapSpent = w.tapSpent || left == 0
		return left > 0
	}
}

// frames returns the innermost open calls, up to n.
func (w *Watcher) frames(n int) (frames []vm.Frame) {
	for frame := range w.m.Frames() {
		if frames = append(frames, frame); len(frames) == n {
			break
		}
	}
	return frames
}

// userCaller returns the frame that called the tapped method, if that is the user's.
func (w *Watcher) userCaller() (vm.Frame, bool) {
	if frames := w.frames(2); len(frames) == 2 && frames[1].Method.Class.User {
		return frames[1], true
	}
	return vm.Frame{}, false
}

// inside reports whether a method that matches is open.
func (w *Watcher) inside(matches func(*vm.Method) bool) bool {
	const deepest = 64
	return slices.ContainsFunc(w.frames(deepest), func(f vm.Frame) bool { return matches(f.Method) })
}
