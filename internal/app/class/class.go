// Package class sorts what a class handed in by student and problem, and keeps
// the marks. docs/grading.md states the rule.
package class

import (
	"cmp"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

// A Problem is known by its key, which is its number if it has one, and by its name.
type Problem struct{ Key, Name string }

// A Class has a place for every file.
type Class struct {
	Problems []string // their keys
	Students []*Student
}

// A Student is one row of the marks.
type Student struct {
	Name  string
	Work  []*Work
	Doubt *message.Message // about who this is, or nil
}

// A Work is a student's file.
type Work struct {
	File
	Problem string // its key; empty if it is for none of the class's
	Unsure  bool   // it has no Problem, but could hold the solution to any
	Mark    Mark

	owner string // if no member of the roster is
	doubt *message.Message
}

// For returns the student's files for a problem or, with "", for none.
func (s *Student) For(problem string) []*Work {
	return slices.DeleteFunc(slices.Clone(s.Work), func(w *Work) bool { return w.Problem != problem })
}

type sorter struct {
	catalogue []Problem
	asked     []string
	roster    Roster
	// With one problem asked and no file naming it, a number such as 1920 is a student's.
	pathsNameProblems bool
}

// Sort places each file. With no problems asked, it takes those that the paths name.
func Sort(files []File, asked []string, catalogue []Problem, roster Roster) *Class {
	s := sorter{catalogue: slices.Clone(catalogue), asked: asked, roster: roster}
	for i, p := range catalogue {
		s.catalogue[i].Name = keyOf(p.Name)
	}
	s.pathsNameProblems = len(asked) != 1 || slices.ContainsFunc(files, func(f File) bool {
		return len(s.mentions(wordingOf(f))[asked[0]]) > 0
	})

	c := &Class{Problems: asked}
	for _, m := range roster {
		c.Students = append(c.Students, &Student{Name: m.name})
	}
	var unlisted []*Work
	for _, file := range files {
		if work, member := s.place(file); member < 0 {
			unlisted = append(unlisted, work)
		} else if !work.isBareFolder() {
			c.Students[member].Work = append(c.Students[member].Work, work)
		}
	}
	c.Students = append(c.Students, studentsOf(unlisted, roster != nil)...)

	for _, p := range catalogue {
		if len(asked) == 0 && slices.ContainsFunc(c.Students, func(s *Student) bool { return len(s.For(p.Key)) > 0 }) {
			c.Problems = append(c.Problems, p.Key)
		}
	}
	return c
}

func (f File) isBareFolder() bool { return f.isFolder && !f.isClutter }

// place also returns the file's place in the roster, or -1.
func (s *sorter) place(file File) (work *Work, member int) {
	work, member = &Work{File: file}, -1
	w := wordingOf(file)
	if file.isClutter {
		w = wordingOf(File{Path: file.Path[:max(strings.LastIndex(file.Path, "/"), 0)], isFolder: true})
	}
	switch members := s.roster.named(w, s.isProblem); len(members) {
	case 0:
	case 1:
		member = members[0]
	default:
		work.doubt = message.New("the path fits both %s and %s of the roster", "경로가 명단의 두 학생(%s, %s)에 모두 맞습니다",
			s.roster[members[0]].name, s.roster[members[1]].name)
	}
	work.owner = w.takeSystemName()
	s.findProblem(work, w)
	work.owner = cmp.Or(work.owner, w.rest())
	return work, member
}

func (s *sorter) isProblem(key string) bool {
	return slices.ContainsFunc(s.catalogue, func(p Problem) bool { return p.Key == key })
}

// mentions returns where the path names each problem, by the problem's key.
func (s *sorter) mentions(w *wording) map[string][]span {
	found, all := map[string][]span{}, []span{}
	for _, p := range s.catalogue {
		spans := slices.Concat(w.find(p.Key), w.find(p.Name))
		found[p.Key], all = spans, append(all, spans...)
	}
	for key, spans := range found {
		// hanoi_count does not name hanoi.
		found[key] = slices.DeleteFunc(spans, func(a span) bool {
			return slices.ContainsFunc(all, func(b span) bool { return a != b && a.within(b) })
		})
	}
	return found
}

func (s *sorter) findProblem(work *Work, w *wording) {
	mentions := s.mentions(w)
	var named, wanted []string
	for _, p := range s.catalogue {
		if len(mentions[p.Key]) > 0 && s.pathsNameProblems {
			named = append(named, p.Key)
			if len(s.asked) == 0 || slices.Contains(s.asked, p.Key) {
				wanted = append(wanted, p.Key)
			}
		}
	}
	var why *message.Message
	switch {
	case len(wanted) == 1:
		work.Problem, named = wanted[0], wanted
	case len(wanted) > 1:
		work.Unsure, why = true, message.New("its path names two problems, %s and %s; if one is a student's number, give --roster",
			"경로에 문제가 둘(%s, %s) 있습니다. 하나가 학번이라면 --roster로 명단을 주세요", wanted[0], wanted[1])
	case len(named) > 0:
		work.Unsure, why = len(s.asked) == 1, message.New("its path names another problem, %s; if that is a student's number, give --roster",
			"경로에 다른 문제(%s)가 있습니다. 학번이라면 --roster로 명단을 주세요", named[0])
	case len(s.asked) == 1:
		work.Problem = s.asked[0]
	default:
		work.Unsure, why = true, message.New("its path names no problem; rename it, or name one problem before the folder",
			"경로에 문제의 번호나 이름이 없습니다. 파일 이름을 고치거나, 폴더 앞에 문제를 하나 적어 주세요")
	}
	for _, key := range named {
		w.take(mentions[key]...)
	}
	if work.Trouble = cmp.Or(work.Trouble, why); work.isClutter {
		work.Problem, work.Unsure = "", false
	}
}
