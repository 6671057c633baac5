package judge

import (
	"slices"
	"strings"
	"unicode"

	"github.com/algonote/algonote/internal/message"
)

// firstDifference compares two outputs line by line and word by word, so the
// amount of space does not count, nor do blank lines at the end. It returns 0
// and nil if they agree.
func firstDifference(expected, actual string) (line int, reason *Message) {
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
		case want != trimEnd(got) && !slices.Equal(strings.Fields(want), strings.Fields(got)):
			want, got = aroundDifference(want, trimEnd(got))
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
