package language

import (
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/text"
)

// LargestSource is in bytes.
const LargestSource = 4 << 20

// A Source is a program as it was handed in.
type Source struct {
	Name    string // as messages show it
	Ending  string // such as ".py"; "" means that of Name
	Content []byte // in any encoding that package text reads
}

// ReadSource reads a file, or enough of it to know that it is too large.
func ReadSource(path string) (Source, error) {
	source := Source{Name: path}
	file, err := os.Open(path)
	if err == nil {
		source.Content, err = io.ReadAll(io.LimitReader(file, LargestSource+1))
		_ = file.Close() // it was only read
	}
	if err != nil {
		return Source{}, message.New("cannot read the source: %v", "소스 파일을 읽을 수 없습니다: %v", err)
	}
	return source, nil
}

// Python would read the UTF-8 copy in the encoding that the original declares.
const declaredEncoding = `\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`

// Text returns the source in the form that every compiler takes.
func (s Source) Text() string {
	decoded := strings.ReplaceAll(text.Decode(s.Content), "\r\n", "\n")
	return regexp.MustCompile(declaredEncoding).ReplaceAllString(decoded, "${1}utf-8")
}
