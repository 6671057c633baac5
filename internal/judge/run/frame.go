package run

// A frame is one message between a worker and its parent. In a request, the
// number is the output limit; in a reply, it is a status.
type frame struct {
	number int
	text   string
}

// The statuses of a reply.
const (
	ready = iota
	returned
	panicked
	tooSlow
	tooLong
	tooLarge
)
