package binder

import (
	"path"
	"strings"
)

const globCharacters = "*?[{"

// parse returns a name's key: its clean path, without scheme or host, so that hdfs://node1:9000/in
// and /in are one place. A drive is a first folder, as in "/D:/data". A relative name stays as it is.
func parse(name string) (key string, remote bool) {
	if scheme, rest, ok := strings.Cut(name, ":"); ok && isScheme(scheme) && strings.HasPrefix(rest, "/") {
		name, remote = rest, scheme != "file"
		if host, ok := strings.CutPrefix(rest, "//"); ok && !hasDrive(host) {
			_, rest, _ = strings.Cut(host, "/")
			name = "/" + rest
		}
	}
	if bare := strings.TrimLeft(name, "/"); hasDrive(bare) {
		name = "/" + strings.ToUpper(bare[:1]) + strings.ReplaceAll(bare[1:], `\`, "/")
	}
	if path.IsAbs(name) {
		name = path.Clean(name)
	}
	return name, remote
}

func isScheme(word string) bool {
	return len(word) > 1 && !strings.ContainsFunc(word, func(r rune) bool { return !isLetter(r) && (r < '0' || r > '9') })
}

func hasDrive(name string) bool {
	return len(name) >= 2 && isLetter(rune(name[0])) && name[1] == ':' && (len(name) == 2 || name[2] == '/' || name[2] == '\\')
}

func isLetter(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }

// withSlashes reads backslashes as Windows does, but for those that escape a character of a glob.
func withSlashes(name string) string {
	out := []byte(name)
	for i := range len(out) - 1 {
		if out[i] == '\\' && !strings.ContainsRune(globCharacters+"]},", rune(out[i+1])) {
			out[i] = '/'
		}
	}
	return string(out)
}

// cutPattern cuts a key before its first element that is a glob.
func cutPattern(key string) (folder, pattern string) {
	at := strings.IndexAny(key, globCharacters)
	if at < 0 {
		return key, ""
	}
	slash := strings.LastIndexByte(key[:at], '/')
	return key[:max(slash, 1)], key[slash+1:]
}
