package grading

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

// A worker must take the same path through main as its parent did, so it is
// given the reports of the calls of Grade that come before its own.

type assignment struct {
	Call    string
	Earlier map[string]savedReport
}

type savedReport struct {
	Report Report
	Err    *message.Message
}

var history struct {
	sync.Mutex
	counts   map[string]int
	reports  map[string]savedReport
	assigned *assignment
}

// nameCall tells calls of Grade apart by their names before their order, which a
// loop over a map does not keep.
func nameCall(names ...string) (call string, isRepeat bool) {
	history.Lock()
	defer history.Unlock()
	if history.counts == nil {
		history.counts, history.reports = map[string]int{}, map[string]savedReport{}
	}
	call = strings.Join(names, " ")
	history.counts[call]++
	return fmt.Sprint(call, " ", history.counts[call]), history.counts[call] > 1
}

func remember(call string, report Report, err error) {
	history.Lock()
	defer history.Unlock()
	saved := savedReport{Report: report}
	if err != nil {
		saved.Err = message.New("%v", "%v", err)
	}
	history.reports[call] = saved
}

func assign(call string) string {
	history.Lock()
	defer history.Unlock()
	text, _ := json.Marshal(assignment{call, history.reports}) // strings and integers always encode
	return string(text)
}

func currentAssignment() (a *assignment, isWorker bool) {
	history.Lock()
	defer history.Unlock()
	text, isWorker := run.Assignment()
	if isWorker && history.assigned == nil {
		history.assigned = new(assignment)
		_ = json.Unmarshal([]byte(text), history.assigned) // assign wrote it
	}
	return history.assigned, isWorker
}

// IsCopy reports whether this process only serves another's call of Grade.
func IsCopy() bool {
	_, isWorker := currentAssignment()
	return isWorker
}

// replay returns the parent's report on a call. It is empty if the parent has
// not made that call yet.
func (a *assignment) replay(call string) (Report, error) {
	saved, found := a.Earlier[call]
	switch {
	case !found:
		saved.Report.Reason = message.Plain("")
	case saved.Err != nil:
		return Report{}, saved.Err
	}
	return saved.Report, nil
}
