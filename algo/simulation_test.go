package algo

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// These checks follow each statement word by word, with none of the solvers' helpers.

func boardOfValues(random *rand.Rand, rows, columns int, values ...int) [][]int {
	cells := newGrid(rows, columns)
	for r, c := range everyCellOf(cells) {
		cells[r][c] = values[random.IntN(len(values))]
	}
	return cells
}

func everyCellOf(cells [][]int) func(func(int, int) bool) {
	return func(yield func(int, int) bool) {
		for i := 0; i < len(cells)*len(cells[0]) && yield(i/len(cells[0]), i%len(cells[0])); i++ {
		}
	}
}

func cellsBesideOf(cells [][]int, r, c int) [][2]int {
	return slices.DeleteFunc([][2]int{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}, func(at [2]int) bool {
		return min(at[0], at[1]) < 0 || at[0] >= len(cells) || at[1] >= len(cells[0])
	})
}

func TestSnakeGameOverAgreesWithAListOfTheBody(t *testing.T) {
	random, bites := rand.New(rand.NewPCG(1, 0)), 0
	for range 5000 {
		side := 2 + random.IntN(4)
		var apples [][2]int
		for _, cell := range random.Perm(side*side - 1)[:random.IntN(side*side)] {
			apples = append(apples, [2]int{1 + (cell+1)/side, 1 + (cell+1)%side})
		}
		var turns []SnakeTurn
		for second := 1; second < 20; second++ {
			if random.IntN(4) > 0 {
				turns = append(turns, SnakeTurn{second, []string{"L", "D", "D", "D"}[random.IntN(4)]})
			}
		}
		body, way, uneaten, want := [][2]int{{1, 1}}, [2]int{0, 1}, slices.Clone(apples), 1
		for ; ; want++ {
			head := [2]int{body[0][0] + way[0], body[0][1] + way[1]}
			if slices.Contains(body, head) {
				bites++
				break
			}
			if slices.Min(head[:]) < 1 || slices.Max(head[:]) > side {
				break
			}
			body = slices.Insert(body, 0, head)
			if at := slices.Index(uneaten, head); at >= 0 {
				uneaten = slices.Delete(uneaten, at, at+1)
			} else {
				body = body[:len(body)-1]
			}
			if slices.Contains(turns, SnakeTurn{want, "D"}) {
				way = [2]int{way[1], -way[0]}
			} else if slices.Contains(turns, SnakeTurn{want, "L"}) {
				way = [2]int{-way[1], way[0]}
			}
		}
		if got, err := SnakeGameOver(side, apples, turns); got != want || err != nil {
			t.Fatalf("%d %v %v: %d, %v; want %d", side, apples, turns, got, err, want)
		}
	}
	if bites < 50 {
		t.Errorf("only %d snakes bit themselves", bites)
	}
}

func TestGearScoreAgreesWithPassingEachTurnOn(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 500 {
		start := boardOfValues(random, 4, 8, 0, 1)
		gears := cloneGrid(start)
		var turn func(gear, way, from int)
		turn = func(gear, way, from int) {
			if gear < 3 && from != gear+1 && gears[gear][2] != gears[gear+1][6] {
				turn(gear+1, -way, gear)
			}
			if gear > 0 && from != gear-1 && gears[gear][6] != gears[gear-1][2] {
				turn(gear-1, -way, gear)
			}
			cut := map[int]int{1: 7, -1: 1}[way]
			gears[gear] = slices.Concat(gears[gear][cut:], gears[gear][:cut])
		}
		turns := make([][2]int, random.IntN(12))
		for i := range turns {
			turns[i] = [2]int{1 + random.IntN(4), 1 - 2*random.IntN(2)}
			turn(turns[i][0]-1, turns[i][1], -2)
		}
		if got, err := GearScore(start, turns); got != gears[0][0]+2*gears[1][0]+4*gears[2][0]+8*gears[3][0] || err != nil {
			t.Fatalf("%v %v: %d, %v; want that of %v", start, turns, got, err, gears)
		}
	}
}

