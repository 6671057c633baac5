package main

import (
	"go/scanner"
	"go/token"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// These reach the catalogue of all lessons only to look up the problem that they are given.
var lookups = []string{"charts.Grade", "charts.Practice"}

var lessonPath = regexp.MustCompile(`/lessons/([^/]+)(/problems)?$`)

func (m module) filesUsedBy(code string) []string {
	roots, lookingUp, lessons := m.roots(code)
	files := map[string]bool{}
	reach(roots, files, func(from, to *decl) bool { return true })
	// The catalogue is the generated code that lists the lessons.
	reach(lookingUp, files, func(from, to *decl) bool {
		lesson := m.lessonOf(to.pkg)
		return !from.generated || lesson == "" || lessons[lesson]
	})
	return slices.Sorted(maps.Keys(files))
}

func reach(pending []*decl, files map[string]bool, follows func(from, to *decl) bool) {
	seen := map[*decl]bool{}
	for len(pending) > 0 {
		d := pending[0]
		if pending = pending[1:]; seen[d] {
			continue
		}
		seen[d], files[d.file] = true, true
		others := d.pkg.SFiles
		if d.embeds {
			others = slices.Concat(others, d.pkg.EmbedFiles)
		}
		for _, name := range others {
			files[filepath.Join(d.pkg.Dir, name)] = true
		}
		for _, used := range d.uses {
			if follows(d, used) {
				pending = append(pending, used)
			}
		}
	}
}

// roots returns what the code names: the lookups apart, with the lessons that they ask for.
func (m module) roots(code string) (roots, lookingUp []*decl, lessons map[string]bool) {
	lessons = map[string]bool{}
	words := append(scan(code), make([]string, 5)...)
	for _, p := range m {
		for _, d := range p.all {
			if d.atStart {
				roots = append(roots, d)
			}
		}
		for i, word := range words {
			if i > 0 && plain(word) == strings.ToLower(p.ImportPath) && !slices.Contains([]string{"import", "(", ";", p.Name}, words[i-1]) {
				roots = append(roots, p.all...) // imported under another name
			}
			if word != p.Name || words[i+1] != "." {
				continue
			}
			named := p.declared[words[i+2]]
			var asked []string
			if slices.Contains(lookups, word+"."+words[i+2]) && words[i+3] == "(" && strings.HasPrefix(words[i+4], `"`) && strings.Contains(",)", words[i+5]) {
				asked = m.lessonsOf(plain(words[i+4]))
			}
			if asked == nil {
				roots = append(roots, named...)
				continue
			}
			lookingUp = append(lookingUp, named...)
			for _, lesson := range asked {
				lessons[lesson] = true
			}
		}
	}
	return roots, lookingUp, lessons
}

// lessonsOf returns every lesson that mentions a problem's number or name, or nil if
// none is seen to state it.
func (m module) lessonsOf(problem string) (lessons []string) {
	isFound := false
	for _, p := range m {
		lesson := m.lessonOf(p)
		states := p.Name == "problems" && (p.names[problem] || slices.Contains(p.EmbedFiles, problem+".md"))
		if lesson != "" && (states || p.literals[problem]) {
			lessons, isFound = append(lessons, lesson), isFound || states
		}
	}
	if !isFound {
		return nil
	}
	return lessons
}

// lessonOf is empty for a package that is no part of one lesson.
func (m module) lessonOf(p *pkg) string {
	match := lessonPath.FindStringSubmatch(p.ImportPath)
	if match == nil {
		return ""
	}
	path := strings.Replace(strings.TrimSuffix(p.ImportPath, match[2]), "/internal/", "/", 1)
	if figures := m[path]; figures == nil || figures.declared["Figures"] == nil {
		return ""
	}
	return match[1]
}

// scan splits cells into Go's tokens. It passes over what only GoNB understands.
func scan(code string) (words []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	for {
		_, kind, text := s.Scan()
		if kind == token.EOF {
			return words
		}
		if !kind.IsLiteral() {
			text = kind.String()
		}
		words = append(words, text)
	}
}
