package solutions

import "testing"

func TestFunctionIsCutOutInEachLanguage(t *testing.T) {
	for source, want := range map[string]string{
		"x = fill_row(1)\n\n# 설명\n@cache\ndef fill_row(n):\n    a = 1\n\n    return a\n\n\nprint(fill_row(2))\n":            "# 설명\n@cache\ndef fill_row(n):\n    a = 1\n\n    return a",
		"int fillRow(int n);\n// 설명\nlong long fillRow(int n,\n    int m) {\n    return 1;\n}\nint main() {\n}\n":           "// 설명\nlong long fillRow(int n,\n    int m) {\n    return 1;\n}",
		"public class Main {\n    // 설명\n    static int[] fillRow(int n) {\n        return null;\n    }\n\n    int x;\n}\n": "// 설명\nstatic int[] fillRow(int n) {\n    return null;\n}",
		"func main() {\n\tdefer fillRow()\n}\n\nfunc fillRow() {\n\tif true {\n\t}\n}\n":                                    "func fillRow() {\n\tif true {\n\t}\n}",
		"def other():\n    return fill_row()\n": "",
	} {
		if got := functionIn(source, "fillRow"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
