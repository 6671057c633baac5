package programtest

import (
	"bufio"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

//go:embed drivers/Compiler.java
var compilerSource []byte

// compiler is one javac for all programs. It ends with this process, which holds its input open.
var compiler struct {
	sync.Mutex
	requests io.Writer
	replies  *bufio.Scanner
}

// compileJava takes a twentieth of the time that starting javac does. It puts the driver beside the program.
func compileJava(command []string, folder string) (succeeded bool) {
	if filepath.Base(command[0]) != "javac" {
		return false
	}
	compiler.Lock()
	defer compiler.Unlock()
	if compiler.requests == nil && startCompiler(filepath.Dir(command[0]), folder) != nil {
		return false
	}
	driver, last := filepath.Join(folder, "AlgonoteBatch.java"), len(command)-1
	flags := slices.DeleteFunc(slices.Clone(command[1:last]), func(flag string) bool { return strings.HasPrefix(flag, "-J") })
	arguments := append(flags, "-proc:none", "-d", folder, "-cp", folder, filepath.Join(folder, command[last]), driver)
	if os.WriteFile(driver, javaDriver, 0o600) != nil {
		return false
	}
	_, err := fmt.Fprintln(compiler.requests, strings.Join(arguments, "\t"))
	return err == nil && compiler.replies.Scan() && compiler.replies.Text() == "0"
}

func startCompiler(bin, folder string) error {
	source := filepath.Join(folder, "Compiler.java")
	cmd := exec.Command(filepath.Join(bin, "java"), "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", source)
	requests, inErr := cmd.StdinPipe()
	replies, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, os.WriteFile(source, compilerSource, 0o600), cmd.Start()); err != nil {
		return err
	}
	compiler.requests, compiler.replies = requests, bufio.NewScanner(replies)
	return nil
}
