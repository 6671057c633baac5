package practice

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/trace"
)

const (
	mostCallsDrawn   = 3000
	mostCallsCounted = 1_000_000
	deepestDrawn     = 40
)

// recursion draws the reader's calls on input, and their number on each rung of ladder.
func recursion(p *grading.Problem, ladder *Ladder, request Request, reader Reader) (reply Reply, err error) {
	if ladder == nil {
		if ladder, err = ladderOfCases(p); err != nil {
			return Reply{}, errFaulty
		}
	}
	input := cmp.Or(request.Input, ladder.Input(ladder.Drawn))
	drawn := reader.Trace(input, mostCallsDrawn, true)
	why, line := drawn.stop(request.Language)
	if drawn.Status != "finished" && len(drawn.Events) == 0 {
		return Reply{Error: why, Line: line}, nil
	}
	counted, stopped := climb(ladder, request.Language, reader)
	names, isRecursive := functionsToShow(append(slices.Clip(counted), drawn))

	reply.Line = line
	reply.Figure, err = markup(trace.Figure("", "내 재귀", func(h *trace.Handle) {
		r := h.Run()
		r.Add(figure.Panel{Title: "입력", Span: figure.Full, Listing: inputLines(input)})
		var sentences []string
		switch {
		case len(names) == 0:
			r.Summary = "직접 정의한 함수를 부르지 않는 프로그램이라 그릴 호출이 없습니다."
			return
		case !isRecursive:
			sentences = append(sentences, "자기 자신을 부르는 함수가 없어서 모든 함수의 호출을 셌습니다.")
		}
		sentences = append(sentences, addTree(r, drawn, names))
		if drawn.Status != "finished" {
			sentences = append(sentences, "프로그램은 도중에 멈췄습니다: "+why)
		}
		if request.Language == grading.Python && regexp.MustCompile(`\b(lru_)?cache\b`).MatchString(request.Source) && strings.Contains(request.Source, "functools") {
			sentences = append(sentences, "functools의 캐시가 대신 답한 호출은 함수를 실행하지 않으므로 세지 않았습니다.")
		}
		sentences = append(sentences, addGrowth(r, ladder, counted, names), stopped)
		r.Summary = strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
	}))
	return reply, err
}

// stop says why a run did not finish, and at which of the reader's lines.
func (t Trace) stop(language grading.Language) (sentence string, line int) {
	reason, line := t.why(language)
	switch {
	case t.Capped:
		return "호출이 너무 많아 도중에 멈췄습니다.", 0
	case t.Status == "flooded":
		return "출력이 너무 많아 멈췄습니다.", 0
	case reason == nil:
		return "호출을 따라가는 데 너무 오래 걸려 멈췄습니다.", 0
	}
	return strings.TrimSuffix(reason.Korean(), ".") + ".", line
}

// climb counts the calls at each size, up to the first that does not finish.
func climb(ladder *Ladder, language grading.Language, reader Reader) (counted []Trace, stopped string) {
	for i, size := range ladder.Sizes {
		reader.Progress(grading.Progress{Passed: i, Total: len(ladder.Sizes)})
		t := reader.Trace(ladder.Input(size), mostCallsCounted, false)
		if t.Capped || t.Status != "finished" {
			why, _ := t.stop(language)
			return counted, fmt.Sprintf("%s = %d부터는 세지 못했습니다. %s", ladder.Axis, size, why)
		}
		counted = append(counted, t)
	}
	return counted, ""
}

// functionsToShow leaves out the helpers, if some function called itself in any run.
func functionsToShow(traces []Trace) (names []string, isRecursive bool) {
	depths := map[string]int{}
	for _, t := range traces {
		for _, f := range t.Functions {
			depths[f.Name] = max(depths[f.Name], f.Depth)
			isRecursive = isRecursive || f.Depth > 1
		}
	}
	maps.DeleteFunc(depths, func(_ string, depth int) bool { return isRecursive && depth < 2 })
	return slices.Sorted(maps.Keys(depths)), isRecursive
}

func inputLines(input string) (lines []figure.Line) {
	const mostLines, widest = 10, 120
	for line := range strings.Lines(input) {
		if len(lines) == mostLines {
			return append(lines, figure.Line{Text: "…", Mark: figure.Faint})
		}
		lines = append(lines, figure.Line{Text: message.Clip(strings.TrimSpace(line), widest)})
	}
	return lines
}

