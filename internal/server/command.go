package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mrplay/mrplay/internal/share"
)

// tokenVariable keeps the token out of the list of processes, which shows flags.
const tokenVariable = "MRPLAY_TOKEN"

// Site returns the built site. It tells log if that takes a while.
type Site func(ctx context.Context, log io.Writer) (fs.FS, error)

// Handler serves a built site, and short links beside it.
func Handler(files fs.FS, shares share.Service) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/api/", shares.Handler())
	mux.Handle("/", Static(files))
	return mux
}

// Command returns the serve command.
func Command(site Site) *cobra.Command {
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the page and print its URL",
		Example: "  mrplay serve\n" +
			"  mrplay serve --addr :8080 --token SECRET    for a classroom's network, with short links",
		Args: cobra.NoArgs,
	}
	flags := command.Flags()
	address := flags.String("addr", "127.0.0.1:8080", "the `ADDRESS` to listen on; :8080 lets the whole network in")
	token := flags.String("token", "", "let those who know this `SECRET` publish short links (default $"+tokenVariable+")")
	folder := flags.String("shares", "", "keep short links in this `FOLDER` (default mrplay/shares in the user's settings)")
	command.RunE = func(command *cobra.Command, _ []string) error {
		shares, err := newService(cmp.Or(*token, os.Getenv(tokenVariable)), *folder)
		if err != nil {
			return err
		}
		return serve(command, *address, site, shares)
	}
	return command
}

func newService(token, folder string) (share.Service, error) {
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return share.Service{}, errors.New("the token may hold only ASCII letters, digits and punctuation, and no spaces")
	}
	if folder == "" {
		settings, err := os.UserConfigDir()
		if err != nil && token != "" {
			return share.Service{}, fmt.Errorf("name a folder for short links with --shares: %w", err)
		}
		folder = filepath.Join(settings, "mrplay", "shares")
	}
	service := share.Service{Store: share.Folder(folder), Token: token}
	if token != "" { // now, and not in front of the class
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return service, fmt.Errorf("the folder for short links cannot be made: %w", err)
		}
	}
	return service, nil
}

func serve(command *cobra.Command, address string, site Site, shares share.Service) error {
	listener, err := Listen(address)
	if err != nil {
		return err
	}
	defer listener.Close()
	files, err := site(command.Context(), command.ErrOrStderr())
	if err != nil {
		return err
	}
	addresses := AddressesOf(listener)
	addresses.Announce(command.OutOrStdout())
	if shares.Address = addresses.Public(); shares.Token != "" {
		_, _ = fmt.Fprintf(command.OutOrStdout(), "Short links are on, and are kept in %s\n", shares.Store)
	}
	return Serve(command.Context(), listener, Handler(files, shares))
}
