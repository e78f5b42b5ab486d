//go:build release

// Package release tests the ways in which mrplay is handed out. They are slow, so `make test-release` runs them.
package release

import (
	"bufio"
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"github.com/mrplay/mrplay/e2e/browser"
)

const modulePath = "github.com/mrplay/mrplay"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, dir string, env []string, name string, args ...string) string {
	t.Helper()
	command := exec.Command(name, args...)
	command.Dir, command.Env = dir, append(os.Environ(), env...)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", name, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// serve runs a program in an empty folder until the test ends, and returns the URL that it prints.
func serve(t *testing.T, program string, env ...string) string {
	command := exec.CommandContext(t.Context(), program, "--addr", "127.0.0.1:0")
	command.Dir, command.Env, command.Stderr = t.TempDir(), append(os.Environ(), env...), t.Output()
	output, _ := command.StdoutPipe()
	must(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() })
	line, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	return strings.TrimSpace(strings.TrimPrefix(line, "mrplay is at "))
}

func wantReady(t *testing.T, addresses ...string) {
	chrome, err := browser.Start()
	must(t, err)
	t.Cleanup(chrome.Close)
	for _, address := range addresses {
		if tab := chrome.Open(t, address); tab.State() != "ready" {
			t.Errorf("%s says %q", address, tab.Text("body"))
		}
	}
}

func TestDist(t *testing.T) {
	dist := t.TempDir()
	run(t, "../..", nil, "make", "dist", "DIST="+dist)
	for _, name := range []string{"linux-amd64", "linux-arm64", "darwin-amd64", "darwin-arm64", "windows-amd64.exe", "windows-arm64.exe"} {
		build, err := buildinfo.ReadFile(filepath.Join(dist, "mrplay-"+name))
		must(t, err)
		system, processor, _ := strings.Cut(strings.TrimSuffix(name, ".exe"), "-")
		for _, setting := range []string{"GOOS=" + system, "GOARCH=" + processor, "-tags=site"} {
			if !strings.Contains(build.String(), setting) {
				t.Errorf("%s was built without %s", name, setting)
			}
		}
	}
	_, err := os.Stat(filepath.Join(dist, "site", "index.html"))
	must(t, err)
	wantReady(t, serve(t, filepath.Join(dist, "mrplay-"+runtime.GOOS+"-"+runtime.GOARCH), "PATH="), "file://"+filepath.Join(dist, "mrplay.html"))
}

// proxyOfHead returns the URL of a module proxy that has the last commit, zipped as the go command
// zips what it fetches from a git URL.
func proxyOfHead(t *testing.T, version string) string {
	proxy := t.TempDir()
	stem := filepath.Join(proxy, modulePath, "@v", version)
	must(t, os.MkdirAll(filepath.Dir(stem), 0o777))
	archive, err := os.Create(stem + ".zip")
	must(t, err)
	root, _ := filepath.Abs("../..")
	must(t, zip.CreateFromVCS(archive, module.Version{Path: modulePath, Version: version}, root, "HEAD", ""))
	must(t, archive.Close())
	must(t, os.WriteFile(stem+".mod", []byte(run(t, root, nil, "git", "show", "HEAD:go.mod")+"\n"), 0o666))
	must(t, os.WriteFile(stem+".info", fmt.Appendf(nil, `{"Version":%q}`, version), 0o666))
	must(t, os.WriteFile(filepath.Join(filepath.Dir(stem), "list"), []byte(version+"\n"), 0o666))
	return "file://" + proxy
}

func TestGoInstallServesWithItsSourceGone(t *testing.T) {
	const version = "v0.0.1"
	bin, modules, cache := t.TempDir(), t.TempDir(), t.TempDir()
	goEnv := func(name string) string { return run(t, "", nil, "go", "env", name) }
	run(t, "../..", nil, "go", "mod", "download")
	proxies := proxyOfHead(t, version) + ",file://" + filepath.Join(goEnv("GOMODCACHE"), "cache", "download")
	run(t, bin, []string{"GOBIN=" + bin, "GOMODCACHE=" + modules, "GOPROXY=" + proxies, "GOSUMDB=off", "GOFLAGS=-modcacherw"}, "go", "install", modulePath+"@"+version)
	must(t, os.RemoveAll(modules))

	program := filepath.Join(bin, "mrplay")
	if got := run(t, bin, nil, program, "--version"); got != "mrplay version "+version {
		t.Errorf("--version prints %q", got)
	}
	wantReady(t, serve(t, program, "XDG_CACHE_HOME="+cache, "GOCACHE="+goEnv("GOCACHE")))
	serve(t, program, "XDG_CACHE_HOME="+cache, "PATH=") // the second start builds nothing
}
