// Package site builds the static site: two WebAssembly programs, their glue, and the page.
// It needs Go and Node.js, and no shell.
package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Policy is the page's content security policy: nothing inline, and nothing from another host.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; worker-src 'self' blob:; base-uri 'none'; form-action 'none'"

// Build builds the site from the module in the folder source, and returns its files by path.
func Build(ctx context.Context, source string, effort Effort) (Files, error) {
	source, err := filepath.Abs(source)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "mrplay-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	b := builder{ctx, source, scratch}
	if err := errors.Join(need("go", "Go", "https://go.dev/dl/"), need("node", "Node.js", "https://nodejs.org/")); err != nil {
		return nil, err
	}
	bundled := make(chan error)
	go func() { bundled <- b.bundle() }()
	if err := errors.Join(b.compile(), <-bundled); err != nil {
		return nil, err
	}
	return b.assemble(effort)
}

func need(command, name, from string) error {
	if _, err := exec.LookPath(command); err != nil {
		return fmt.Errorf("building the page needs %s, and there is no %q on the PATH: install it from %s", name, command, from)
	}
	return nil
}

type builder struct {
	ctx             context.Context
	source, scratch string
}

func (b builder) run(env []string, name string, args ...string) (string, error) {
	command := exec.CommandContext(b.ctx, name, args...)
	var stderr bytes.Buffer
	command.Dir, command.Env, command.Stderr = b.source, append(os.Environ(), env...), &stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", name, strings.Join(args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(output)), nil
}

func (b builder) assemble(effort Effort) (Files, error) {
	built, err := os.ReadDir(b.scratch)
	if err != nil {
		return nil, err
	}
	static, parts := os.DirFS(filepath.Join(b.source, "static")), Files{}
	for _, file := range built {
		if parts[file.Name()], err = os.ReadFile(filepath.Join(b.scratch, file.Name())); err != nil {
			return nil, err
		}
	}
	if parts["icon.svg"], err = fs.ReadFile(static, "icon.svg"); err != nil {
		return nil, err
	}
	files, err := Assemble(parts, static)
	files.Compress(effort)
	return files, err
}

func (b builder) bundle() error {
	if _, err := os.Stat(filepath.Join(b.source, "node_modules", ".package-lock.json")); err != nil {
		if err := need("npm", "npm, which comes with Node.js", "https://nodejs.org/"); err != nil {
			return err
		}
		if _, err := b.run(nil, "npm", "ci", "--omit=dev", "--ignore-scripts", "--prefer-offline"); err != nil {
			return err
		}
	}
	goRoot, err := b.run(nil, "go", "env", "GOROOT")
	if err != nil {
		return err
	}
	_, err = b.run(nil, "node", filepath.Join("static", "bundle.js"), b.scratch, filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	return err
}
