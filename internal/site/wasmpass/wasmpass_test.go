package wasmpass_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/internal/site/wasmpass"
)

func output(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), name, args...)
	command.Env = env
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, out)
	}
	return strings.TrimSpace(string(out))
}

func TestARewrittenProgramDoesTheSame(t *testing.T) {
	file := filepath.Join(t.TempDir(), "flow.wasm")
	output(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-o", file, "./testdata/flow")
	loader := filepath.Join(output(t, nil, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	run := func() string { return output(t, []string{}, "node", loader, file) }
	want := run()

	module, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	rewritten, err := wasmpass.Rewrite(module, wasmpass.Options{Lines: regexp.MustCompile(`^runtime|withLines`), Hottest: regexp.MustCompile(`^main`)})
	if err != nil || bytes.Equal(rewritten, module) {
		t.Fatalf("nothing was rewritten: %v", err)
	}
	if err := os.WriteFile(file, rewritten, 0o666); err != nil {
		t.Fatal(err)
	}
	got, lines, _ := strings.Cut(run(), "\nlines ")
	if !strings.HasPrefix(want, got+"\nlines true true") || !strings.HasPrefix(got, "45 28 -1 runtime error: index out of range") || lines != "true false" {
		t.Errorf("got %s, with lines %s\nwant %s", got, lines, want)
	}
}
