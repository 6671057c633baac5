//go:build !js

package run

import (
	"encoding/binary"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// Without these variables a copy of a cell draws nothing.
var notebookPipes = []string{"GONB_PIPE", "GONB_PIPE_BACK"}

// A worker keeps its own time. This only covers one that has stopped answering.
const patience = 2 * time.Minute

// A twin is the process of a [Worker].
type twin struct {
	cmd               *exec.Cmd
	requests, replies *os.File
}

func (w *Worker) launch() (*twin, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	theirRequests, requests, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = theirRequests.Close() }()
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, requests.Close())
	}
	defer func() { _ = theirReplies.Close() }()

	cmd := exec.Command(self, w.Arguments...)
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return slices.Contains(notebookPipes, name)
	}), workerVariable+"=1")
	cmd.ExtraFiles = []*os.File{theirRequests, theirReplies}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = w.output, w.output, drainTime
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, requests.Close(), replies.Close())
	}
	return &twin{cmd, requests, replies}, nil
}

func (t *twin) exchange(request frame) (frame, error) {
	deadline := time.Now().Add(patience)
	if err := errors.Join(t.requests.SetDeadline(deadline), t.replies.SetDeadline(deadline)); err != nil {
		return frame{}, err
	}
	if err := request.write(t.requests); err != nil {
		return frame{}, err
	}
	return readFrame(t.replies)
}

func (t *twin) kill() {
	// All of these may fail on a process that is already dead.
	_ = t.cmd.Process.Kill()
	_ = t.cmd.Wait()
	_ = t.requests.Close()
	_ = t.replies.Close()
}

// joinParent is the twin's end of the pipes.
func joinParent() (receive func() frame, reply func(frame) error) {
	requests, replies := make(chan frame), os.NewFile(4, "replies")
	// The twin ends when its parent is gone, whatever it is busy with.
	go func() {
		for pipe := os.NewFile(3, "requests"); ; {
			request, err := readFrame(pipe)
			if err != nil {
				os.Exit(1)
			}
			requests <- request
		}
	}()
	return func() frame { return <-requests }, func(f frame) error { return f.write(replies) }
}

func (f frame) write(w io.Writer) error {
	header := binary.LittleEndian.AppendUint64(nil, uint64(f.number))
	header = binary.LittleEndian.AppendUint64(header, uint64(len(f.text)))
	_, err := w.Write(append(header, f.text...))
	return err
}

func readFrame(r io.Reader) (frame, error) {
	var header [16]byte
	if _, err := io.ReadFull(r, header[:]); err != nil {
		return frame{}, err
	}
	text := make([]byte, binary.LittleEndian.Uint64(header[8:]))
	_, err := io.ReadFull(r, text)
	return frame{int(binary.LittleEndian.Uint64(header[:8])), string(text)}, err
}

// The rest differs only in the browser; twin_js.go says how.

const keepsOwnTime = true

func announceLap() {}

func isPrebuilt(string) bool { return false }
