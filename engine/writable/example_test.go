package writable_test

import (
	"fmt"

	"github.com/mrplay/mrplay/engine/writable"
)

// As on Hadoop, a reused object's array still holds the end of a longer value.
func ExampleText_Array() {
	var line writable.Text
	line.Set([]byte("beaver"))
	line.Set([]byte("bison"))
	fmt.Printf("%s, but the array holds %s\n", line.Bytes(), line.Array())
	// Output: bison, but the array holds bisonr
}
