// Solve times `algonote solve` beside the model C++ programs at -O2, from a file to
// a file and with the start of the process. Run it from the project's root:
//
//	go run ./bench/solve [-rounds N] [PROBLEM...]
//
// A problem is timed on the judge's largest case. A large case can be an easy one,
// so it is also timed on the case that takes C++ longest, if that takes twice as long.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/judge"
)

const secondPart = "1074 2447 15649 9663 1182 14888 1260 2178 7576 1697 1463 2579 1932 12865 2293 11053 9251 1920 2805 1654"

var rounds = flag.Int("rounds", 21, "runs of each program; at most 3 if a round takes over a second")

func main() {
	log.SetFlags(0)
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = strings.Fields(secondPart)
	}
	if err := run(names); err != nil {
		log.Fatal(err)
	}
}

func run(names []string) error {
	folder, err := os.MkdirTemp("", "algonote-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	b := bench{folder, tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	defer b.table.Flush()
	if err := build("go", "build", "-o", b.path("algonote"), "./cmd/algonote"); err != nil {
		return err
	}
	fmt.Fprintln(b.table, "problem\tcase\tC++, ms\tours, ms\ttimes faster\trange of the rounds\ttarget\tprocessor ms, C++ and ours")
	for _, name := range names {
		p, err := judge.Find(name)
		if err == nil {
			err = b.measure(p)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

type bench struct {
	folder string
	table  *tabwriter.Writer
}

func (b bench) path(name string) string { return filepath.Join(b.folder, name) }

func build(command ...string) error {
	if output, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command[0], err, output)
	}
	return nil
}

func (b bench) compile(source string) error {
	return build("g++", "-O2", "-std=gnu++17", "-o", b.path("cpp"), source)
}

type sizedCase struct {
	input string
	size  format.Size
	took  time.Duration // processor time in C++
}

func (b bench) measure(p *grading.Problem) error {
	if err := b.compile(filepath.Join("solutions", p.Key(), "main.cpp")); err != nil {
		return err
	}
	cases, err := b.tryCases(p)
	if err != nil {
		return err
	}
	largest := slices.MaxFunc(cases, func(x, y sizedCase) int {
		return cmp.Or(slices.Compare(x.size.Values, y.size.Values), len(x.input)-len(y.input))
	})
	if err := b.race(p, "largest", largest, 1); err != nil {
		return err
	}
	if hardest := slices.MaxFunc(cases, func(x, y sizedCase) int { return cmp.Compare(x.took, y.took) }); hardest.took > 2*largest.took {
		if err := b.race(p, "hardest", hardest, 1); err != nil {
			return err
		}
	}
	if p.Number != 9663 {
		return nil
	}
	if err := b.compile("bench/queens.cpp"); err != nil {
		return err
	}
	return b.race(p, "beside the usual arrays", largest, 5)
}

// tryCases gives each of the judge's cases to the C++ program.
func (b bench) tryCases(p *grading.Problem) (cases []sizedCase, err error) {
	inputs, _, err := p.Cases(0)
	if err != nil {
		return nil, err
	}
	for _, input := range inputs {
		q, err := p.Read(strings.NewReader(input))
		if err != nil {
			return nil, err
		}
		if err := os.WriteFile(b.path("input"), []byte(input), 0o600); err != nil {
			return nil, err
		}
		// A short run is repeated, so that one hiccup does not make it the hardest.
		var times []time.Duration
		for len(times) == 0 || len(times) < 3 && times[0] < time.Second {
			took, _, err := b.time(b.path("cpp"))
			if err != nil {
				return nil, err
			}
			times = append(times, took.processor)
		}
		cases = append(cases, sizedCase{input, p.Task().Layout.Size(q), slices.Min(times)})
	}
	return cases, nil
}

// race runs the two programs in turn, and adds a row of medians to the table.
func (b bench) race(p *grading.Problem, what string, c sizedCase, target float64) error {
	if err := os.WriteFile(b.path("input"), []byte(c.input), 0o600); err != nil {
		return err
	}
	var cpp, ours []timing
	var ratios []float64
	for round := range max(1, *rounds) {
		cppTook, want, err := b.time(b.path("cpp"))
		if err != nil {
			return err
		}
		oursTook, got, err := b.time(b.path("algonote"), "solve", p.Key())
		if err != nil {
			return err
		}
		if round == 0 && !slices.Equal(strings.Fields(got), strings.Fields(want)) {
			return fmt.Errorf("the answers differ on %s", c.size.Text)
		}
		cpp, ours = append(cpp, cppTook), append(ours, oursTook)
		ratios = append(ratios, cppTook.clock.Seconds()/oursTook.clock.Seconds())
		if round >= 2 && cppTook.clock+oursTook.clock > time.Second {
			break
		}
	}
	result := "met"
	if median(ratios) < target {
		result = "MISSED"
	}
	cppClock, cppProcessor := medianMilliseconds(cpp)
	oursClock, oursProcessor := medianMilliseconds(ours)
	fmt.Fprintf(b.table, "%s\t%s: %s\t%.1f\t%.1f\t%.2f\t%.2f to %.2f\t%g, %s\t%.1f, %.1f\n", p.Key(), what, c.size.Text,
		cppClock, oursClock, median(ratios), slices.Min(ratios), slices.Max(ratios), target, result, cppProcessor, oursProcessor)
	return nil
}

// A timing is of one run. Processor time means something on a busy machine too.
type timing struct{ clock, processor time.Duration }

// time runs a command from the input file to the output file.
func (b bench) time(command ...string) (took timing, output string, err error) {
	in, err := os.Open(b.path("input"))
	if err != nil {
		return took, "", err
	}
	defer in.Close()
	out, err := os.Create(b.path("output"))
	if err != nil {
		return took, "", err
	}
	defer out.Close()
	process := exec.Command(command[0], command[1:]...)
	process.Stdin, process.Stdout, process.Stderr = in, out, os.Stderr
	started := time.Now()
	if err := process.Run(); err != nil {
		return took, "", err
	}
	took = timing{time.Since(started), process.ProcessState.UserTime() + process.ProcessState.SystemTime()}
	written, err := os.ReadFile(out.Name())
	return took, string(written), err
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func medianMilliseconds(timings []timing) (clock, processor float64) {
	var clocks, processors []float64
	for _, t := range timings {
		clocks, processors = append(clocks, t.clock.Seconds()*1000), append(processors, t.processor.Seconds()*1000)
	}
	return median(clocks), median(processors)
}
