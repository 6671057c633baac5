package p1992

import (
	"strconv"
	"strings"

	"github.com/algonote/algonote/problems/internal/setter"
)

func quadtree(sheet [][]int, top, left, size int, columnsFirst bool) string {
	if setter.IsPlain(sheet, top, left, size) {
		return strconv.Itoa(sheet[top][left])
	}
	size /= 2
	parts := make([]string, 4)
	for i := range parts {
		parts[i] = quadtree(sheet, top+i/2*size, left+i%2*size, size, columnsFirst)
	}
	if columnsFirst {
		parts[1], parts[2] = parts[2], parts[1]
	}
	return "(" + strings.Join(parts, "") + ")"
}
