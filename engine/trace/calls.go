package trace

import (
	"bufio"
	"strings"
)

// WriteCall writes a step as a line of a call trace, the form in which Hadoop's call order is
// recorded. Only calls and returns at level Layers give a line; a call that throws has no return.
func WriteCall(w *bufio.Writer, step Step, stack []*Frame) {
	if step.Level != Layers || step.Err != nil || step.Event != Call && step.Event != Return {
		return
	}
	var line strings.Builder
	for _, open := range stack[:len(stack)-1] {
		if open.Level == Layers {
			line.WriteString("  ")
		}
	}
	if step.Event == Call {
		line.WriteString("> ")
	} else {
		line.WriteString("< ")
	}
	line.WriteString(stack[len(stack)-1].Name())
	if step.Answer != "" {
		line.WriteString(" = " + string(step.Answer))
	}
	line.WriteByte('\n')
	_, _ = w.WriteString(line.String()) // a bufio.Writer keeps its error for Flush
}
