package p12100

import (
	"math/rand/v2"

	"github.com/algonote/algonote/problems/internal/setter"
)

func fiveMoveCases(random *rand.Rand) []string {
	cases := append(setter.TinyBoards(), setter.Boards(fiveMoveBoards())...)
	for _, side := range []int{3, 3, 4, 4, 4, 5, 5, 6, 7, 10, 15, 19, 20} {
		cases = append(cases, setter.RandomBoard(random, side, setter.Between(random, 30, 100), setter.Between(random, 2, 5)))
	}
	return append(cases, setter.RandomBoard(random, 20, 100, 10), setter.FullBoard())
}

// Most random boards forgive a wrong slide or search, as there is usually
// another way to the best tile. These boards were searched for because they do
// not. They are listed small ones first, and TestFixedBoardsExposeEveryMistake
// holds the mistakes that they are for.
func fiveMoveBoards() [][][]int {
	return [][][]int{
		{{2, 0, 0}, {0, 4, 0}, {0, 2, 0}},
		{{0, 0, 4}, {4, 0, 0}, {0, 2, 0}},
		{{2, 0, 0}, {8, 4, 0}, {0, 0, 2}},
		{{4, 0, 0}, {0, 8, 0}, {0, 2, 4}},
		{{32, 0, 0}, {64, 0, 0}, {32, 0, 2}},
		{{0, 4, 0}, {2, 0, 4}, {2, 4, 0}},
		{{0, 0, 2}, {4, 2, 8}, {0, 0, 16}},
		{{4, 0, 0}, {0, 4, 0}, {2, 4, 2}},
		{{2, 0, 0}, {0, 0, 4}, {2, 8, 16}},
		{{0, 16, 2}, {0, 32, 8}, {8, 0, 0}},
		{{0, 0, 64}, {0, 256, 64}, {128, 2, 0}},
		{{16, 0, 4}, {8, 0, 4}, {0, 2, 4}},
		{{64, 0, 32}, {2, 32, 64}, {0, 64, 0}},
		{{0, 4, 32}, {2, 0, 8}, {4, 0, 16}},
		{{2, 0, 2}, {4, 16, 8}, {0, 0, 2}},
		{{256, 128, 0}, {32, 0, 32}, {64, 2, 0}},
		{{2, 0, 8}, {2, 2, 0}, {2, 16, 2}},
		{{4, 2, 0}, {2, 2, 0}, {16, 4, 4}},
		{{4, 32, 8}, {4, 0, 0}, {2, 4, 16}},
		{{2, 2, 2}, {2, 0, 2}, {2, 4, 2}},
		{{2, 2, 2}, {8, 0, 8}, {8, 2, 2}},
		{{4, 2, 2}, {2, 2, 16}, {2, 2, 4}},
		{{8, 2, 8}, {2, 2, 2}, {8, 2, 8}},
		{{0, 0, 0, 0}, {8, 0, 2, 0}, {0, 0, 4, 0}, {0, 8, 8, 2}},
		{{0, 4, 0, 2}, {16, 0, 0, 0}, {32, 0, 0, 2}, {0, 0, 0, 8}},
		{{0, 0, 2, 0}, {2, 2, 0, 2}, {0, 0, 2, 2}, {2, 0, 2, 0}},
		{{0, 0, 16, 4}, {0, 0, 0, 0}, {4, 0, 2, 0}, {2, 2, 2, 2}},
		{{0, 0, 0, 2}, {0, 0, 2, 2}, {8, 16, 0, 2}, {2, 0, 0, 2}},
	}
}
