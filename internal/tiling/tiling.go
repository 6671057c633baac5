// Package tiling checks a floor of L-shaped tiles, for algo and for the judge.
package tiling

import "github.com/algonote/algonote/internal/message"

// Fault returns the first thing that keeps floor from being a tiling of side
// 2^k around the hole (x, y), with tile numbers up to maxTile; or nil.
func Fault(floor [][]int, k, x, y, maxTile int) *message.Message {
	side := 1 << k
	if len(floor) != side {
		return message.New("the tiling must have %d rows, not %d", "출력이 %d줄이어야 하는데 %d줄입니다", side, len(floor))
	}
	for r, row := range floor {
		if len(row) != side {
			return message.New("row %d must have %d cells, not %d", "%d번째 행이 %d칸이어야 하는데 %d칸입니다", r+1, side, len(row))
		}
	}
	holeRow, holeColumn := side-y, x-1
	if tile := floor[holeRow][holeColumn]; tile != -1 {
		return message.New("the hole (%d, %d) is row %d from the top, column %d, and must be -1, not %d",
			"구멍 (%d, %d)의 자리인 위에서 %d번째 행의 %d번째 칸은 -1이어야 하는데 %d입니다", x, y, holeRow+1, holeColumn+1, tile)
	}

	type extent struct{ cells, top, bottom, left, right int }
	extents := map[int]extent{}
	var tiles []int // in reading order
	for r, row := range floor {
		for c, tile := range row {
			if r == holeRow && c == holeColumn {
				continue
			}
			if tile < 1 || tile > maxTile {
				return message.New("row %d, column %d must hold a tile number from 1 to %d, not %d",
					"위에서 %d번째 행의 %d번째 칸에는 1 이상 %d 이하의 타일 번호가 있어야 하는데 %d입니다", r+1, c+1, maxTile, tile)
			}
			e, found := extents[tile]
			if !found {
				e, tiles = extent{top: r, left: c}, append(tiles, tile)
			}
			extents[tile] = extent{e.cells + 1, e.top, r, min(e.left, c), max(e.right, c)}
		}
	}
	for _, tile := range tiles {
		switch e := extents[tile]; {
		case e.cells != 3:
			return message.New("tile %d must cover 3 cells, not %d", "%d번 타일이 3칸이 아니라 %d칸을 덮습니다", tile, e.cells)
		case e.bottom-e.top != 1 || e.right-e.left != 1:
			return message.New("the cells of tile %d do not form an L", "%d번 타일의 세 칸이 ㄱ자 모양이 아닙니다", tile)
		}
	}
	return nil
}
