package site

import (
	"os"
	"path/filepath"
	"regexp"

	"github.com/mrplay/mrplay/internal/site/wasmpass"
)

// profileVariable, if set, keeps all the names and lines of Go's functions, for a browser's profiler.
const profileVariable = "MRPLAY_PROFILE"

// Calls are dear in WebAssembly, and inlining makes code a fifth larger. So the worker does without
// it only in these packages, which run once a job or once a step, and never once a record.
var cold = []string{
	"./internal/hints", "./internal/host", "./internal/program", "./internal/project", "./internal/protocol", "./internal/scene", "./internal/view",
	"./internal/viewer", "./internal/workspace", "./java", "./java/codegen", "./java/syntax", "./java/types", "./wasm/...",
	"./internal/catalogue", "./internal/export/...", "./java/hadoop/binder", "fmt",
	"archive/zip", "embed", "encoding/json", "encoding/xml", "io/fs", "os", "reflect", "syscall", "time",
}

var passOptions = wasmpass.Options{
	// The packages whose lines the code pane shows, and the one that they are inlined into.
	Lines:   regexp.MustCompile(`/mrplay/(engine|engine/outputformat|inputformat|internal/builtin|java/hadoop)\.`),
	Hottest: regexp.MustCompile(`Machine_\.interpret$`),
}

// compile builds both programs into the scratch folder.
func (b builder) compile() error {
	var workerFlags []string
	for _, pattern := range cold {
		workerFlags = append(workerFlags, "-gcflags="+pattern+"=-l")
	}
	if err := b.compileOne("page", filepath.Join(b.scratch, "page.wasm"), "-gcflags=all=-l"); err != nil {
		return err
	}
	return b.compileOne("worker", filepath.Join(b.scratch, "worker.wasm"), workerFlags...)
}

func (b builder) compileOne(name, out string, flags ...string) error {
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-w", "-o", out}, flags...)
	if _, err := b.run([]string{"GOOS=js", "GOARCH=wasm", "GOWORK=off"}, "go", append(args, "./wasm/"+name)...); err != nil {
		return err
	}
	module, err := os.ReadFile(out)
	if err != nil {
		return err
	}
	options := passOptions
	if os.Getenv(profileVariable) != "" {
		options.Lines = nil
	}
	if module, err = wasmpass.Rewrite(module, options); err != nil {
		return err
	}
	return os.WriteFile(out, module, 0o666)
}
