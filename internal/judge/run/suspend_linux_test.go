package run

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestCtrlZSuspendsTheProgramWithItsJudge(t *testing.T) {
	const variable = "SUSPENDED_FOLDER"
	if folder := os.Getenv(variable); folder != "" { // this process is the judge
		const script = `cd "$0"; echo $$ >pid; until [ -e end ]; do sleep 0.01; done`
		if outcome, err := Program(t.Context(), []string{"sh", "-c", script, folder}, "", time.Minute, 100); err != nil || outcome.Ending != Finished {
			t.Fatalf("%+v, %v", outcome, err)
		}
		return
	}
	folder := t.TempDir()
	judge := exec.CommandContext(t.Context(), os.Args[0], "-test.run="+t.Name())
	judge.Env = append(os.Environ(), variable+"="+folder)
	if err := judge.Start(); err != nil {
		t.Fatal(err)
	}
	await := func(what string, happened func() bool) {
		for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("no " + what)
			}
		}
	}
	program := func() string { return strings.TrimSpace(readProc(filepath.Join(folder, "pid"))) }
	// A shell that is stopped in the middle of vfork shows D.
	isStopped := func(pid any) bool { return strings.Contains("TD", statFields(fmt.Sprintf("/proc/%v/stat", pid))[0]) }
	await("start", func() bool { return program() != "" })
	_ = judge.Process.Signal(syscall.SIGTSTP)
	await("stop", func() bool {
		return statFields(fmt.Sprintf("/proc/%d/stat", judge.Process.Pid))[0] == "T" && isStopped(program())
	})
	_ = judge.Process.Signal(syscall.SIGCONT)
	if err := os.WriteFile(filepath.Join(folder, "end"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := judge.Wait(); err != nil {
		t.Errorf("after resuming: %v", err)
	}
}
