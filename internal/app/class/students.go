package class

import (
	"cmp"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/internal/message"
)

// studentsOf makes rows from what is left of the paths. Two names never share a
// row: where they may be one student, both rows say so.
func studentsOf(works []*Work, hasRoster bool) (students []*Student) {
	byKey := map[string]*Student{}
	for _, work := range works {
		name, doubt := ownerOf(work, works), work.doubt
		if isNobody(name) {
			name, doubt = work.Path, cmp.Or(doubt, message.New("the path names no student", "경로에 학생의 이름이 없습니다"))
		}
		if work.isClutter && isNobody(work.owner) || work.isBareFolder() && (hasRoster || isNobody(work.owner) || hasContent(work, works)) {
			continue
		}
		if hasRoster {
			doubt = cmp.Or(doubt, message.New("this name is not on the roster", "명단에 없는 이름입니다"))
		}
		key := sortKey(name)
		if byKey[key] == nil {
			byKey[key] = &Student{Name: name, Doubt: doubt}
			students = append(students, byKey[key])
		}
		if !work.isBareFolder() {
			byKey[key].Work = append(byKey[key].Work, work)
		}
	}
	slices.SortFunc(students, func(a, b *Student) int { return cmp.Compare(sortKey(a.Name), sortKey(b.Name)) })
	for _, s := range students {
		if at := slices.IndexFunc(students, func(other *Student) bool { return other != s && mayBeOne(s.Name, other.Name) }); at >= 0 {
			s.Doubt = cmp.Or(s.Doubt, message.New("this may be the same student as %s; --roster settles it",
				"다른 줄(%s)과 같은 학생일 수 있습니다. --roster로 명단을 주면 구별합니다", students[at].Name))
		}
	}
	return students
}

// ownerOf gives a file that is no source, such as a report, to the one student with sources in its top folder.
func ownerOf(work *Work, works []*Work) string {
	top := topOf(work.owner)
	mayBeSolution := language.IsSource(work.SourceName()) && !work.isClutter || isZip(work.Path) || strings.HasSuffix(work.Path, ".ipynb")
	if mayBeSolution || top == work.owner && !work.isFolder || isNobody(top) {
		return work.owner
	}
	var owners []string
	for _, other := range works {
		if other.Content != nil && topOf(other.owner) == top && !slices.Contains(owners, other.owner) {
			owners = append(owners, other.owner)
		}
	}
	if len(owners) == 1 {
		return owners[0]
	}
	return work.owner
}

func hasContent(folder *Work, works []*Work) bool {
	return slices.ContainsFunc(works, func(other *Work) bool { return strings.HasPrefix(other.Path, folder.Path+"/") })
}

func topOf(name string) string {
	top, _, _ := strings.Cut(name, "/")
	return top
}

// isNobody is true of an empty name, and of one such as 1반.
func isNobody(name string) bool {
	return name == "" || patterns().group.MatchString(strings.ReplaceAll(name, "/", " "))
}

// mayBeOne is true of names in one folder that is not plainly a group's, and where one name's letters hold the other's.
func mayBeOne(a, b string) bool {
	if topOf(a) == topOf(b) && !isNobody(topOf(a)) {
		return true
	}
	if isNobody(topOf(a)) && isNobody(topOf(b)) && topOf(a) != topOf(b) {
		return false
	}
	holds := func(whole, part string) bool {
		all, isNamed := words(whole), false
		for _, w := range words(part) {
			if isNumber(w.text) || w.text == "반" {
				continue
			}
			if isNamed = slices.ContainsFunc(all, func(other word) bool { return other.text == w.text }); !isNamed {
				break
			}
		}
		return isNamed
	}
	return holds(a, b) || holds(b, a)
}
