package trace

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/figure"
)

// A Listing is code to show beside a player. A comment that is only "@name"
// makes its line a place that a step can name, and is not shown.
type Listing struct{ Language, Source string }

// placeMark is compiled late, so that a cell without listings pays nothing.
func placeMark() *regexp.Regexp { return regexp.MustCompile(`\s*(?://|#)\s*((?:@\S+\s*)+)$`) }

// AddListing adds code in one more language. All share a panel, and the reader picks one.
func (r *Run) AddListing(listing Listing) {
	if r.measuring {
		return
	}
	if r.listings = append(r.listings, listing); len(r.listings) == 1 {
		r.Later(r.drawListing)
	}
}

func (r *Run) drawListing(Moment) (figure.Panel, string) {
	var languages []string
	var listings [][]figure.Line
	missing := maps.Clone(r.places)
	for _, listing := range r.listings {
		lines, places := listing.lines(r.place)
		languages, listings = append(languages, listing.Language), append(listings, lines)
		for _, place := range places {
			delete(missing, place)
		}
	}
	if len(missing) > 0 {
		place := slices.Min(slices.Collect(maps.Keys(missing)))
		r.Refuse("코드에 %q 자리가 없습니다. 그 줄의 끝에 // @%s 또는 # @%[2]s 주석을 다세요.", place, place)
	}
	chosen := 0
	if len(languages) > 1 && r.IsLive() {
		chosen = r.Choice("language", "언어", languages...)
	}
	return figure.Panel{Title: languages[chosen] + " 코드", Listing: listings[chosen]}, ""
}

func (l Listing) lines(current string) (lines []figure.Line, places []string) {
	mark := placeMark()
	for text := range strings.Lines(strings.Trim(l.Source, "\r\n")) {
		line := figure.Line{Number: len(lines) + 1, Text: strings.ReplaceAll(strings.TrimRight(text, " \t\r\n"), "\t", "  ")}
		if found := mark.FindStringSubmatch(line.Text); found != nil {
			line.Text = strings.TrimSuffix(line.Text, found[0])
			names := strings.Fields(strings.ReplaceAll(found[1], "@", ""))
			if places = append(places, names...); slices.Contains(names, current) {
				line.Mark = figure.Current
			}
		}
		lines = append(lines, line)
	}
	return lines, places
}
