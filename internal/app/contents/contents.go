//go:build !js || kernel

// Package contents lists the lessons on the front page, each with a picture
// from a run of one of its figures.
package contents

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/notebook"
	"github.com/algonote/algonote/internal/view/picture"
	"github.com/algonote/algonote/kit/lesson"
	"github.com/algonote/algonote/lessons"
)

const pictureWidth, pictureHeight = 210, 130

// Show displays the lessons of a part.
func Show(part int) { notebook.ShowMarkdown(markdown(part)) }

// markdown is a table, which every front end draws. The site lays it out as cards.
func markdown(part int) (string, error) {
	chapters := slices.DeleteFunc(lessons.Chapters(), func(c lesson.Chapter) bool { return c.Part != part })
	if part < 1 || len(chapters) == 0 {
		return "", fmt.Errorf("이 책에는 %d부가 없습니다", part)
	}
	var out strings.Builder
	out.WriteString("<div class=\"algo-lessons\">\n\n| 그림 | 장 |\n|:-|:-|\n")
	for _, c := range chapters {
		view, err := c.Thumbnail.Plain().Render(context.Background(), figure.Request{Params: c.Thumbnail.Start()}, nil)
		if err != nil {
			return "", fmt.Errorf("%s: %w", c.Title, err)
		}
		image := picture.Thumbnail(view.Panels[0], pictureWidth, pictureHeight)
		number, _, _ := strings.Cut(strings.TrimPrefix(c.Notebook, "0"), "-")
		fmt.Fprintf(&out, "| ![그림: %s](%s) | **[%s장 %s](%s.ipynb)**<br>%s |\n", view.Title, image, number, c.Title, c.Notebook, c.Teaches)
	}
	return out.String() + "\n</div>\n", nil
}
