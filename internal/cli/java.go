package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

type sourceFlags struct{}

func (*sourceFlags) addTo(*cobra.Command) {}

func checkCommand() *cobra.Command { return &cobra.Command{Use: "check"} }

func (f *runFlags) prepareJava(*cobra.Command, []string) (starter, []string, error) {
	return nil, nil, errors.New("mrplay does not support Java yet")
}

func explain(err error) error { return err }
