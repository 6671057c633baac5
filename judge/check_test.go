//go:build unix

package judge

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/algonote/algonote/judge/problem"
)

func program(name string) []string {
	return []string{os.Args[0], "program", name}
}

func TestCheckGivesEachVerdict(t *testing.T) {
	for _, want := range []struct {
		program       string
		timeLimit     time.Duration
		verdict       problem.Verdict
		input, stderr string
	}{
		{program: "right", verdict: problem.Accepted},
		{program: "wrong", verdict: problem.WrongAnswer, input: "1\n777\n"},
		{program: "silent", verdict: problem.WrongAnswer, input: "1\n1\n"},
		{program: "crash", verdict: problem.RuntimeError, input: "1\n7\n", stderr: "index out of range"},
		{program: "flood", verdict: problem.OutputLimit, input: "1\n1\n"},
		{program: "asleep", timeLimit: 50 * time.Millisecond, verdict: problem.TimeLimit, input: "1\n1\n"},
	} {
		got, err := find(t, "15989").Check(t.Context(), program(want.program), problem.CheckOptions{TimeLimit: want.timeLimit})
		if err != nil || got.Verdict != want.verdict || got.Input != want.input || !strings.Contains(got.Stderr, want.stderr) {
			t.Errorf("%s: %+v, %v", want.program, got, err)
		}
	}
}

func TestCheckEndsAProgramsChildren(t *testing.T) {
	witness := newWitness(t)
	report, err := find(t, "15989").Check(t.Context(), program("leaves a child"), problem.CheckOptions{})
	if err != nil || report.Verdict != problem.WrongAnswer {
		t.Errorf("%+v, %v", report, err)
	}
	witness.awaitBirth(t)
	witness.awaitDeath(t)
}

func TestCheckStopsWhenCancelled(t *testing.T) {
	witness := newWitness(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p, result := find(t, "15989"), make(chan error)
	go func() {
		_, err := p.Check(ctx, program("asleep"), problem.CheckOptions{TimeLimit: time.Hour})
		result <- err
	}()
	witness.awaitBirth(t)
	cancel()
	if err := <-result; !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
	witness.awaitDeath(t)
}

func TestCheckUsesNoShell(t *testing.T) {
	_, err := find(t, "15989").Check(t.Context(), []string{"echo 1"}, problem.CheckOptions{})
	if err == nil || !strings.Contains(err.Error(), "cannot run echo 1") {
		t.Errorf("error %v", err)
	}
}

// A witness is a named pipe that sleepWitnessed writes to. It reaches its end
// when that process is dead, even if nobody has reaped it.
type witness struct{ reader, writer *os.File }

func newWitness(t *testing.T) witness {
	t.Helper()
	path := filepath.Join(t.TempDir(), "witness")
	t.Setenv("WITNESS", path)
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	reader, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = reader.Close() })
	writer, err := os.OpenFile(path, os.O_WRONLY, 0) // keeps the pipe from ending before the birth
	if err != nil {
		t.Fatal(err)
	}
	return witness{reader, writer}
}

func (w witness) awaitBirth(t *testing.T) {
	t.Helper()
	_ = w.reader.SetReadDeadline(time.Now().Add(time.Minute))
	if _, err := w.reader.Read(make([]byte, 1)); err != nil {
		t.Fatalf("the process never started: %v", err)
	}
	_ = w.writer.Close()
}

func (w witness) awaitDeath(t *testing.T) {
	t.Helper()
	_ = w.reader.SetReadDeadline(time.Now().Add(10 * time.Second))
	if _, err := io.ReadAll(w.reader); err != nil {
		t.Errorf("the process lives on: %v", err)
	}
}
