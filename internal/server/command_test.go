package server

import (
	"bufio"
	"context"
	"io"
	"io/fs"
	"net"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"

	"github.com/mrplay/mrplay/internal/share/sharetest"
)

func command(t *testing.T, args ...string) *cobra.Command {
	c := Command(func(context.Context, io.Writer) (fs.FS, error) { return tinySite(), nil })
	c.SetArgs(append([]string{"--addr", "127.0.0.1:0", "--shares", t.TempDir()}, args...))
	c.SilenceErrors, c.SilenceUsage = true, true
	return c
}

// start serves until the test ends, and returns the URL that the command prints.
func start(t *testing.T, args ...string) string {
	c, ended := command(t, args...), make(chan error, 1)
	output, w := io.Pipe()
	c.SetOut(w)
	go func() {
		ended <- c.ExecuteContext(t.Context())
		_ = w.Close()
	}()
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	line, _ := bufio.NewReader(output).ReadString('\n')
	go func() { _, _ = io.Copy(io.Discard, output) }()
	return strings.TrimSpace(strings.TrimPrefix(line, "mrplay is at "))
}

func TestShortLinks(t *testing.T) {
	t.Setenv(tokenVariable, "")
	sharetest.NotPublishing(t, start(t))
	sharetest.Publishing(t, start(t, "--token", sharetest.Token))
	t.Setenv(tokenVariable, sharetest.Token)
	sharetest.Publishing(t, start(t))
}

func TestRefusals(t *testing.T) {
	busy := strings.Trim(strings.TrimPrefix(start(t), "http:"), "/")
	for want, args := range map[string][]string{
		busy + " is already in use, perhaps by another mrplay: stop that program, or choose another port with --addr 127.0.0.1:PORT": {"--addr", busy},
		"the token may hold only ASCII":             {"--token", "口令"},
		"the folder for short links cannot be made": {"--token", "a", "--shares", "command.go"},
	} {
		if err := command(t, args...).Execute(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", args, err, want)
		}
	}
}

func TestAddresses(t *testing.T) {
	var ips []net.IP
	for _, ip := range []string{"127.0.0.1", "172.17.0.1", "fe80::1", "169.254.3.4", "192.168.1.20"} {
		ips = append(ips, net.ParseIP(ip))
	}
	for bound, want := range map[string]Addresses{
		"127.0.0.1": {Own: "http://127.0.0.1:80/"},
		"::1":       {Own: "http://[::1]:80/"},
		"10.0.0.7":  {"http://10.0.0.7:80/", []string{"http://10.0.0.7:80/"}},
		"::":        {"http://127.0.0.1:80/", []string{"http://192.168.1.20:80/", "http://172.17.0.1:80/"}},
	} {
		got := addresses(&net.TCPAddr{IP: net.ParseIP(bound), Port: 80}, ips)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(bound, diff)
		}
		var out strings.Builder
		if got.Announce(&out); strings.Contains(out.String(), want.Public()+"\n████") != (want.Network != nil) {
			t.Errorf("%s announces:\n%s", bound, &out)
		}
	}
}
