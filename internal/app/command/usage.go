package command

import (
	"errors"
	"flag"
	"io"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

func usage() *message.Message {
	return message.New(`Usage:
  algonote list                                 list the problems
  algonote show PROBLEM                         print the statement, limits and samples
      --hints N                                 with the first N hints
      --function                                as a function, with a starter in each language
  algonote solve PROBLEM [FILE]                 answer FILE, or standard input
      --moves N                                 2048 only: moves allowed, 0 to 20
  algonote check PROBLEM [flags] SOURCE         grade a .py, .c, .cpp, .java, .go or .js file
  algonote check PROBLEM [flags] -- COMMAND...  grade any program, unconfined
      --function                                SOURCE has solution(...), which the judge calls
      --seed N                                  choose other random cases
      --time-limit SECONDS                      for each run, in place of the usual limit
      --save FILE                               write the counterexample to a new file
      --unconfined                              let SOURCE do whatever you may
      --json                                    write JSON (list and show too)
  algonote grade [PROBLEM...] [flags] FOLDER    grade a folder or zip of students' files into a CSV
      --roster FILE                             the class, as a spreadsheet saved it
      --unconfined                              go on where programs cannot be confined
      --csv FILE                                in place of FOLDER/algonote-grades.csv
      --seed N, --time-limit SECONDS            as for check

PROBLEM is a number or a name, such as 15990 or sums-no-repeat.`, `사용법:
  algonote list                        문제 목록을 보여 줍니다
  algonote show 문제                   문제와 제한, 예제를 보여 줍니다
      --hints N                        힌트를 N개까지 함께 보여 줍니다
      --function                       함수로 푸는 꼴과 언어별 시작 코드를 보여 줍니다
  algonote solve 문제 [파일]           파일이나 표준 입력의 답을 구합니다
      --moves N                        2048 전용: 이동 횟수(0 이상 20 이하)
  algonote check 문제 [옵션] 소스      .py, .c, .cpp, .java, .go, .js 파일을 채점합니다
  algonote check 문제 [옵션] -- 명령   명령을 격리하지 않고 채점합니다
      --function                       소스의 solution 함수를 호출해서 채점합니다
      --seed N                         무작위 테스트를 다르게 고릅니다
      --time-limit 초                  실행 한 번의 제한 시간을 바꿉니다
      --save 파일                      반례를 새 파일에 저장합니다
      --unconfined                     소스를 격리하지 않고 실행합니다
      --json                           JSON으로 출력합니다(list와 show에서도)
  algonote grade [문제...] [옵션] 폴더 폴더나 zip 안의 학생 파일을 채점해 표와 CSV로 냅니다
      --roster 파일                    스프레드시트로 저장한 학생 명단입니다
      --unconfined                     프로그램을 격리할 수 없는 시스템에서도 채점합니다
      --csv 파일                       폴더/algonote-grades.csv 대신 쓸 파일입니다
      --seed N, --time-limit 초        check에서와 같습니다

문제는 15990 같은 번호나 sums-no-repeat 같은 이름으로 적습니다.`)
}

func misuse(cause *message.Message) error {
	return message.New("%v\n\n%v", "%v\n\n%v", cause, usage())
}

func badValue(name, value string, expected *message.Message) error {
	return message.New("--%s takes %v, not %q", "--%s에 필요한 값은 %v입니다(받은 값: %q)", name, expected, value)
}

// parseFlags returns the operands, which flags may come before or after. With an
// error, it returns those before the faulty flag.
func parseFlags(flags *flag.FlagSet, args []string) (operands []string, err error) {
	flags.SetOutput(io.Discard)
	for len(args) > 0 {
		err := flags.Parse(args)
		if errors.Is(err, flag.ErrHelp) {
			return nil, err
		}
		if err != nil {
			culprit := args[max(len(args)-flags.NArg()-1, 0)]
			return operands, misuse(message.New("%s is an unknown flag, or its value is missing", "%s: 없는 옵션이거나 값이 빠졌습니다", culprit))
		}
		if args = flags.Args(); len(args) > 0 {
			operands, args = append(operands, args[0]), args[1:]
		}
	}
	return operands, nil
}

// optional defines a flag whose value is checked later, in the user's language.
// The value is nil until the flag is given.
func optional(flags *flag.FlagSet, name string, value **string) {
	flags.Func(name, "", func(text string) error {
		*value = &text
		return nil
	})
}

// findProblem looks up the first of at most limit operands.
func (c console) findProblem(operands []string, limit int) (*problem.Problem, error) {
	if len(operands) == 0 {
		return nil, misuse(message.New("the problem is missing", "문제가 빠졌습니다"))
	}
	if len(operands) > limit {
		return nil, extraOperand(operands[limit])
	}
	return grading.Find(c.problems, operands[0])
}

func extraOperand(operand string) error {
	return misuse(message.New("%q is one argument too many", "%q: 필요 없는 인자입니다", operand))
}
