package trace

import (
	"fmt"
	"strings"

	"github.com/algonote/algonote/internal/figure"
)

// The code runs once, to its end. What the reader's step shows is kept on the way.
type player struct {
	wanted   int
	ended    bool
	sentence string
	at       *Call
	answer   *string
	place    string
	places   map[string]bool // every place that some step names
}

const undecided = -1

// Wanted returns the reader's step; 0 is before the first. Call it after the
// controls: changing one rewinds, while touching a picture keeps the step.
func (r *Run) Wanted() int {
	if r.wanted != undecided {
		return r.wanted
	}
	if step, revealed := r.Event("reveal"); revealed {
		r.Set("step", step)
	}
	if r.UsedControl() {
		r.Rewind()
	}
	step, _ := figure.ParseInt(r.Param("step", "1")) // EndSteps refuses a bad one
	r.wanted = max(0, step)
	return r.wanted
}

// Rewind sends the player to its start, since the input has changed.
func (r *Run) Rewind() {
	if r.wanted == undecided {
		r.Set("step", 0)
	}
}

// Step takes a step, and reports whether it is the reader's.
func (r *Run) Step(sentence func() string) bool {
	wanted := r.Wanted()
	if r.Steps++; r.Steps != wanted {
		return false
	}
	r.sentence, r.at = sentence(), r.Open
	for _, v := range r.views {
		v.draw = v.capture()
	}
	return true
}

// IsBeforeWanted reports whether what happens now belongs to the reader's step,
// or may yet, or to a figure that turns out to have no steps.
func (r *Run) IsBeforeWanted() bool { return r.Steps == 0 || r.Steps+1 == r.wanted }

// At returns the innermost call at the reader's step, or Top.
func (r *Run) At() *Call {
	if r.at == nil {
		return r.Top
	}
	return r.at
}

// Ask makes the step just taken ask for its value.
func (r *Run) Ask(answer any) {
	if r.Steps == r.wanted {
		r.answer = new(fmt.Sprint(answer))
	}
}

// Place names the line of the listings that takes the step just taken.
func (r *Run) Place(name string) {
	if r.places == nil {
		r.places = map[string]bool{}
	}
	if r.places[name] = true; r.Steps == r.wanted {
		r.place = name
	}
}

// EndSteps adds the player, now that the steps are counted.
func (r *Run) EndSteps() {
	if r.ended {
		return
	}
	if r.ended = true; r.Steps == 0 {
		delete(r.Params, "step")
		return
	}
	r.LastStep = r.Steps
	if step := r.Int("step", "단계", 0, r.Steps, 1); step != r.wanted {
		r.Redraw("step", step)
	}
	if r.answer != nil {
		r.ask(*r.answer)
	}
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
