package command

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

// A class is a folder of students' files, sorted by student and problem.
type class struct {
	problems    []*problem.Problem
	students    []student
	submissions []*submission
	strays      []stray
}

type student struct {
	name string
	work map[*problem.Problem]*submission
}

type submission struct {
	path    string
	shown   string // the path within the folder, readable
	problem *problem.Problem
	owner   []string // the parts of shown, less the problem and the ending

	report  problem.Report
	trouble error
}

// A stray is a file that is not graded.
type stray struct {
	shown string
	why   error
}

func readClass(a assignment, catalogue []*problem.Problem) (*class, error) {
	entries, err := os.ReadDir(a.folder)
	if err != nil {
		return nil, message.New("cannot read the folder, which comes last: %v", "폴더를 읽을 수 없습니다(폴더는 맨 뒤에 적습니다): %v", err)
	}
	c := &class{problems: a.problems}
	c.collect(a.folder, "", entries, a.sheet)
	c.assignProblems(a.problems, catalogue)
	c.assignStudents(c.submissions, 0)

	// A student who handed in nothing that runs still has a row.
	for _, entry := range entries {
		name := readable(entry.Name())
		isOwner := func(s student) bool { return s.name == name }
		isInside := func(s *submission) bool { return strings.HasPrefix(s.shown, name+"/") }
		if entry.IsDir() && !isClutter(name) && without(name, lastNamed([]string{name}, catalogue)) != "" &&
			!slices.ContainsFunc(c.submissions, isInside) && !slices.ContainsFunc(c.students, isOwner) {
			c.students = append(c.students, student{name: name})
		}
	}
	slices.SortFunc(c.students, func(a, b student) int {
		return cmp.Or(cmp.Compare(sortKey(a.name), sortKey(b.name)), cmp.Compare(a.name, b.name))
	})
	return c, nil
}

func (c *class) collect(folder, shownFolder string, entries []fs.DirEntry, sheet string) {
	for _, entry := range entries {
		file, shown := filepath.Join(folder, entry.Name()), path.Join(shownFolder, readable(entry.Name()))
		if isClutter(entry.Name()) || file == filepath.Clean(sheet) && !isSource(file) {
			continue
		}
		info, err := os.Stat(file)
		switch {
		case err != nil:
		case entry.IsDir():
			var inside []fs.DirEntry
			inside, err = os.ReadDir(file)
			c.collect(file, shown, inside, sheet)
		case !info.Mode().IsRegular():
			err = message.New("it is a link to a folder, or no ordinary file", "폴더의 링크이거나 보통 파일이 아닙니다")
		case strings.EqualFold(path.Ext(shown), ".zip"):
			err = message.New("unpack it first", "압축을 먼저 풀어 주세요")
		case !isSource(file):
			err = message.New("it is no .py, .cpp, .java, .go or .js file", ".py, .cpp, .java, .go, .js 파일이 아닙니다")
		default:
			parts := strings.Split(strings.TrimSuffix(shown, path.Ext(shown)), "/")
			c.submissions = append(c.submissions, &submission{path: file, shown: shown, owner: parts})
		}
		if err != nil {
			c.strays = append(c.strays, stray{shown, err})
		}
	}
}

// isClutter knows what systems, editors and archivers leave behind.
func isClutter(name string) bool {
	switch name {
	case "__MACOSX", "__pycache__", "node_modules", "venv", "Thumbs.db", "desktop.ini", defaultSheet:
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$")
}

// assignProblems keeps the submissions that are for the asked problems.
func (c *class) assignProblems(asked, catalogue []*problem.Problem) {
	// Where no file names an asked problem, a number such as 1920 is a student's.
	namesProblems := len(asked) != 1 || slices.ContainsFunc(c.submissions, func(s *submission) bool {
		return lastNamed(s.owner, asked) != nil
	})
	c.submissions = slices.DeleteFunc(c.submissions, func(s *submission) bool {
		if namesProblems {
			s.problem = lastNamed(s.owner, catalogue)
			// Unless the asked one is part of a longer name, as hanoi is of hanoi-count.
			if p := lastNamed(s.owner, asked); p != nil && lastNamed(withoutAll(s.owner, s.problem), asked) == p {
				s.problem = p
			}
		}
		if s.problem == nil && len(asked) == 1 {
			s.problem = asked[0]
		}
		switch {
		case s.problem == nil:
			c.strays = append(c.strays, stray{s.shown, message.New(
				"its path names no problem; rename it, or name one problem before the folder",
				"경로에 문제의 번호나 이름이 없습니다. 파일 이름을 고치거나, 폴더 앞에 문제를 하나 적어 주세요")})
			return true
		case len(asked) > 0 && !slices.Contains(asked, s.problem):
			c.strays = append(c.strays, stray{s.shown, message.New("it is for problem %s", "다른 문제(%s)의 풀이입니다", keyOf(s.problem))})
			return true
		}
		s.owner = withoutAll(s.owner, s.problem)
		return false
	})
	if len(asked) == 0 {
		c.problems = slices.DeleteFunc(slices.Clone(catalogue), func(p *problem.Problem) bool {
			return !slices.ContainsFunc(c.submissions, func(s *submission) bool { return s.problem == p })
		})
	}
}

// assignStudents names a student by the shortest start of a path under which no
// problem has two files. So "1반/김하나.py" is not taken for a student called 1반.
func (c *class) assignStudents(group []*submission, depth int) {
	byName := map[string][]*submission{}
	for _, s := range group {
		name := strings.Join(s.owner[:min(depth+1, len(s.owner))], "/")
		byName[name] = append(byName[name], s)
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		own := byName[name]
		work := map[*problem.Problem]*submission{}
		var seconds []*submission
		for _, s := range own {
			if work[s.problem] == nil {
				work[s.problem] = s
			} else {
				seconds = append(seconds, s)
			}
		}
		if len(seconds) > 0 && slices.ContainsFunc(own, func(s *submission) bool { return len(s.owner) > depth+1 }) {
			c.assignStudents(own, depth+1)
			continue
		}
		name = cmp.Or(name, "?")
		c.students = append(c.students, student{name, work})
		for _, s := range seconds {
			c.students = append(c.students, student{name + " (" + s.shown + ")", map[*problem.Problem]*submission{s.problem: s}})
		}
	}
}
