package charts

import "github.com/algonote/algonote/internal/contents"

// Contents lists the lessons of the book's part 1 or 2, each with its picture.
func Contents(part int) { contents.Show(part) }
