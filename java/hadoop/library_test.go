package hadoop_test

import (
	"testing"

	"github.com/mrplay/mrplay/java/hadoop"
)

func TestLibraryCompiles(t *testing.T) {
	if err := hadoop.Compiler().CompileLibrary(); err != nil {
		t.Fatal(err)
	}
}
