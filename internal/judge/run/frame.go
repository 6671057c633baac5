package run

import (
	"encoding/binary"
	"io"
)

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

func (f frame) write(w io.Writer) error {
	header := binary.LittleEndian.AppendUint64(nil, uint64(f.number))
	header = binary.LittleEndian.AppendUint64(header, uint64(len(f.text)))
	_, err := w.Write(append(header, f.text...))
	return err
}

func readFrame(r io.Reader) (frame, error) {
	var header [16]byte
	if _, err := io.ReadFull(r, header[:]); err != nil {
		return frame{}, err
	}
	text := make([]byte, binary.LittleEndian.Uint64(header[8:]))
	_, err := io.ReadFull(r, text)
	return frame{int(binary.LittleEndian.Uint64(header[:8])), string(text)}, err
}
