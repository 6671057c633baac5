package lesson

import (
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/solutions"
)

// Code lists the programs of a folder of solutions, such as "11729": whole, or
// only the named functions. Case and underscores in a name do not count.
func Code(f *kit.Frame, folder string, functions ...string) {
	for _, language := range solutions.Languages {
		source, err := solutions.Source(folder, language.File, functions...)
		f.Check(err)
		f.Code(language.Name, source)
	}
}
