package format

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/algonote/algonote/internal/message"
)

// No valid input comes near these limits. They end an endless one.
const (
	maxLineBytes = 64 << 10
	maxLines     = 5_000_000
	maxBytes     = 80_000_000
	// A line of many values may be longer: this much for each.
	bytesPerValue = 32
)

// Every byte order mark starts with this byte or a higher one.
const firstByteOfMarks = 0xef

// A scanner reads lines. Its methods return the cause of a fault,
// and fault adds the line and what was expected.
type scanner struct {
	source   io.Reader
	decoding bool // source now undoes a byte order mark
	buffer   []byte
	unread   []byte // the end of what is in the buffer
	ended    bool   // the source has no more
	bytes    int    // read from the source so far
	line     int    // the number of the last line taken
	limit    int    // on the bytes of the line being read, less its ending
}

func newScanner(r io.Reader) *scanner {
	return &scanner{source: r, buffer: make([]byte, maxLineBytes), limit: maxLineBytes}
}

func (s *scanner) fault(cause, expected *message.Message) error {
	return message.New("line %d: %v; expected %v", "%d번째 줄: %v. 필요한 입력: %v", s.line, cause, expected)
}

// ints fills values from the next line that is not blank.
func (s *scanner) ints(values []int) *message.Message {
	if s.expect(len(values)); s.plainInts(values) {
		return nil
	}
	// Most often the line was only cut short by the end of the buffer.
	if _, cause := s.bufferLine(); cause != nil {
		s.line++
		return cause
	}
	if s.plainInts(values) {
		return nil
	}
	words, cause := s.words()
	if cause != nil {
		return cause
	}
	return s.parse(values, words)
}

// expect sets the limit for a line of this many values.
func (s *scanner) expect(values int) {
	s.limit = max(maxLineBytes, bytesPerValue*min(values, maxCells))
}

func isExtra(word string) *message.Message {
	return message.New("%q is extra", "%q: 남는 값입니다", message.Clip(word, 24))
}

func endsTooSoon() *message.Message {
	return message.New("the input ends too soon", "입력이 일찍 끝났습니다")
}

func tooManyBytes() *message.Message {
	return message.New("the input passes the limit of %d bytes", "입력이 한도인 %d바이트를 넘습니다", maxBytes)
}

// digits is ints for one-digit values that need no space between them.
func (s *scanner) digits(values []int) *message.Message {
	s.expect(len(values))
	words, cause := s.words()
	if cause != nil {
		return cause
	}
	if len(words) == 1 {
		words = strings.Split(words[0], "")
	}
	return s.parse(values, words)
}

// array is ints for a line such as [1,2,3].
func (s *scanner) array(values []int) *message.Message {
	s.expect(len(values))
	line, cause := s.nextLine()
	if len(line) == 0 {
		return cmp.Or(cause, endsTooSoon())
	}
	if line[0] != '[' || line[len(line)-1] != ']' {
		return message.New("%q is not between [ and ]", "%q: 양 끝이 [와 ]가 아닙니다", message.Clip(string(line), 24))
	}
	inside, count := bytes.TrimFunc(line[1:len(line)-1], isGap), 0
	for at := 0; at <= len(inside) && len(inside) > 0; at++ {
		start, value, isPlain := at, 0, true
		for ; at < len(inside) && inside[at] != ','; at++ {
			value, isPlain = 10*value+int(inside[at]-'0'), isPlain && inside[at]-'0' <= 9
		}
		if !isPlain || at == start || at-start > 9 {
			if value, cause = parseInt(bytes.TrimFunc(inside[start:at], isGap)); cause != nil {
				return cause
			}
		}
		if count++; count <= len(values) {
			values[count-1] = value
		}
	}
	if count != len(values) {
		return miscounted(count, len(values))
	}
	return nil
}

// end checks that only blank lines are left.
func (s *scanner) end() error {
	s.expect(0)
	words, cause := s.words()
	if len(words) > 0 {
		cause = isExtra(words[0])
	}
	if cause != nil {
		return s.fault(cause, message.New("the end of the input", "없음(입력의 끝)"))
	}
	return nil
}

