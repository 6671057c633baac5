package lesson

import "strings"

// A link names a control or a state by its label. Those of part 1 were released
// under other names, which stored links and notebooks still hold. The first row
// whose prefix fits a figure's name counts. New figures need no row.
var releasedNames = []struct {
	prefix string
	names  [][2]string // label, name
}{
	{"hanoi-", [][2]string{
		{"원판 수 n", "n"}, {"재귀", "form"}, {"한 단계", "unit"}, {"몇 번째 k", "k"}, {"로그 눈금", "log"}, {PasteLabel, "paste"},
		{"이동 기록", "moves"}, {"집은 기둥", "held"}, {"기둥", "peg"}, {"되돌리기", "undo"}, {"처음부터", "restart"},
	}},
	{"paper-", [][2]string{
		{PasteLabel, "input"}, {"한 변 N", "side"}, {"예시", "preset"}, {"시드", "seed"}, {"무작위", "shuffle"}, {"원래 크기", "edited"},
		{"방법", "method"}, {"로그 눈금", "log"}, {"칠하기", "paint"},
	}},
	{"tromino-", [][2]string{
		{"크기 k", "k"}, {"구멍 x", "x"}, {"y", "y"}, {"예시", "preset"}, {"시드", "seed"}, {"무작위", "shuffle"}, {PasteLabel, "paste"},
		{"구멍", "hole"}, {"나눈 횟수", "level"}, {"로그 눈금", "log"},
	}},
	{"sums-ordered-", nil},
	{"sums-", [][2]string{
		{"규칙", "rule"}, {"n", "n"}, {"나누는 수 M", "modulus"}, {"메모이제이션", "memo"}, {"로그 눈금", "log"}, {PasteLabel, "paste"},
	}},
	{"2048-", [][2]string{
		{PasteLabel, "input"}, {"한 변 N", "side"}, {"예시", "preset"}, {"시드", "seed"}, {"무작위", "shuffle"}, {"원래 크기", "edited"},
		{"이동 횟수", "moves"}, {"칸을 누르면", "brush"}, {"칸", "tile"}, {"방향", "direction"}, {"로그 눈금", "log"},
		{"수순", "path"}, {"밀기", "swipe"}, {"노드", "node"}, {"다음 수 힌트", "hint"}, {"되돌리기", "undo"}, {"처음부터", "restart"},
		{"← 왼쪽", "left"}, {"↓ 아래", "down"}, {"→ 오른쪽", "right"}, {"↑ 위", "up"}, {"펼친 노드", "opened"}, {"모두 펼치기", "unfolded"},
		{"그대로인 이동 생략", "unchanged"}, {"본 판 생략", "seen"}, {"두 배 상한", "doubling"}, {"타일 개수 상한", "tiles"},
	}},
}

func releasedName(figure, label string) string {
	for _, row := range releasedNames {
		if !strings.HasPrefix(figure, row.prefix) {
			continue
		}
		for _, pair := range row.names {
			if pair[0] == label {
				return pair[1]
			}
		}
		break
	}
	return ""
}
