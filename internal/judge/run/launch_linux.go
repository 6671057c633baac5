package run

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// Go cannot limit or confine a child alone, so a launcher does: this executable,
// started again, which limits itself and then becomes the program.
//
// A process's peak of memory starts from that of the process that made it, and
// the judge's may be above the limit. So a first, small launcher only makes the
// second, as a child of the judge.
const (
	firstLauncher  = "algonote-launcher-1"
	secondLauncher = "algonote-launcher-2"
	self           = "/proc/self/exe"
	newsFile       = 3
)

// news is what a launcher tells the judge before it becomes the program, and
// again if that fails.
type news struct {
	Process int
	Used    usage
	Failure string
}

// This runs before the problems are made, in the command, a grader or a test.
func init() {
	if len(os.Args) < 3 || os.Args[0] != firstLauncher && os.Args[0] != secondLauncher {
		return
	}
	tell := json.NewEncoder(os.NewFile(newsFile, "news")).Encode
	var err error
	if os.Args[0] == firstLauncher {
		_, err = syscall.ForkExec(self, append([]string{secondLauncher}, os.Args[1:]...), &syscall.ProcAttr{
			Env: os.Environ(), Files: []uintptr{0, 1, 2, newsFile}, Sys: &syscall.SysProcAttr{Cloneflags: unix.CLONE_PARENT},
		})
	} else {
		err = become(os.Args[1], os.Args[2:], tell)
	}
	if err != nil {
		_ = tell(news{Failure: err.Error()}) // there is no one else to tell
	}
	syscall.Exit(0)
}

// become runs during init, and so is locked to the first thread.
func become(encoded string, command []string, tell func(any) error) error {
	var t terms
	if err := errors.Join(
		tell(news{Process: os.Getpid()}), json.Unmarshal([]byte(encoded), &t), unix.Prctl(unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL), 0, 0, 0),
	); err != nil {
		return err
	}
	syscall.CloseOnExec(newsFile)
	if err := t.limit(); err != nil {
		return err
	}
	if t.Policy != nil {
		if err := t.Policy.Apply(); err != nil {
			return err
		}
	}
	if err := tell(news{Used: ownUsage()}); err != nil {
		return err
	}
	return syscall.Exec(command[0], command, os.Environ())
}

func (t terms) limit() (err error) {
	lower := func(resource int, to int64, forGood bool) {
		var limit syscall.Rlimit
		err = errors.Join(err, syscall.Getrlimit(resource, &limit))
		if limit.Cur = min(uint64(to), limit.Max); forGood {
			limit.Max = limit.Cur
		}
		err = errors.Join(err, syscall.Setrlimit(resource, &limit))
	}
	lower(unix.RLIMIT_CORE, 0, true)
	lower(unix.RLIMIT_FSIZE, t.FileSize, true)
	lower(unix.RLIMIT_CPU, t.lastSecond(), true)
	if t.Stack > 0 {
		lower(unix.RLIMIT_STACK, t.Stack, false) // programs raise it
	}
	if t.Data > 0 {
		lower(unix.RLIMIT_DATA, t.Data, true)
	}
	return err
}

func launch(cmd *exec.Cmd, t *terms) (family, error) {
	// The program also ends if this process is killed before it can clean up.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	if t == nil {
		if err := cmd.Start(); err != nil {
			return family{}, err
		}
		return family{cmd.Process, cmd.Process.Pid, usage{Memory: ownUsage().Memory}}, nil
	}
	heard, told, err := os.Pipe()
	if err != nil {
		return family{}, err
	}
	defer func() { _ = heard.Close() }()
	encoded, _ := json.Marshal(t) // strings and integers always encode
	cmd.Path, cmd.Args = self, append([]string{firstLauncher, string(encoded), cmd.Path}, cmd.Args[1:]...)
	cmd.ExtraFiles = []*os.File{told}
	err = cmd.Run()
	_ = told.Close()

	// Each piece of news adds to the last. The pipe ends when the program starts.
	var all news
	decoder := json.NewDecoder(heard)
	for {
		var next news
		if decoder.Decode(&next) != nil {
			break
		}
		all.Process, all.Failure = max(all.Process, next.Process), all.Failure+next.Failure
		all.Used.raise(next.Used)
	}
	if all.Failure != "" {
		err = errors.New(all.Failure)
	} else if err == nil && all.Used == (usage{}) {
		err = io.ErrUnexpectedEOF
	}
	if all.Process == 0 {
		return family{}, err
	}
	leader, _ := os.FindProcess(all.Process) // it always succeeds on Unix
	f := family{leader, cmd.Process.Pid, all.Used}
	if err != nil {
		f.kill()
		_, _ = leader.Wait()
	}
	return f, err
}
