package algo

import "embed"

// Source holds the files of the taught forms, so that an [Observer] can show
// the line that a step comes from. Which files it holds, and their text, may
// change in any release.
//
//go:embed hanoi.go paper.go tromino.go sums.go game2048.go
var Source embed.FS
