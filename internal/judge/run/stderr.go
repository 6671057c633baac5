package run

import "strings"

const stderrKept = 3000

// An endsWriter keeps the start and the end of a text. Go and Java name an error
// first and Python last, with any amount of trace between.
type endsWriter struct {
	head  []byte
	tail  tailWriter
	total int
}

// newEndsWriter keeps so many bytes, a third of them from the start.
func newEndsWriter(kept int) endsWriter { return endsWriter{tail: tailWriter{limit: kept / 3 * 2}} }

func (w *endsWriter) Write(p []byte) (int, error) {
	w.head = append(w.head, p[:min(len(p), w.tail.limit/2-len(w.head))]...)
	w.total += len(p)
	return w.tail.Write(p)
}

func (w *endsWriter) end() string { return strings.ToValidUTF8(string(w.tail.text), "") }

// both returns the whole text or, if it is long, its first and last lines.
func (w *endsWriter) both() string {
	head, tail := string(w.head), string(w.tail.text)
	if before := w.total - len(tail); before <= len(head) {
		return strings.ToValidUTF8(head[:before]+tail, "")
	}
	if at := strings.LastIndexByte(head, '\n'); at > 0 {
		head = head[:at]
	}
	if _, lines, _ := strings.Cut(tail, "\n"); lines != "" {
		tail = lines
	}
	return strings.ToValidUTF8(head+"\n…\n"+tail, "")
}
