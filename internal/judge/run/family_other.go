//go:build !unix && !windows

package run

import (
	"errors"
	"os"
	"os/exec"
)

// A browser starts no processes.

type family struct{}

func startFamily(*exec.Cmd) (family, error)        { return family{}, errors.ErrUnsupported }
func (family) kill()                               {}
func (family) release()                            {}
func (family) sample() usage                       { return usage{} }
func (family) total(*os.ProcessState) usage        { return usage{} }
func withStack(command []string, _ int64) []string { return command }
