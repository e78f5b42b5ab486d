package browser

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

// events is what a tab may ask for, and what it has done wrong.
type events struct {
	lock    sync.Mutex
	origins []string
	faults  []string
}

func (e *events) allowHost(address string) error {
	parsed, err := url.Parse(address)
	if err != nil {
		return err
	}
	e.lock.Lock()
	defer e.lock.Unlock()
	e.origins = append(e.origins, parsed.Scheme+"://"+parsed.Host+"/")
	return nil
}

// record runs on the goroutine that reads the browser's messages.
func (e *events) record(event any) {
	e.lock.Lock()
	defer e.lock.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		address := strings.TrimPrefix(event.Request.URL, "blob:") // a page from a disk has the origin null
		own := func(origin string) bool { return strings.HasPrefix(address, origin) }
		if !own("data:") && !own("null/") && !slices.ContainsFunc(e.origins, own) {
			e.fault("request to another host: %s", address)
		}
	case *runtime.EventExceptionThrown:
		e.fault("uncaught: %v", event.ExceptionDetails)
	case *runtime.EventConsoleAPICalled: // at any level, since Go prints a panic with console.log
		for _, arg := range event.Args {
			e.fault("console.%s: %s%s", event.Type, arg.Value, arg.Description)
		}
	case *log.EventEntryAdded: // failed requests, policy violations and the worker's console
		if entry := event.Entry; entry.Level == log.EntryLevelError || entry.Source == log.EntrySourceWorker {
			e.fault("%s error: %s %s", entry.Source, entry.Text, entry.URL)
		}
	case *inspector.EventTargetCrashed:
		e.fault("the tab crashed")
	}
}

func (e *events) fault(format string, args ...any) {
	e.faults = append(e.faults, fmt.Sprintf(format, args...))
}

// TakeFaults returns the faults so far, which then no longer fail the test.
func (tab *Tab) TakeFaults() []string {
	tab.events.lock.Lock()
	defer tab.events.lock.Unlock()
	faults := tab.events.faults
	tab.events.faults = nil
	return faults
}
