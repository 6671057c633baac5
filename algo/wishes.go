package algo

import (
	"slices"
	"strconv"
	"strings"
)

// WishRanking counts the notes of problem 900003, each a member and a title. A member
// wishes for the last few different books named, and a title of only hyphens withdraws
// them. It returns a line "title votes" for each book wished for, the most votes first,
// or the one line NONE. The complexity is O(notes × (few + log notes)).
func WishRanking(few int, notes [][2]string) ([]string, error) {
	if err := inRange("the number of wishes", few, 1, 1000); err != nil {
		return nil, err
	}
	type book struct {
		title string
		votes int
	}
	var books []*book
	byKey, wishes := map[string]*book{}, map[string][]*book{}
	for _, note := range notes {
		member, key := note[0], strings.ToLower(strings.ReplaceAll(note[1], "-", ""))
		if key == "" {
			delete(wishes, member)
			continue
		}
		if byKey[key] == nil {
			byKey[key] = &book{title: note[1]}
			books = append(books, byKey[key])
		}
		list := append(slices.DeleteFunc(wishes[member], func(b *book) bool { return b == byKey[key] }), byKey[key])
		wishes[member] = list[max(len(list)-few, 0):]
	}
	for _, list := range wishes {
		for _, b := range list {
			b.votes++
		}
	}
	slices.SortStableFunc(books, func(a, b *book) int { return b.votes - a.votes })
	var lines []string
	for _, b := range books {
		if b.votes > 0 {
			lines = append(lines, b.title+" "+strconv.Itoa(b.votes))
		}
	}
	if lines == nil {
		return []string{"NONE"}, nil
	}
	return lines, nil
}
