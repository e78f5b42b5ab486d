// Package exception holds errors that Hadoop would throw, under their Java class names.
package exception

import (
	"errors"
	"fmt"
	"io"
)

// Classes that the engine throws from more than one place.
const (
	IO              = "java.io.IOException"
	EOF             = "java.io.EOFException"
	FileNotFound    = "java.io.FileNotFoundException"
	ClassCast       = "java.lang.ClassCastException"
	IllegalArgument = "java.lang.IllegalArgumentException"
	NullPointer     = "java.lang.NullPointerException"
	NumberFormat    = "java.lang.NumberFormatException"
	Runtime         = "java.lang.RuntimeException"
)

// Error is a Java exception. Its text is what Java's toString gives.
type Error struct {
	Class   string // binary name, such as "java.io.IOException"
	Message string // empty for Java's null
	Cause   error
}

// New returns an exception of the given class with a formatted message.
func New(class, format string, args ...any) *Error {
	return &Error{Class: class, Message: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string {
	if e.Message == "" {
		return e.Class
	}
	return e.Class + ": " + e.Message
}

func (e *Error) Unwrap() error { return e.Cause }

// FromIO returns err as the exception that Java's streams throw for it.
func FromIO(err error) error {
	switch _, already := errors.AsType[*Error](err); {
	case err == nil || already || IsFatal(err):
		return err
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return &Error{Class: EOF}
	}
	return New(IO, "%v", err)
}

// Message returns what Java's getMessage gives for err, with "null" for none.
// An error from another source can answer through a method of this name.
func Message(err error) string {
	switch e := err.(type) { //nolint:errorlint // a cause's message is not the error's own
	case *Error:
		if e.Message == "" {
			return "null"
		}
		return e.Message
	case interface{ Message() string }:
		return e.Message()
	}
	return err.Error()
}

// IsFatal reports whether err ends the whole run rather than one task: a stop, an exit or
// something unsupported. Such an error has a method Fatal that returns true. No cleanup runs after it.
func IsFatal(err error) bool {
	var fatal interface{ Fatal() bool }
	return errors.As(err, &fatal) && fatal.Fatal()
}

// Unsupported names something that Hadoop or Java does and mrplay does not. It is fatal.
type Unsupported string

func (u Unsupported) Error() string { return "mrplay does not support " + string(u) }

// Fatal is true: a program must not catch this and carry on.
func (Unsupported) Fatal() bool { return true }
