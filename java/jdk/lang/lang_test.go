package lang_test

import (
	"testing"

	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/javatest"
	"github.com/mrplay/mrplay/java/jdk"
)

func TestPrograms(t *testing.T) {
	javatest.Programs(t, java.NewCompiler(jdk.Library()), "testdata/*.java")
}
