package grading

import (
	"io"
	"reflect"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
)

// An answerFunc writes the output for a question.
type answerFunc func(w *format.Writer, q format.Question) error

// answer writes what a program must print.
func (p *Problem) answer(w *format.Writer, q format.Question) error {
	if p.task.Answer != nil {
		return p.task.Answer(w, q)
	}
	return p.reference(w, q)
}

// answerIfValid writes nothing for a question that breaks the problem's condition.
func (p *Problem) answerIfValid(w *format.Writer, q format.Question) error {
	if !p.task.EndsOnAnything {
		if err := p.task.violation(q); err != nil {
			return err
		}
		return p.answer(w, q)
	}
	violation := make(chan error)
	go func() { violation <- p.task.violation(q) }()
	var err error
	text := format.Collect(func(w *format.Writer) { err = guard(func() error { return p.answer(w, q) }) })
	if broken := <-violation; broken != nil {
		return broken
	}
	if err != nil {
		return err
	}
	_, _ = io.WriteString(w, text) // Flush has the error
	return nil
}

// reference prints what the reference solution returns.
func (p *Problem) reference(w *format.Writer, q format.Question) error {
	err := guard(func() error { return p.task.write(w, p.task.solution, q, func() {}) })
	if err != nil {
		return p.failedOn("Solution", q, err)
	}
	return nil
}

// write prints the results of f, and calls lap before each call of it.
func (t *Task) write(w *format.Writer, f *function, q format.Question, lap func()) error {
	for i, one := range t.Layout.Split(q) {
		lap()
		results, err := f.call(one)
		if err != nil {
			return err
		}
		if t.Prefix != "" {
			_, _ = io.WriteString(w, t.prefix(i)) // Flush has the error
		}
		t.print(w, results)
	}
	return nil
}

// prefix returns what comes before the answer to a test, counted from 0.
func (t *Task) prefix(test int) string {
	return strings.ReplaceAll(t.Prefix, "%d", strconv.Itoa(test+1))
}

// compare returns why actual is no right answer to q, or nil.
func (p *Problem) compare(q format.Question, expected, actual string) (line int, reason *message.Message, err error) {
	switch t := p.task; {
	case t.check != nil:
		err = guard(func() error {
			reason = t.check.objection(q, message.New("the output is no right answer", "출력이 조건에 맞는 답이 아닙니다"), reflect.ValueOf(actual))
			return nil
		})
		if err != nil {
			err = p.failedOn("Check", q, err)
		}
	case t.tolerance != nil:
		line, reason = t.tolerance.firstDifference(expected, actual, t.ExactLines)
	case t.ExactLines:
		line, reason = firstDifferentLine(expected, actual, true)
	default:
		line, reason = firstDifference(expected, actual)
	}
	return line, reason, err
}

// violation returns why the problem's constraint rules q out, or nil.
func (t *Task) violation(q format.Question) error {
	if t.valid == nil {
		return nil
	}
	return guard(func() error {
		for _, one := range t.Layout.Split(q) {
			if reason := t.valid.objection(one, message.New("see the statement", "문제의 조건을 확인해 보세요")); reason != nil {
				return message.New("the input breaks a condition: %v", "입력이 조건에 맞지 않습니다: %v", reason)
			}
		}
		return nil
	})
}

// A panicError is a panic in one of the author's functions.
type panicError struct{ error }

func (e panicError) Unwrap() error { return e.error }

func guard(f func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = panicError{message.New("panic: %v", "패닉: %v", value)}
		}
	}()
	return f()
}

func (p *Problem) failedOn(field string, q format.Question, err error) error {
	return p.failedOnText(field, p.task.Layout.Text(q), err)
}

func (p *Problem) failedOnText(field, input string, err error) error {
	if panicked, ok := err.(panicError); ok {
		err = panicked.error
	}
	return p.faulty(message.New("%s fails on the input %q (%v)", "%s 함수가 입력 %q에서 실패했습니다(%v)",
		field, message.Clip(input, quoted), err))
}
