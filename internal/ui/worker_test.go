package ui_test

import (
	"testing"
	"time"

	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/ui"
	"github.com/mrplay/mrplay/internal/view"
)

func TestKeys(t *testing.T) {
	b := wordCount(t)
	for _, test := range []struct {
		key  ui.Key
		step string
	}{
		{ui.Key{Name: "ArrowRight"}, "2"}, {ui.Key{Name: "PageDown"}, "3"}, {ui.Key{Name: "F6"}, "6"}, {ui.Key{Name: "PageUp"}, "5"}, {ui.Key{Name: "ArrowLeft"}, "4"},
		{ui.Key{Name: "ArrowRight", Editing: true}, "4"}, {ui.Key{Name: "ArrowLeft", Alt: true}, "4"}, {ui.Key{Name: "End", Ctrl: true}, "4"},
		{ui.Key{Name: "F7", Editing: true}, "6"}, {ui.Key{Name: "Home"}, "1"},
	} {
		before := b.step()
		handled := b.app.Press(test.key)
		if b.settle(); b.step() != test.step || handled != (test.step != before) {
			t.Errorf("%+v led from %s to %s, want %s; handled: %v", test.key, before, b.step(), test.step, handled)
		}
	}
	b.press("?", "ArrowRight")
	b.click("close", "")
	same(t, "1", b.step())
}

func TestKeysPressedDuringARunAreNotLost(t *testing.T) {
	b := wordCount(t)
	b.stuck = true
	b.drop("b.txt", "more")
	b.press("ArrowRight", "ArrowRight", "ArrowRight")
	b.stuck = false
	b.settle()
	same(t, "4", b.step())
}

func TestPlay(t *testing.T) {
	b := wordCount(t)
	b.press(" ")
	b.wait(2500 * time.Millisecond)
	same(t, "4", b.step())
	b.press(" ", " ", " ") // a quick restart must not leave two players going
	b.wait(time.Minute)
	same(t, "5", b.step())

	b.breakAt("reader.close")
	b.press(" ")
	b.wait(time.Hour)
	same(t, "LineRecordReader.close", b.find("aria-current", "step")[0].attrs["data-frame"])
	b.press(" ")
	b.wait(time.Hour)
	b.says("narration", "The run is over")
	b.says("controls", "Play")
}

func TestTheAnswerToAnOlderRunIsNotShown(t *testing.T) {
	b := wordCount(t)
	b.startDrop("b.txt", "older")
	b.startDrop("c.txt", "newer")
	b.answer()
	same(t, []string{"a.txt"}, b.inputs())
	same(t, "running", b.state())
	b.wait(time.Minute)
	same(t, "be\t2\nnewer\t1\nnot\t1\nolder\t1\nor\t1\nto\t2\n", b.output())
	same(t, 0, b.restarts)
}

func TestAWorkerThatDiesWhileIdleIsReplacedAtTheSameStep(t *testing.T) {
	b := wordCount(t)
	b.press("ArrowRight", "ArrowRight")
	b.die("out of memory")
	b.settle()
	b.says("notice", "out of memory")
	same(t, []string{"ready", "3"}, []string{b.state(), b.step()})
	same(t, counted, b.output())
}

func TestARunThatKillsTheWorkerIsNotRepeatedUnasked(t *testing.T) {
	b := wordCount(t)
	b.startDrop("empty", "")
	b.die("out of memory")
	b.wait(time.Minute)
	b.says("notice", "restarted")
	same(t, []string{"error", ""}, []string{b.state(), b.step()})
	b.click("run", "")
	same(t, counted, b.output())
}

func TestAWorkerThatNeverLoadsIsNotRestartedForEver(t *testing.T) {
	b := wordCount(t)
	for range 5 {
		b.die("no network")
	}
	b.says("notice", "Reload")
	same(t, "error", b.state())
	same(t, 1, b.restarts)
	b.click("run", "")
	same(t, counted, b.output())
}

func TestFilesCanBeViewedWithoutARun(t *testing.T) {
	b := wordCount(t)
	b.startDrop("b.txt", "unseen")
	b.die("out of memory")
	b.click("view", "/job/input/b.txt")
	b.says("dialog", "unseen")
}

func TestStopReplacesAWorkerThatDoesNotAnswer(t *testing.T) {
	b := wordCount(t)
	b.stuck = true
	b.drop("empty", "")
	b.app.Receive(protocol.Reply{Progress: &view.Progress{Phase: view.Map, Task: 1, Tasks: 2, Records: 1234, Share: 0.5}})
	b.says("stage", "task 2 of 2, 1,234 records")
	b.click("stop", "")
	b.wait(time.Minute)
	b.says("notice", "did not answer")
	same(t, 0, len(b.find("data-testid", "progress")))
	b.click("run", "")
	same(t, counted, b.output())
}

func TestANewRunReplacesAWorkerThatDoesNotAnswer(t *testing.T) {
	b := wordCount(t)
	b.stuck = true
	b.drop("b.txt", "endless")
	b.press("Ctrl+z")
	b.wait(time.Minute)
	same(t, counted, b.output())
}
