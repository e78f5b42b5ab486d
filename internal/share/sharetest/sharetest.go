// Package sharetest holds the tests that every host of the short-link service must pass.
package sharetest

import (
	"bytes"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/internal/share"
	"github.com/mrplay/mrplay/internal/workspace"
)

// Token is the one that the service under test must have.
const Token = "s3cret:+/="

// client asks the service at a URL that ends in a slash.
type client struct {
	t   *testing.T
	url string
}

// ask checks an answer's status, and returns its body and type.
func (c client) ask(method, path, token string, body []byte, status int) (answer []byte, kind string) {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.url+path, bytes.NewReader(body))
	if err != nil {
		c.t.Fatal(err)
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		c.t.Fatal(err)
	}
	defer response.Body.Close()
	if answer, err = io.ReadAll(response.Body); err != nil || response.StatusCode != status {
		c.t.Fatalf("%s %s: status %d, want %d: %.200q, %v", method, path, response.StatusCode, status, answer, err)
	}
	return answer, response.Header.Get("Content-Type")
}

func (c client) roundTrip(data []byte) {
	c.t.Helper()
	key, _ := c.ask("POST", "api/shares", Token, data, http.StatusCreated)
	if string(key) != share.Key(data) {
		c.t.Errorf("the key is %q, want %q", key, share.Key(data))
	}
	for _, typed := range []string{string(key), strings.ToUpper(string(key))} {
		if got, kind := c.ask("GET", "api/shares/"+typed, "", nil, http.StatusOK); !bytes.Equal(got, data) || kind != "application/octet-stream" {
			c.t.Errorf("stored %d bytes, and got back %d of %s", len(data), len(got), kind)
		}
	}
}

// refused checks that an upload gets a status, and is not kept.
func (c client) refused(token string, data []byte, status int) {
	c.t.Helper()
	c.ask("POST", "api/shares", token, data, status)
	c.ask("GET", "api/shares/"+share.Key(data), "", nil, http.StatusNotFound)
}

func (c client) says(path, part string) {
	c.t.Helper()
	if answer, _ := c.ask("GET", path, "", nil, http.StatusOK); !bytes.Contains(answer, []byte(part)) {
		c.t.Errorf("%s: no %s in %.200s", path, part, answer)
	}
}

func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

// Publishing tests a service that has Token.
func Publishing(t *testing.T, url string) {
	for _, test := range []struct {
		name string
		run  func(client)
	}{
		{"says it is on", func(c client) { c.says("api/server.json", `"publishing":true`) }},
		{"binary data", func(c client) { c.roundTrip(noise(70_000)) }},
		{"the same again", func(c client) { c.roundTrip(noise(70_000)) }},
		{"what KV's library gives for a missing key", func(c client) { c.roundTrip([]byte("<null>")) }},
		{"missing key", func(c client) { c.ask("GET", "api/shares/0123456789ab", "", nil, http.StatusNotFound) }},
		{"not a key", func(c client) { c.ask("GET", "api/shares/..%2F..%2Fsecret", "", nil, http.StatusNotFound) }},
		{"no token", func(c client) { c.refused("", noise(10), http.StatusUnauthorized) }},
		{"wrong token", func(c client) { c.refused(Token+"x", noise(11), http.StatusUnauthorized) }},
		{"empty", func(c client) { c.refused(Token, nil, http.StatusBadRequest) }},
		{"too large", func(c client) { c.refused(Token, noise(workspace.MaxLinkBytes+1), http.StatusRequestEntityTooLarge) }},
		{"far too large", func(c client) { c.refused(Token, noise(5<<20), http.StatusRequestEntityTooLarge) }},
		{"the largest, after those", func(c client) { c.roundTrip(noise(workspace.MaxLinkBytes)) }},
		{"no deleting", func(c client) { c.ask("DELETE", "api/shares/0123456789ab", Token, nil, http.StatusMethodNotAllowed) }},
		{"QR code", func(c client) { c.says("api/qr.svg?text=a", `viewBox="0 0 29 29"`) }},
		{"QR code of too much", func(c client) {
			c.ask("GET", "api/qr.svg?text="+strings.Repeat("a", 301), "", nil, http.StatusBadRequest)
		}},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(client{t, url}) })
	}
}

// NotPublishing tests a service that has no token.
func NotPublishing(t *testing.T, url string) {
	c := client{t, url}
	c.says("api/server.json", `"publishing":false`)
	c.refused("", noise(12), http.StatusForbidden)
	c.refused(Token, noise(12), http.StatusForbidden)
}
