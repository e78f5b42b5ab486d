// Package syntax scans and parses Java 8 source into a tree that no later stage changes.
package syntax

import (
	"fmt"
	"runtime"
	"sort"
	"unicode/utf16"
)

// A Pos is a byte offset in a source file.
type Pos int32

// A Span is the half-open range of bytes that a node covers.
type Span struct{ Pos, End Pos }

// Range returns s, so that every node that embeds a Span is a Node.
func (s Span) Range() Span { return s }

// A Source is the text of one file.
type Source struct {
	Name  string
	Text  string
	lines []Pos // start of each line, found on first use
}

// Line returns the line of pos, from 1. LF, CR and CRLF each end a line.
func (s *Source) Line(pos Pos) int {
	if s.lines == nil {
		s.lines = []Pos{0}
		for i := range len(s.Text) {
			if c := s.Text[i]; c == '\n' || c == '\r' && (i+1 == len(s.Text) || s.Text[i+1] != '\n') {
				s.lines = append(s.lines, Pos(i+1))
			}
		}
	}
	return sort.Search(len(s.lines), func(i int) bool { return s.lines[i] > pos })
}

// Column returns the column of pos, from 1, in UTF-16 units as editors count them.
func (s *Source) Column(pos Pos) int {
	start := s.lines[s.Line(pos)-1]
	if start == 0 && pos >= Pos(len(byteOrderMark)) && s.Text[:len(byteOrderMark)] == byteOrderMark {
		start = Pos(len(byteOrderMark))
	}
	column := 1
	for _, c := range s.Text[start:min(int(pos), len(s.Text))] {
		column += utf16.RuneLen(c)
	}
	return column
}

// A Diagnostic is one reason why a program cannot run.
type Diagnostic struct {
	ID                 string // names the kind of fault, and is stable
	File               string
	Span               Span
	Line               int // from 1; 0 when the fault is in no one place
	Column             int // from 1, in UTF-16 units
	EndLine, EndColumn int // just after the range
	Message            string
}

// Ids of the diagnostics that callers treat specially.
const (
	IDSyntax    = "syntax"
	IDEncoding  = "encoding"   // the file is not UTF-8
	IDNewerJava = "newer-java" // syntax of a release after Java 8
	IDLimit     = "limit"
)

// Error formats d as file:line:column: message.
func (d Diagnostic) Error() string {
	if d.Line == 0 {
		return d.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", d.File, d.Line, d.Column, d.Message)
}

// Diagnose returns a diagnostic about the given part of s.
func (s *Source) Diagnose(id string, at Span, message string) Diagnostic {
	return Diagnostic{
		ID: id, File: s.Name, Span: at, Message: message,
		Line: s.Line(at.Pos), Column: s.Column(at.Pos), EndLine: s.Line(at.End), EndColumn: s.Column(at.End),
	}
}

// NewerJava words the refusal of a feature that came after Java 8.
func NewerJava(feature string, release int) string {
	return fmt.Sprintf("mrplay does not support %s (Java %d): it runs Java 8, as Hadoop 2.7 does", feature, release)
}

// Limits on the shape of a source file.
const (
	MaxNesting     = 200    // of statements, of expressions, of types and of classes, each counted apart
	MaxChain       = 10_000 // operators, calls or else-ifs in one chain
	MaxDiagnostics = 100    // for one file
)

// A Depth counts the recursion of a walk over a tree. A browser allows only some thousands of nested
// WebAssembly calls, but yielding to the scheduler unwinds them, so Enter yields now and then.
type Depth int

// Enter notes one more level of recursion.
func (d *Depth) Enter() {
	if *d++; *d%64 == 0 {
		runtime.Gosched()
	}
}

// Leave undoes Enter.
func (d *Depth) Leave() { *d-- }
