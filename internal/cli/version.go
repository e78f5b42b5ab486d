package cli

import "runtime/debug"

// version is the one that Go stamps into a build: a tag, or else the commit's time and hash.
func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
