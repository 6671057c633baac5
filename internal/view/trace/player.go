package trace

import (
	"fmt"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

type player struct {
	wanted int
	shown  *keptStep       // at the wanted step
	places map[string]bool // every place that some step names
	kinds  map[any]*Call   // the first call of each kind that may be skipped
}

const undecided = -1

// Wanted returns the reader's step; 0 is before the first. Call it after the
// controls: changing one rewinds, while touching a picture keeps the step.
func (r *Run) Wanted() int {
	if r.wanted == undecided {
		if r.UsedControl() {
			r.Rewind()
		}
		r.wanted = stepOf(r.Frame)
	}
	return r.wanted
}

func stepOf(f *figure.Frame) int {
	if step, revealed := f.Event("reveal"); revealed {
		f.Set("step", step)
	}
	step, _ := figure.ParseInt(f.Param("step", "1")) // addPlayer refuses a bad one
	return max(0, step)
}

// Rewind sends the player to its start, since the input has changed.
func (r *Run) Rewind() {
	if r.wanted == undecided {
		r.Set("step", 0)
	}
}

// Step takes a step, and reports whether it is kept.
func (r *Run) Step(sentence func() string) bool {
	r.Wanted()
	step := r.keep()
	if step != nil {
		step.sentence = sentence()
	}
	return step != nil
}

// At returns the innermost call at the reader's step, or Top.
func (r *Run) At() *Call { return r.shown.at }

// Ask makes the step just taken ask for its value.
func (r *Run) Ask(answer any, hidesCall bool) {
	if r.Steps == r.lastKept {
		r.kept[r.Steps].answer, r.kept[r.Steps].hidesCall = new(fmt.Sprint(answer)), hidesCall
	}
}

// Skip counts the steps of the call just begun without taking them, if a finished
// call of its kind tells how many they are and the reader's is not among them.
func (r *Run) Skip(kind any) bool {
	first := r.kinds[kind]
	if first == nil {
		r.kinds[kind] = r.Open
		return false
	}
	steps := first.Last - first.First + 1
	if first.Last == 0 || r.Wanted() > r.Steps && r.Wanted() <= r.Steps+steps {
		return false
	}
	r.Steps, r.Skipped = r.Steps+steps, r.Skipped+steps
	return true
}

// Place names the line of the listings that takes the step just taken.
func (r *Run) Place(name string) {
	if r.places[name] = true; r.Steps == r.lastKept {
		r.kept[r.Steps].place = name
	}
}

// addPlayer goes to the reader's step, now that the steps are counted.
func (r *Run) addPlayer() Moment {
	if r.Steps == 0 {
		delete(r.Params, "step")
		r.shown = r.kept[0]
		return Moment{}
	}
	r.LastStep = r.Steps
	if step := r.Int("step", "단계", 0, r.Steps, 1); step != r.wanted {
		r.Redraw("step", step)
	}
	now := Moment{IsPlayer: true, Step: r.wanted}
	if r.shown = r.kept[r.wanted]; r.shown.answer != nil {
		r.ask(*r.shown.answer)
		now.IsAsking, now.Answer = r.Question.Open, *r.shown.answer
		now.HidesCall = now.IsAsking && r.shown.hidesCall
	}
	return now
}

// gaveUp is the guess of a reader who asked for the answer.
const gaveUp = "?"

func (r *Run) ask(answer string) {
	guess := strings.TrimSpace(r.Param("guess", ""))
	switch {
	case r.Changed("reveal"):
		guess = gaveUp
	case r.Changed("step"):
		guess = ""
	}
	r.Keep("guess", guess)
	r.Question = &figure.Question{Open: guess == ""}
	switch {
	case guess == "":
	case guess == gaveUp:
		r.Question.Result = "답: " + answer
	case agree(r.Frame, guess, answer):
		r.Question.Result, r.Question.Right = "맞았습니다. 답: "+answer, new(true)
	default:
		r.Question.Result, r.Question.Right = fmt.Sprintf("다릅니다. 내 예측: %s, 답: %s", Short(guess), answer), new(false)
	}
}

// agree lets spaces, commas, brackets and case differ.
func agree(f *figure.Frame, guess, answer string) bool {
	if want, isNumber := figure.ParseInt(answer); isNumber {
		got, ok := figure.ParseInt(guess)
		if !ok {
			f.Refuse("예측은 정수 하나로 적으세요. 받은 값: %.30q", guess)
		}
		return got == want
	}
	return strings.EqualFold(strings.Join(Words(guess), " "), strings.Join(Words(answer), " "))
}

// Words splits a list as people type it.
func Words(text string) []string {
	return strings.Fields(strings.NewReplacer(",", " ", "[", " ", "]", " ", "{", " ", "}", " ", "(", " ", ")", " ").Replace(text))
}
