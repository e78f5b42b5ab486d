// Package binder gives a meaning to the paths that programs hard-code for other machines, such as
// D:\data\in, hdfs://node1:9000/in and /user/x/in.
//
// A relative path, and an absolute one within the job's reach, means itself. Any other is bound.
// One that is read means the user's data; one that is written, tested or deleted means a place of
// its own beneath [OwnFolder], so it can never harm that data.
package binder

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine/vfs"
)

// OwnFolder is the folder, in the working directory, that holds what is written to bound paths.
const OwnFolder = "bound"

// Config is what the host knows about a run's paths. Every field may be left zero.
type Config struct {
	Reach    []string          // files and folders, beside the working directory, that mean themselves
	InputDir string            // what a job's only input falls back to; "input" if empty
	Given    map[string]string // the user's own choices: a name as the program writes it, to a path
	OnBind   func(Binding)     // is told of each binding as it is made
}

// Binding says what a hard-coded name means. It also covers all that lies beneath the name.
type Binding struct {
	Name string // as the program wrote it, or as Hadoop's Path prints that
	Path string
	Use  vfs.Use

	key string
}

// UnboundError ends a run that reads a hard-coded path for which there is no data.
type UnboundError struct{ Name string }

func (e *UnboundError) Error() string {
	return "the program reads " + e.Name + ", which is outside its folder, and no file or folder here has that name"
}

// Fatal is true: the user has to choose the data.
func (*UnboundError) Fatal() bool { return true }

// Binder resolves the paths of one run.
type Binder struct {
	config   Config
	fs       vfs.FS
	dir      string
	reach    []string
	given    []Binding // the longest name first
	bindings []Binding
	written  []string // keys
	links    map[string]string
}

// New returns a binder for a run in the working directory dir.
func New(fsys vfs.FS, dir string, config Config) *Binder {
	b := &Binder{config: config, fs: fsys, dir: dir, reach: []string{dir}, links: map[string]string{}}
	b.config.InputDir = vfs.Abs(dir, cmp.Or(config.InputDir, "input"))
	for _, root := range config.Reach {
		b.reach = append(b.reach, vfs.Abs(dir, root))
	}
	for _, name := range slices.Sorted(maps.Keys(config.Given)) {
		key, _ := parse(name)
		b.given = append(b.given, Binding{Name: name, Path: vfs.Abs(dir, config.Given[name]), key: key})
	}
	slices.SortStableFunc(b.given, func(x, y Binding) int { return len(y.key) - len(x.key) })
	return b
}

// Bindings returns the bindings made so far, in order.
func (b *Binder) Bindings() []Binding { return slices.Clone(b.bindings) }

// Reaches reports whether an absolute name means itself.
func (b *Binder) Reaches(name string) bool {
	key, remote := parse(name)
	return !remote && slices.ContainsFunc(b.reach, func(root string) bool { return vfs.Within(root, key) })
}

// Resolve is a vfs.Resolver.
func (b *Binder) Resolve(name string, use vfs.Use) (string, error) {
	if use == vfs.Read {
		return b.Input(name, false)
	}
	key, outside := b.locate(name)
	if !outside {
		return key, nil
	}
	if !slices.Contains(b.written, key) {
		b.written = append(b.written, key)
	}
	return b.bindOwn(name, key), nil
}

// Test resolves a name whose existence is asked about. It is Resolve for writing, except that a
// name that has been read still means what it did then.
func (b *Binder) Test(name string) string {
	key, outside := b.locate(name)
	if !outside {
		return key
	}
	if known, ok := b.known(key); ok {
		return known
	}
	return b.bindOwn(name, key)
}

