package workspace

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/project"
)

// linkVersion is a link's first byte. What follows it in version 1 is one zlib stream: the Step as a
// line of JSON, and then the workspace as Save gives it, but not compressed.
const linkVersion = 1

// MaxLinkBytes bounds a link, both as it travels and when it is unpacked.
const MaxLinkBytes = 1 << 20

// ErrLinkTooLarge means that a link would be, or is, past MaxLinkBytes.
var ErrLinkTooLarge = errors.New("a shared workspace is at most 1 MB")

// Link is a workspace, paused at a step.
type Link struct {
	Workspace Workspace
	Step      Step
}

// Step says how to make a run again, and where to pause it.
type Step struct {
	Seed    uint64      `json:"seed"`
	Time    int64       `json:"time"`    // the run's start, in nanoseconds since 1970
	Address int64       `json:"address"` // 0 if no step was shown
	Level   trace.Level `json:"level"`
}

// Pack returns the link as bytes. Equal links give equal bytes.
func (l Link) Pack() ([]byte, error) {
	if l.Workspace.DataSize() > MaxLinkBytes {
		return nil, ErrLinkTooLarge
	}
	step, _ := json.Marshal(l.Step) // it holds only numbers
	content := append(append(step, '\n'), l.Workspace.pack(zip.Store)...)
	packed := bytes.NewBuffer([]byte{linkVersion})
	w := zlib.NewWriter(packed)
	_, _ = w.Write(content) // into memory
	_ = w.Close()
	if max(len(content), packed.Len()) > MaxLinkBytes {
		return nil, ErrLinkTooLarge
	}
	return packed.Bytes(), nil
}

// UnpackLink is the inverse of Pack. Its error is ErrNewer, ErrDamaged or ErrLinkTooLarge.
func UnpackLink(packed []byte) (Link, error) {
	content, err := inflateLink(packed)
	if err != nil {
		return Link{}, err
	}
	var l Link
	step, saved, _ := bytes.Cut(content, []byte("\n"))
	if json.Unmarshal(step, &l.Step) != nil || l.Step.Level > trace.Lines {
		return Link{}, ErrDamaged
	}
	// The zip may be compressed in its turn, and Open would let it grow much further.
	_, err = project.Unzip(saved, project.Limit{Bytes: MaxLinkBytes, Files: project.InputLimit.Files}, func(string) bool { return false })
	if err == nil {
		l.Workspace, err = Open(saved)
	}
	if _, past := errors.AsType[*project.LimitError](err); past {
		return Link{}, ErrLinkTooLarge
	} else if errors.Is(err, ErrNewer) {
		return Link{}, ErrNewer
	} else if err != nil {
		return Link{}, ErrDamaged
	}
	return l, nil
}

func inflateLink(packed []byte) ([]byte, error) {
	switch {
	case len(packed) > MaxLinkBytes:
		return nil, ErrLinkTooLarge
	case len(packed) == 0 || packed[0] < linkVersion || packed[0] >= ' ': // text, such as an error page, is no version
		return nil, ErrDamaged
	case packed[0] > linkVersion:
		return nil, ErrNewer
	}
	r, err := zlib.NewReader(bytes.NewReader(packed[1:]))
	if err != nil {
		return nil, ErrDamaged
	}
	content, err := io.ReadAll(io.LimitReader(r, MaxLinkBytes+1))
	if err != nil {
		return nil, ErrDamaged
	} else if len(content) > MaxLinkBytes {
		return nil, ErrLinkTooLarge
	}
	return content, nil
}

// LinkText returns a packed link as text that can stand in a URL.
func LinkText(packed []byte) string { return base64.RawURLEncoding.EncodeToString(packed) }

// ParseLink reads what LinkText gave. It passes over the line breaks and the closing punctuation
// that a link gathers in a message.
func ParseLink(text string) (Link, error) {
	text = strings.TrimRight(strings.Join(strings.Fields(text), ""), `.,;:!?)]>"'=`)
	packed, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return Link{}, ErrDamaged
	}
	return UnpackLink(packed)
}
