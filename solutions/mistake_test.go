package solutions

import (
	"strings"
	"testing"
)

func TestCommentsGoAndQuotedTextStays(t *testing.T) {
	for _, c := range []struct{ file, source, want string }{
		{"main.py", "# a\nx = '#' + \"\\\"#\"  # it's\n\n    # b\ny = x // 2\n", "x = '#' + \"\\\"#\"\n\ny = x // 2\n"},
		{"main.cpp", "#include <map>\nputs(\"//\"); // a\nc = '\"'; // b\n", "#include <map>\nputs(\"//\");\nc = '\"';\n"},
	} {
		if got := withoutComments(c.source, c.file); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAnEditReplacesOnePlace(t *testing.T) {
	const source = "a\n  b c\n  d\ne\n  d\n"
	for edits, want := range map[string]string{
		"- c\n+ x\n+ y":          "a\n  b x\ny\n  d\ne\n  d\n",
		"- b c":                  "a\n  d\ne\n  d\n",
		"-  c":                   "a\n  b\n  d\ne\n  d\n",
		"- b\n- ...\n- d\n+ new": "a\n  new\ne\n  d\n",
		"- d\n+ x":               "",
		"- e\n- ...\n- a":        "",
	} {
		var m Mistake
		if err := m.parse("in: main.py\n" + edits); err != nil {
			t.Fatal(err)
		}
		if got, err := m.edits[0].apply(source); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v", edits, got, err)
		}
	}
}

// A reader must be able to find the fault in what the lesson lists.
func TestEveryMistakeShowsItsChange(t *testing.T) {
	for _, key := range Mistakes() {
		m, err := FindMistake(key)
		if err != nil || strings.Trim(m.Name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
			t.Errorf("%s needs a name of a-z, 0-9 and -, and a file that reads: %v", key, err)
			continue
		}
		for _, language := range Languages {
			shown, err := Source(m.Folder(), language.File, m.Shown...)
			model, _ := Source(strings.TrimSuffix(m.Problem+"/"+m.way, "/"), language.File, m.Shown...)
			if err != nil {
				t.Error(err)
			} else if strings.TrimSpace(shown) == strings.TrimSpace(withoutComments(model, language.File)) {
				t.Errorf("%s: in %s the change is outside the functions that it shows", key, language.File)
			}
		}
	}
}
