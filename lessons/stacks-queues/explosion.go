package stacksqueues

import (
	"bytes"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Explosion looks only at the top of the stack, as the model solutions do.
var Explosion = lesson.Figure{Name: "stack-explosion", Title: "맨 위에서만 터뜨리기", Draw: func(f *kit.Frame) {
	text, bomb := askLetters(f, "문자열", "xaabcbcacby", 24), askLetters(f, "폭발 문자열", "abc", 6)
	if _, err := algo.AfterExplosions(text, bomb); err != nil {
		f.Refuse("폭발 문자열: 같은 글자를 두 번 쓸 수 없습니다.")
	}
	var stack []byte
	input, view := f.Array("문자열", text), f.Array("스택 (오른쪽이 맨 위)", &stack)
	lesson.Code(f, "9935", "explode")
	for i, letter := range []byte(text) {
		stack = append(stack, letter)
		input.Paint(i, kit.Gray)
		input.Mark(i)
		from := len(stack) - len(bomb)
		if !bytes.HasSuffix(stack, []byte(bomb)) {
			view.Mark(len(stack) - 1)
			kit.Step("글자 %c: 스택에 넣습니다. 맨 위는 폭발 문자열이 아닙니다.", letter).At("넣기")
			continue
		}
		for at := from; at < len(stack); at++ {
			view.Paint(at, kit.Red)
		}
		kit.Step("글자 %c: 스택에 넣으면 맨 위 %d글자가 폭발 문자열과 같습니다.", letter, len(bomb)).At("넣기")
		for at := from; at < len(stack); at++ {
			view.Paint(at, "")
		}
		stack = stack[:from]
		kit.Step("%d글자를 꺼냅니다. 그 아래의 글자들은 다음 글자를 기다립니다.", len(bomb)).At("폭발")
	}
	if len(stack) == 0 {
		kit.Step("아무것도 남지 않았으므로 답은 FRULA입니다.").At("답")
	} else {
		kit.Step("스택을 아래부터 읽으면 답입니다: %s", stack).At("답")
	}
}}

func askLetters(f *kit.Frame, label, text string, longest int) string {
	text = f.Text(label, text)
	if text == "" || len(text) > longest || strings.Trim(text, problem.Lowercase+problem.Uppercase+problem.Numerals) != "" {
		f.Refuse("%s: 알파벳과 숫자만 1글자부터 %d글자까지 적으세요.", label, longest)
	}
	return text
}
