package wasmpass

import "testing"

func TestJoinSegments(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01a"
	const module = before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + after
	const want = before + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + after
	if got, err := Rewrite([]byte(module)); string(got) != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for _, unknown := range []string{"", module[:len(before)+9], before + "\x0b\x04\x01\x01\x01a"} {
		if got, err := Rewrite([]byte(unknown)); err == nil {
			t.Errorf("%q gave %q", unknown, got)
		}
	}
}
