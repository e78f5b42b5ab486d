package e2e

import (
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/mrplay/mrplay/e2e/browser"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// markup would add an element or an attribute called "evil" wherever it was not escaped. It has no space, so it is one word.
const markup = "\"evil=\"'evil='><evil>&amp;`**{n}"

// watchForEvil notes each such element or attribute, however briefly it is there.
const watchForEvil = `globalThis.evil = new Set();
	new MutationObserver(() => document.querySelectorAll("evil, [evil]").forEach((e) => evil.add(e.parentElement.outerHTML))).observe(document, { subtree: true, childList: true, attributes: true })`

func TestMarkupStaysText(t *testing.T) {
	u := visit(t, "?lang="+url.QueryEscape(markup)+"&lesson="+url.QueryEscape(markup), watchForEvil)
	u.sees(testID("notice"), markup)
	literal := strconv.Quote(markup)
	source := strings.Replace(countSource, "word.set(token);", "word.set(token); // "+markup+"\nSystem.out.println(token);\ncontext.getCounter(token, token).increment(1);", 1)

	u.part("file names, data and source", func(u user) {
		u.dropFiles("lab.zip", zipOf(markup+"/Count.java", source, "input/"+markup, markup, "input/_"+markup, "", "</textarea>"+markup, "</textarea>"+markup))
		u.equal("the input", u.inputs(), []string{markup, "_" + markup})
		u.sees("#input", markup)
		u.choose("level", "2")
		u.do("phase", "split")
		u.walk(kb.ArrowRight, func(rungStep) bool { return false })
		u.sees(testID("preview"), markup)
		for _, tab := range []string{"counters", "console"} {
			u.do("tab", tab)
			u.sees(testID(tab), markup)
		}
		for _, opener := range []string{"lineage", "browse", "view", "files"} {
			u.do(opener)
			u.sees("dialog", markup)
			u.do("close")
		}
		u.do("files")
		u.do("edit-file", "</textarea>"+markup)
		u.equal("the fields", browser.Eval[[]string](u.Tab, `[...document.querySelectorAll("dialog [name]")].map((e) => e.value)`), []string{"</textarea>" + markup, "</textarea>" + markup})
	})
	u.part("exceptions, paths and compile errors", func(u user) {
		u.dropFiles("A.java", mainOf("A", "String s = "+literal+";\nthrow new RuntimeException(s);"))
		u.sees(testID("narration"), markup)
		u.toEnd()
		u.sees(testID("failure"), markup)
		u.dropFiles("A.java", mainOf("A", `new java.io.FileWriter("/" + `+literal+").close();"))
		u.do("settings")
		u.sees(testID("binding"), markup)
		u.submit("properties", markup[:5]+"<evil>")
		u.sees("dialog [role=alert]", "<evil>")
		u.do("close")
		u.dropFiles("A.java", mainOf("A", "switch (args[0]) { case "+literal+": case "+literal+": }\njava.util.List<evil> list;"))
		u.sees(testID("problem"), "evil")
	})
	u.part("a link", func(u user) {
		text := workspace.Words{"en": markup + " [x](javascript:evil) <a href=javascript:evil>"}
		w := workspace.Workspace{
			Lesson: markup, Main: markup, Args: []string{markup}, Bindings: map[string]string{markup: markup},
			Sources:     []workspace.Source{{Path: markup + ".java", Text: strings.TrimPrefix(mainOf("A", "System.out.println(args[0]);"), "public")}},
			Settings:    workspace.Settings{InputFormat: markup, Combiner: markup, Properties: map[string]string{markup: "</textarea>" + markup}},
			Breakpoints: []view.Breakpoint{{Location: view.Location{File: markup + ".java", Line: 3}, Condition: markup}},
			Guide:       &workspace.Guide{Title: text, Goal: text},
		}
		u.dropFiles("evil"+workspace.Extension, string(w.Save()))
		u.do("share")
		link := u.Attr("#share-link", "value")
		u.do("close")
		u.choose("lesson", u.Attr("#lesson option", "value"))
		u.paste(link)
		u.sees("#guide", "<evil>")
		u.equal("links", u.Count("#guide a"), 0)
		u.equal("the console", u.printed(), markup+"\n")
		u.do("settings")
		u.do("close")
		u.do("menu", "jump")
		u.do("breakpoints")
		u.equal("the condition", u.Attr(control("condition"), "value"), markup)
	})
	u.equal("markup that took effect", browser.Eval[[]string](u.Tab, "[...evil]"), []string{})
}
