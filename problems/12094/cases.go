package p12094

import (
	"math/rand/v2"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func tenMoveCases(random *rand.Rand) []string {
	cases := append(setter.TinyBoards(), setter.Boards(tenMoveBoards())...)
	for _, side := range []int{3, 4, 4, 5, 6} {
		cases = append(cases, setter.RandomBoard(random, side, setter.Between(random, 50, 100), setter.Between(random, 2, 5)))
	}
	return append(cases, setter.RandomBoard(random, 12, 70, 8), setter.RandomBoard(random, 20, 2, 4), crowdedBoard(random), setter.FullBoard())
}

// crowdedBoard is the slowest kind without pruning. The large tiles in its corner
// make the answer, so a search that counts what can still matter ends at once.
func crowdedBoard(random *rand.Rand) string {
	return setter.Counted(grid.Of(20, 20, func(r, c int) int {
		if r < 8 && c < 8 {
			return 1024
		}
		return 2 << random.IntN(9)
	}))
}

// Most random boards forgive a wrong slide or search, as there is usually
// another way to the best tile. These boards were searched for because they do
// not. They are listed small ones first, and TestFixedBoardsExposeEveryMistake
// holds the mistakes that they are for.
func tenMoveBoards() [][][]int {
	return [][][]int{
		{{0, 0, 2}, {0, 4, 0}, {0, 2, 0}},
		{{4, 0, 0}, {0, 8, 0}, {0, 2, 4}},
		{{256, 2, 128}, {0, 128, 0}, {0, 0, 0}},
		{{0, 4, 0}, {8, 0, 0}, {2, 0, 2}},
		{{128, 0, 256}, {0, 0, 2}, {128, 0, 512}},
		{{0, 0, 0}, {16, 8, 2}, {0, 2, 4}},
		{{2, 0, 64}, {8, 4, 16}, {32, 0, 8}},
		{{8, 32, 0}, {2, 0, 8}, {8, 16, 64}},
		{{2, 8, 2}, {4, 8, 0}, {4, 0, 4}},
		{{0, 0, 4}, {4, 4, 2}, {2, 16, 4}},
		{{2, 4, 0}, {8, 8, 32}, {2, 8, 0}},
		{{4, 0, 2}, {8, 2, 4}, {2, 2, 8}},
		{{8, 16, 2}, {16, 2, 2}, {4, 8, 8}},
		{{0, 0, 2, 0}, {0, 128, 0, 0}, {0, 128, 0, 128}, {0, 0, 0, 128}},
		{{0, 0, 0, 0}, {0, 128, 128, 0}, {2, 0, 0, 0}, {0, 0, 128, 128}},
		{{2, 0, 0, 4}, {32, 8, 0, 0}, {0, 0, 0, 16}, {0, 0, 0, 2}},
		{{2, 0, 8, 4}, {0, 32, 2, 0}, {2, 0, 64, 0}, {0, 0, 16, 0}},
		{{2, 0, 0, 2}, {0, 2, 0, 2}, {0, 0, 0, 0}, {2, 2, 2, 4}},
		{{2, 0, 0, 2}, {0, 2, 0, 2}, {0, 0, 0, 2}, {2, 2, 0, 4}},
		{{8, 2, 2, 4}, {0, 0, 4, 0}, {16, 0, 0, 16}, {2, 0, 8, 2}},
		{{0, 0, 0, 16}, {16, 2, 8, 0}, {2, 64, 4, 4}, {0, 8, 0, 4}},
		{{2, 128, 64, 8}, {32, 64, 16, 0}, {0, 2, 0, 64}, {4, 128, 0, 16}},
		{{2, 0, 0, 128}, {4, 16, 32, 16}, {2, 2, 2, 32}, {16, 4, 2, 4}},
		{{0, 4, 0, 64}, {8, 16, 0, 2}, {2, 0, 0, 8}, {8, 0, 8, 8}},
		{{2, 16, 8, 4}, {0, 0, 8, 0}, {8, 8, 8, 0}, {0, 0, 2, 0}},
		{{0, 0, 0, 0, 16}, {2, 4, 0, 16, 32}, {2, 0, 0, 2, 8}, {0, 32, 4, 2, 4}, {4, 0, 0, 0, 0}},
		{{0, 8, 2, 8, 2}, {4, 0, 2, 32, 2}, {8, 16, 2, 2, 8}, {0, 0, 16, 0, 4}, {4, 4, 0, 4, 0}},
		{{2, 4, 0, 8, 16}, {0, 16, 16, 2, 2}, {32, 2, 2, 32, 0}, {16, 0, 16, 0, 32}, {2, 4, 8, 32, 16}},
		{{4, 8, 4, 8, 0, 0}, {0, 4, 0, 4, 4, 4}, {2, 0, 4, 0, 4, 4}, {4, 8, 8, 2, 0, 8}, {2, 4, 4, 4, 8, 2}, {8, 2, 4, 2, 4, 0}},
	}
}
