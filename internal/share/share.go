// Package share is the server's side of short links. `mrplay serve` and the Cloudflare Worker serve
// the same handler, over different stores.
//
//	GET  /api/server.json       whether publishing is on, and where others reach the page
//	POST /api/shares            stores the body and answers with its key; needs the token
//	GET  /api/shares/KEY        gives it back
//	GET  /api/qr.svg?text=TEXT  draws a QR code
package share

import (
	"bytes"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net/http"
	"strings"

	"github.com/mrplay/mrplay/internal/qrcode"
	"github.com/mrplay/mrplay/internal/workspace"
)

const (
	keyLength = 12 // 60 bits: too many to guess, and few enough to copy from a screen
	// keyAlphabet leaves out the letters that look like digits.
	keyAlphabet   = "0123456789abcdefghjkmnpqrstvwxyz"
	longestQRText = 300
	// mostDiscarded is how much of a refused upload is read. A client that is cut off while it
	// sends sees a broken connection instead of the reason.
	mostDiscarded = 16 << 20
)

// Store keeps bytes under keys. Get's error for a key that is not there is fs.ErrNotExist.
type Store interface {
	Get(key string) ([]byte, error)
	Put(key string, data []byte) error
}

// Service is the short-link service.
type Service struct {
	Store   Store
	Token   string // what a publisher must know; empty turns publishing off
	Address string // of the page, for a publisher who reaches it by loopback; may be empty
}

// Key returns the name that some bytes are stored under.
func Key(data []byte) string {
	hash := sha256.Sum256(data)
	return base32.NewEncoding(keyAlphabet).EncodeToString(hash[:])[:keyLength]
}

// Handler returns the handler for all paths beneath /api/.
func (s Service) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /api/server.json", s.describe)
	mux.HandleFunc("POST /api/shares", s.publish)
	mux.HandleFunc("GET /api/shares/{key}", s.fetch)
	mux.HandleFunc("GET /api/qr.svg", drawCode)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() { // on Cloudflare nothing else would answer
			if fault := recover(); fault != nil {
				fail(w, fmt.Errorf("%v", fault))
			}
		}()
		w.Header().Set("Content-Security-Policy", "default-src 'none'; sandbox")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		mux.ServeHTTP(w, r)
	})
}

func (s Service) describe(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(map[string]any{"publishing": s.Token != "", "address": s.Address})
}

func (s Service) publish(w http.ResponseWriter, r *http.Request) {
	data, err := readBody(r)
	switch {
	case s.Token == "":
		http.Error(w, "publishing is off: this server has no token", http.StatusForbidden)
	case !s.admits(r):
		w.Header().Set("WWW-Authenticate", "Bearer")
		http.Error(w, "publishing needs the teacher's token", http.StatusUnauthorized)
	case len(data) > workspace.MaxLinkBytes:
		http.Error(w, workspace.ErrLinkTooLarge.Error(), http.StatusRequestEntityTooLarge)
	case err != nil || len(data) == 0:
		http.Error(w, "the upload is empty or was cut short", http.StatusBadRequest)
	default:
		s.keep(w, data)
	}
}

// readBody returns one byte more than the limit if the body is longer.
func readBody(r *http.Request) ([]byte, error) {
	if r.Body == nil { // on Cloudflare
		return nil, nil
	}
	data, err := io.ReadAll(io.LimitReader(r.Body, workspace.MaxLinkBytes+1))
	if len(data) > workspace.MaxLinkBytes {
		_, _ = io.CopyN(io.Discard, r.Body, mostDiscarded)
	}
	return data, err
}

// admits compares hashes, so that its time tells nothing of the token, not even its length.
func (s Service) admits(r *http.Request) bool {
	given, wanted := sha256.Sum256([]byte(r.Header.Get("Authorization"))), sha256.Sum256([]byte("Bearer "+s.Token))
	return subtle.ConstantTimeCompare(given[:], wanted[:]) == 1
}

// keep writes nothing if the bytes are there already, since KV allows a key one write a second.
func (s Service) keep(w http.ResponseWriter, data []byte) {
	key := Key(data)
	if old, _ := s.Store.Get(key); !bytes.Equal(old, data) {
		if err := s.Store.Put(key, data); err != nil {
			fail(w, err)
			return
		}
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(http.StatusCreated)
	_, _ = io.WriteString(w, key)
}

func (s Service) fetch(w http.ResponseWriter, r *http.Request) {
	key := strings.ToLower(r.PathValue("key"))
	data, err := []byte(nil), fs.ErrNotExist
	if len(key) == keyLength && strings.Trim(key, keyAlphabet) == "" {
		data, err = s.Store.Get(key)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		http.Error(w, "nothing has been published under this key", http.StatusNotFound)
	case err != nil:
		fail(w, err)
	default:
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Cache-Control", "private, max-age=86400")
		_, _ = w.Write(data)
	}
}

func drawCode(w http.ResponseWriter, r *http.Request) {
	text := r.URL.Query().Get("text")
	if text == "" || len(text) > longestQRText {
		http.Error(w, fmt.Sprintf("text must have from 1 to %d bytes", longestQRText), http.StatusBadRequest)
		return
	}
	picture, err := qrcode.SVG(text)
	if err != nil {
		fail(w, err)
		return
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	_, _ = io.WriteString(w, picture)
}

// fail keeps the cause, which may name the server's folders, for the server's log.
func fail(w http.ResponseWriter, err error) {
	log.Println("mrplay: short links:", err)
	http.Error(w, "the server's store of short links failed; its log says why", http.StatusInternalServerError)
}
