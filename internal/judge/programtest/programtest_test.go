package programtest

import (
	"testing"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/judge/language"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/judge/problem"
)

// Each program doubles a number by way of a global variable, but is wrong at 5 and crashes at 3.
var doublers = map[string]string{
	"main.py": "total = globals().get('total', 0)\nn = int(input())\ntotal += 2 * n + (n == 5)\nprint(total)\nassert n != 3\n",
	"Main.java": `public class Main { static int total; public static void main(String[] a) {
		int n = new java.util.Scanner(System.in).nextInt(); total += 2 * n + (n == 5 ? 1 : 0);
		System.out.println(total); if (n == 3) throw new Error(); } }`,
}

func TestOnlyPassesComeFromASharedProcess(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs other languages")
	}
	p := grading.New(problem.Spec{Name: "double", Input: []problem.Shape{problem.Int("n", 0, 9)}, Solution: func(n int) int { return 2 * n }})
	cases := []Case{{"0\n", "0\n"}, {"1\n", "2\n"}, {"2\n", "4\n"}, {"3\n", "6\n"}, {"4\n", "8\n"}, {"5\n", "10\n"}}
	for name, text := range doublers {
		source := language.Source{Name: name, Content: []byte(text)}
		program := Build(t, p, source, Limits(p, source))
		runner := program.Together(cases)
		for n, c := range cases {
			o, err := runner(c.Input, c.OutputLimit())
			ranAlone := o.Memory > 0
			if err != nil || ranAlone != (n == 0 || n == 3 || n == 5) || (o.Ending == run.Crashed) != (n == 3) || (program.Fault(c, o.Output) != nil) != (n == 5) {
				t.Errorf("%s on %d: %+v, %v", name, n, o, err)
			}
		}
	}
}
