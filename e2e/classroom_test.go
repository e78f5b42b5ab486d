package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"github.com/mrplay/mrplay/e2e/browser"
)

func TestPredictMode(t *testing.T) {
	u := visit(t, "")
	u.countInJava()
	u.choose("reducers", "3")
	u.choose("level", "1")
	u.do("predict")
	// guess steps to the next question, answers it with a key, and returns whether that was right.
	guess := func(key string) string {
		for steps := 0; u.Count(testID("question")) == 0; steps++ {
			if u.press(kb.ArrowRight); steps == 60 {
				t.Fatal("no question came")
			}
		}
		u.equal("answers given away", u.Count("[data-returned]"), 0)
		u.press(key)
		return u.Attr(testID("prediction"), "data-right")
	}
	u.equal("nextKeyValue returns false", guess("f"), "false")
	u.equal("the answer", u.rungStep().Returned, "true")
	u.equal(`"to" goes to reducer 0`, guess("0"), "true")
	u.do("phase", "shuffle")
	u.equal("reduce runs once", guess("1"), "true")
}

func (u user) fontSize(selector string) float64 {
	u.t.Helper()
	return browser.Eval[float64](u.Tab, "parseFloat(getComputedStyle(document.querySelector(args[0])).fontSize)", selector)
}

func TestPresenterMode(t *testing.T) {
	u := visit(t, "")
	u.do("present")
	u.Wait("document.fullscreenElement")
	u.press(strings.Repeat(kb.PageDown, 9) + kb.PageUp)
	u.equal("the position after a remote's keys", u.position(), 9)
	code, narration := u.fontSize(".sheet.shown :is(.cm-line, .line)"), u.fontSize(testID("narration"))
	if code < 20 || narration < 26 {
		t.Errorf("the code is of %v px, and the narration of %v", code, narration)
	}
	u.fits()
	u.press("b")
	u.equal("blanked", u.Attr("html", "data-blank"), "true")
	u.press(".+")
	larger := u.fontSize(".sheet.shown :is(.cm-line, .line)")
	u.press(kb.Escape)
	u.Wait("!document.fullscreenElement")
	u.Reload()
	if u.press("p"); larger <= code || u.fontSize(".sheet.shown :is(.cm-line, .line)") != larger {
		t.Errorf("the code went from %v px to %v, and is of %v after a reload", code, larger, u.fontSize(".sheet.shown :is(.cm-line, .line)"))
	}
}

func TestTheLanguageIsTheBrowsersUnlessChosen(t *testing.T) {
	u := visit(t, "")
	browser.Call(u.Tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Chrome", AcceptLanguage: "fr,zh-CN"})
	u.Reload()
	u.do("move", "next-record")
	u.equal("the language", u.Attr("html", "lang"), "zh-Hans")
	chinese := u.rungStep()
	u.do("language")
	if english := u.rungStep(); english.Says == chinese.Says || english.Frame != chinese.Frame {
		t.Errorf("the step is %q in Chinese, and %q in English", chinese, english)
	}
	u.Reload()
	u.equal("the chosen language", u.Attr("html", "lang"), "en")
}

func TestAPhoneNeedsNoSidewaysScrolling(t *testing.T) {
	u := visit(t, "")
	const width = 360
	u.Resize(width, 740)
	for _, phase := range u.Attrs("[data-do=phase]", "data-arg") {
		u.do("phase", phase)
		if got := browser.Eval[int](u.Tab, "document.documentElement.scrollWidth"); got > width {
			t.Errorf("%s is %d px wide", phase, got)
		}
	}
	if name, _ := u.Download(partFile); name != "part-r-00000" {
		t.Errorf("the download is called %q", name)
	}
}
