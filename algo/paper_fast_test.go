package algo

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

// cutByScanning follows the statement: it writes a plain square as its value
// and a semicolon, and any other as its parts in parentheses.
func cutByScanning(sheet [][]int, top, left, side, parts int) string {
	plain := true
	for i := range side * side {
		plain = plain && sheet[top+i/side][left+i%side] == sheet[top][left]
	}
	if plain {
		return strconv.Itoa(sheet[top][left]) + ";"
	}
	text, part := "(", side/parts
	for i := range parts * parts {
		text += cutByScanning(sheet, top+i/parts*part, left+i%parts*part, part, parts)
	}
	return text + ")"
}

// blottedSheet paints random squares, which leaves pieces of every size.
func blottedSheet(random *rand.Rand, side, lowest int) [][]int {
	sheet := newGrid(side, side)
	for range random.IntN(12) {
		size := 1 + random.IntN(side)
		top, left, colour := random.IntN(side-size+1), random.IntN(side-size+1), lowest+random.IntN(2-lowest)
		for i := range size * size {
			sheet[top+i/size][left+i%size] = colour
		}
	}
	return sheet
}

func verifyCutInFour(t *testing.T, sheet [][]int) {
	t.Helper()
	want, _ := PaperBrute(sheet)
	if got, err := Paper(sheet); got != want || err != nil {
		t.Fatalf("Paper(%v) = %v, %v, want %v", sheet, got, err, want)
	}
	tree := strings.ReplaceAll(cutByScanning(sheet, 0, 0, len(sheet), 2), ";", "")
	if got, err := Quadtree(sheet); got != tree || err != nil {
		t.Fatalf("Quadtree(%v) = %s, %v, want %s", sheet, got, err, tree)
	}
}

func verifyCutInNine(t *testing.T, sheet [][]int) {
	t.Helper()
	tree := cutByScanning(sheet, 0, 0, len(sheet), 3)
	minus := strings.Count(tree, "-1;")
	want := [3]int{minus, strings.Count(tree, "0;"), strings.Count(tree, "1;") - minus}
	if got, err := PaperNine(sheet); got != want || err != nil {
		t.Fatalf("PaperNine(%v) = %v, %v, want %v", sheet, got, err, want)
	}
}

func TestCuttingEverySmallSheet(t *testing.T) {
	// each counts through all sheets, reading the cells as digits.
	each := func(side, lowest int, verify func(*testing.T, [][]int)) {
		for code, base := 0, 2-lowest; ; code++ {
			sheet, rest := newGrid(side, side), code
			for i := range side * side {
				sheet[i/side][i%side], rest = lowest+rest%base, rest/base
			}
			if rest > 0 {
				return
			}
			verify(t, sheet)
		}
	}
	each(1, 0, verifyCutInFour)
	each(2, 0, verifyCutInFour)
	each(4, 0, verifyCutInFour)
	each(1, -1, verifyCutInNine)
	each(3, -1, verifyCutInNine)
}

func TestCuttingBlottedSheets(t *testing.T) {
	random := seededRandom(2)
	for i := range 200 {
		verifyCutInFour(t, blottedSheet(random, 8<<(i%4), 0))
		verifyCutInNine(t, blottedSheet(random, []int{9, 27, 81}[i%3], -1))
	}
}