// Input resolves a name that is read, and may be a glob. Only says that it is a job's only input.
func (b *Binder) Input(name string, only bool) (string, error) {
	key, outside := b.locate(name)
	if !outside {
		return key, nil
	}
	folder, pattern := cutPattern(key)
	target, ok := b.known(folder)
	if ok {
		return path.Join(target, pattern), nil
	}
	if pattern != "" {
		name = name[:max(1, strings.LastIndexAny(name[:strings.IndexAny(name, globCharacters)], `/\`))]
	}
	if target, ok = b.choose(folder, only); !ok {
		return "", &UnboundError{Name: name}
	}
	b.record(Binding{name, target, vfs.Read, folder})
	return path.Join(target, pattern), nil
}

// Link makes a name in the working directory stand for a path, as a cache file's symbolic link
// does, unless a file of that name is there. It returns the function that removes the link.
func (b *Binder) Link(name, target string) (remove func()) {
	link := vfs.Abs(b.dir, name)
	if _, taken := b.links[link]; taken || vfs.Exists(b.fs, link) {
		return func() {}
	}
	b.links[link] = target
	return func() { delete(b.links, link) }
}

// locate returns the path that a name means by itself, or else its key.
func (b *Binder) locate(name string) (key string, outside bool) {
	key, _ = parse(name)
	if path.IsAbs(key) && !b.Reaches(name) {
		return key, true
	}
	if key = vfs.Abs(b.dir, key); !b.Reaches(key) {
		b.reach = append(b.reach, key) // so that it is not bound once Hadoop has made it absolute
	}
	if strings.Contains(key, `\`) && !vfs.Exists(b.fs, key) {
		key = path.Clean(withSlashes(key))
	}
	for link := key; len(b.links) > 0 && link != "/"; link = path.Dir(link) {
		if target, ok := b.links[link]; ok {
			return target + key[len(link):], false
		}
	}
	return key, false
}

// known returns what a key means for reading, if this run has settled that: what the program wrote
// there, or what it has read there before.
func (b *Binder) known(key string) (string, bool) {
	for _, written := range b.written {
		if own := b.own(written); vfs.Within(written, key) && vfs.Exists(b.fs, own) {
			return b.own(key), true
		}
	}
	for _, binding := range b.bindings {
		if target, ok := binding.meaning(key); ok && binding.Use == vfs.Read && vfs.Exists(b.fs, target) {
			return target, true
		}
	}
	return "", false
}

// choose finds the data for a key that is read for the first time.
func (b *Binder) choose(key string, only bool) (string, bool) {
	if target, ok := b.chosenByUser(key); ok {
		return target, true
	}
	if own := b.own(key); holdsFiles(b.fs, own) {
		return own, true // an earlier run wrote it
	}
	if target, ok := b.findByName(path.Base(key)); ok {
		return target, true
	}
	return b.config.InputDir, only && vfs.Exists(b.fs, b.config.InputDir)
}

func (b *Binder) chosenByUser(key string) (string, bool) {
	for _, binding := range b.given {
		if target, ok := binding.meaning(key); ok {
			return target, true
		}
	}
	return "", false
}

// own returns a key's place of its own. The places nest as the keys do.
func (b *Binder) own(key string) string {
	if target, ok := b.chosenByUser(key); ok {
		return target
	}
	if hasDrive(key[1:]) {
		key = key[:2] + key[3:]
	}
	return path.Join(b.dir, OwnFolder, key)
}

func (b *Binder) bindOwn(name, key string) string {
	own := b.own(key)
	b.record(Binding{name, own, vfs.Write, key})
	return own
}

// record adds a binding, unless an earlier one implies it.
func (b *Binder) record(binding Binding) {
	for _, earlier := range b.bindings {
		if target, ok := earlier.meaning(binding.key); ok && target == binding.Path && earlier.Use == binding.Use {
			return
		}
	}
	b.bindings = append(b.bindings, binding)
	if b.config.OnBind != nil {
		b.config.OnBind(binding)
	}
}

func (b Binding) meaning(key string) (string, bool) {
	if !vfs.Within(b.key, key) {
		return "", false
	}
	return path.Join(b.Path, key[len(b.key):]), true
}
