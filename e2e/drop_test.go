package e2e

import (
	"archive/zip"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp/kb"

	"github.com/mrplay/mrplay/e2e/browser"
	"github.com/mrplay/mrplay/internal/project"
)

const countedWords = "be\t2\nnot\t1\nor\t1\nto\t2\n"

// countWords swaps the lesson for the Go word count on one file, which gives countedWords.
func (u user) countWords() {
	u.t.Helper()
	u.choose("job", "wordcount")
	u.dropFiles("a.txt", "to be or not to be\n")
}

// zipOf returns a zip of files, given as path, content, path, content.
func zipOf(pairs ...string) string {
	var files []project.File
	for pair := range slices.Chunk(pairs, 2) {
		files = append(files, project.File{Path: pair[0], Data: []byte(pair[1])})
	}
	return string(project.Zip(files, zip.Deflate))
}

// pick answers one of the page's file choosers.
func (u user) pick(chooser string, paths ...string) {
	u.t.Helper()
	input := browser.Call(u.Tab, runtime.Evaluate, runtime.EvaluateParams{Expression: "document.getElementById(" + strconv.Quote(chooser) + ")"})
	browser.Call(u.Tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: paths, ObjectID: input.Result.ObjectID})
}

func TestDroppingData(t *testing.T) {
	u := visit(t, "")
	samples := u.inputs()
	for _, job := range []string{"", "wholefile"} {
		u.part("odd files, job "+job, func(u user) {
			u.choose("job", job)
			u.drop(u.within(casesDir + "/wholefile-odd-files/input")...)
			u.sees(testID("skipped"), "_draft.txt", english("input.skipped", "first", "_"))
			u.getsHadoopsBytes("wholefile-odd-files")
		})
		u.part("three reducers, job "+job, func(u user) {
			u.choose("job", job)
			u.drop(casesDir + "/wholefile-three-reducers/input")
			u.choose("reducers", "3")
			u.getsHadoopsBytes("wholefile-three-reducers")
		})
	}
	u.part("a folder with subfolders", func(u user) {
		u.dropFiles("books/a.txt", "a", "books/old/b.txt", "b", "books/old/older/c.txt", "c")
		u.equal("the input", u.inputs(), []string{"a.txt", "old/b.txt", "old/older/c.txt"})
		u.dropFiles("more/d.txt", "d")
		u.equal("the splits", u.Count(testID("split")), 4)
	})
	u.part("a large folder, with names that Chromium's handles leave out", func(u user) {
		pairs := []string{"many/a.lnk", "odd ", "many/b.url", "odd ", "many/<c>.txt", "odd ", "many/sub/d.txt", "odd "}
		for i := range 300 {
			pairs = append(pairs, "many/one of many files "+strconv.Itoa(i), "plain")
		}
		u.choose("job", "wordcount")
		u.dropFiles(pairs...)
		u.equal("the output", u.output(), "odd\t4\nplain\t300\n")
	})
	u.part("a zip", func(u user) {
		u.dropFiles("books.zip", zipOf("books/a.txt", "a", "books/旧/b.txt", "b", "__MACOSX/books/._a.txt", "x"))
		u.equal("the input", u.inputs(), []string{"a.txt", "旧/b.txt"})
		u.dropFiles("cut.zip", zipOf("c.txt", "c")[:30])
		u.sees(testID("notice"), "cut.zip")
		u.equal("the input after a damaged zip", u.inputs(), []string{"a.txt", "旧/b.txt"})
	})
	u.part("two files of one name", func(u user) {
		u.drop(fileOf(u.t, "a.txt", "1"), fileOf(u.t, "a.txt", "2"))
		u.dropFiles("a.txt", "3")
		u.choose("job", "wordcount")
		u.equal("the output", u.output(), "1\t1\n2\t1\n3\t1\n")
	})
	u.part("undo", func(u user) {
		u.dropFiles("a.txt", "1")
		u.dropFiles("b.txt", "2")
		u.shortcut("z")
		u.equal("the input", u.inputs(), []string{"a.txt"})
		u.shortcut("z")
		u.equal("the input", u.inputs(), samples)
	})
	u.part("no files", func(u user) {
		u.dropFiles("a.txt", "1")
		u.do("remove-file", "input/a.txt")
		u.sees("#stage", english("stage.empty.title"))
		u.do("samples")
		u.equal("the input", u.inputs(), samples)
	})
	u.part("picked, typed and pasted", func(u user) {
		u.choose("job", "wordcount")
		u.pick("pick-files", fileOf(u.t, "picked.txt", "to be"))
		u.WaitFor(control("view", "/job/input/picked.txt"))
		u.pick("pick-folder", u.within(u.folder("folder/in.txt", "or"))...)
		u.WaitFor(control("view", "/job/input/folder/in.txt"))
		u.do("new-file")
		u.Type("not to")
		u.submit()
		u.paste("be")
		u.submit()
		u.equal("the output", u.output(), countedWords)
	})
}

