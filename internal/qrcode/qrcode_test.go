package qrcode

import (
	"fmt"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestDrawingsShowTheCodeInItsMargin(t *testing.T) {
	const text = "http://192.168.1.20:8080/#s=0123456789ab"
	code, _ := qr.Encode(text, qr.M)
	picture, _ := SVG(text)
	blocks, _ := Blocks(text, false)
	lines := strings.Split(blocks, "\n")
	for y := range code.Size + 2*margin {
		for x := range code.Size + 2*margin {
			black := code.Black(x-margin, y-margin)
			if strings.Contains(picture, fmt.Sprintf("M%d %dh", x, y)) != black {
				t.Fatalf("the SVG is wrong at %d, %d", x, y)
			}
			if lit := []string{"█▀", "█▄"}[y%2]; strings.ContainsRune(lit, []rune(lines[y/2])[x]) == black {
				t.Fatalf("the blocks are wrong at %d, %d", x, y)
			}
		}
	}
}
