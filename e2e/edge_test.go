package e2e

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/mrplay/mrplay/internal/share/sharetest"
	"github.com/mrplay/mrplay/internal/site"
)

const cloudflare = "../deploy/cloudflare"

func TestCloudflareWorkerOnLoopback(t *testing.T) {
	root := t.TempDir() // laid out as the module is, so that the real configuration is tested
	config := filepath.Join(root, "deploy", "cloudflare", "wrangler.toml")
	text, err := os.ReadFile(filepath.Join(cloudflare, "wrangler.toml"))
	if err == nil {
		err = site.Files{"wrangler.toml": text}.Write(filepath.Dir(config))
	}
	if err == nil {
		err = siteFiles(t).WriteEdge(t.Context(), "..", filepath.Join(root, "bin", "edge"))
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Run("no token", func(t *testing.T) { sharetest.NotPublishing(t, startWrangler(t, config)) })

	address := startWrangler(t, config, "--var", "MRPLAY_TOKEN:"+sharetest.Token)
	sharetest.Publishing(t, address)
	response, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if policy := response.Header.Get("Content-Security-Policy"); policy != site.Policy {
		t.Errorf("the page's policy is %q", policy)
	}
	teacher := chrome.Open(t, address)
	step := stepIn(teacher)
	wantStep(t, chrome.Open(t, publish(t, teacher, sharetest.Token)), step)
}

func installWrangler(t *testing.T) (script string) {
	script, _ = filepath.Abs(filepath.Join(cloudflare, "node_modules", "wrangler", "bin", "wrangler.js"))
	if _, err := os.Stat(script); err != nil {
		npm := exec.Command("npm", "ci", "--ignore-scripts", "--prefer-offline")
		npm.Dir = cloudflare
		if output, err := npm.CombinedOutput(); err != nil {
			t.Fatalf("installing wrangler: %v\n%s", err, output)
		}
	}
	return script
}

// startWrangler runs the Worker under workerd until the test ends, and returns its URL. Its
// environment keeps wrangler from asking Cloudflare anything.
func startWrangler(t *testing.T, config string, flags ...string) string {
	command := exec.CommandContext(t.Context(), "node", append([]string{installWrangler(t), "dev", "--local", "--ip", "127.0.0.1", "--port", "0",
		"--inspector-ip", "127.0.0.1", "--inspector-port", "0", "--show-interactive-dev-session=false"}, flags...)...)
	command.Dir = filepath.Dir(config)
	command.Env = append(os.Environ(), "WRANGLER_SEND_METRICS=false", "WRANGLER_SEND_ERROR_REPORTS=false", "WRANGLER_HIDE_BANNER=true",
		"CLOUDFLARE_CF_FETCH_ENABLED=false", "NO_COLOR=1", "XDG_CONFIG_HOME="+t.TempDir())
	command.Cancel, command.WaitDelay = func() error { return command.Process.Signal(os.Interrupt) }, 20*time.Second // it ends workerd itself
	output, _ := command.StdoutPipe()
	command.Stderr = command.Stdout
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	drained := make(chan struct{})
	t.Cleanup(func() {
		<-drained // all its processes have gone
		_ = command.Wait()
	})
	defer func() {
		go func() {
			_, _ = io.Copy(io.Discard, output)
			close(drained)
		}()
	}()
	var log strings.Builder
	ready := regexp.MustCompile(`Ready on (http://[\d.:]+)`)
	for lines := bufio.NewScanner(output); lines.Scan(); log.WriteString(lines.Text() + "\n") {
		if match := ready.FindStringSubmatch(lines.Text()); match != nil {
			return match[1] + "/"
		}
	}
	t.Fatalf("wrangler did not start:\n%s", &log)
	return ""
}
