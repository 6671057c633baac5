//go:build !unix && !windows

package run

import (
	"errors"
	"os"
	"os/exec"
)

// A browser starts no processes.

type family struct {
	leader *os.Process
	before usage
}

func startFamily(*exec.Cmd, *terms) (family, error) { return family{}, errors.ErrUnsupported }
func (family) kill()                                {}
func (family) release()                             {}
func (family) sample() usage                        { return usage{} }
func (family) total(*os.ProcessState) usage         { return usage{} }
func (family) isRunnable() bool                     { return false }
func (family) removedFiles() int64                  { return 0 }
