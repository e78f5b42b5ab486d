// Package e2e tests the built site in a real browser.
package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"testing"

	"github.com/mrplay/mrplay/e2e/browser"
)

// One browser and one server serve every test. Each test has a profile of its own.
var (
	chrome    *browser.Browser
	siteURL   string
	builtSite fs.FS
)

func TestMain(m *testing.M) {
	if err := runWithSite(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runWithSite(m *testing.M) error {
	files, err := browser.BuildSite("..")
	if err != nil {
		return err
	}
	server := browser.Serve(files)
	defer server.Close()
	if chrome, err = browser.Start(); err != nil {
		return err
	}
	defer chrome.Close()
	siteURL, builtSite = server.URL+"/", files
	m.Run()
	return nil
}
