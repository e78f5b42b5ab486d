package cli

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// pairs is a flag that takes name=value, any number of times.
type pairs map[string]string

func (p pairs) Set(text string) error {
	name, value, ok := strings.Cut(text, "=")
	if !ok || name == "" {
		return errors.New("it needs a name, then =, then a value")
	}
	p[name] = value
	return nil
}

func (pairs) String() string { return "" }
func (pairs) Type() string   { return "pair" }

func (p pairs) values() []string { return slices.Sorted(maps.Values(p)) }

// byteSize is a flag that takes a size such as 512M or 1.5GB.
type byteSize int64

func (s *byteSize) Set(text string) error {
	const least, most = 1 << 20, 1 << 50
	text = strings.ToUpper(text)
	number := strings.TrimRight(text, "KMGIB ")
	unit, known := map[string]float64{"": 1, "K": 1 << 10, "M": 1 << 20, "G": 1 << 30}[strings.Trim(text[len(number):], "IB ")]
	n, err := strconv.ParseFloat(number, 64)
	if size := n * unit; err == nil && known && size >= least && size <= most {
		*s = byteSize(size)
		return nil
	}
	return errors.New("it needs a size of at least 1M, such as 512M or 4G")
}

func (s *byteSize) String() string { return strconv.FormatInt(int64(*s)>>20, 10) + "M" }
func (*byteSize) Type() string     { return "size" }

// reportFile is a file that a flag names. It is made on the first write, so that the job does not
// meet it before it has checked its output folder. Without a name it drops what it is given.
type reportFile struct {
	name string
	file *os.File
}

// check finds a bad name before the job is run.
func (r *reportFile) check() error {
	if r.name == "" {
		return nil
	}
	if stat, err := os.Stat(r.name); err == nil && stat.IsDir() {
		return fileError(r.name, errors.New("it is a folder"))
	}
	if _, err := os.Stat(filepath.Dir(r.name)); err != nil {
		return fileError(r.name, errors.New("its folder does not exist"))
	}
	return nil
}

func (r *reportFile) Write(p []byte) (n int, err error) {
	if r.name == "" {
		return len(p), nil
	}
	if r.file == nil {
		if r.file, err = os.Create(r.name); err != nil {
			return 0, fileError(r.name, err)
		}
	}
	return r.file.Write(p)
}

// Close makes the file if nothing was written.
func (r *reportFile) Close() error {
	if _, err := r.Write(nil); err != nil || r.file == nil {
		return err
	}
	return r.file.Close()
}
