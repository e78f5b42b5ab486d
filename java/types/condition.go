package types

import (
	"fmt"
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
)

// A statementScope is what is in scope where a statement of the user's starts.
type statementScope struct {
	pos   syntax.Pos
	scope checker
}

func (c *checker) noteScope(n Node) {
	if _, isBlock := n.(*syntax.Block); c.unit.User() && c.quiet == nil && !c.watching && !isBlock {
		c.unit.scopes = append(c.unit.scopes, statementScope{n.Range().Pos, *c})
	}
}

// A Condition is a boolean expression as the code of one statement would mean it.
type Condition struct {
	Class *Class
	Test  *Lambda // returns the value; its captures are what it needs of the running method
}

// Conditions checks the text of a breakpoint's condition, in the scope of each statement that starts on the line.
// It returns those in which it is valid, or else the faults, whose columns are within the text.
func (p *Program) Conditions(file string, line int, text string) (valid []Condition, faults []syntax.Diagnostic) {
	i := slices.IndexFunc(p.Reached(), func(u *Unit) bool { return u.File.Name == file })
	if i < 0 {
		return nil, []syntax.Diagnostic{{ID: idMisplaced, Message: "the program does not use " + file}}
	}
	unit := p.reached[i]
	// The text is read as if it followed the file, so that its places differ from all others.
	src, start := &syntax.Source{Name: file, Text: unit.File.Text + "\n" + text}, syntax.Pos(len(unit.File.Text)+1)
	e, faults := syntax.ParseExpr(src, start)
	if faults == nil {
		valid, faults = unit.conditions(line, src, e)
	}
	for i := range faults {
		d := &faults[i]
		d.Span, d.Line, d.EndLine = syntax.Span{Pos: d.Span.Pos - start, End: d.Span.End - start}, line, line
	}
	if faults == nil {
		faults = p.Check()
	}
	if faults != nil {
		return nil, faults
	}
	return valid, nil
}

func (u *Unit) conditions(line int, src *syntax.Source, e syntax.Expr) (valid []Condition, faults []syntax.Diagnostic) {
	faults = []syntax.Diagnostic{src.Diagnose(idMisplaced, e.Range(), fmt.Sprintf("no statement starts on line %d", line))}
	for _, s := range u.scopes {
		if u.File.Line(s.pos) != line {
			continue
		}
		c := s.scope.nested()
		c.src, c.watching, c.prologue = src, true, false
		x := c.exprTo(e, Boolean)
		if faults, u.diagnostics = u.diagnostics, nil; faults == nil {
			body := Body{Block: &Block{e.Range(), []Stmt{&Return{e.Range(), x}}}}
			valid = append(valid, Condition{c.class, &Lambda{typed: at(e, Boolean), Body: body}})
		}
	}
	if valid != nil {
		return valid, nil
	}
	return nil, faults
}
