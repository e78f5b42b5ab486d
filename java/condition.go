package java

import (
	"fmt"
	"slices"

	"github.com/mrplay/mrplay/java/vm"
)

// conditionBudget is about how many statements a condition may run.
const conditionBudget = 1_000_000

// Condition compiles the condition of a breakpoint in the scope of a line. Its error is a Diagnostics, with
// columns within the text.
//
// The function that it returns is for a Step hook on that line, and fails if the condition throws. A line may
// hold several scopes, as with a lambda: at a step in one that lacks the variables, the result is false.
func (p *Program) Condition(file string, line int, text string) (func(*vm.Machine) (bool, error), error) {
	p.Typed.Universe.Lock()
	conditions, faults := p.Typed.Conditions(file, line, text)
	p.Typed.Universe.Unlock()
	if faults != nil {
		return nil, Diagnostics(faults)
	}
	variants := make([]condition, len(conditions))
	for i, c := range conditions {
		variants[i].method, variants[i].names = p.loader.Condition(c)
	}
	return func(m *vm.Machine) (result bool, err error) {
		var top vm.Frame
		for top = range m.Frames() {
			break
		}
		for _, c := range variants {
			if args, ok := c.arguments(top); ok {
				if err := m.Aside(conditionBudget, func() error {
					value, err := m.Call(c.method, args...)
					result = value.Bool()
					return err
				}); err != nil {
					return false, fmt.Errorf("the condition %s failed: %w", text, err)
				}
				break
			}
		}
		return result, nil
	}, nil
}

// A condition is a method whose parameters are the named variables.
type condition struct {
	method *vm.Method
	names  []string
}

// arguments returns the values of c's variables, if the frame has them all.
func (c condition) arguments(frame vm.Frame) (args []vm.Value, ok bool) {
	locals := frame.Locals()
	for i, name := range c.names {
		j := slices.IndexFunc(locals, func(v vm.Variable) bool { return v.Name == name && v.Type == c.method.Params[i] })
		if j < 0 {
			return nil, false
		}
		args = append(args, locals[j].Value)
	}
	return args, frame.Method.Class == c.method.Class
}
