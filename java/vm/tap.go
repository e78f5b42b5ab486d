package vm

// Tap sees a call of one method, whose frame is then the top one, before its body runs. It must run
// no Java and keep no slice of args. It returns false when it has seen enough.
type Tap func(args []Value) (again bool)

// SetTaps asks choose about each method once, at its next call on any machine, and shows this
// machine's calls to the taps that it returns. Other methods pay nothing, and neither does one whose
// tap has seen enough. A Program has the taps of one machine at a time; nil removes them.
func (m *Machine) SetTaps(choose func(*Method) Tap) {
	p := m.Program
	p.tapped, p.taps = m, choose
	if choose == nil {
		p.tapped = nil
	}
	p.Mark(p.marks)
}

// tap runs a method's tap, unless the call is another machine's or is made aside.
func (m *Machine) tap(method *Method, args []Value) {
	if m.Program.tapped != m || m.aside {
		return
	}
	m.inHook = true
	if !method.tap(args) {
		method.tap = nil
		method.chooseEntry()
	}
	m.inHook = false
}
