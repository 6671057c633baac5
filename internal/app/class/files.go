package class

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/text"
)

const (
	largestZip     = 256 << 20 // inside another, as it is read whole
	largestInAll   = 1 << 30
	mostFiles      = 50_000
	deepestArchive = 3
)

// A File is one thing that was handed in.
type File struct {
	Path    string // within the folder, as it was typed; a zip is a folder in it
	Content []byte
	Trouble *message.Message // why it is not graded; nil for a source file that is

	isFolder  bool // one that holds nothing, or only a tool's files
	isClutter bool // a tool made it, so it is nobody's work
}

// SourceName is the path without the .txt that Notepad adds to a source file.
func (f File) SourceName() string {
	if name := strings.TrimSuffix(f.Path, path.Ext(f.Path)); strings.EqualFold(path.Ext(f.Path), ".txt") && language.IsSource(name) {
		return name
	}
	return f.Path
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// A collector gathers files. It unpacks nothing, so no name in a zip can reach the disk.
type collector struct {
	files []File
	bytes int
}

// Collect returns all that is in a folder or a zip, except the teacher's own files.
func Collect(root string, own ...string) ([]File, error) {
	var c collector
	info, err := os.Stat(root)
	if err == nil && !info.IsDir() && isZip(root) {
		err = c.addZipFile(root, "")
	} else if err == nil {
		err = c.addFolder(root, "", own)
	}
	if err != nil {
		return nil, message.New("cannot read the folder or zip, which comes last: %v", "폴더나 zip 파일을 읽을 수 없습니다(맨 뒤에 적습니다): %v", err)
	}
	if c.isFull() {
		return nil, message.New("%s holds more than %d files, or %d MB of sources and zips", "%s: 파일은 %d개까지, 소스와 zip 파일은 모두 %d MB까지 받습니다",
			root, mostFiles, largestInAll>>20)
	}
	slices.SortStableFunc(c.files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return slices.CompactFunc(c.files, func(a, b File) bool { return a.isClutter && a.Path == b.Path }), nil
}

func (c *collector) isFull() bool { return len(c.files) > mostFiles || c.bytes > largestInAll }

func (c *collector) addFolder(folder, shown string, own []string) error {
	entries, err := os.ReadDir(folder)
	if shown != "" {
		c.files = append(c.files, File{Path: shown, isFolder: true})
	}
	for _, entry := range entries {
		file, name := filepath.Join(folder, entry.Name()), path.Join(shown, typed(entry.Name()))
		var err error
		switch {
		case c.isFull(), isAmong(file, own), c.passesOver(name, entry.IsDir()):
		case entry.IsDir():
			err = c.addFolder(file, name, own)
		case isZip(name) && entry.Type().IsRegular():
			err = c.addZipFile(file, name)
		default:
			err = c.addFile(name, entry.Type(), func() (io.ReadCloser, error) { return os.Open(file) })
		}
		c.note(name, err)
	}
	return err
}

func isAmong(file string, others []string) bool {
	info, err := os.Lstat(file)
	return err == nil && slices.ContainsFunc(others, func(other string) bool {
		otherInfo, err := os.Stat(other)
		return err == nil && os.SameFile(info, otherInfo)
	})
}

func (c *collector) addZipFile(file, shown string) error {
	archive, err := zip.OpenReader(file)
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }() // it was only read
	c.addZip(&archive.Reader, shown, typed(filepath.Base(file)), 1)
	return nil
}

func (c *collector) addZip(archive *zip.Reader, shown, ownName string, depth int) {
	before := len(c.files)
	for _, entry := range archive.File {
		inside := path.Clean("/" + strings.ReplaceAll(typed(entry.Name), `\`, "/"))[1:]
		// Zipping a folder repeats its name.
		if first, rest, _ := strings.Cut(inside, "/"); first == strings.TrimSuffix(ownName, path.Ext(ownName)) && shown == "" {
			inside = rest
		}
		name := path.Join(shown, inside)
		var err error
		switch isFolder := entry.FileInfo().IsDir(); {
		case c.isFull(), inside == "", c.passesOver(name, isFolder):
		case isFolder:
			c.files = append(c.files, File{Path: name, isFolder: true})
		case entry.Flags&1 != 0:
			err = message.New("it has a password", "암호가 걸려 있습니다")
		case isZip(name):
			err = c.addInnerZip(entry, name, depth+1)
		default:
			err = c.addFile(name, entry.Mode(), entry.Open)
		}
		c.note(name, err)
	}
	if len(c.files) == before && shown != "" {
		c.note(shown, message.New("it is empty", "비어 있습니다"))
	}
}

func (c *collector) addInnerZip(entry *zip.File, shown string, depth int) error {
	if depth > deepestArchive {
		return message.New("zips are opened %d deep", "zip 파일은 %d겹까지 엽니다", deepestArchive)
	}
	content, err := c.read(entry.Open, largestZip)
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err == nil {
		c.addZip(archive, shown, path.Base(shown), depth)
	}
	return err
}

func (c *collector) addFile(name string, mode fs.FileMode, open func() (io.ReadCloser, error)) (err error) {
	file := File{Path: name}
	switch {
	case !mode.IsRegular(): // a link could lead to a classmate's work
		return message.New("it is a link, or no ordinary file", "링크이거나 보통 파일이 아닙니다")
	case strings.EqualFold(path.Ext(name), ".ipynb"):
		file.Trouble = message.New("it is a notebook; save the solution as a source file", "노트북입니다. 풀이를 소스 파일로 저장해 주세요")
	case !language.IsSource(file.SourceName()):
		file.Trouble = message.New("it is no .py, .c, .cpp, .java, .go, .js or .zip file", ".py, .c, .cpp, .java, .go, .js, .zip 파일이 아닙니다")
	default:
		if file.Content, err = c.read(open, language.LargestSource); err != nil {
			return err
		}
	}
	c.files = append(c.files, file)
	return nil
}

func (c *collector) read(open func() (io.ReadCloser, error), limit int) ([]byte, error) {
	reader, err := open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = reader.Close() }() // it was only read
	content, err := io.ReadAll(io.LimitReader(reader, int64(limit)+1))
	if c.bytes += len(content); len(content) > limit {
		return nil, message.New("it is larger than %d MB", "%d MB보다 큽니다", limit>>20)
	}
	return content, err
}

func (c *collector) note(name string, err error) {
	if err != nil {
		c.files = append(c.files, File{Path: name, Trouble: message.New("cannot read it: %v", "읽을 수 없습니다: %v", err)})
	}
}

var (
	systemLitter = []string{"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"}
	toolOutput   = []string{"__pycache__", "node_modules", "venv", "CMakeFiles", "x64", "Debug", "Release", "module-info.java", "package-info.java"}
)

// passesOver drops what a system or grade itself left, and lists what an editor made by its top folder alone.
func (c *collector) passesOver(name string, isFolder bool) bool {
	parts := strings.Split(name, "/")
	for i, part := range parts {
		switch {
		case slices.Contains(systemLitter, part), strings.HasPrefix(part, "._"), strings.HasPrefix(part, "~$"), part == DefaultSheet:
			return true
		case slices.Contains(toolOutput, part), strings.HasPrefix(part, "."), strings.HasPrefix(part, "cmake-build-"):
			c.files = append(c.files, File{
				Path: strings.Join(parts[:i+1], "/"), isFolder: isFolder || i < len(parts)-1, isClutter: true,
				Trouble: message.New("it is hidden, or an editor made it", "숨김 파일이거나 편집기가 만든 것입니다"),
			})
			return true
		}
	}
	return false
}

// typed undoes the CP949 of Korean Windows' archives, and macOS's splitting of syllables.
func typed(name string) string { return norm.NFC.String(text.Decode([]byte(name))) }
