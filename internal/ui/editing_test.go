package ui_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/workspace"
)

func TestADropRunsAndPausesAtTheFirstStep(t *testing.T) {
	b := wordCount(t)
	same(t, counted, b.output())
	b.startDrop("b.txt", "be")
	same(t, "running", b.state())
	b.settle()
	same(t, []string{"ready", "1"}, []string{b.state(), b.step()})
	same(t, "be\t3\nnot\t1\nor\t1\nto\t2\n", b.output())
}

func TestUndo(t *testing.T) {
	b := newProfile().open(t, nil)
	b.choose("job", "wordcount")
	var history [][]string
	for _, change := range []func(){
		func() { b.drop("a.txt", "one") },
		func() { b.drop("a.txt", "two") },
		func() { b.click("remove-file", "input/a.txt") },
		func() { b.click("files", ""); b.click("clear-files", "") },
		func() { b.click("samples", "") },
	} {
		history = append(history, b.inputs())
		change()
	}
	same(t, [][]string{b.inputs(), {"a.txt"}, {"a (2).txt", "a.txt"}, {"a (2).txt"}, nil}, history)
	for i := len(history) - 1; i >= 0; i-- {
		b.press("Ctrl+z")
		if same(t, history[i], b.inputs()); i == 2 {
			same(t, "one\t1\ntwo\t1\n", b.output()) // the worker is sent the files that it has let go of
		}
	}
}

func TestARefusedDropLeavesWhatWasLoaded(t *testing.T) {
	for want, attempt := range map[string]func(*tab){
		"256 MB":          func(b *tab) { b.app.Reading([]workspace.Offer{{Path: "big", Size: 256 << 20}}) },
		"20,000 files":    func(b *tab) { b.app.Reading(make([]workspace.Offer, 20_000)) },
		"4 MB of source":  func(b *tab) { b.app.Reading([]workspace.Offer{{Path: "A.java", Size: 4<<20 + 1}}) },
		"it was moved":    func(b *tab) { b.app.Drop(nil, errors.New("it was moved")) },
		"a.zip":           func(b *tab) { b.drop("a.zip", "not a zip") },
		"damaged":         func(b *tab) { b.drop("a.mrplay", "not a workspace") },
		"no file in that": func(b *tab) { b.drop() },
	} {
		t.Run(want, func(t *testing.T) {
			b := wordCount(t)
			b.press("ArrowRight")
			b.app.Listing()
			attempt(b)
			b.says("notice", want)
			same(t, []string{"ready", "2"}, []string{b.state(), b.step()})
			same(t, counted, b.output())
		})
	}
}

func TestEditingAFile(t *testing.T) {
	b := wordCount(t)
	b.drop("windows.txt", "a\r\nb\r\n", "binary", "\x00\xff")
	edit := func(name string, changes map[string]string) {
		b.click("files", "")
		b.click("edit-file", name)
		b.submit(changes)
	}
	edit("input/windows.txt", map[string]string{"text": "a\nc\n"})
	edit("input/binary", map[string]string{"path": "cache/moved"})
	edit("input/a.txt", map[string]string{"path": "../a.txt"})
	b.says("dialog", "not a file's path")
	b.click("close", "")
	same(t, []string{"a.txt", "windows.txt"}, b.inputs())
	for name, want := range map[string]string{"input/windows.txt": "a\r\nc\r\n", "cache/moved": "\x00\xff"} {
		b.click("files", "")
		b.click("view", "/job/"+name)
		b.click("download", "/job/"+name)
		same(t, want, string(b.downloads[name[strings.Index(name, "/")+1:]]))
		b.click("close", "")
	}
}

func TestPastedTextBecomesAFile(t *testing.T) {
	b := wordCount(t)
	b.app.Paste("or else")
	b.submit(nil)
	same(t, []string{"a.txt", "new.txt"}, b.inputs())
	same(t, "be\t2\nelse\t1\nnot\t1\nor\t2\nto\t2\n", b.output())
}

func TestDataIsConvertedOnlyOnRequest(t *testing.T) {
	const gbk = "\xc4\xe3\xba\xc3"
	b := newProfile().open(t, nil)
	b.choose("job", "wordcount")
	b.drop("a.txt", gbk)
	same(t, gbk+"\t1\n", b.output())
	convert := func(encoding string) {
		b.click("view", "/job/input/a.txt")
		b.chooseFor("convert", "input/a.txt", encoding)
	}
	convert("GBK")
	same(t, "你好\t1\n", b.output())
	b.drop("a.txt", "x")
	b.click("remove-file", "input/a.txt")
	b.drop("a.txt", "\xff")
	convert("GBK")
	b.says("notice", "not valid GBK")
	same(t, "x\t1\n\xff\t1\n", b.output())
}

func TestSettings(t *testing.T) {
	b := wordCount(t)
	b.click("settings", "")
	for field, typed := range map[string]string{"reducers": "-1", "split": "0", "sort": "many", "properties": "no equals sign"} {
		b.submit(map[string]string{field: typed})
		if same(t, typed, b.fields()[field]); b.find("role", "alert")[0].text == "" {
			t.Errorf("%s = %q was not refused", field, typed)
		}
		b.click("close", "")
		b.click("settings", "")
	}
	b.submit(map[string]string{"reducers": "2", "combiner": "on", "properties": "-Dmapreduce.output.textoutputformat.separator=,"})
	b.press("End")
	b.click("download", "")
	files, err := project.Unzip(b.downloads["output.zip"], project.InputLimit, func(string) bool { return false })
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for _, file := range files {
		got[file.Path] = string(file.Data)
	}
	same(t, map[string]string{"output/_SUCCESS": "", "output/part-r-00000": "be,2\nnot,1\nor,1\nto,2\n", "output/part-r-00001": ""}, got)

	b.click("tab", "counters")
	b.says("inspector", "Reduce input records446") // now, at the end, and in the run before
}

func TestLineageLeadsToTheInputRecord(t *testing.T) {
	b := wordCount(t)
	b.drop("b.txt", "x\nnot now\n")
	b.press("End")
	b.click("lineage", "1 true 0 1")
	inputs := b.find("data-testid", "lineage-inputs")[0]
	same(t, "From 2 input recordsa.txt0 → to be or not to beb.txt2 → not now", inputs.text)
	b.click("address", inputs.inside[len(inputs.inside)-3].attrs["data-arg"])
	b.says("narration", "not now")
}
