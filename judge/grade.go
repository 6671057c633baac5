package judge

// Grade grades a Go function on the problem with the given number or name. The
// same function always gets the same report. It has the problem's own type:
//
//	11729                            func(n int) [][2]int, the moves
//	1914                             func(n int) string, the count in decimal
//	23250                            func(n, k int) (from, to int)
//	2630                             func(sheet [][]int) (white, gray int)
//	1992                             func(sheet [][]int) string
//	1780                             func(sheet [][]int) (minus, zero, plus int)
//	14601, 14600                     func(k, x, y int) [][]int
//	15990, 15989, 9095, 15988, 15991 func(n int) int
//	15993                            func(n int) (odd, even int)
//	12101                            func(n, k int) string, "-1" if there is none
//	15992, 16195                     func(n, m int) int
//	12100, 12094                     func(board [][]int) int
//
// or, for any problem, it is a func(io.Reader, io.Writer) that reads the input
// and writes the output. A call may use 2 s of processor time (more for 15988,
// 12094 and 9663). The method Grade of a [Problem] says how the function is run.
//
// A rejected function is no error. An unknown problem is.
func Grade(problem string, solution any) (Report, error) {
	p, err := Find(problem)
	if err != nil {
		return Report{}, err
	}
	return p.Grade(solution)
}