func TestInputPastALimitIsRefusedAndWhatWasLoadedStays(t *testing.T) {
	u := visit(t, "")
	u.countWords()
	huge := fileOf(t, "huge.txt", "")
	u.must(os.Truncate(huge, project.InputLimit.Bytes+1))
	var many, sources []string
	for i := range project.InputLimit.Files + 1 {
		many = append(many, strconv.Itoa(i), "")
	}
	for i := range project.SourceLimit.Files + 1 {
		sources = append(sources, "src/A"+strconv.Itoa(i)+".java", "")
	}
	for _, refused := range []struct{ path, limit string }{
		{huge, "256 MB"},
		{fileOf(t, "many.zip", zipOf(many...)), "20,000 files"},
		{fileOf(t, "Long.java", strings.Repeat(" ", int(project.SourceLimit.Bytes)+1)), "4 MB"},
		{filepath.Join(u.folder(sources...), "src"), "1,000 files"},
	} {
		u.drop(refused.path)
		u.sees(testID("notice"), refused.limit)
		u.equal("the input", u.inputs(), []string{"a.txt"})
	}
	u.do("dismiss")
	u.equal("the output", u.output(), countedWords)
}

func TestFilesAreViewedEditedRenamedAndConverted(t *testing.T) {
	u := visit(t, "")
	u.part("the output's three views", func(u user) {
		u.dropFiles("a.txt", "hi")
		u.press(kb.End)
		u.do("view", "/job/output/part-r-00000")
		u.sees(testID("viewer"), "BytesWritable", "a.txt")
		u.do("view-mode", "hex")
		u.sees(testID("viewer"), "53 45 51 06")
		u.do("view-mode", "text")
		u.sees(testID("viewer"), "SEQ")
	})
	u.part("an edit keeps the line endings", func(u user) {
		u.dropFiles("a.txt", "to be\r\n")
		u.do("view", "/job/input/a.txt")
		u.sees(testID("viewer"), "to be")
		u.do("edit-file")
		u.submit("path", "../b.txt", "text", "\nor not\n")
		u.sees("dialog [role=alert]", "../b.txt")
		u.submit("path", "input/b.txt")
		u.equal("the input", u.inputs(), []string{"b.txt"})
		u.do("view", "/job/input/b.txt")
		name, data := u.Download(control("download"))
		u.equal("the download", []string{name, string(data)}, []string{"b.txt", "\r\nor not\r\n"})
	})
	u.part("a file moves out of the input", func(u user) {
		u.countWords()
		u.dropFiles("stop.bin", "\x00\xff")
		u.do("files")
		u.do("edit-file", "input/stop.bin")
		u.submit("path", "cache/stop.bin")
		u.equal("the output", u.output(), countedWords)
		u.do("files")
		u.do("view", "/job/cache/stop.bin")
		u.sees(testID("viewer"), "00 ff")
	})
	u.part("conversion", func(u user) {
		const gbk = "\xc4\xe3\xba\xc3"
		u.choose("job", "wordcount")
		u.dropFiles("a.txt", gbk)
		u.equal("the output before", u.output(), gbk+"\t1\n")
		u.do("view", "/job/input/a.txt")
		u.choose("convert", "GBK")
		u.equal("the output after", u.output(), "你好\t1\n")
	})
}
