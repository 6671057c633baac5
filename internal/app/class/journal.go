package class

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"

	"github.com/algonote/algonote/internal/message"
)

const journalVersion = 1

// A Mark is what the sheet keeps of a report.
type Mark struct {
	Verdict        string
	Passed         int
	Reason, Remark *message.Message
	Input, Stderr  string
}

// A Journal keeps each mark as it is made, so that an interrupted run goes on where it was.
type Journal struct {
	path    string
	setting string
	marks   map[string]Mark
}

type journalLine struct {
	Version int
	Key     string
	Mark    Mark
}

// JournalOf returns the path of a sheet's journal.
func JournalOf(sheet string) string { return sheet + ".unfinished" }

// OpenJournal reads the marks that were made for a sheet. The setting is all
// that they depend on besides the source: the judge and its options.
func OpenJournal(sheet string, setting []byte) (*Journal, error) {
	j := &Journal{JournalOf(sheet), digest(setting), map[string]Mark{}}
	content, err := os.ReadFile(j.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, cannotWriteSheet(err)
	}
	for text := range bytes.Lines(content) {
		var line journalLine
		if json.Unmarshal(text, &line) == nil && line.Version == journalVersion { // a crash may cut a line short
			j.marks[line.Key] = line.Mark
		}
	}
	return j, nil
}

func (j *Journal) key(w *Work) string {
	return digest(fmt.Appendf(nil, "%s %q %q %s", j.setting, w.Problem, w.Path, w.Content))
}

func digest(content []byte) string {
	hash := fnv.New128a()
	_, _ = hash.Write(content) // a hash takes everything
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Recall gives w its mark, if it was graded as it is now.
func (j *Journal) Recall(w *Work) (found bool) {
	w.Mark, found = j.marks[j.key(w)]
	return found
}

// Keep records w's mark.
func (j *Journal) Keep(w *Work) error {
	file, err := os.OpenFile(j.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return cannotWriteSheet(err)
	}
	line, _ := json.Marshal(journalLine{journalVersion, j.key(w), w.Mark}) // texts and numbers always encode
	_, err = fmt.Fprintf(file, "\n%s", line)
	if err = errors.Join(err, file.Close()); err != nil {
		return cannotWriteSheet(err)
	}
	return nil
}

// Finish removes the journal, so that the next run grades afresh.
func (j *Journal) Finish() { _ = os.Remove(j.path) } // there is none if nothing was graded
