package class

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestExcelTakesNamesAsText(t *testing.T) {
	names := []string{"=A1", " +1", "-가", "@가", "\t=1", "007", "3-12", "202412345678", `가,"나"`, "가\n=1", "20301", "0"}
	want := []string{"'=A1", "' +1", "'-가", "'@가", "'\t=1", "'007", "'3-12", "'202412345678", `가,"나"`, "가\n=1", "20301", "0", ""}
	text := sealed([][]string{slices.Repeat([]string{"a"}, len(names)), names})
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !slices.Equal(rows[1], want) || !isSealed(text) {
		t.Errorf("%q, %v", rows, err)
	}
}

// Release 4d3963b wrote testdata/v1.csv. Never change that file.
func TestASheetOfVersionOneKeepsItsProtection(t *testing.T) {
	released, err := os.ReadFile("testdata/v1.csv")
	if err != nil {
		t.Fatal(err)
	}
	edited := strings.Replace(string(released), `"0"`, `"1"`, 1)
	heading, body, _ := strings.Cut(string(released), "\r\n")
	later := withSeal(heading, body, sheetVersion+1)
	for text, isReplaced := range map[string]bool{string(released): true, edited: false, later: false} {
		path := write(t, filepath.Join(t.TempDir(), DefaultSheet), text)
		err := WriteSheet(path, [][]string{{"student"}})
		if now, _ := os.ReadFile(path); (err == nil) != isReplaced || (string(now) != text) != isReplaced {
			t.Errorf("%q became %q: %v", text, now, err)
		}
	}
}
