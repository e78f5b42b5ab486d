package wasmpass

import "testing"

func TestSegmentsAreJoined(t *testing.T) {
	const before, names = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x08\x04name\x01\x01\x00"
	const module = before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
	const want = before + "\x0b\x0b\x01" + "\x00\x41\x01\x0b\x05ab\x00\x00c" + names
	if got, err := Rewrite([]byte(module+names), Options{}); string(got) != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for _, unknown := range []string{"", module, module[:len(before)+9], before + "\x0b\x04\x01\x01\x01a" + names} {
		if got, err := Rewrite([]byte(unknown), Options{}); err == nil {
			t.Errorf("%q gave %q", unknown, got)
		}
	}
}
