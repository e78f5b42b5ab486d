package e2e

import (
	"testing"

	"github.com/mrplay/mrplay/e2e/firefox"
)

func TestMainJobInFirefox(t *testing.T) {
	const returned = `document.querySelector('[data-frame="MapContextImpl.nextKeyValue"][aria-current]')?.dataset.returned`
	tab := firefox.Start(t)
	tab.Go(siteURL)
	// WebDriver cannot drag from outside the browser, so one file is in a made-up drop and one is picked.
	tab.Eval(`((data) => (data.items.add(new File(["hi"], "a.txt")), document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: data }))))(new DataTransfer())`)
	tab.Settle()
	tab.Pick("#pick-files", fileOf(t, "b.bin", "\x00\xff"))
	tab.Wait(`document.querySelectorAll("[data-testid=split]").length === 2`)
	tab.Settle()
	for _, walk := range []struct{ key, until string }{{firefox.Right, "true"}, {firefox.Right, "false"}, {firefox.Left, "true"}} {
		for steps := 0; tab.Eval(returned) != walk.until; steps++ {
			if tab.Press(walk.key); steps == 60 {
				t.Fatalf("nextKeyValue never returned %s", walk.until)
			}
		}
	}
	tab.Press(firefox.End)
	wantPacked(t, tab.Download(partFile, "part-r-00000"), "a.txt\t68 69\nb.bin\t00 ff\n")
	tab.Go(singlePageURL(t))
	if state := tab.Eval("document.documentElement.dataset.state"); state != "ready" {
		t.Errorf("mrplay.html is in the state %s", state)
	}
}
