package server

import (
	"fmt"
	"io"
	"net"
	"os"
	"runtime"
	"slices"

	"github.com/mrplay/mrplay/internal/qrcode"
)

// Addresses are the URLs of a listening server.
type Addresses struct {
	Own     string   // for this computer
	Network []string // for others, the likeliest first; none if it listens on loopback
}

// AddressesOf returns the URLs that reach a listener.
func AddressesOf(listener net.Listener) Addresses {
	return addresses(listener.Addr().(*net.TCPAddr), networkIPs())
}

func addresses(bound *net.TCPAddr, ips []net.IP) Addresses {
	url := func(ip net.IP) string { return fmt.Sprintf("http://%s/", &net.TCPAddr{IP: ip, Port: bound.Port}) }
	if bound.IP.IsLoopback() {
		return Addresses{Own: url(bound.IP)}
	} else if !bound.IP.IsUnspecified() {
		return Addresses{Own: url(bound.IP), Network: []string{url(bound.IP)}}
	}
	a := Addresses{Own: url(net.IPv4(127, 0, 0, 1))}
	ips = slices.DeleteFunc(slices.Clone(ips), func(ip net.IP) bool { return ip.To4() == nil || !ip.IsGlobalUnicast() })
	slices.SortStableFunc(ips, func(a, b net.IP) int { return unlikeliness(a) - unlikeliness(b) })
	for _, ip := range ips {
		a.Network = append(a.Network, url(ip))
	}
	return a
}

// unlikeliness puts last the addresses that Docker, WSL, VMware and VirtualBox give a computer on
// networks of their own, where it is the gateway.
func unlikeliness(ip net.IP) int {
	if ip.To4()[3] == 1 {
		return 1
	}
	return 0
}

func networkIPs() (ips []net.IP) {
	interfaces, _ := net.Interfaces() // without them, only this computer's address is given
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && each.Flags&net.FlagRunning != 0 {
				ips = append(ips, network.IP)
			}
		}
	}
	return ips
}

// Public returns the URL to give to others, or "" if there is none.
func (a Addresses) Public() string {
	if len(a.Network) == 0 {
		return ""
	}
	return a.Network[0]
}

// Announce prints the URLs, and a QR code of the one for others.
func (a Addresses) Announce(out io.Writer) {
	_, _ = fmt.Fprintf(out, "mrplay is at %s\n", a.Own)
	if a.Public() == "" {
		return
	}
	code, _ := qrcode.Blocks(a.Public(), takesColours(out)) // a URL this short always fits
	_, _ = fmt.Fprintf(out, "Others on this network can open %s\n%s", a.Public(), code)
	for _, other := range a.Network[1:] {
		_, _ = fmt.Fprintf(out, "If that does not reach them, try %s\n", other)
	}
}

// takesColours is false on Windows, whose older console prints the escapes, and is dark anyway.
func takesColours(out io.Writer) bool {
	file, ok := out.(*os.File)
	if !ok || runtime.GOOS == "windows" {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
