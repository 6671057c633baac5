package main

import (
	"os"
	"path/filepath"

	"github.com/algonote/algonote/solutions"
)

// writeMistakes writes each mistake's programs into root/NUMBER/mistakes/NAME.
func writeMistakes(root string) error {
	for _, key := range solutions.Mistakes() {
		m, err := solutions.FindMistake(key)
		if err != nil {
			return err
		}
		folder := filepath.Join(root, m.Folder())
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return err
		}
		for _, language := range solutions.Languages {
			source, err := solutions.Source(m.Folder(), language.File)
			if err != nil {
				return err
			}
			if err := os.WriteFile(filepath.Join(folder, language.File), []byte(source), 0o666); err != nil {
				return err
			}
		}
	}
	return nil
}
