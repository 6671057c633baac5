package kit

import (
	"strings"
	"testing"
)

func TestControlsReturnWhatTheReaderGave(t *testing.T) {
	r := open(t, func(f *Frame) {
		n := f.Int("step", 5, -3, 9) // a label may be any word, also the player's own
		f.Caption("%d %d %d %v %v %q", n, f.Int("k", 4, -3, n), f.Choice("방법", "가", "나"), f.Switch("켜기", true), f.Ints("목록", 1, 2), f.Text("낱말", "abc"))
	}).Says(`5 4 0 true [1 2] "abc"`)
	r.Do("_step", "−2").Do("_방법", 1).Do("_켜기", 0).Do("_낱말", " 한 글 ").Says(`-2 -2 1 false [1 2] "한 글"`)
	for _, typed := range []string{"3 -1 20", "3,-1,20", "[3, -1, 20]", "{3,\t-1, +20,}", " 3  −1 20 "} {
		r.Do("_목록", typed).Says("[3 -1 20]")
	}
	r.Refuses("_k", 0, "-3부터 -2까지")
	r.Refuses("_목록", "1,000 2", "수 하나인지 여럿인지")
	r.Refuses("_목록", "1 2.5", "2번째 값")
	r.Refuses("_목록", "", "1개부터")
	r.Refuses("_목록", strings.Repeat("1 ", 201), "200개까지")
	r.Refuses("_낱말", strings.Repeat("가", 201), "200글자")
}

func TestCanvasKeepsWhatWasPainted(t *testing.T) {
	r := open(t, func(f *Frame) {
		start := make([][]int, f.Int("n", 3, 1, 4))
		for i := range start {
			start[i] = make([]int, len(start))
		}
		cells, _ := f.Canvas("미로", start, Look{Name: "길"}, Look{Name: "벽", Colour: Dark})
		Step("%v", cells)
	})
	paint := r.Panels[0].Scene.Touch.Event
	r.Do(paint, "0 0").Do(paint, "2 2 0 0").Says("시작하기 전").Do("step", 1).Says("[[1 0 0] [0 1 0] [0 0 1]]")
	r.Do("_n", 1).Do(paint, "0 0").Do("_n", 3).Do("step", 1).Says("[[0 0 0] [0 1 0] [0 0 1]]")
	expect(t, "the table", r.Rows(0)[1:3], "0 길 길 길", "1 길 벽 길")
	r.Do("_미로 지우기", "").Do("step", 1).Says("[[0 0 0] [0 0 0] [0 0 0]]")
	r.Refuses(paint, "3 0", "그림 밖")
}
