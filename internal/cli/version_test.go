package cli

import (
	"strings"
	"testing"
)

func TestVersion(t *testing.T) {
	if got := mrplay(t, "--version", 0); got != "mrplay version (devel)\n" {
		t.Errorf("got %q", got)
	}
}

func TestCompletion(t *testing.T) {
	if got := mrplay(t, "__complete ru", 0); !strings.HasPrefix(got, "run\t") {
		t.Errorf("ru completes to %q", got)
	}
	if got := mrplay(t, "__complete run --count", 0); !strings.HasPrefix(got, "--counters\t") {
		t.Errorf("--count completes to %q", got)
	}
}
