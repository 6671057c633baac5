package language

import (
	"bytes"
	"io"
	"os"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/algonote/algonote/internal/message"
)

const largestSource = 4 << 20

// Python would read the UTF-8 copy in the encoding that the original declares.
const declaredEncoding = `\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`

// readSource returns a file as UTF-8. Editors on Korean Windows also save it with
// a byte order mark, as UTF-16 or as CP949, each of which some compiler refuses.
func readSource(path string) (string, error) {
	text, err := readStart(path, largestSource+1)
	if err != nil {
		return "", message.New("cannot read the source: %v", "소스 파일을 읽을 수 없습니다: %v", err)
	}
	if len(text) > largestSource {
		return "", message.New("%s: a source file may have %d MB", "%s: 소스 파일은 %d MB까지 받습니다", path, largestSource>>20)
	}
	unmarked := encoding.Nop
	if !utf8.Valid(text) {
		unmarked = korean.EUCKR
	}
	text, _, _ = transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), text) // bad bytes are replaced
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	return regexp.MustCompile(declaredEncoding).ReplaceAllString(string(text), "${1}utf-8"), nil
}

func readStart(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return io.ReadAll(io.LimitReader(file, limit))
}
