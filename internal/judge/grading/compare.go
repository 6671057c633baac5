package grading

import (
	"slices"
	"strings"
	"unicode"

	"github.com/algonote/algonote/internal/message"
)

// firstDifference compares two outputs word by word, as most judges do, so that
// neither spaces nor line breaks count. It returns 0 and nil if they agree.
func firstDifference(expected, actual string) (line int, reason *message.Message) {
	if expected == actual {
		return 0, nil
	}
	want, got := words{rest: expected, line: 1}, words{rest: actual, line: 1}
	for nth := 1; ; nth++ {
		wanted, printed := want.next(), got.next()
		if wanted == printed {
			if wanted == "" {
				return 0, nil
			}
			continue
		}
		// Lines say more, unless the output is laid out in its own way.
		if line, reason = firstDifferentLine(expected, actual, false); line >= want.line || want.count() != got.count() || wanted == "" || printed == "" {
			return line, reason
		}
		return got.line, valueDiffers(nth, wanted, printed)
	}
}

func valueDiffers(nth int, wanted, printed string) *message.Message {
	wanted, printed = aroundDifference(wanted, printed)
	return message.New("value %d differs: expected %q, got %q", "%d번째 값이 다릅니다. 정답은 %q, 출력은 %q입니다", nth, wanted, printed)
}

// words reads a text one word at a time.
type words struct {
	rest string
	line int // of the last word
}

func (w *words) next() string {
	text := strings.TrimLeftFunc(w.rest, unicode.IsSpace)
	w.line += strings.Count(w.rest[:len(w.rest)-len(text)], "\n")
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		end = len(text)
	}
	w.rest = text[end:]
	return text[:end]
}

func (w words) count() (count int) {
	for w.next() != "" {
		count++
	}
	return count
}

// firstDifferentLine compares two outputs line by line. Space at the end of a
// line or of the output never counts, and other space only if exact.
func firstDifferentLine(expected, actual string, exact bool) (line int, reason *message.Message) {
	expected, actual = trimEnd(expected), trimEnd(actual)
	if expected == actual {
		return 0, nil
	}
	for line = 1; expected != "" || actual != ""; line++ {
		want, moreExpected, _ := strings.Cut(expected, "\n")
		got, moreActual, _ := strings.Cut(actual, "\n")
		switch {
		case actual == "":
			return line, message.New("line %d is missing: expected %q",
				"%d번째 줄이 없습니다. 정답은 %q입니다", line, message.Clip(want, quoted))
		case expected == "":
			return line, message.New("the output should end before line %d",
				"출력이 끝나야 하는데 %d번째 줄부터 더 있습니다", line)
		case trimEnd(want) != trimEnd(got) && (exact || !slices.Equal(strings.Fields(want), strings.Fields(got))):
			want, got = aroundDifference(trimEnd(want), trimEnd(got))
			return line, message.New("line %d differs: expected %q, got %q",
				"%d번째 줄이 다릅니다. 정답은 %q, 출력은 %q입니다", line, want, got)
		}
		expected, actual = moreExpected, moreActual
	}
	return 0, nil
}

// quoted is the most characters of a line that a reason shows.
const quoted = 60

// aroundDifference clips two lines so that their first difference still shows.
func aroundDifference(want, got string) (clippedWant, clippedGot string) {
	same := 0
	for same < min(len(want), len(got)) && want[same] == got[same] {
		same++
	}
	if same >= quoted {
		want, got = "…"+want[same-quoted/2:], "…"+got[same-quoted/2:]
	}
	return message.Clip(want, quoted), message.Clip(got, quoted)
}

func trimEnd(text string) string {
	return strings.TrimRightFunc(text, unicode.IsSpace)
}
