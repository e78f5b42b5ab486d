// Package qrcode draws QR codes, for a page and for a terminal.
package qrcode

import (
	"fmt"
	"strings"

	"rsc.io/qr"
)

// margin is the white border that a scanner needs, in squares.
const margin = 4

// SVG returns the code of a text, black on white.
func SVG(text string) (string, error) {
	code, err := qr.Encode(text, qr.M)
	if err != nil {
		return "", err
	}
	var squares strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&squares, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%s"/></svg>`, code.Size+2*margin, &squares), nil
}

// Blocks returns the code of a text as lines of block characters, two rows of squares to a line.
// The white squares are the ones drawn, as suits a dark terminal. With colours it sets its own, and
// so suits any terminal.
func Blocks(text string, colours bool) (string, error) {
	code, err := qr.Encode(text, qr.M)
	if err != nil {
		return "", err
	}
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	before, after := "", "\n"
	if colours {
		before, after = "\x1b[97;40m", "\x1b[0m\n"
	}
	var lines strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		lines.WriteString(before)
		for x := -margin; x < code.Size+margin; x++ {
			lines.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		lines.WriteString(after)
	}
	return lines.String(), nil
}
