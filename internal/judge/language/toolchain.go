package language

import (
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/algonote/algonote/internal/message"
)

// findTool returns the first of the programs that is installed.
func findTool(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", message.New("%s is not on the PATH: install it, or give your own command after --",
		"%s 프로그램이 PATH에 없습니다. 설치하거나, -- 뒤에 실행할 명령을 직접 적어 주세요", names[0])
}

var answers sync.Map // by command

// ask runs a tool unconfined, on none of the reader's code, and returns the lines
// that it prints. What is on the PATH may be a launcher, such as pyenv's, which is
// slow and reads the home folder; so each tool is asked where it really is.
func ask(cmd *exec.Cmd, output func(*exec.Cmd) ([]byte, error)) ([]string, error) {
	answer, known := answers.Load(cmd.String())
	if !known {
		said, err := output(cmd)
		if err != nil {
			return nil, message.New("cannot run %s: %v", "실행할 수 없습니다: %s (%v)", cmd.Path, err)
		}
		answer = strings.ReplaceAll(strings.TrimSpace(string(said)), "\r", "")
		answers.Store(cmd.String(), answer)
	}
	return strings.Split(answer.(string), "\n"), nil
}

// installation returns what a tool in PREFIX/bin needs to read. PREFIX itself may
// be the home folder, so only the parts that hold programs are named.
func installation(tools ...string) (paths []string) {
	for _, tool := range tools {
		target, err := filepath.EvalSymlinks(tool)
		if err != nil {
			target = tool
		}
		for _, path := range []string{tool, target} {
			if paths = append(paths, path); filepath.Base(filepath.Dir(path)) == "bin" {
				paths = append(paths, partsOf(filepath.Dir(filepath.Dir(path)))...)
			}
		}
	}
	return paths
}

func partsOf(prefix string) (paths []string) {
	for _, part := range []string{"bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg", "x86_64-conda-linux-gnu", "aarch64-conda-linux-gnu"} {
		paths = append(paths, filepath.Join(prefix, part))
	}
	return paths
}
