package browser

import (
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

// Renderers returns the IDs of the browser's processes that run pages, this tab's among them.
func (tab *Tab) Renderers() (ids []int64) {
	tab.t.Helper()
	found, err := chromedp.CallBrowser(tab.ctx, systeminfo.GetProcessInfo, struct{}{})
	tab.must(err)
	for _, process := range found.ProcessInfo {
		if process.Type == "renderer" {
			ids = append(ids, process.ID)
		}
	}
	return ids
}
