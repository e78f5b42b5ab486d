package vm

import (
	"slices"
	"time"

	"github.com/mrplay/mrplay/engine/exception"
)

// monitor is an object's lock and wait set.
type monitor struct {
	object  *Object
	owner   *Thread
	holds   int
	waiters []*Thread
}

func (m *Machine) findMonitor(o *Object) *monitor {
	for _, mon := range slices.Backward(m.monitors) {
		if mon.object == o {
			return mon
		}
	}
	return nil
}

// Lock enters an object's monitor.
func (m *Machine) Lock(o *Object) error {
	if o == nil {
		return NullPointerError()
	}
	mon := m.findMonitor(o)
	if mon != nil && mon.owner != nil && mon.owner != m.current {
		free := func() bool { mon := m.findMonitor(o); return mon == nil || mon.owner == nil }
		m.current.blocked = true
		err := m.block(free, Forever)
		if m.current.blocked = false; err != nil {
			return err
		}
		mon = m.findMonitor(o)
	}
	if mon == nil {
		mon = &monitor{object: o}
		m.monitors = append(m.monitors, mon)
	}
	mon.owner = m.current
	mon.holds++
	return nil
}

func (m *Machine) release(o *Object) {
	if mon := m.findMonitor(o); mon != nil && mon.owner == m.current {
		if mon.holds--; mon.holds > 0 {
			return
		}
		if mon.owner = nil; len(mon.waiters) == 0 {
			m.monitors = slices.DeleteFunc(m.monitors, func(other *monitor) bool { return other == mon })
		}
	}
}

// HoldsLock reports whether the running thread is in an object's monitor.
func (m *Machine) HoldsLock(o *Object) bool {
	mon := m.findMonitor(o)
	return mon != nil && mon.owner == m.current
}

func notOwner() error { return &exception.Error{Class: "java.lang.IllegalMonitorStateException"} }

// Wait is Object.wait.
func (m *Machine) Wait(o *Object, timeout time.Duration) error {
	if !m.HoldsLock(o) {
		return notOwner()
	}
	mon, t := m.findMonitor(o), m.current
	holds := mon.holds
	mon.owner, mon.holds, mon.waiters = nil, 0, append(mon.waiters, t)
	interrupted := m.Await(func() bool { return !slices.Contains(mon.waiters, t) }, timeout, "")
	mon.waiters = slices.DeleteFunc(mon.waiters, func(other *Thread) bool { return other == t })
	if err := m.Lock(o); err != nil {
		return err
	}
	m.findMonitor(o).holds = holds
	return interrupted
}

// Notify is Object.notify or notifyAll.
func (m *Machine) Notify(o *Object, all bool) error {
	if !m.HoldsLock(o) {
		return notOwner()
	}
	if mon := m.findMonitor(o); all || len(mon.waiters) == 0 {
		mon.waiters = nil
	} else {
		mon.waiters = mon.waiters[1:]
	}
	return nil
}
