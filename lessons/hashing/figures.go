package hashing

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

func readWords(f *kit.Frame, label, example string, most, longest int) []string {
	words := strings.FieldsFunc(f.Text(label, example), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(words) == 0 || len(words) > most || slices.ContainsFunc(words, func(word string) bool { return len([]rune(word)) > longest }) {
		f.Refuse("%s: %d글자 이하의 단어를 1개부터 %d개까지 적으세요.", label, longest, most)
	}
	return words
}

// readNames drops a repeat, as a set does.
func readNames(f *kit.Frame) (names []string) {
	for _, name := range readWords(f, "이름", "lemon melon mango maple peach cheap plum lime", 12, 8) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// show draws a bucket as a row. An empty one has a cell too, so that it can be seen.
func (t table) show(f *kit.Frame) *kit.Grid {
	rows := slices.Clone(t.buckets)
	for i := range rows {
		if len(rows[i]) == 0 {
			rows[i] = []string{""}
		}
	}
	view := f.Grid(fmt.Sprintf("버킷 %d개", len(rows)), rows)
	view.Rows(kit.Span(0, len(rows)-1))
	return view
}

// Buckets lets the reader choose the names and the hash.
var Buckets = lesson.Figure{Name: "hashing-buckets", Title: "이름을 서랍에 나누어 넣기", Draw: func(f *kit.Frame) {
	h := []hash{firstLetter, letterSum, polynomial}[f.Choice("번호를 정하는 법", "첫 글자", "글자의 합", "31을 곱하며 더하기")]
	size, names := f.Int("버킷 수", 7, 1, 13), readNames(f)
	t := newTable(h, size, names)
	view := t.show(f)
	for r, bucket := range t.buckets {
		for c := range bucket {
			view.Paint(r, c, []kit.Colour{kit.Green, kit.Orange}[min(c, 1)])
		}
	}
	f.Caption("이름 %d개를 한 번씩 찾으려면 비교를 %d번 합니다. 나누지 않고 한 줄에 두면 %d번입니다.",
		len(names), t.comparisons(names), newTable(h, 1, names).comparisons(names))
}}

// FindPlayer works out a hash letter by letter, and then looks through one bucket.
var FindPlayer = lesson.Figure{Name: "hashing-find-player", Title: "계산해서 찾아가고, 비교해서 확인하기", Draw: func(f *kit.Frame) {
	wanted := readWords(f, "찾을 이름", "cheap", 1, 8)[0]
	f.More()
	size, names := f.Int("버킷 수", 7, 1, 13), readNames(f)
	t, letters := newTable(polynomial, size, names), []rune(wanted)
	worked := [][]string{strings.Split(wanted, ""), nil, make([]string, len(letters))}
	for _, letter := range letters {
		worked[1] = append(worked[1], fmt.Sprint(int(letter)))
	}
	sums := f.Grid("해시 계산", worked)
	sums.Rows([]string{"글자", "코드", "h"})
	view := t.show(f)
	lesson.Code(f, "1620/chained", "bucket_of", "find")

	h := 0
	for i, letter := range letters {
		next := polynomial(string(letters[:i+1]), size)
		if sums.Write(2, i, next); i == 1 {
			kit.Step("(%d × 31 + %d) %% %d의 값은 얼마일까요?", h, letter, size).At("해시").Ask(next)
		} else {
			kit.Step("h = (%d × 31 + %d) %% %d = %d입니다.", h, letter, size, next).At("해시")
		}
		h = next
	}
	for c, key := range t.buckets[h] {
		view.Mark(h, c)
		if kit.Step("%d번 버킷의 키와 비교합니다: %s", h, key).At("키 비교"); key == wanted {
			view.Paint(h, c, kit.Green)
			kit.Step("비교 %d번 만에 찾았습니다. 번호는 %d입니다.", c+1, slices.Index(names, key)+1).At("찾음")
			return
		}
		view.Paint(h, c, kit.Gray)
	}
	view.Mark(h, 0)
	kit.Step("%d번 버킷에 없으므로 어디에도 없습니다. 비교는 %d번 했습니다.", h, len(t.buckets[h])).At("없음")
}}

// someNames returns count different names of five letters, the same each time.
func someNames(count int) (names []string) {
	random, seen := rand.New(rand.NewPCG(20, 0)), map[string]bool{}
	for len(names) < count {
		letters := make([]byte, 5)
		for i := range letters {
			letters[i] = byte('a' + random.IntN(26))
		}
		if name := string(letters); !seen[name] {
			names, seen[name] = append(names, name), true
		}
	}
	return names
}

// Work counts the comparisons of a list, and of tables with one fault or none.
var Work = lesson.Figure{Name: "hashing-work", Title: "N개를 한 번씩 찾을 때의 비교 횟수", Draw: func(f *kit.Frame) {
	names := someNames(f.Stops("이름 수", 1000, 10, 2000, 10, 100, 500, 1000, 2000))
	sizes := kit.Span(1, 10)
	for i := range sizes {
		sizes[i] = sizes[i] * len(names) / 10
	}
	count := func(h hash, size, n int) { kit.Count(newTable(h, size, names[:n]).comparisons(names[:n])) }
	f.Growth("무작위로 만든 다섯 글자 이름", "N", sizes).Log(f.Switch("로그 눈금", true)).
		Add("배열", func(n int) { count(polynomial, 1, n) }).
		Add("버킷 7개", func(n int) { count(polynomial, 7, n) }).
		Add("버킷 N개(글자의 합)", func(n int) { count(letterSum, n, n) }).
		Add("버킷 N개", func(n int) { count(polynomial, n, n) })
}}

// Resizing charts what each insertion costs a table that grows when it is full.
var Resizing = lesson.Figure{Name: "hashing-resizing", Title: "가득 차면 새로 나누어 넣기", Draw: func(f *kit.Frame) {
	const firstSize = 4
	doubles := f.Choice("늘리는 법", "두 배로", "4개씩") == 0
	names := someNames(f.Int("이름 수", 40, 5, 200))
	t, placed, total := newTable(polynomial, firstSize, nil), make([]int, len(names)), 0
	for i, name := range names {
		if size := len(t.buckets); i == size {
			old := slices.Concat(t.buckets...)
			if size += firstSize; doubles {
				size = 2 * i
			}
			t, placed[i] = newTable(polynomial, size, old), len(old)
		}
		t.insert(name)
		placed[i]++
		total += placed[i]
	}
	f.Bars("이름 하나를 추가할 때 버킷에 넣은 횟수", "몇 번째 이름", kit.Span(1, len(names))).Add("넣은 횟수", placed)
	f.Caption("이름 %d개를 추가하면서 모두 %s번 넣었습니다. 하나에 평균 %.1f번입니다.", len(names), kit.Commas(total), float64(total)/float64(len(names)))
}}

// CountPlayer counts files by their extensions.
var CountPlayer = lesson.Figure{Name: "hashing-count-player", Title: "한 번 훑으며 세기", Draw: func(f *kit.Frame) {
	files := readWords(f, "파일", "a.py b.txt c.py d.c e.txt f.py", 12, 12)
	counts, lines := map[string]int{}, []string{}
	list, tally := f.Array("files", files), f.Map("counts", counts)
	lesson.Code(f, "20291", "report")
	f.List("출력", &lines)
	hasAsked := false
	for i, name := range files {
		stem, key, _ := strings.Cut(name, ".")
		if stem == "" || key == "" || strings.Contains(key, ".") {
			f.Refuse("파일 이름은 main.py처럼 가운데에 점이 하나 있어야 합니다. 받은 것: %s", name)
		}
		list.Point("name", i)
		kit.Step("이름에서 확장자만 남깁니다. 키는 %s입니다.", key).At("키 만들기")
		counts[key]++
		switch tally.Mark(key); {
		case counts[key] == 1:
			kit.Step("처음 보는 키이므로 0에서 시작해 1이 됩니다.").At("세기")
		case !hasAsked:
			tally.Hide(key)
			kit.Step("이미 있는 키입니다. 값은 얼마가 될까요?").At("세기").Ask(counts[key])
			hasAsked = true
		default:
			kit.Step("이미 있는 키이므로 값만 1 늘립니다.").At("세기")
		}
		list.Paint(i, kit.Gray)
	}
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		lines = append(lines, fmt.Sprint(key, " ", counts[key]))
	}
	kit.Step("파일 %d개에서 나온 키 %d개를 정렬해서 출력합니다.", len(files), len(counts)).At("정렬")
}}