// plainInts is the quick way through the usual line: whole in the buffer, with
// the right number of short values, in ASCII. It leaves any other line alone.
func (s *scanner) plainInts(values []int) bool {
	text, at, first := s.unread, 0, 0
	// Sheets and mazes are rows of single digits.
	for ; first < len(values) && at+2 < len(text) && text[at]-'0' <= 9 && text[at+1] == ' ' && text[at+2] > ' '; at += 2 {
		values[first] = int(text[at] - '0')
		first++
	}
	for i := first; i < len(values); i++ {
		sign := 1
		if at < len(text) && text[at] == '-' {
			sign = -1
			at++
		}
		start, value := at, 0
		for ; at < len(text) && text[at]-'0' <= 9; at++ {
			value = value*10 + int(text[at]-'0')
		}
		if at == start || at-start > 18 || at == len(text) || text[at] > ' ' {
			return false
		}
		values[i] = sign * value
		for at < len(text) && (text[at] == ' ' || text[at] == '\t') {
			at++
		}
	}
	return s.takePlainLine(at)
}

// takePlainLine takes the next line if it ends at this place.
func (s *scanner) takePlainLine(at int) bool {
	text := s.unread
	if at > s.limit {
		return false
	}
	if at < len(text) && text[at] == '\r' {
		at++
	}
	if at == len(text) || text[at] != '\n' {
		return false
	}
	s.unread = text[at+1:]
	s.line++
	return true
}

// plainColumn is a quicker way still through lines of one short value from low
// to high. It stops before any other line and returns how many values it filled.
func (s *scanner) plainColumn(values []int, low, high int) int {
	text, filled := s.unread, 0
	for ; filled < len(values) && len(text) >= 8; filled++ {
		value, length := shortLine(text)
		if length == 0 || value < low || value > high {
			break
		}
		values[filled], text = value, text[length:]
	}
	s.unread = text
	s.line += filled
	return filled
}

func (s *scanner) parse(values []int, words []string) *message.Message {
	if len(words) == 0 {
		return endsTooSoon()
	}
	for i, word := range words {
		value, cause := parseInt(word)
		if cause != nil {
			return cause
		}
		if i < len(values) {
			values[i] = value
		}
	}
	if len(words) != len(values) {
		return miscounted(len(words), len(values))
	}
	return nil
}

func miscounted(got, want int) *message.Message {
	return message.New("the number of values is %d, not %d", "값이 %[2]d개여야 하는데 %[1]d개입니다", got, want)
}

func parseInt[Word string | []byte](word Word) (int, *message.Message) {
	value, err := strconv.Atoi(string(word))
	if err != nil {
		value, err = strconv.Atoi(strings.Map(narrow, string(word)))
	}
	if errors.Is(err, strconv.ErrRange) {
		return 0, message.New("%s is too long a number", "%s: 너무 긴 수입니다", message.Clip(string(word), 24))
	}
	if err != nil {
		return 0, message.New("%q is not a whole number in plain digits", "%q: 숫자로만 쓴 정수가 아닙니다", message.Clip(string(word), 24))
	}
	return value, nil
}

// narrow turns a typeset minus sign, and the wide signs and digits of a Korean
// keyboard, into ASCII.
func narrow(r rune) rune {
	switch {
	case r == '−':
		return '-'
	case '＋' <= r && r <= '９':
		return r - '０' + '0'
	}
	return r
}

// isGap includes the invisible characters that come with text from a web page.
func isGap(r rune) bool {
	return (r <= ' ' || r > '~') && (unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff')
}

// plainSpaces drops the invisible gaps of a line, and makes a space of each other.
func plainSpaces(line []byte) string {
	plain := plainLetters(line)
	return string(line[:plain]) + strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case isGap(r):
			return -1
		}
		return r
	}, string(line[plain:]))
}

