//go:build !js

package notebook

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"github.com/janpfeifer/gonb/gonbui/protocol"
)

// ProgramID names the cell's program by its source, which holds the declarations
// of earlier cells too. The name is saved in notebooks, so it is the same on
// every machine. Until BuildProgram, the program's file is empty.
var ProgramID = sync.OnceValues(func() (string, error) {
	source, err := os.ReadFile(filepath.Join(os.Getenv(protocol.GONB_TMP_DIR_ENV), "main.go"))
	if err != nil {
		return "", fmt.Errorf("셀의 코드를 읽을 수 없습니다: %w", err)
	}
	sum := sha256.Sum256(source)
	id := fmt.Sprintf("%x", sum[:8])
	return id, store(id, nil)
})

// BuildProgram fills the program's file, once a cell: with gzipped WebAssembly,
// or with the compiler's complaint, which the figure then shows.
var BuildProgram = sync.OnceFunc(func() {
	id, _ := ProgramID() // callers have shown its error
	if err := store(id, compile()); err != nil {
		show(nil, err)
	}
})

func compile() []byte {
	folder := os.Getenv(protocol.GONB_TMP_DIR_ENV)
	// Left in place, so that Go need not link an unchanged program again.
	wasm := filepath.Join(folder, "browser.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", wasm, ".")
	build.Dir, build.Env = folder, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if complaint, err := build.CombinedOutput(); err != nil {
		return fmt.Appendf(bytes.ReplaceAll(complaint, []byte(folder), []byte(".")), "%v", err)
	}
	program, err := os.ReadFile(wasm)
	if err != nil {
		return []byte(err.Error())
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(program) // a buffer does not fail
	_ = packer.Close()
	return packed.Bytes()
}

// store replaces the program's file in one step, since a page may be fetching it.
func store(id string, content []byte) error {
	folder := os.Getenv("ALGONOTE_PROGRAMS")
	if folder == "" {
		return nil // on another kernel, the figure says that its program is missing
	}
	draft := filepath.Join(folder, fmt.Sprintf(".%s-%d", id, os.Getpid()))
	err := os.MkdirAll(folder, 0o755)
	if err == nil {
		err = os.WriteFile(draft, content, 0o644)
	}
	if err == nil {
		err = os.Rename(draft, filepath.Join(folder, id+".bin"))
	}
	if err != nil {
		return fmt.Errorf("그림의 프로그램을 저장할 수 없습니다: %w", err)
	}
	return nil
}
