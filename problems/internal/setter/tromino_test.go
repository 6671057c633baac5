package setter

import "testing"

func TestCheckTilingReadsTheOutput(t *testing.T) {
	for output, valid := range map[string]bool{
		"7 7\n-1 7\n": true, "\n19000  19000 \r\n-1 19000": true,
		"": false, "1 1\n": false, "1 1\n-1\n": false, "1 1\n-1 x\n": false, "1 1\n-1 1\n1 1\n": false, "19001 19001\n-1 19001\n": false,
	} {
		if err := checkTiling(1, 1, 1, output); (err == nil) != valid {
			t.Errorf("%q: %v", output, err)
		}
	}
}
