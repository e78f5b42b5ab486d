package engine_test

import (
	"fmt"
	"maps"
	"testing"

	"github.com/mrplay/mrplay/engine"
)

// The values are those that Hadoop 2.7.3 gives.
func TestConfValues(t *testing.T) {
	conf := engine.NewConf(map[string]string{"a": "${b}/${nope}/${b}", "b": "B", "loop": "x${loop}", "nested": "${${k}}", "k": "b",
		"spaced": "${a b}${b}", "hex": " -0x1F ", "big": "3000000000", "empty": "", "yes": " TRUE", "mapred.reduce.tasks": "3"})
	conf.System = func(name string) (string, bool) { return "ada", name == "user.name" }
	expand := func(name string) string {
		value, _, err := conf.Expand(name)
		return fmt.Sprintln(value, err)
	}
	for _, test := range [][2]string{
		{expand("a"), "B/${nope}/${b} <nil>"},
		{expand("nested"), "B <nil>"},
		{expand("spaced"), "${a b}B <nil>"},
		{expand("hadoop.tmp.dir"), "/tmp/hadoop-ada <nil>"},
		{expand("fs.default.name"), "file:/// <nil>"},
		{expand("loop"), "x${loop} java.lang.IllegalStateException: Variable substitution depth too large: 20 x${loop}"},
		{fmt.Sprintln(conf.Int32("hex", 0)), "-31 <nil>"},
		{fmt.Sprintln(conf.Int(engine.Reducers, 0)), "3 <nil>"},
		{fmt.Sprintln(conf.Int("big", 0)), "3000000000 <nil>"},
		{fmt.Sprintln(conf.Int32("big", 0)), `0 java.lang.NumberFormatException: For input string: "3000000000"`},
		{fmt.Sprintln(conf.Float("empty", 0)), "0 java.lang.NumberFormatException: empty String"},
		{fmt.Sprintln(conf.Bool("yes", false), conf.Bool("b", true)), "true true"},
	} {
		if test[0] != test[1]+"\n" {
			t.Errorf("got %swant %s", test[0], test[1])
		}
	}
}

func TestUnsettingADefaultChangesOnlyThatConf(t *testing.T) {
	conf := engine.NewConf(nil)
	clone := conf.Clone()
	clone.Unset("io.sort.mb")
	if _, set := clone.Lookup(engine.SortMB); set || conf.Get(engine.SortMB, "") != "100" || clone.Len() != conf.Len()-1 {
		t.Errorf("got %v and %v", maps.Collect(conf.All()), maps.Collect(clone.All()))
	}
	clone.Clear()
	if clone.Set(" mapred.job.name ", "${x}"); fmt.Sprint(maps.Collect(clone.All())) != "map[mapreduce.job.name:${x}]" {
		t.Error(maps.Collect(clone.All()))
	}
}
