package wasmpass

import "regexp"

// callees is what is known of a module's functions, by index.
type callees struct {
	imports         int          // they come first, and have no body
	neverReturn     map[int]bool // Go's code runs on after a call of these, into whatever lies there
	memmove, memclr int
	hottest         map[int]bool
	sigpanic        int // which a nil check calls
}

var panics = regexp.MustCompile(`^runtime\.(gopanic|throw|fatal|goPanic\w+|panic[a-z]\w*)$`)

// readNames reads the custom section "name", after that name. Go lists only the functions with a body.
func readNames(section []byte, hottest *regexp.Regexp) (c callees, failed bool) {
	const functionNames = 1
	in := &reader{rest: section}
	in.failed = !in.skip(functionNames)
	in.number() // the size
	c.neverReturn, c.hottest = map[int]bool{}, map[int]bool{}
	for i := range in.number() {
		index, name := in.number(), string(in.take(in.number()))
		switch c.imports = index - i; {
		case name == "runtime.memmove":
			c.memmove = index
		case name == "runtime.memclrNoHeapPointers":
			c.memclr = index
		case name == "runtime.sigpanic":
			c.sigpanic = index
		case hottest != nil && hottest.MatchString(name):
			c.hottest[index] = true
		case panics.MatchString(name):
			c.neverReturn[index] = true
		}
	}
	return c, in.failed
}
