package view

// Export is what the compiler finds out for a Maven project.
type Export struct {
	Main      string            // the driver's binary name
	Places    map[string]string // each source file that goes in, to its path beneath the source root
	Libraries []string          // that a cluster lacks, as group:artifact:version
	WholeFile bool              // the source uses the built-in whole-file format
	Cautions  []Caution
}

// Caution is something that would break on a cluster, or be different there.
type Caution struct {
	Location // zero if it is in no one place
	Say      Sentence
}
