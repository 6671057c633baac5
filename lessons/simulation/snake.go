package simulation

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const empty, apple, body = 0, 1, 2

var snakeLooks = []kit.Look{{Name: "빈칸"}, {Name: "사과", Text: "●", Colour: kit.Red}}

// A snake plays on a view of its board. Its cells are those of the board, tail first.
type snake struct {
	board [][]int
	view  *kit.Grid
	head  pose
	cells [][2]int
	queue []string // the cells as the reader counts them
}

func newSnake(board [][]int, view *kit.Grid) *snake {
	s := &snake{board: board, view: view, head: pose{d: 1}}
	view.Rows(kit.Span(1, len(board)))
	view.Columns(kit.Span(1, len(board)))
	view.Piece("뱀", &s.head.r, &s.head.c).Facing(&s.head.d)
	s.grow(s.head)
	return s
}

func (s *snake) grow(to pose) {
	if len(s.cells) > 0 {
		s.view.Label(s.head.r, s.head.c, "몸")
	}
	s.head, s.board[to.r][to.c] = to, body
	s.cells, s.queue = append(s.cells, [2]int{to.r, to.c}), append(s.queue, fmt.Sprintf("%d,%d", to.r+1, to.c+1))
	s.view.Paint(to.r, to.c, kit.Green)
	s.view.Label(to.r, to.c, "")
}

func (s *snake) dropTail() {
	r, c := s.cells[0][0], s.cells[0][1]
	s.board[r][c], s.cells, s.queue = empty, s.cells[1:], s.queue[1:]
	s.view.Paint(r, c, "")
	s.view.Label(r, c, "")
}

// play follows the model solutions. turns has the quarter turns to the right after
// each second. step gets the place in the listings, and what happened there.
func (s *snake) play(turns map[int]int, step func(place, sentence string)) (second int) {
	for {
		second++
		to := s.head.moved(1)
		say := func(place, sentence string) { step(place, fmt.Sprintf("%d초: %s", second, sentence)) }
		if min(to.r, to.c) < 0 || max(to.r, to.c) >= len(s.board) {
			say("벽에 충돌", "머리가 판 밖으로 나가므로 게임이 끝납니다.")
			return second
		}
		switch s.board[to.r][to.c] {
		case body:
			s.view.Paint(to.r, to.c, kit.Red)
			if s.cells[0] == [2]int{to.r, to.c} {
				s.view.Label(to.r, to.c, "꼬리")
				say("몸에 충돌", "앞 칸에 아직 꼬리가 있으므로 게임이 끝납니다.")
			} else {
				say("몸에 충돌", "앞 칸이 몸이므로 게임이 끝납니다.")
			}
			return second
		case apple:
			s.grow(to)
			say("머리 놓기", fmt.Sprintf("사과가 있으므로 꼬리는 두고 머리만 넣습니다. 길이는 %d입니다.", len(s.cells)))
		default:
			s.dropTail()
			say("꼬리 치우기", "앞 칸이 비어 있습니다. 큐의 맨 앞에서 꼬리를 꺼냅니다.")
			s.grow(to)
			say("머리 놓기", "큐의 맨 뒤에 새 머리를 넣습니다.")
		}
		if quarters := turns[second]; quarters != 0 {
			s.head.d = (s.head.d + quarters) % 4
			say("회전", fmt.Sprintf("이동을 마친 뒤에 %s으로 돕니다.", directions[quarters]))
		}
	}
}

// quarterTurns counts clockwise.
func quarterTurns(side string) int {
	if side == "L" {
		return 3
	}
	return 1
}

// readTurns takes turns such as "3D 5L", with any spaces and commas.
func readTurns(f *kit.Frame, text string) map[int]int {
	const latest = 60
	turns := map[int]int{}
	rest := strings.Join(strings.FieldsFunc(strings.ToUpper(text), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }), "")
	for rest != "" {
		side := strings.IndexAny(rest, "LD")
		second, err := strconv.Atoi(rest[:max(side, 0)])
		if err != nil || second < 1 || second > latest || turns[second] != 0 {
			f.Refuse("회전은 3D 5L처럼 초와 방향(L 또는 D)으로 적으세요. 초는 1부터 %d까지이고 서로 달라야 합니다.", latest)
		}
		turns[second], rest = quarterTurns(rest[side:side+1]), rest[side+1:]
	}
	return turns
}

// SnakePlayer shows the board and the queue that hold one body.
var SnakePlayer = lesson.Figure{Name: "simulation-snake-player", Title: "1초 안의 순서", Draw: func(f *kit.Frame) {
	turns := readTurns(f, f.Text("회전", "3D 5D 6D 7D"))
	board, view := f.Canvas("판", [][]int{{0, 1, 0, 1, 0}, {0, 0, 0, 0, 0}, {0, 0, 0, 1, 0}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}}, snakeLooks...)
	s := newSnake(board, view)
	f.Queue("큐 body: 꼬리부터 머리까지의 행,열", &s.queue)
	lesson.Code(f, "3190", "play")
	kit.Step("길이가 1인 뱀이 1행 1열에서 오른쪽을 보고 있습니다.")
	s.play(turns, func(place, sentence string) { kit.Step("%s", sentence).At(place) })
}}

// SnakeWork counts the cells that two ways of keeping the body touch.
var SnakeWork = lesson.Figure{Name: "simulation-snake-work", Title: "몸을 모두 옮길까, 양 끝만 바꿀까", Draw: func(f *kit.Frame) {
	seconds := f.Stops("초", 10_000, 1, 10_000, 10, 100, 1000, 10_000)
	f.Growth("판의 가장자리를 도는 뱀이 읽고 쓴 칸", "몸의 길이", []int{1, 11, 21, 31, 41, 51, 61, 71, 81, 91, 101}).Log(f.Switch("로그 눈금", false)).
		Add("모두 옮기기", func(length int) { kit.Count(shiftAll(length, seconds)) }).
		Add("큐와 판", func(length int) { kit.Count(moveEnds(length, seconds)) })
}}

// rim is the number of cells on the edge of the largest board. The two snakes go round them.
const rim = 4 * 99

func shiftAll(length, seconds int) (touched int) {
	cells := kit.Span(0, length-1)
	for range seconds {
		head := (cells[length-1] + 1) % rim
		for _, cell := range cells {
			if touched++; cell == head {
				return touched
			}
		}
		touched += copy(cells, cells[1:]) + 1
		cells[length-1] = head
	}
	return touched
}

func moveEnds(length, seconds int) (touched int) {
	queue := kit.Span(0, length-1)
	var isBody [rim]bool
	for _, cell := range queue {
		isBody[cell] = true
	}
	for range seconds {
		head := (queue[length-1] + 1) % rim
		if touched++; isBody[head] {
			return touched
		}
		isBody[queue[0]], queue, touched = false, queue[1:], touched+1
		isBody[head], queue, touched = true, append(queue, head), touched+1
	}
	return touched
}
