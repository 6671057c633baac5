package charts

import "github.com/algonote/algonote/internal/app/contents"

// Contents lists the lessons of a part of the book, each with its picture.
func Contents(part int) { contents.Show(part) }
