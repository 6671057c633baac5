package trace

import (
	"maps"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

// A Listing is code to show beside a player. Each comment names a place for
// steps: its own line, or the next if it stands alone. One that starts with @ is
// not shown.
type Listing struct{ Language, Source string }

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
	var tabs []figure.Tab
	missing := maps.Clone(r.places)
	for _, listing := range r.listings {
		lines, places := listing.lines(r.shown.place)
		tabs = append(tabs, figure.Tab{Name: listing.Language, Listing: lines})
		for _, place := range places {
			delete(missing, place)
		}
	}
	if len(missing) > 0 {
		place := slices.Min(slices.Collect(maps.Keys(missing)))
		r.Refuse("코드에 %q 자리가 없습니다. 그 줄의 끝에 // @%s 또는 # @%[2]s 주석을 다세요.", place, place)
	}
	if len(tabs) == 1 {
		return figure.Panel{Title: tabs[0].Name + " 코드", Listing: tabs[0].Listing}, ""
	}
	return figure.Panel{Listing: tabs[0].Listing, Tabs: tabs}, ""
}

func (l Listing) lines(current string) (lines []figure.Line, places []string) {
	isNext := false
	for text := range strings.Lines(strings.Trim(l.Source, "\r\n")) {
		line := figure.Line{Number: len(lines) + 1, Text: strings.ReplaceAll(strings.TrimRight(text, " \t\r\n"), "\t", "  ")}
		code, comment := splitComment(line.Text)
		place, isHidden := strings.CutPrefix(comment, "@")
		if isHidden {
			line.Text = strings.TrimRight(code, " ")
		}
		if place != "" {
			places, isNext = append(places, place), isNext || place == current
		}
		if isNext && strings.TrimSpace(code) != "" {
			line.Mark, isNext = figure.Current, false
		}
		if line.Text != "" || !isHidden {
			lines = append(lines, line)
		}
	}
	return lines, places
}

// splitComment prefers # and the last //, since Python divides with //.
func splitComment(line string) (code, comment string) {
	if code, comment, found := strings.Cut(strings.Replace(line, "#@", "# @", 1), "# "); found {
		return code, comment
	}
	if at := strings.LastIndex(line, "//"); at >= 0 {
		return line[:at], strings.TrimSpace(line[at+2:])
	}
	return line, ""
}
