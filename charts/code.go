package charts

import (
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Code shows a problem's model solutions in Python, C++, Java and Go: the whole
// programs, or only the named functions. folder is one of solutions/, such as "11729".
func Code(folder string, functions ...string) {
	title := "제출할 수 있는 프로그램"
	if len(functions) > 0 {
		title = "풀이의 핵심"
	}
	lesson.Figure{Title: title, Draw: func(f *kit.Frame) { lesson.Code(f, folder, functions...) }}.Show()
}
