package language

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"

	"github.com/algonote/algonote/internal/message"
)

func planPython(string, room) (plan, error) {
	if runtime.GOOS == "windows" {
		return planPythonOf("py", "python") // there, python3 is usually a link to the Store
	}
	return planPythonOf("python3", "python")
}

func planPythonOf(names ...string) (plan, error) {
	launcher, err := findTool(names...)
	if err != nil {
		return plan{}, err
	}
	const where = `import site, sys; print(sys.executable, sys.base_prefix, site.getuserbase(), site.getusersitepackages(), sep="\n")`
	said, err := ask(exec.Command(launcher, "-I", "-X", "utf8", "-c", where), (*exec.Cmd).Output)
	if err != nil {
		return plan{}, err
	}
	if len(said) != 4 {
		return plan{}, message.New("%s is not Python 3", "%s: Python 3이 아닙니다", launcher)
	}
	python, prefix, userBase, userPackages := said[0], said[1], said[2], said[3]
	// -E ignores PYTHONUNBUFFERED, with which every print is a system call.
	return plan{
		file:     "main.py",
		builds:   [][]string{{python, "-E", "-X", "utf8", "-m", "py_compile", "main.py"}},
		run:      []string{python, "-E", "-X", "utf8", "./main.py"},
		env:      []string{"PYTHONUSERBASE=" + userBase, "OPENBLAS_NUM_THREADS=1"}, // NumPy's idle threads would be charged
		readable: slices.Concat(installation(python), partsOf(prefix), []string{userPackages}),
	}, nil
}

func planJavaScript(_ string, room room) (plan, error) {
	launcher, err := findTool("node")
	if err != nil {
		return plan{}, err
	}
	said, err := ask(exec.Command(launcher, "-p", "process.execPath"), (*exec.Cmd).Output)
	if err != nil {
		return plan{}, err
	}
	node := said[len(said)-1]
	// Node must notice the overflow before the system does.
	stack := room.stack / 4 * 3
	if runtime.GOOS == "windows" {
		stack = 7 << 20 // node.exe is linked with 8 MB
	}
	return plan{
		file:   "main.js",
		builds: [][]string{{node, "--check", "main.js"}},
		run:    []string{node, fmt.Sprintf("--stack-size=%d", stack>>10), "--single-threaded-gc", "./main.js"},
		// console.log would colour numbers, and Node stops if it may not read OpenSSL's settings.
		env:      []string{"NODE_OPTIONS=", "FORCE_COLOR=0", "OPENSSL_CONF=" + os.DevNull},
		readable: installation(node),
	}, nil
}