// cutWord splits a line that starts with a word.
func cutWord(line []byte) (word, rest []byte) {
	plain := plainLetters(line)
	end := bytes.IndexFunc(line[plain:], isGap)
	if end < 0 {
		return line, nil
	}
	return line[:plain+end], bytes.TrimLeftFunc(line[plain+end:], isGap)
}

// plainLetters counts the visible ASCII at the start of a line, which is quick to pass over.
func plainLetters(line []byte) (count int) {
	for count < len(line) && ' ' < line[count] && line[count] <= '~' {
		count++
	}
	return count
}

// words splits the next line that is not blank. There are none at the end.
func (s *scanner) words() ([]string, *message.Message) {
	line, cause := s.nextLine()
	return strings.FieldsFunc(string(line), isGap), cause
}

// nextLine takes the next line that is not blank, less the gaps at its ends. It
// is empty at the end of the input, and valid until the next call.
func (s *scanner) nextLine() ([]byte, *message.Message) {
	line, length, cause := s.peek()
	s.unread = s.unread[length:]
	s.line++
	return line, cause
}

// peek is nextLine, but takes only the blank lines. The length is that of the whole line.
func (s *scanner) peek() (line []byte, length int, cause *message.Message) {
	for ; ; s.line++ {
		length, cause = s.bufferLine()
		// At the end of the input, the last line is the one before.
		if s.line+min(length, 1) > maxLines {
			return nil, 0, message.New("the input passes the limit of %d lines", "입력이 한도인 %d줄을 넘습니다", maxLines)
		}
		if line = bytes.TrimFunc(s.unread[:length], isGap); length == 0 || len(line) > 0 {
			return line, length, cause
		}
		s.unread = s.unread[length:]
	}
}

// bufferLine reads until the next line is whole in the buffer, and returns its
// length with its LF, CRLF or CR. That is 0 at the end.
func (s *scanner) bufferLine() (int, *message.Message) {
	for searched := 0; ; {
		length, end := len(s.unread), len(s.unread)
		if i := slices.IndexFunc(s.unread[searched:], isLineEnd); i >= 0 {
			length, end = searched+i, searched+i+1
			if bytes.HasPrefix(s.unread[end-1:], []byte("\r\n")) {
				end++
			}
		}
		if length > s.limit {
			return 0, message.New("the line passes the limit of %d bytes", "한 줄이 한도인 %d바이트를 넘습니다", s.limit)
		}
		// A CR that ends the buffer may be half of a CRLF.
		if s.ended || end < len(s.unread) || end > 0 && s.unread[end-1] == '\n' {
			return end, nil
		}
		searched = max(end-1, 0)
		if cause := s.fill(); cause != nil {
			return 0, cause
		}
	}
}

func isLineEnd(b byte) bool { return b == '\n' || b == '\r' }

func (s *scanner) fill() *message.Message {
	if len(s.unread) == len(s.buffer) {
		s.buffer = make([]byte, 4*len(s.buffer))
	}
	kept := copy(s.buffer, s.unread)
	n, err := s.source.Read(s.buffer[kept:])
	// Plain text, which is most, is not copied through a decoder, which adds a fifth to a long input's time.
	if !s.decoding && s.bytes == 0 && n > 0 && s.buffer[0] >= firstByteOfMarks && (err == nil || err == io.EOF) {
		whole := io.MultiReader(bytes.NewReader(bytes.Clone(s.buffer[:n])), bufio.NewReaderSize(s.source, maxLineBytes))
		s.source, s.decoding = transform.NewReader(whole, encodings.BOMOverride(transform.Nop)), true
		return nil
	}
	s.unread = s.buffer[:kept+n]
	s.bytes += n
	s.ended = errors.Is(err, io.EOF)
	if err != nil && !s.ended {
		return message.New("cannot read (%v)", "읽을 수 없습니다(%v)", err)
	}
	if s.bytes > maxBytes {
		return tooManyBytes()
	}
	return nil
}
