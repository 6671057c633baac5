//go:build unix

package command

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestASignalToCheckEndsTheProgramsChild(t *testing.T) {
	for _, signal := range []string{"INT", "TERM", "HUP", "QUIT"} {
		// The child holds a named pipe open, so its end is the pipe's end.
		pipe := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		heard := make(chan string)
		go func() {
			file, _ := os.Open(pipe)
			text, _ := io.ReadAll(file)
			_ = file.Close()
			heard <- string(text)
		}()
		script := fmt.Sprintf(`(kill -%s %d; sleep 20; echo alive) >"$0"; :`, signal, os.Getpid())
		got := algonote(false, "", "check", "9095", "--time-limit", "60", "--", "sh", "-c", script, pipe)
		if said := <-heard; said != "" || got.status != 2 || !strings.Contains(got.stderr, "interrupted") {
			t.Errorf("%s: %+v, and the child said %q", signal, got, said)
		}
	}
}
