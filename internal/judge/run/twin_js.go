package run

import (
	"io"
	"os"
	"strings"
	"syscall/js"
	"time"
)

// In the browser, web/kernel/running/twins.js runs the copy in a thread of its own.

// CanStartWorkers is true in a cell, and false in the engine and the page's grader.
var CanStartWorkers = kernel().Truthy()

// Nothing interrupts a loop here, so the kernel keeps the time from outside.
const keepsOwnTime = false

// The statuses of an exchange that had no reply.
const (
	died = -1
	late = -2
)

func kernel() js.Value { return js.Global().Get("algonoteKernel") }

// A twin is the thread of a [Worker].
type twin struct {
	thread js.Value
	limit  time.Duration
	output io.Writer
}

func (w *Worker) launch() (*twin, error) {
	return &twin{kernel().Call("startTwin", workerVariable), w.Function.TimeLimit, w.output}, nil
}

func (t *twin) exchange(request frame) (frame, error) {
	values := await(t.thread, "exchange", request.number, toJS(request.text), t.limit.Milliseconds())
	_, _ = io.WriteString(t.output, fromJS(values[2])) // a printsWriter takes it all
	switch reply := frameOf(values); reply.number {
	case died:
		return frame{}, io.EOF
	case late:
		return frame{}, os.ErrDeadlineExceeded
	default:
		return reply, nil
	}
}

func (t *twin) kill() { t.thread.Call("kill") }

func joinParent() (receive func() frame, reply func(frame) error) {
	receive = func() frame { return frameOf(await(kernel(), "receive")) }
	return receive, func(f frame) error {
		kernel().Call("reply", f.number, toJS(f.text))
		return nil
	}
}

// await calls a method whose last argument is a callback, and returns what that is given.
func await(object js.Value, method string, arguments ...any) []js.Value {
	results := make(chan []js.Value, 1)
	callback := js.FuncOf(func(_ js.Value, values []js.Value) any {
		results <- values
		return nil
	})
	defer callback.Release()
	object.Call(method, append(arguments, callback)...)
	return <-results
}

func frameOf(values []js.Value) frame { return frame{values[0].Int(), fromJS(values[1])} }

// Text goes as bytes, since it need not be UTF-8.
func toJS(text string) js.Value {
	array := js.Global().Get("Uint8Array").New(len(text))
	js.CopyBytesToJS(array, []byte(text))
	return array
}

func fromJS(array js.Value) string {
	text := make([]byte, array.Length())
	js.CopyBytesToGo(text, array)
	return string(text)
}

func announceLap() {
	if CanStartWorkers {
		kernel().Call("lap")
	}
}

// isPrebuilt reports whether a file is of a package that came without its source.
func isPrebuilt(file string) bool { return !strings.HasPrefix(file, "/") }

func processorTime() time.Duration { return 0 }

// Mute drops all that this program prints, until restore is called.
func Mute() (restore func()) {
	kernel().Call("mute", true)
	return func() { kernel().Call("mute", false) }
}
