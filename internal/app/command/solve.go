package command

import (
	"flag"
	"os"
	"runtime/debug"
	"strconv"

	"github.com/algonote/algonote/internal/message"
)

func (c console) solve(args []string) error {
	var flags flag.FlagSet
	var moves *string
	optional(&flags, "moves", &moves)
	operands, err := parseFlags(&flags, args)
	if err != nil {
		return err
	}
	problem, err := c.findProblem(operands, 2)
	if err != nil {
		return err
	}
	if moves != nil {
		count, err := strconv.Atoi(*moves)
		if err != nil {
			return badValue("moves", *moves, message.New("a whole number from 0 to 20", "0 이상 20 이하의 정수"))
		}
		if problem, err = problem.WithMoves(count); err != nil {
			return err
		}
	}

	// A short run would spend a tenth of its time collecting the input that it still needs.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(384 << 20)
	if len(operands) == 1 || operands[1] == "-" {
		if isTerminal(c.stdin) {
			c.note(c.text(message.New(
				"Type the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).\n",
				"입력을 마치면 Ctrl-D를 누르세요(Windows에서는 Ctrl-Z와 Enter).\n")))
		}
		return problem.Solve(c.stdout, c.stdin)
	}
	file, err := os.Open(operands[1])
	if err != nil {
		return message.New("cannot read the input: %v", "입력 파일을 읽을 수 없습니다: %v", err)
	}
	defer func() { _ = file.Close() }() // it was only read
	return problem.Solve(c.stdout, file)
}
