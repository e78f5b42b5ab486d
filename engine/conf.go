package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
)

// Properties that the engine reads.
const (
	Reducers          = "mapreduce.job.reduces"
	SortMB            = "mapreduce.task.io.sort.mb"
	SpillPercent      = "mapreduce.map.sort.spill.percent"
	CombineMinSpills  = "mapreduce.map.combine.minspills"
	MarkSuccessfulJob = "mapreduce.fileoutputcommitter.marksuccessfuljobs"
	// SortBytes is mrplay's own: the sort buffer's size in bytes, so that a lesson's few records can spill.
	SortBytes = "mrplay.sort.bytes"
)

// Conf is a job's configuration. A nil Conf reads as empty.
type Conf struct{ values map[string]string }

// NewConf returns a configuration with the given properties.
func NewConf(properties map[string]string) *Conf {
	c := &Conf{values: map[string]string{}}
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		c.Set(name, properties[name])
	}
	return c
}

// Clone returns an independent copy.
func (c *Conf) Clone() *Conf {
	if c == nil {
		return NewConf(nil)
	}
	return &Conf{values: maps.Clone(c.values)}
}

// Set sets a property.
func (c *Conf) Set(name, value string) { c.values[name] = value }

// Lookup returns a property, and whether it is set.
func (c *Conf) Lookup(name string) (string, bool) {
	if c == nil {
		return "", false
	}
	value, ok := c.values[name]
	return value, ok
}

// Get returns a property, or fallback if it is not set.
func (c *Conf) Get(name, fallback string) string {
	if value, ok := c.Lookup(name); ok {
		return value
	}
	return fallback
}

// Int returns a property as an integer.
func (c *Conf) Int(name string, fallback int64) (int64, error) {
	return number(c, name, fallback, func(s string) (int64, error) { return strconv.ParseInt(s, 10, 64) })
}

// Float returns a property as a number.
func (c *Conf) Float(name string, fallback float64) (float64, error) {
	return number(c, name, fallback, func(s string) (float64, error) { return strconv.ParseFloat(s, 64) })
}

func number[T any](c *Conf, name string, fallback T, parse func(string) (T, error)) (T, error) {
	text, ok := c.Lookup(name)
	if !ok {
		return fallback, nil
	}
	text = strings.TrimSpace(text)
	n, err := parse(text)
	if err != nil {
		return fallback, exception.New(exception.NumberFormat, `For input string: "%s"`, text)
	}
	return n, nil
}

// Bool returns a property as a boolean. As on Hadoop, anything but true or false gives fallback.
func (c *Conf) Bool(name string, fallback bool) bool {
	switch strings.ToLower(strings.TrimSpace(c.Get(name, ""))) {
	case "true":
		return true
	case "false":
		return false
	}
	return fallback
}
