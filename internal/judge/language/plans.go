package language

import (
	"fmt"
	"os/exec"
	"regexp"
	"runtime"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

// The ending does no harm elsewhere, and Windows needs it.
const executable = "main.exe"

func planPython(string, room) (plan, error) {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		names = []string{"py", "python"} // there, python3 is usually a link to the Store
	}
	launcher, err := findTool(names...)
	if err != nil {
		return plan{}, err
	}
	// Launchers such as pyenv's take longer to start than Python does.
	path, err := exec.Command(launcher, "-I", "-X", "utf8", "-c", "import sys; print(sys.executable)").Output()
	if err != nil {
		return plan{}, message.New("cannot run %s: %v", "실행할 수 없습니다: %s (%v)", launcher, err)
	}
	python := strings.TrimSpace(string(path))
	// -E ignores PYTHONUNBUFFERED, with which every print is a system call.
	return plan{
		file:   "main.py",
		builds: [][]string{{python, "-E", "-X", "utf8", "-m", "py_compile", "main.py"}},
		run:    []string{python, "-E", "-X", "utf8", "main.py"},
		line:   regexp.MustCompile(`(?s).*main\.py(?:",|,) line (\d+)`), // the innermost call is the last
	}, nil
}

func planCpp(_ string, room room) (plan, error) {
	compiler, err := findTool("g++", "clang++")
	p := plan{
		file:   "main.cpp",
		extras: map[string]string{"include/bits/stdc++.h": everyHeader()},
		run:    []string{"./" + executable},
		line:   regexp.MustCompile(`main\.cpp:(\d+):(?:\d+: (?:fatal )?error|.*Assertion)`),
	}
	// Judges offer both standards, and each refuses some programs of the other.
	for _, standard := range []string{"-std=gnu++17", "-std=gnu++20"} {
		command := []string{compiler, standard, "-O2", "-w", "-DONLINE_JUDGE", "-idirafter", "include", "-o", executable, p.file}
		switch runtime.GOOS {
		case "windows":
			command = append(command, "-static", fmt.Sprintf("-Wl,--stack,%d", room.stack))
		case "darwin":
			command = append(command, fmt.Sprintf("-Wl,-stack_size,%#x", room.stack))
		}
		p.builds = append(p.builds, command)
	}
	return p, err
}

// everyHeader stands in for GCC's bits/stdc++.h, which Apple's compiler lacks.
func everyHeader() string {
	const headers = `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio
		cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric
		optional queue random regex set sstream stack string string_view tuple unordered_map unordered_set utility vector`
	return "#include <" + strings.Join(strings.Fields(headers), ">\n#include <") + ">\n"
}

func planGo(_ string, room room) (plan, error) {
	compiler, err := findTool("go")
	// Go's own limit, 1 GB, would end endless recursion as too much memory.
	// A stack grows by copying, so it takes twice its size.
	// The import has a name that the reader's own declarations will not.
	const limitStack = `package main; import algonoteDebug "runtime/debug"; var _ = algonoteDebug.SetMaxStack(%d)`
	return plan{
		file:   "main.go",
		extras: map[string]string{"stack.go": fmt.Sprintf(limitStack, min(room.stack, room.memory/4))},
		builds: [][]string{{compiler, "build", "-tags", "ONLINE_JUDGE", "-o", executable, "main.go", "stack.go"}},
		run:    []string{"./" + executable},
		env:    []string{"GOWORK=off", "GOFLAGS=", "GOOS=", "GOARCH="},
		line:   regexp.MustCompile(`main\.go:(\d+)`),
	}, err
}

func planJavaScript(_ string, room room) (plan, error) {
	node, err := findTool("node")
	// Node must notice the overflow before the system does.
	stack := room.stack / 4 * 3
	if runtime.GOOS == "windows" {
		stack = 7 << 20 // node.exe is linked with 8 MB
	}
	return plan{
		file:   "main.js",
		builds: [][]string{{node, "--check", "main.js"}},
		run:    []string{node, fmt.Sprintf("--stack-size=%d", stack>>10), "main.js"},
		env:    []string{"NODE_OPTIONS=", "FORCE_COLOR=0"}, // console.log would colour numbers
		line:   regexp.MustCompile(`main\.js:(\d+)`),
	}, err
}
