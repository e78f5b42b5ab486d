package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"syscall"
	"time"
)

// windowsAddressInUse is WSAEADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

// Listen opens an address, and says what to do if it is taken.
func Listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		host, _, _ := net.SplitHostPort(address)
		return nil, fmt.Errorf("%s is already in use, perhaps by another mrplay: stop that program, or choose another port with --addr %s",
			address, net.JoinHostPort(host, "PORT"))
	}
	return listener, err
}

// Serve serves until the context ends.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
