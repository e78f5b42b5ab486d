package browser

import (
	"context"
	"os"
	"path/filepath"

	devtools "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// saveDownloadsIn holds for every tab of the profile.
func (tab *Tab) saveDownloadsIn(dir string) {
	tab.t.Helper()
	_, err := chromedp.CallBrowser(tab.ctx, devtools.SetDownloadBehavior, devtools.SetDownloadBehaviorParams{
		Behavior: devtools.SetDownloadBehaviorBehaviorAllowAndName, DownloadPath: dir, EventsEnabled: new(true),
		BrowserContextID: chromedp.FromContext(tab.ctx).BrowserContextID,
	})
	tab.must(err)
	tab.downloads = dir
}

// Download clicks an element, and returns the name and bytes of the file that the browser saves.
func (tab *Tab) Download(selector string) (name string, data []byte) {
	tab.t.Helper()
	return tab.DownloadBy(func() { tab.Click(selector) })
}

// DownloadBy returns the name and bytes of the file that an action makes the browser save.
func (tab *Tab) DownloadBy(act func()) (name string, data []byte) {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, Patience)
	defer cancel()
	begun, progress := chromedp.BrowserEvents(ctx, devtools.DownloadWillBegin), chromedp.BrowserEvents(ctx, devtools.DownloadProgress)
	act()
	var id string
	for event, err := range begun {
		tab.must(err)
		if string(event.FrameID) == string(chromedp.FromContext(ctx).Target.TargetID) {
			id, name = event.GUID, event.SuggestedFilename
			break
		}
	}
	for event, err := range progress {
		tab.must(err)
		if event.GUID == id && event.State != devtools.DownloadProgressStateInProgress {
			break
		}
	}
	data, err := os.ReadFile(filepath.Join(tab.downloads, id))
	tab.must(err)
	return name, data
}
