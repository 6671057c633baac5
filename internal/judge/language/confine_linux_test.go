package language

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/algonote/algonote/internal/judge/run"
)

// obeys runs its input, so that one build serves every attempt.
const obeys = "import os, resource, socket, sys\nexec(sys.stdin.read())"

func needConfinement(t *testing.T) {
	t.Helper()
	if err := CanConfine(); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// classmate writes a file that no program may touch.
func classmate(t *testing.T, folder string) string {
	t.Helper()
	path := filepath.Join(folder, "classmate.h")
	if err := os.WriteFile(path, []byte("int secret;"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if text, err := os.ReadFile(path); string(text) != "int secret;" || must(os.Stat(path)).Mode() != 0o600 {
			t.Errorf("the file is now %q, %v", text, err)
		}
	})
	return path
}

func TestAProgramTouchesNothingOutsideItsFolder(t *testing.T) {
	needConfinement(t)
	folder := t.TempDir()
	file := classmate(t, folder)
	tcp, udp, unix := must(net.Listen("tcp", "127.0.0.1:0")), must(net.ListenPacket("udp", "127.0.0.1:0")), must(net.Listen("unix", filepath.Join(folder, "s")))
	defer func() { _, _, _ = tcp.Close(), udp.Close(), unix.Close() }()
	bystander := exec.CommandContext(t.Context(), "sleep", "600")
	if err := bystander.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = bystander.Process.Kill(), bystander.Wait() }()

	p := build(t, ".py", obeys, time.Minute)
	known := fmt.Sprintf("file, folder, tcp, udp, pid = %q, %q, %d, %d, %d\n",
		file, folder, tcp.Addr().(*net.TCPAddr).Port, udp.LocalAddr().(*net.UDPAddr).Port, bystander.Process.Pid)
	for _, attempt := range []string{
		"open(file)", "open(file, 'w')", "os.listdir(folder)", "open(folder + '/new', 'w')", "os.remove(file)", "os.rename(file, 'mine')",
		"os.truncate(file, 0)", "os.chmod(file, 0o777)", "os.utime(file)", "os.symlink(file, 'link')", "open(__file__, 'a')",
		"socket.create_connection(('127.0.0.1', tcp))",
		"socket.socket(type=socket.SOCK_DGRAM).sendto(b'!', ('127.0.0.1', udp))",
		"socket.socket(socket.AF_UNIX).connect(folder + '/s')",
		"socket.socketpair(type=socket.SOCK_DGRAM)",
		"os.kill(pid, 15)", "resource.prlimit(pid, resource.RLIMIT_CPU, (1, 1))", "open(f'/proc/{pid}/cmdline')",
		"os.fork()",
		// Some builds of Python lack os.memfd_create.
		"import ctypes\nif ctypes.CDLL(None, use_errno=True).memfd_create(b'hoard', 0) < 0: raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))",
	} {
		if got := runOn(t, p, known+attempt); got.Ending != run.Crashed || !strings.Contains(got.Reason.Error(), "a judge forbids") {
			t.Errorf("%s: %+v", attempt, got)
		}
	}

	free := must(Build(t.Context(), Source{Name: "a.py", Content: []byte(obeys)}, Options{Time: time.Minute, Megabytes: 128, Unconfined: true}))
	defer free.Close()
	if got := runOn(t, free, known+"print(open(file).read())"); got.Output != "int secret;\n" {
		t.Errorf("unconfined: %+v", got)
	}
}

func TestAProgramHasANewFolderOfLimitedSizeAndASmallEnvironment(t *testing.T) {
	needConfinement(t)
	t.Setenv("TEACHERS_TOKEN", "secret")
	p := build(t, ".py", obeys, time.Minute)
	for range 2 {
		const usual = `print(os.path.exists("kept"), os.environ.get("TEACHERS_TOKEN"), file=open("/dev/stdout", "a"))
open(os.path.expanduser("~/kept"), "w").write(open("/dev/stdin").read())
import threading; threading.Thread(target=int).start()`
		if got := runOn(t, p, usual); got.Ending != run.Finished || got.Output != "False None\n" {
			t.Errorf("%+v", got)
		}
	}
	for _, hoard := range []string{
		"open('one', 'w').truncate(100 << 20)",
		"for i in range(3): open(str(i), 'w').truncate(30 << 20)",
		"for i in range(2000): open(str(i), 'w')",
		"import tempfile, time\nkept = [tempfile.TemporaryFile() for _ in range(3)]\nfor f in kept: f.truncate(30 << 20)\ntime.sleep(600)",
	} {
		if got := runOn(t, p, hoard); got.Ending == run.Finished || !strings.Contains(got.Reason.Error(), "files") {
			t.Errorf("%s: %+v", hoard, got)
		}
	}
}

func TestACompilerIsConfinedToo(t *testing.T) {
	needConfinement(t)
	source := fmt.Sprintf("#include %q\nint main() { return secret; }", classmate(t, t.TempDir()))
	if got := runOn(t, build(t, ".c", source, time.Minute), ""); got.Ending != run.Uncompiled || !strings.Contains(got.Stderr, "Permission denied") {
		t.Errorf("%+v", got)
	}
}

func TestAToolchainInTheHomeFolderDoesNotOpenTheRestOfIt(t *testing.T) {
	needConfinement(t)
	home := t.TempDir()
	if said, err := exec.Command("python3", "-m", "venv", "--without-pip", home).CombinedOutput(); err != nil {
		t.Skipf("%v: %s", err, said)
	}
	t.Setenv("PATH", filepath.Join(home, "bin"))
	got := runOn(t, build(t, ".py", obeys, time.Minute), fmt.Sprintf("print(sys.prefix)\nopen(%q)", classmate(t, home)))
	if got.Output != home+"\n" || !strings.Contains(got.Stderr, "PermissionError") {
		t.Errorf("%+v", got)
	}
}

func TestABrokenCompilerIsNoVerdict(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "gcc"), []byte("#!/bin/sh\necho no licence; exit 1"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	_, err := Build(t.Context(), Source{Name: "과제.txt", Ending: ".c"}, Options{Megabytes: 128, Unconfined: CanConfine() != nil})
	if err == nil || !strings.Contains(err.Error(), "no licence") {
		t.Errorf("error %v", err)
	}
}

func TestAProgramMayRaiseItsStackLimit(t *testing.T) {
	hard := strings.TrimSpace(string(must(exec.Command("python3", "-c", "import resource as r; print(r.getrlimit(r.RLIMIT_STACK)[1])").Output())))
	raise := fmt.Sprintf("resource.setrlimit(resource.RLIMIT_STACK, (%[1]s, %[1]s))", hard)
	if got := runOn(t, build(t, ".py", obeys, time.Minute), raise); got.Ending != run.Finished {
		t.Errorf("%+v", got)
	}
}

// The run is too short to be sampled, and the judge's own peak is above its limit.
func TestThePeakOfAShortRunIsExact(t *testing.T) {
	ballast := strings.Repeat("x", 100<<20)
	const source = "#include <string.h>\nchar all[1 << 25]; int main() { memset(all, 1, sizeof all); return *(volatile char*)all - 1; }"
	p := must(Build(t.Context(), Source{Name: "a.c", Content: []byte(source)}, Options{Time: time.Minute, Megabytes: 32, Unconfined: CanConfine() != nil}))
	defer p.Close()
	if got := runOn(t, p, ballast[:1]); got.Ending != run.OutOfMemory || got.Memory > 40<<20 {
		t.Errorf("%+v", got)
	}
}
