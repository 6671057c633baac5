package practice

import (
	"encoding/json"
	"syscall/js"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

// ProblemVariable names the problem that web/practice/judge-worker.js started the program for.
const ProblemVariable = "ALGONOTE_PROBLEM"

// Serve answers the worker's one request about p, or else with err, and never returns.
func Serve(p *problem.Problem, ladder *Ladder, err error) {
	var request Request
	var reply Reply
	if err == nil {
		err = json.Unmarshal([]byte(js.Global().Get("algonoteRequest").String()), &request)
	}
	if err == nil {
		reply, err = Answer(p, ladder, request, page{})
	}
	if err != nil {
		reply = Reply{Error: message.InKorean(err)}
	}
	ask("reply", reply, "") // the page ends the worker
}

// A page runs the reader's program, at the other end of the worker.
type page struct{}

func (page) Run(input string, limits Limits) (result Run) {
	answer, output := ask("run", limits, input)
	_ = json.Unmarshal(answer, &result) // the panel wrote it, here and below
	result.Output = output
	return result
}

func (page) Explain(input string) (result *Explanation) {
	answer, _ := ask("explain", nil, input)
	_ = json.Unmarshal(answer, &result)
	return result
}

func (page) Count(input string) (result Count) {
	answer, _ := ask("count", nil, input)
	_ = json.Unmarshal(answer, &result)
	return result
}

func (page) Progress(progress grading.Progress) { ask("progress", progress, "") }

// ask waits for the page. Input and output may be megabytes, so they go round the JSON.
func ask(kind string, details any, input string) (answer []byte, output string) {
	encoded, _ := json.Marshal(details) // plain data always encodes
	bytes := js.Global().Get("Uint8Array").New(len(input))
	js.CopyBytesToJS(bytes, []byte(input))
	answers := make(chan []js.Value, 1)
	resume := js.FuncOf(func(_ js.Value, args []js.Value) any {
		answers <- args
		return nil
	})
	defer resume.Release()
	js.Global().Call("algonoteAsk", kind, string(encoded), bytes, resume)
	args := <-answers
	written := make([]byte, args[1].Length())
	js.CopyBytesToGo(written, args[1])
	return []byte(args[0].String()), string(written)
}
