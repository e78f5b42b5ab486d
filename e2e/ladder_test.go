package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/mrplay/mrplay/e2e/browser"
)

// rungStep is the active rung of a step, what it returns, and the step's sentence.
type rungStep struct{ Frame, Returned, Says string }

func (u user) rungStep() rungStep {
	return browser.Eval[rungStep](u.Tab, `((rung) => ({
		Frame: rung?.dataset.frame ?? "", Returned: rung?.dataset.returned ?? "", Says: document.querySelector("[data-testid=narration]").textContent,
	}))(document.querySelector("[data-frame][aria-current=step]"))`)
}

// walk presses a key until the position stops changing or a step is the last wanted, and returns each step on the way.
func (u user) walk(key string, isLast func(rungStep) bool) (steps []rungStep) {
	for before := 0; u.position() != before; u.press(key) {
		before = u.position()
		if steps = append(steps, u.rungStep()); isLast(steps[len(steps)-1]) {
			break
		}
	}
	return steps
}

func TestTheLadderGoesDownAndUpWithTrueThenFalse(t *testing.T) {
	u := visit(t, "")
	u.equal("the page opens", []any{u.State(), u.position()}, []any{"ready", 1})
	u.drop(u.within(casesDir + "/wholefile-plain/input")...)
	u.equal("after the drop", []any{u.State(), u.position(), u.Count(testID("split"))}, []any{"ready", 1, 3})

	forwards := u.walk(kb.ArrowRight, func(s rungStep) bool { return s.Frame == "Mapper.cleanup" })
	var got []string
	for _, step := range forwards {
		if step.Says == "" {
			t.Errorf("%s has no sentence", step.Frame)
		}
		if strings.HasSuffix(step.Frame, ".nextKeyValue") || step.Frame == "PackMapper.map" {
			got = append(got, strings.TrimSpace(step.Frame+" "+step.Returned))
		}
	}
	down := []string{"WrappedMapper.Context.nextKeyValue", "MapContextImpl.nextKeyValue", "MapTask.NewTrackingRecordReader.nextKeyValue", "WholeFileRecordReader.nextKeyValue"}
	up := func(answer string) (steps []string) {
		for _, frame := range slices.Backward(down) {
			steps = append(steps, frame+" "+answer)
		}
		return steps
	}
	u.equal("the rungs", slices.Compact(got), slices.Concat(down, up("true"), []string{"PackMapper.map"}, down, up("false")))
	u.fits()

	backwards := u.walk(kb.ArrowLeft, func(rungStep) bool { return false })
	slices.Reverse(backwards)
	u.equal("the steps, retraced", backwards, forwards)

	u.getsHadoopsBytes("wholefile-plain")
	u.equal("the position at the end", u.position(), u.timeline("aria-valuemax"))
}

func TestRungsAreNamedAndOrderedAsHadoopCallsThem(t *testing.T) {
	u := visit(t, "")
	u.drop(casesDir+"/wholefile-plain/src", casesDir+"/wholefile-plain/input")
	recorded, err := os.ReadFile(casesDir + "/wholefile-plain/expected/calls.txt")
	u.must(err)
	var want, got []string
	for line := range strings.Lines(string(recorded)) {
		if fields := strings.Fields(line); len(fields) == 4 {
			want = append(want, fields[1]+" "+fields[3])
		}
	}
	for _, step := range u.walk(kb.PageDown, func(rungStep) bool { return false }) {
		if step.Returned != "" {
			got = append(got, step.Frame+" "+step.Returned)
		}
	}
	u.equal("the answers", got, want)
}

func TestEachPhaseHasAStageThatFits(t *testing.T) {
	u := visit(t, "")
	for name, lines := range map[string]int{"three records": 1, "many records": 10_000} {
		u.part(name, func(u user) {
			u.choose("job", "wordcount")
			u.dropFiles("a.txt", strings.Repeat("fig pear "+strings.Repeat("long", 40)+"\n", lines))
			u.choose("reducers", "3")
			seen := map[string]bool{}
			for _, phase := range []string{"split", "map", "sort", "shuffle", "reduce", "output"} {
				u.do("phase", phase)
				u.equal("the phase", u.Attrs("[data-do=phase][aria-current]", "data-arg"), []string{phase})
				if stage := u.Text("#stage"); seen[stage] || len(stage) > 5000 {
					u.t.Errorf("the stage of %s is %.200q, of %d bytes", phase, stage, len(stage))
				} else {
					seen[stage] = true
				}
				u.fits()
			}
		})
	}
}

func TestMoving(t *testing.T) {
	u := visit(t, "")
	jump := func(move string) {
		u.do("menu", "jump")
		u.Click(".menu [data-arg=" + move + "]")
		u.Settle()
	}
	jump("next-record")
	first := u.position()
	u.equal("the next record", u.rungStep().Frame, "PackMapper.map")
	u.press(kb.ArrowDown)
	u.equal("over", []any{u.rungStep().Frame, u.position() > first}, []any{"PackMapper.map", true})
	u.press(kb.ArrowUp)
	if u.rungStep().Frame == "PackMapper.map" {
		t.Error("out stays in map")
	}
	jump("next-task")
	jump("previous-record")
	u.equal("the record before the next task", u.position(), first)

	u.choose("seek", "7")
	u.equal("after seeking", u.position(), 7)
	u.choose("speed", "4")
	u.do("menu", "jump")
	u.do("breakpoints")
	u.Click(control("break", "reader.initialize"))
	u.do("close")
	u.do("play")
	u.WaitFor(`[data-frame="WholeFileRecordReader.initialize"][aria-current=step]`)
	second := u.position()
	u.press(kb.F8)
	u.equal("the next breakpoint", []any{u.rungStep().Frame, u.position() > second}, []any{"WholeFileRecordReader.initialize", true})
}
