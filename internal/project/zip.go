package project

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// Unzip returns the files in a zip, but for those that skip names. It checks the limit before it
// unpacks anything, and refuses a zip with an entry that leads out of its folder.
func Unzip(data []byte, limit Limit, skip func(name string) bool) ([]File, error) {
	return UnzipFrom(bytes.NewReader(data), int64(len(data)), limit, skip)
}

// UnzipFrom is Unzip for a zip that is not in memory.
func UnzipFrom(file io.ReaderAt, fileSize int64, limit Limit, skip func(name string) bool) ([]File, error) {
	archive, err := zip.NewReader(file, fileSize)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("it cannot be read as a zip: %w", err)
	}
	var files []File
	var entries []*zip.File
	var size int64
	for _, entry := range archive.File {
		slashed := strings.ReplaceAll(entry.Name, `\`, "/")
		name := path.Clean(slashed)
		if path.IsAbs(name) || name == ".." || strings.HasPrefix(name, "../") || strings.Index(name, ":") == 1 {
			return nil, fmt.Errorf("its entry %q leads out of the zip's folder", entry.Name)
		}
		if strings.HasSuffix(slashed, "/") || !entry.Mode().IsRegular() || name == "." || skip(name) {
			continue
		}
		files, entries = append(files, File{Path: strings.ToValidUTF8(name, "\ufffd")}), append(entries, entry)
		size += int64(min(entry.UncompressedSize64, uint64(limit.Bytes)+1))
	}
	if err := limit.Check(len(files), size); err != nil {
		return nil, err
	}
	for i, entry := range entries {
		if files[i].Data, err = unpack(entry); err != nil {
			return nil, fmt.Errorf("its entry %q is damaged or encrypted: %w", entry.Name, err)
		}
	}
	return files, nil
}

// unpack relies on package zip to fail an entry that is longer than it claims.
func unpack(entry *zip.File) ([]byte, error) {
	r, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	data := bytes.NewBuffer(make([]byte, 0, entry.UncompressedSize64+bytes.MinRead))
	_, err = io.Copy(data, r)
	return data.Bytes(), err
}

// Zip packs files. Equal files give equal bytes.
func Zip(files []File, method uint16) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, file := range files {
		// Writing to memory fails only for a name of over 64 KB, which no file system gives.
		if entry, err := w.CreateHeader(&zip.FileHeader{Name: file.Path, Method: method, ModifiedDate: 1<<5 | 1}); err == nil { //nolint:staticcheck // Modified would add 18 bytes an entry
			_, _ = entry.Write(file.Data)
		}
	}
	_ = w.Close()
	return packed.Bytes()
}
