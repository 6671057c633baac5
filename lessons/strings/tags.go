package parsing

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// readText returns a text with tags, and the same with its words reversed.
func readText(f *kit.Frame, example string) (text, answer string) {
	const longest = 40
	text = f.Text("문자열", example)
	answer, err := algo.ReverseWords(text)
	if err != nil || text == "" || len([]rune(text)) > longest {
		f.Refuse("1글자부터 %d글자까지 적고, <로 연 태그는 >로 닫으세요.", longest)
	}
	return text, answer
}

// visible shows the spaces of a text.
func visible(text string) string { return strings.ReplaceAll(text, " ", "␣") }

func reversed(word string) string {
	letters := []rune(word)
	slices.Reverse(letters)
	return string(letters)
}

// A piece is a word, or else something that stays as it is.
type piece struct {
	text   string
	isWord bool
}

func cutAtSpaces(text string) (pieces []piece) {
	for i, word := range strings.Split(text, " ") {
		if i > 0 {
			pieces = append(pieces, piece{text: " "})
		}
		if word != "" {
			pieces = append(pieces, piece{word, word[0] != '<'})
		}
	}
	return pieces
}

// cutAtTags gives what lies between the tags to cutOutside.
func cutAtTags(text string, cutOutside func(string) []piece) (pieces []piece) {
	for text != "" {
		outside, rest, hasTag := strings.Cut(text, "<")
		if outside != "" {
			pieces = append(pieces, cutOutside(outside)...)
		}
		tag, rest, _ := strings.Cut(rest, ">")
		if text = rest; hasTag {
			pieces = append(pieces, piece{text: "<" + tag + ">"})
		}
	}
	return pieces
}

// showPieces draws the pieces in lines, and returns the text with their words reversed.
func showPieces(f *kit.Frame, title string, pieces []piece) (result string) {
	const width, lineHeight, gap = 340, 44, 6
	scene, x, y := &kit.Scene{Label: title, Width: width, Pixels: 480, PerRow: 1}, 2, 2
	f.Tabulate("조각", "처리")
	for _, p := range pieces {
		box, fate := kit.Shape{H: 36, Round: 5, Text: visible(p.text), Size: 16, Fill: kit.Gray, Stroke: kit.Hairline}, "그대로"
		if p.isWord {
			box.Fill, box.Stroke, box.Line, fate, p.text = kit.Paper, kit.Orange, 2.5, "뒤집기", reversed(p.text)
		}
		if box.W = kit.TextWidth(box.Text, box.Size) + 20; x > 2 && x+box.W > width-2 {
			x, y = 2, y+lineHeight
		}
		box.X, box.Y, x, result = x, y, x+box.W+gap, result+p.text
		scene.Width = max(scene.Width, x)
		scene.Add(box)
		f.Tabulate(box.Text, fate)
	}
	scene.Height = y + lineHeight
	f.Scene(title, scene)
	return result
}

// Cutter tries three ways to find the words by delimiters alone.
var Cutter = lesson.Figure{Name: "strings-cutter", Title: "어디서 자를까", Draw: func(f *kit.Frame) {
	way := f.Choice("자르는 곳", "공백", "태그의 양 끝", "태그의 양 끝, 그다음 공백")
	text, answer := readText(f, "stop 12<a big tag>live")
	pieces := [...][]piece{
		cutAtSpaces(text),
		cutAtTags(text, func(outside string) []piece { return []piece{{outside, true}} }),
		cutAtTags(text, cutAtSpaces),
	}[way]
	result := showPieces(f, "주황 테두리의 조각을 뒤집습니다", pieces)
	f.List("이 방법의 결과", []string{visible(result)})
	f.List("정답", []string{visible(answer)})
	if result == answer {
		f.Caption("%d조각으로 잘랐고, 결과가 정답과 같습니다.", len(pieces))
	} else {
		f.Caption("%d조각으로 잘랐고, 결과가 정답과 다릅니다.", len(pieces))
	}
}}

// Machine reads a text letter by letter, in one of two states.
var Machine = lesson.Figure{Name: "strings-machine", Title: "상태 두 개로 한 글자씩 읽기", Draw: func(f *kit.Frame) {
	const outside, inside = "밖", "안"
	text, _ := readText(f, "on 12<a b>top")
	letters := f.Array("입력", strings.Split(visible(text), ""))
	graph := f.Graph("태그의 밖과 안", []string{outside, inside},
		[][3]string{{outside, inside, "<"}, {inside, outside, ">"}, {outside, outside, "나머지"}, {inside, inside, "나머지"}})
	graph.Directed()
	graph.Place(outside, 0, 0)
	graph.Place(inside, 1, 0)
	memory := make([]string, 2)
	f.List("기억하는 것", memory)
	lesson.Code(f, "17413", "flip_words")

	state, word, out, hasAsked := outside, "", "", false
	step := func(sentence string) kit.Moment {
		memory[0], memory[1] = "word: "+visible(word), "out:  "+visible(out)
		graph.Paint(outside, "")
		graph.Paint(inside, "")
		graph.Paint(state, kit.Green)
		return kit.Step("%s", sentence)
	}
	step("태그 밖에서 시작합니다. 초록 노드가 지금의 상태입니다.")
	for i, letter := range []rune(text) {
		letters.Point("ch", i)
		from, place, sentence := state, "", ""
		switch {
		case state == inside:
			out, place, sentence = out+string(letter), "태그 안", "태그 안에서는 공백이든 글자든 그대로 내보냅니다."
			if letter == '>' {
				state, sentence = outside, ">를 내보내고 태그 밖으로 나옵니다."
			}
		case letter == '<' || letter == ' ':
			if word != "" && !hasAsked {
				step("단어가 끝났습니다. word를 어떤 글자들로 내보낼까요?").At("단어의 끝").Ask(reversed(word))
				hasAsked = true
			}
			out, word = out+reversed(word)+string(letter), ""
			place, sentence = "단어의 끝", "태그 밖의 공백은 단어의 끝입니다. 모은 글자를 거꾸로 내보냅니다."
			if letter == '<' {
				state, sentence = inside, "모은 글자를 거꾸로 내보내고 태그 안으로 들어갑니다."
			}
		default:
			word, place, sentence = word+string(letter), "단어의 글자", "단어가 어디서 끝날지 모르므로 word에 모아 둡니다."
		}
		graph.Edge(from, state).Mark()
		step(sentence).At(place)
		letters.Paint(i, kit.Gray)
	}
	out, word = out+reversed(word), ""
	step("입력이 끝났으므로 word에 남은 것도 내보냅니다. 답: " + out).At("입력의 끝")
}}
