package run

import (
	"bytes"
	"strings"
)

const (
	// callMark is printed before each call, to tell its prints from earlier ones.
	callMark   = "\x00call\x00"
	keptPrints = 2000
	keptTail   = 256 << 10
)

// A printsWriter takes all that a process prints. It keeps the start of what
// the last call printed, and the end, where the runtime's last words are.
type printsWriter struct {
	tail    tailWriter
	start   []byte
	called  bool
	printed bool // in any call
}

func newPrintsWriter() *printsWriter { return &printsWriter{tail: tailWriter{limit: keptTail}} }

func (w *printsWriter) Write(p []byte) (int, error) {
	// A mark may have begun in the last write.
	before := w.tail.text[max(len(w.tail.text)-len(callMark)+1, 0):]
	text := append(bytes.Clone(before), p...)
	fresh := text[len(before):]
	if at := bytes.LastIndex(text, []byte(callMark)); at >= 0 {
		w.start, w.called, fresh = nil, true, text[at+len(callMark):]
	}
	w.printed = w.printed || w.called && len(bytes.ReplaceAll(p, []byte(callMark), nil)) > 0
	if w.called {
		w.start = append(w.start, fresh[:min(len(fresh), keptPrints-len(w.start))]...)
	}
	return w.tail.Write(p)
}

// prints leaves out the last words of a process that died, as they hold addresses.
func (w *printsWriter) prints(died bool) string {
	text := strings.ToValidUTF8(string(w.start), "")
	if died {
		for _, lastWords := range []string{"runtime: ", "fatal error: ", "panic: "} {
			text, _, _ = strings.Cut(text, lastWords)
		}
	}
	return text
}
