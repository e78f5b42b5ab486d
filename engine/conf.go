package engine

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
)

// Conf is a job's configuration. As on Hadoop, a property answers to its deprecated name too, and
// ${name} in a value stands for another property. A nil Conf reads as Hadoop's defaults.
type Conf struct {
	// System, if set, looks up Java's system properties, which ${name} tries first.
	System func(name string) (string, bool)

	values   map[string]string
	defaults map[string]string // shared, so copied before it is changed
}

// NewConf returns Hadoop's defaults with the given properties set.
func NewConf(properties map[string]string) *Conf {
	c := &Conf{values: map[string]string{}, defaults: defaultProperties}
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		c.Set(name, properties[name])
	}
	return c
}

// EmptyConf returns a configuration without even the defaults.
func EmptyConf() *Conf { return &Conf{values: map[string]string{}} }

// Clone returns an independent copy.
func (c *Conf) Clone() *Conf {
	if c == nil {
		return NewConf(nil)
	}
	return &Conf{System: c.System, values: maps.Clone(c.values), defaults: c.defaults}
}

// CurrentName returns the name under which a property is kept.
func CurrentName(name string) string {
	name = strings.TrimSpace(name)
	if current, deprecated := currentNames[name]; deprecated {
		return current
	}
	return name
}

// Set sets a property.
func (c *Conf) Set(name, value string) { c.values[CurrentName(name)] = value }

// Unset removes a property, and its default with it.
func (c *Conf) Unset(name string) {
	name = CurrentName(name)
	delete(c.values, name)
	if _, ok := c.defaults[name]; ok {
		c.defaults = maps.Clone(c.defaults)
		delete(c.defaults, name)
	}
}

// Clear removes every property and default.
func (c *Conf) Clear() { c.values, c.defaults = map[string]string{}, nil }

// Raw returns a property as it was set, and whether it is set.
func (c *Conf) Raw(name string) (value string, ok bool) {
	name = CurrentName(name)
	if c == nil {
		value, ok = defaultProperties[name]
	} else if value, ok = c.values[name]; !ok {
		value, ok = c.defaults[name]
	}
	return value, ok
}

// Names returns the current names of the properties that are set, sorted.
func (c *Conf) Names() []string {
	if c == nil {
		c = NewConf(nil)
	}
	names := slices.AppendSeq(slices.Collect(maps.Keys(c.values)), maps.Keys(c.defaults))
	slices.Sort(names)
	return slices.Compact(names)
}

// Len returns how many properties are set.
func (c *Conf) Len() int { return len(c.Names()) }

// All yields each property's name and raw value, by name.
func (c *Conf) All() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for _, name := range c.Names() {
			if value, ok := c.Raw(name); ok && !yield(name, value) {
				return
			}
		}
	}
}

// Expand returns a property with each ${name} replaced, up to the first that is not set.
// It fails, and gives the raw value, if the replacing does not end.
func (c *Conf) Expand(name string) (value string, ok bool, err error) {
	const maxReplacements = 20
	raw, ok := c.Raw(name)
	value = raw
	for range maxReplacements {
		before, variable, after := cutVariable(value)
		replacement, set := c.variable(variable)
		if !set {
			return value, ok, nil
		}
		value = before + replacement + after
	}
	return raw, ok, exception.New("java.lang.IllegalStateException", "Variable substitution depth too large: %d %s", maxReplacements, raw)
}

// cutVariable cuts text around its first innermost ${name}. The name is empty if there is none.
func cutVariable(text string) (before, name, after string) {
	for at := 0; ; {
		open := strings.Index(text[at:], "${")
		if open < 0 {
			return text, "", ""
		}
		at += open + len("${")
		if size := strings.IndexAny(text[at:], "}$ "); size > 0 && text[at+size] == '}' {
			return text[:at-len("${")], text[at : at+size], text[at+size+1:]
		}
	}
}

func (c *Conf) variable(name string) (string, bool) {
	if name == "" {
		return "", false
	}
	if c != nil && c.System != nil {
		if value, ok := c.System(name); ok {
			return value, true
		}
	}
	return c.Raw(name)
}

// Lookup is Expand without the error.
func (c *Conf) Lookup(name string) (string, bool) {
	value, ok, _ := c.Expand(name)
	return value, ok
}

// Get returns a property, or fallback if it is not set.
func (c *Conf) Get(name, fallback string) string {
	if value, ok := c.Lookup(name); ok {
		return value
	}
	return fallback
}

// Int returns a property as a Java long, written in decimal or, after 0x, in hexadecimal.
func (c *Conf) Int(name string, fallback int64) (int64, error) { return c.integer(name, fallback, 64) }

// Int32 is Int for a Java int.
func (c *Conf) Int32(name string, fallback int32) (int32, error) {
	n, err := c.integer(name, int64(fallback), 32)
	return int32(n), err
}

func (c *Conf) integer(name string, fallback int64, bits int) (int64, error) {
	text, ok := c.Lookup(name)
	if !ok {
		return fallback, nil
	}
	text = strings.TrimSpace(text)
	base := 10
	if digits := strings.TrimPrefix(text, "-"); strings.HasPrefix(digits, "0x") || strings.HasPrefix(digits, "0X") {
		text, base = text[:len(text)-len(digits)]+digits[len("0x"):], 16
	}
	n, err := strconv.ParseInt(text, base, bits)
	if err != nil {
		return fallback, errNotANumber(text)
	}
	return n, nil
}

// Float returns a property as a number.
func (c *Conf) Float(name string, fallback float64) (float64, error) {
	text, ok := c.Lookup(name)
	if !ok {
		return fallback, nil
	}
	text = strings.TrimSpace(text)
	if text == "" {
		return fallback, exception.New(exception.NumberFormat, "empty String")
	}
	n, err := strconv.ParseFloat(strings.TrimRight(text, "fFdD"), 64)
	if err != nil {
		return fallback, errNotANumber(text)
	}
	return n, nil
}

func errNotANumber(text string) error {
	return exception.New(exception.NumberFormat, `For input string: "%s"`, text)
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
