package algo

// A Move takes one disc from the top of a peg to another. Pegs are numbered
// 1 to 3, and discs from 1, the smallest.
type Move struct{ Disc, From, To int }
