package ui_test

import (
	"bytes"
	"testing"
	"time"

	"github.com/mrplay/mrplay/lessons"
)

func firstLesson() map[string]string { return map[string]string{"lesson": lessons.All()[0].ID} }

// workspaces returns the keys in the lesson list that are the user's own.
func (b *tab) workspaces() (keys []string) {
	for _, e := range b.control("lesson", "").inside {
		if e.tag == "option" && lessons.Find(e.attrs["value"]) == nil {
			keys = append(keys, e.attrs["value"])
		}
	}
	return keys
}

// savedFile returns the word count's workspace as a file.
func savedFile(t *testing.T) string {
	b := wordCount(t)
	b.fromMenu("save")
	return string(b.downloads[lessons.All()[0].ID+".mrplay"])
}

func TestLookingStoresNothing(t *testing.T) {
	b := newProfile().open(t, nil)
	b.press("End")
	b.wait(time.Minute)
	same(t, 0, len(b.reload().records))
}

func TestWorkSurvivesAReload(t *testing.T) {
	b := wordCount(t)
	b.press("ArrowRight", "ArrowRight")
	b.breakAt("reader.initialize")
	b = b.reload()
	b.says("notice", "earlier edits")
	b.press("F8")
	same(t, "LineRecordReader.initialize", b.find("aria-current", "step")[0].attrs["data-frame"])
	same(t, counted, b.output())

	b.fromMenu("reset")
	same(t, newProfile().open(t, nil).inputs(), b.reload().inputs())
}

func TestWorkIsStoredEvenIfItsRunNeverEnds(t *testing.T) {
	b := wordCount(t)
	b.stuck = true
	b.drop("b.txt", "x")
	b.wait(time.Second)
	same(t, []string{"a.txt", "b.txt"}, b.open(t, nil).inputs())
}

func TestASecondTabForksRatherThanOverwrites(t *testing.T) {
	first := wordCount(t)
	second := first.open(t, firstLesson())
	first.drop("first.txt", "1")
	second.drop("second.txt", "2")
	second.says("notice", "Another tab")
	first.drop("again.txt", "3")

	same(t, []string{"a.txt", "second.txt"}, second.reload().inputs())
	first = first.reload()
	same(t, []string{"a.txt", "again.txt", "first.txt"}, first.inputs())
	first.choose("lesson", first.workspaces()[0])
	same(t, []string{"a.txt", "second.txt"}, first.inputs())
}

func TestAFullStoreLosesNothingSilently(t *testing.T) {
	b := wordCount(t)
	b.full = true
	b.drop("b.txt", "x")
	b.says("notice", "could not store")
	b.drop("c.txt", "x")
	b.wait(time.Minute)
	b.says("notice", "could not store")
	same(t, true, b.app.AtRisk())

	b.drop("other.mrplay", savedFile(t))
	b.choose("lesson", firstLesson()["lesson"])
	same(t, []string{"a.txt", "b.txt", "c.txt"}, b.inputs())

	b.full = false
	same(t, []string{"a.txt", "b.txt", "c.txt"}, b.reload().inputs())
}

func TestSwitchingKeepsEachWorkspace(t *testing.T) {
	b := newProfile().open(t, nil)
	b.startDrop("mine.txt", "x")
	b.drop("saved.mrplay", savedFile(t))
	same(t, counted, b.output())
	b.press("Ctrl+z") // the other workspace's history does not follow
	b.startDrop("b.txt", "x")
	b.choose("lesson", firstLesson()["lesson"])
	same(t, []string{"mine.txt"}, b.inputs())

	b = b.reload()
	same(t, []string{"mine.txt"}, b.inputs())
	b.choose("lesson", b.workspaces()[0])
	same(t, []string{"a.txt", "b.txt"}, b.inputs())
}

func TestDeletingAWorkspaceIsAskedFirst(t *testing.T) {
	b := newProfile().open(t, nil)
	b.drop("saved.mrplay", savedFile(t))
	b.fromMenu("forget")
	b.click("close", "")
	same(t, 1, len(b.reload().workspaces()))
	b.fromMenu("forget")
	b.submit(nil)
	b.wait(time.Minute)
	same(t, 0, len(b.reload().workspaces()))
}

func TestWhatANewerReleaseStoredIsLeftAlone(t *testing.T) {
	b := wordCount(t)
	key := firstLesson()["lesson"]
	newer := b.records[key]
	newer.manifest = bytes.Replace(newer.manifest, []byte(`"mrplay":1`), []byte(`"mrplay":99`), 1)
	b.records[key] = newer
	b = b.reload()
	b.says("notice", "newer mrplay")
	b.drop("b.txt", "x")
	same(t, []string{"b.txt"}, b.reload().inputs())
	same(t, newer.manifest, b.records[key].manifest)
}

func TestAnUnknownLessonOpensTheFirst(t *testing.T) {
	b := newProfile().open(t, map[string]string{"lesson": "no-such"})
	b.says("notice", "no-such")
	same(t, "ready", b.state())
}
