package browser

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// PathVariable names the environment variable that chooses the browser.
const PathVariable = "MRPLAY_BROWSER"

var commands = []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge", "msedge"}

// Find returns the path of Chrome, Chromium or Edge. If the machine has none, it installs one.
func Find() (string, error) {
	if chosen := os.Getenv(PathVariable); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", fmt.Errorf("%s does not name a program: %w", PathVariable, err)
		}
		return path, nil
	}
	if path := installed(); path != "" {
		return path, nil
	}
	path, err := install()
	if err != nil {
		return "", fmt.Errorf("the browser tests need Chrome, Chromium or Edge: install one, or set %s to its path. Installing one here failed: %w", PathVariable, err)
	}
	return path, nil
}

func installed() string {
	for _, name := range append(usualPlaces(), commands...) {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func usualPlaces() (places []string) {
	switch runtime.GOOS {
	case "darwin":
		for _, dir := range []string{"/Applications", filepath.Join(os.Getenv("HOME"), "Applications")} {
			for _, app := range []string{"Google Chrome", "Chromium", "Microsoft Edge"} {
				places = append(places, filepath.Join(dir, app+".app", "Contents", "MacOS", app))
			}
		}
	case "windows":
		for _, dir := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
			for _, program := range []string{`Google\Chrome\Application\chrome.exe`, `Chromium\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`} {
				places = append(places, filepath.Join(os.Getenv(dir), program))
			}
		}
	default:
		places = []string{"/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"}
	}
	return places
}

// install takes Debian's package when it may, and otherwise downloads Chrome into the user's cache.
func install() (string, error) {
	var aptErr error
	if _, err := exec.LookPath("apt-get"); err == nil && isRoot() {
		if _, aptErr = run("apt-get", "update"); aptErr == nil {
			_, aptErr = run("apt-get", "install", "-y", "--no-install-recommends", "chromium")
		}
		if path := installed(); path != "" {
			return path, nil
		}
	}
	path, err := download()
	if err != nil {
		return "", errors.Join(aptErr, err)
	}
	return path, nil
}

func download() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "mrplay", "browser")
	if earlier, _ := filepath.Glob(filepath.Join(dir, "*", "*", "*", "chrome-headless-shell*")); len(earlier) > 0 {
		return earlier[0], nil
	}
	output, err := run("npx", "--yes", "@puppeteer/browsers@2", "install", "chrome-headless-shell@stable", "--path", dir)
	_, path, _ := strings.Cut(output[strings.LastIndex(output, "\n")+1:], " ") // the last line is "NAME@VERSION PATH"
	return path, err
}

func run(name string, args ...string) (string, error) {
	fmt.Fprintln(os.Stderr, "Installing a browser:", name, strings.Join(args, " "))
	command := exec.Command(name, args...)
	var stderr strings.Builder
	command.Env, command.Stderr = append(os.Environ(), "DEBIAN_FRONTEND=noninteractive"), &stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", name, err, &stderr)
	}
	return strings.TrimSpace(string(output)), nil
}

func isRoot() bool { return os.Geteuid() == 0 }
