package command

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheFunctionFormIsShownAndChecked(t *testing.T) {
	file := filepath.Join(t.TempDir(), "main.py")
	if err := os.WriteFile(file, []byte("def solution(N, K):\n    print('보기')\n    return -1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args   []string
		status int
		want   []string
	}{
		{[]string{"show", "12865", "--function"}, 0, []string{"| K | rows | 반환값 |", "각 행은 [W, V]", "long long solution(int K, vector<vector<int>> rows)"}},
		{[]string{"show", "1753", "--function", "--json"}, 0, []string{`"python":"def solution(v, k, edges)"`, "INF 대신 반환할 값은 -1"}},
		{[]string{"check", "1697", "--function", file}, 1, []string{"정답은 0, 반환한 값은 -1", "호출:\nsolution(0, 0)", "효율성(큰 입력): 실행하지 않음", "디버깅 출력:\n보기"}},
		{[]string{"check", "1697", "--function", "--", "python3", file}, 2, []string{"파일에만 쓸 수 있습니다"}},
	} {
		got := algonote(true, "", c.args...)
		for _, want := range c.want {
			if got.status != c.status || !strings.Contains(got.stdout+got.stderr, want) {
				t.Errorf("%q lacks %q: %+v", c.args, want, got)
			}
		}
	}
}
