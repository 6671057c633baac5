package practice

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/trace"
)

// growth draws the number of the reader's calls on each rung of ladder.
func growth(ladder *Ladder, request Request, reader Reader) (reply Reply, err error) {
	counted, stopped := climb(ladder, request.Language, reader)
	if len(counted) < 2 {
		return Reply{Error: "입력을 키우며 세지 못했습니다. " + stopped}, nil
	}
	reply.Figure, err = markup(trace.Figure("", "내 호출 수", func(h *trace.Handle) {
		h.Run().Summary = strings.TrimSpace(addGrowth(h.Run(), ladder, counted, functionsToShow(counted)) + " " + stopped)
	}))
	return reply, err
}

// stop says why a run did not finish.
func (c Count) stop(language grading.Language) string {
	reason, _ := c.why(language)
	switch {
	case c.Stopped == "depth":
		return "호출이 너무 깊이 겹쳐서 멈췄습니다."
	case c.Status == "flooded":
		return "출력이 너무 많아 멈췄습니다."
	case c.Stopped != "" || reason == nil:
		return "실행하는 줄이 너무 많아 도중에 멈췄습니다."
	}
	return strings.TrimSuffix(reason.Korean(), ".") + "."
}

// climb counts the calls at each size, up to the first that does not finish.
func climb(ladder *Ladder, language grading.Language, reader Reader) (counted []Count, stopped string) {
	for _, size := range ladder.Sizes {
		c := reader.Count(ladder.Input(size))
		if c.Stopped != "" || c.Status != "finished" {
			return counted, fmt.Sprintf("%s = %d부터는 세지 못했습니다. %s", ladder.Axis, size, c.stop(language))
		}
		counted = append(counted, c)
	}
	return counted, ""
}

// functionsToShow leaves out main, and the helpers if some function called itself in any run.
func functionsToShow(counted []Count) []string {
	depths, isRecursive := map[string]int{}, false
	for _, c := range counted {
		for _, f := range c.Functions {
			depths[f.Name] = max(depths[f.Name], f.Depth)
			isRecursive = isRecursive || f.Depth > 1
		}
	}
	maps.DeleteFunc(depths, func(name string, depth int) bool { return name == "main" || isRecursive && depth < 2 })
	return slices.Sorted(maps.Keys(depths))
}

func addGrowth(r *trace.Run, ladder *Ladder, counted []Count, names []string) (says string) {
	sizes, mine := ladder.Sizes[:len(counted)], make([]int, len(counted))
	xy := plot.XY{X: ladder.Axis, Y: "호출 수"}
	for i, c := range counted {
		xy.Labels = append(xy.Labels, strconv.Itoa(sizes[i]))
		for _, f := range c.Functions {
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
