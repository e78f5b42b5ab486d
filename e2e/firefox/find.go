package firefox

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// PathVariable names the environment variable that chooses the program.
const PathVariable = "MRPLAY_FIREFOX"

// find returns the path of Firefox. If the machine has none, it installs Debian's where it may.
func find() (string, error) {
	if chosen := os.Getenv(PathVariable); chosen != "" {
		return exec.LookPath(chosen)
	}
	for _, name := range []string{"firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox",
		filepath.Join(os.Getenv("ProgramFiles"), "Mozilla Firefox", "firefox.exe")} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	for _, args := range [][]string{{"update"}, {"install", "-y", "--no-install-recommends", "firefox-esr"}} {
		apt := exec.Command("apt-get", args...)
		apt.Env = append(os.Environ(), "DEBIAN_FRONTEND=noninteractive")
		if output, err := apt.CombinedOutput(); err != nil {
			return "", fmt.Errorf("this test needs Firefox: install it, or set %s to its path. Installing it here failed: %w\n%s", PathVariable, err, output)
		}
	}
	return exec.LookPath("firefox-esr")
}
