package language

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
)

// The ending does no harm elsewhere, and Windows needs it.
const executable = "main.exe"

func planCpp(_ string, room room) (plan, error) {
	compiler, err := findTool("g++", "clang++")
	// Judges offer both standards, and each refuses some programs of the other.
	// Left alone, a missing return may crash, pass or loop for ever.
	p := planNative(compiler, "main.cpp", room, []string{"-std=gnu++17", "-std=gnu++20"}, "-fsanitize=return", "-fsanitize-undefined-trap-on-error")
	p.extras = map[string]string{"include/bits/stdc++.h": everyHeader()}
	p.checked.extras = p.extras
	return p, err
}

func planC(_ string, room room) (plan, error) {
	compiler, err := findTool("gcc", "clang")
	return planNative(compiler, "main.c", room, []string{"-std=gnu11", "-std=gnu2x"}), err
}

func planNative(compiler, file string, room room, standards []string, traps ...string) plan {
	commands := func(flags ...string) (each [][]string) {
		for _, standard := range standards {
			command := slices.Concat([]string{compiler, standard, "-w", "-DONLINE_JUDGE", "-idirafter", "include"}, flags, []string{"-o", executable, file, "-lm"})
			switch runtime.GOOS {
			case "windows":
				command = append(command, "-static", fmt.Sprintf("-Wl,--stack,%d", room.stack))
			case "darwin":
				command = append(command, fmt.Sprintf("-Wl,-stack_size,%#x", room.stack))
			}
			each = append(each, command)
		}
		return each
	}
	p := plan{file: file, builds: commands(append(traps, "-O2")...), run: []string{"./" + executable}, readable: installation(compiler)}
	checked := p
	// An overflow is reported and passed, as a worse fault may follow it.
	checked.builds = commands("-g1", "-D_GLIBCXX_ASSERTIONS", "-fno-sanitize-recover=all", "-fsanitize-recover=signed-integer-overflow,shift-exponent",
		"-fsanitize=address,bounds,null,return,integer-divide-by-zero,vla-bound,signed-integer-overflow,shift-exponent")
	checked.env = []string{"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:malloc_context_size=0:quarantine_size_mb=16", "UBSAN_OPTIONS=print_stacktrace=1"}
	p.checked = &checked
	return p
}

// everyHeader stands in for GCC's bits/stdc++.h, which Apple's compiler lacks.
func everyHeader() string {
	const headers = `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio
		cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric
		optional queue random regex set sstream stack string string_view tuple unordered_map unordered_set utility vector`
	return "#include <" + strings.Join(strings.Fields(headers), ">\n#include <") + ">\n"
}
