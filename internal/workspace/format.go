package workspace

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/mrplay/mrplay/internal/project"
)

// Version is that of the stored forms: the manifest, and the saved file that holds one.
const Version = 1

// Extension ends the name of a saved workspace.
const Extension = ".mrplay"

// Why a stored workspace cannot be opened.
var (
	ErrNewer   = errors.New("it was saved by a newer mrplay")
	ErrDamaged = errors.New("it is damaged, or is not a mrplay workspace")
)

type manifest struct {
	Version int `json:"mrplay"`
	Workspace
}

// Manifest returns all of the workspace but its data files' bytes, as JSON.
func (w Workspace) Manifest() []byte {
	text, _ := json.Marshal(manifest{Version, w}) // nothing in it can fail
	return text
}

// FromManifest is the inverse of Manifest. It gets each data file's bytes from data.
func FromManifest(text []byte, data func(File) ([]byte, bool)) (Workspace, error) {
	var version struct{ Mrplay int }
	if json.Unmarshal(text, &version) == nil && version.Mrplay > Version {
		return Workspace{}, ErrNewer
	}
	var m manifest
	if json.Unmarshal(text, &m) != nil || m.Version < 1 {
		return Workspace{}, ErrDamaged
	}
	w, files := m.Workspace, m.Files
	if err := project.InputLimit.Check(len(files), 0); err != nil {
		return Workspace{}, err
	}
	named := map[string]bool{}
	for i, file := range files {
		if named[file.Path] { // which would let a small zip stand for any amount of data
			return Workspace{}, fmt.Errorf("%w: %s is named twice", ErrDamaged, file.Path)
		}
		named[file.Path] = true
		var found bool
		files[i].Data, found = data(file)
		if !found || !fs.ValidPath(file.Path) || file.Path == "." {
			return Workspace{}, fmt.Errorf("%w: %s is missing", ErrDamaged, file.Path)
		}
	}
	w.Files = nil
	w = w.Add(files...)
	return w, w.checkLimits()
}

const (
	manifestName = "mrplay.json"
	dataFolder   = "files/"
)

// Save returns the workspace as one file: a zip of the manifest and the data files.
func (w Workspace) Save() []byte { return w.pack(zip.Deflate) }

func (w Workspace) pack(method uint16) []byte {
	files := make([]project.File, 1, 1+len(w.Files))
	w.Files = slices.Clone(w.Files)
	for i, file := range w.Files {
		files = append(files, project.File{Path: dataFolder + file.Path, Data: file.Data})
		w.Files[i].ID = "" // so that equal workspaces give equal bytes
	}
	files[0] = project.File{Path: manifestName, Data: w.Manifest()}
	return project.Zip(files, method)
}

// Open is the inverse of Save.
func Open(saved []byte) (Workspace, error) {
	limit := project.InputLimit
	limit.Bytes, limit.Files = limit.Bytes+4*project.SourceLimit.Bytes, limit.Files+1
	entries, err := project.Unzip(saved, limit, func(string) bool { return false })
	if _, past := errors.AsType[*project.LimitError](err); past {
		return Workspace{}, &project.LimitError{Limit: project.InputLimit}
	} else if err != nil {
		return Workspace{}, ErrDamaged
	}
	byName := map[string][]byte{}
	for _, entry := range entries {
		byName[entry.Path] = entry.Data
	}
	w, err := FromManifest(byName[manifestName], func(f File) ([]byte, bool) {
		data, ok := byName[dataFolder+f.Path]
		return data, ok
	})
	for i := range w.Files {
		w.Files[i].ID = NewID()
	}
	return w, err
}