// replay records the calls of the named functions. It reports whether it left
// out any for their depth, and whether all their arguments could be read.
func replay(calls *trace.Calls, events []Event, names []string) (isCut, isExact bool) {
	var recorded []bool // for each open call
	depth := 0
	isExact = true
	for i, event := range events {
		if event.Kind == "leave" {
			if len(recorded) == 0 { // its start was lost when the program failed
				continue
			}
			if recorded[len(recorded)-1] {
				if event.Value != "" {
					calls.Open.Result = calls.Now(trace.Short(event.Value))
				}
				calls.Leave()
				depth--
			}
			recorded = recorded[:len(recorded)-1]
			continue
		}
		isShown := slices.Contains(names, event.Name)
		isCut = isCut || isShown && depth == deepestDrawn
		if recorded = append(recorded, isShown && depth < deepestDrawn); !recorded[len(recorded)-1] {
			continue
		}
		depth++
		call := calls.Enter()
		call.Name, call.Identity = event.Name, strings.Join(event.Args, "\x00")
		call.Text = trace.Short(strings.Join(event.Args, ", "))
		if !event.Exact { // so that it repeats no other call
			call.Identity, isExact = strconv.Itoa(i), false
		}
	}
	return isCut, isExact
}

// dependsOnArgumentsAlone reports whether calls with equal arguments are seen to give
// equal results. One that gives none, as in backtracking, works on something else.
func dependsOnArgumentsAlone(events []Event, names []string) bool {
	var open []Event
	results := map[string]string{}
	for _, event := range events {
		if event.Kind != "leave" {
			open = append(open, event)
		} else if len(open) > 0 {
			call := open[len(open)-1]
			open = open[:len(open)-1]
			if event.Value == "" || !slices.Contains(names, call.Name) {
				continue
			}
			key := fmt.Sprintf("%s%q", call.Name, call.Args)
			if earlier, found := results[key]; found && earlier != event.Value || event.Value == "…" {
				return false
			}
			results[key] = event.Value
		}
	}
	return len(results) > 0
}

func addTree(r *trace.Run, t Trace, names []string) (says string) {
	isCut, isExact := replay(r.Calls, t.Events, names)
	if r.Made == 0 {
		return "이 입력에서는 호출이 없습니다."
	}
	isPure := dependsOnArgumentsAlone(t.Events, names)
	tree := trace.Tree{MarksRepeats: isExact && isPure, Describe: func(call *trace.Call) (label, note string) { return call.String(), "" }}
	panel := tree.Whole("호출 트리", r.Root())
	panel.Span = figure.Full
	r.Add(panel)

	says = fmt.Sprintf("이 입력에서 %s 호출은 %s번입니다.", strings.Join(names, ", "), figure.Commas(r.Made))
	switch {
	case isCut:
		says = fmt.Sprintf("재귀가 %d단계보다 깊어져서 그 위의 호출 %s번만 그렸습니다.", deepestDrawn, figure.Commas(r.Made))
	case t.Capped:
		says = fmt.Sprintf("호출이 너무 많아 처음 %s번만 그렸습니다.", figure.Commas(r.Made))
	}
	switch repeats := r.Made - len(trace.Distinct(r.Top)); {
	case !isExact:
		says += " 인자를 다 읽을 수 없어서 같은 호출인지는 표시하지 않았습니다."
	case isPure && repeats > 0:
		says += fmt.Sprintf(" 그중 %s번은 앞선 호출과 인자가 같습니다.", figure.Commas(repeats))
	}
	return says
}

func addGrowth(r *trace.Run, ladder *Ladder, counted []Trace, names []string) (says string) {
	if len(counted) < 2 {
		return ""
	}
	sizes, mine := ladder.Sizes[:len(counted)], make([]int, len(counted))
	xy := plot.XY{X: ladder.Axis, Y: "호출 수"}
	for i, t := range counted {
		xy.Labels = append(xy.Labels, strconv.Itoa(sizes[i]))
		for _, f := range t.Functions {
			if slices.Contains(names, f.Name) {
				mine[i] += f.Calls
			}
		}
	}
	var facts []string
	var all []int
	add := func(name string, counts []int) {
		xy.Series, all = append(xy.Series, plot.Ints(name, counts...)), append(all, counts...)
		facts = append(facts, fmt.Sprintf("%s %s번", name, figure.Commas(counts[len(counts)-1])))
	}
	add("내 프로그램", mine)
	for _, way := range ladder.Taught {
		counts, _, _ := r.MeasureEach(ladder.Axis, sizes, way.Run)
		add(way.Name, counts)
	}
	title := "입력이 커질 때의 호출 수"
	// On an even scale, a line that grows slowly would lie flat on the axis.
	if xy.Log = slices.Min(all) > 0 && slices.Max(all) > 500*slices.Min(all); xy.Log {
		title = trace.Noted(title, "로그 눈금")
	}
	r.Add(figure.Panel{Title: title, Span: figure.Full, Chart: xy.Lines(), Table: xy.Table()})
	return fmt.Sprintf("%s = %d일 때는 %s입니다.", ladder.Axis, sizes[len(sizes)-1], strings.Join(facts, ", "))
}
