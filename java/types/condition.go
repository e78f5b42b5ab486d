package types

import "github.com/mrplay/mrplay/java/syntax"

// A statementScope is what is in scope where a statement of the user's starts.
type statementScope struct {
	pos   syntax.Pos
	scope checker
}

func (c *checker) noteScope(n Node) {
	if _, isBlock := n.(*syntax.Block); c.unit.User() && c.quiet == nil && !isBlock {
		scopes := c.unit.program.scopes
		scopes[c.unit] = append(scopes[c.unit], statementScope{n.Range().Pos, *c})
	}
}