func TestDustAfterAgreesWithMovingEachCell(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for range 100 {
		rows, columns := 6+random.IntN(3), 6+random.IntN(3)
		start, upper, seconds := boardOfValues(random, rows, columns, 0, 0, 4, 5, 37, 1000), 2+random.IntN(rows-5), random.IntN(30)
		start[upper][0], start[upper+1][0] = -1, -1
		room := start
		for range seconds {
			spread := cloneGrid(room)
			for r, c := range everyCellOf(room) {
				for _, to := range cellsBesideOf(room, r, c) {
					if room[r][c] > 0 && room[to[0]][to[1]] != -1 {
						spread[to[0]][to[1]] += room[r][c] / 5
						spread[r][c] -= room[r][c] / 5
					}
				}
			}
			room = newGrid(rows, columns)
			for r, c := range everyCellOf(room) {
				toRow, toColumn, outwards := r, c, map[bool]int{true: -1, false: 1}[r <= upper]
				switch isRim := r == 0 || r == rows-1; {
				case (r == upper || r == upper+1) && c < columns-1:
					toColumn++
				case c == columns-1 && !isRim:
					toRow += outwards
				case isRim && c > 0:
					toColumn--
				case c == 0:
					toRow -= outwards
				}
				room[toRow][toColumn] += max(spread[r][c], 0)
			}
			room[upper][0], room[upper+1][0] = -1, -1
		}
		want := 2
		for r, c := range everyCellOf(room) {
			want += room[r][c]
		}
		got, err := DustAfter(seconds, start)
		if total, _ := DustLeft(seconds, start); !reflect.DeepEqual(got, room) || total != want || err != nil {
			t.Fatalf("%v after %d s: %v, %d, %v; want %v", start, seconds, got, total, err, room)
		}
	}
}

func TestSeatingScoreAgreesWithSortingTheSeats(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for range 100 {
		side := 3 + random.IntN(3)
		seats, likes := newGrid(side, side), map[int][]int{}
		count := func(r, c int, values ...int) int {
			return len(slices.DeleteFunc(cellsBesideOf(seats, r, c), func(at [2]int) bool { return !slices.Contains(values, seats[at[0]][at[1]]) }))
		}
		var pupils [][5]int
		for _, id := range random.Perm(side * side) {
			for _, offset := range random.Perm(side*side - 1)[:4] {
				likes[id+1] = append(likes[id+1], (id+1+offset)%(side*side)+1)
			}
			pupils = append(pupils, [5]int(append([]int{id + 1}, likes[id+1]...)))
			var keys [][]int
			for r, c := range everyCellOf(seats) {
				keys = append(keys, []int{seats[r][c], -count(r, c, likes[id+1]...), -count(r, c, 0), r, c})
			}
			best := slices.MinFunc(keys, slices.Compare)
			seats[best[3]][best[4]] = id + 1
		}
		want := 0
		for r, c := range everyCellOf(seats) {
			want += map[int]int{1: 1, 2: 10, 3: 100, 4: 1000}[count(r, c, likes[seats[r][c]]...)]
		}
		if got, err := SeatingScore(side, pupils); got != want || err != nil {
			t.Fatalf("%v: %d, %v; want %d", pupils, got, err, want)
		}
	}
}

func TestSimulationsRefuseBadArguments(t *testing.T) {
	last := func(results ...any) any { return results[len(results)-1] }
	ragged, square := [][]int{{0, 0}, {0}}, newGrid(4, 4)
	for i, err := range []any{
		last(SnakeGameOver(0, nil, nil)),
		last(SnakeGameOver(2, [][2]int{{3, 1}}, nil)),
		last(SnakeGameOver(2, nil, []SnakeTurn{{1, "R"}})),
		last(SnakeGameOver(2, nil, []SnakeTurn{{2, "L"}, {2, "L"}})),
		last(GearScore(square, nil)),
		last(GearScore(newGrid(4, 8), [][2]int{{5, 1}})),
		last(GearScore(newGrid(4, 8), [][2]int{{1, 0}})),
		last(DustLeft(1, square)),
		last(DustLeft(1, [][]int{{-1, 0}, {-1, 0}, {0, 0}})),
		last(SeatingScore(3, nil)),
		last(SeatingScore(1, [][5]int{{2, 1, 1, 1, 1}})),
		last(LargestSafeArea(ragged)),
		last(LargestSafeArea([][]int{{0, 0, 2}})),
		last(LeastShopDistance(2, [][]int{{1, 2}})),
		last(MigrationDays(0, 1, square)),
		last(MigrationDays(1, 1, nil)),
		last(SharkSeconds(square)),
		last(IceLeft(1, square, nil)),
		last(IceLeft(2, square, []int{3})),
	} {
		if err == nil {
			t.Errorf("call %d gave no error", i)
		}
	}
}
