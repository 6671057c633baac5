package algo

import "fmt"

// IsPrefixFree reports whether no number starts with another. Each is 1 to 15
// digits. The complexity is O(n log n).
func IsPrefixFree(numbers []string) (bool, error) {
	const longest = 15
	// A key has four bits for each digit and then the length, so keys sort as the numbers do.
	keys := make([]uint64, len(numbers))
	for i, number := range numbers {
		if err := inRange("the length of a number", len(number), 1, longest); err != nil {
			return false, err
		}
		keys[i] = uint64(len(number))
		for place, digit := range []byte(number) {
			if digit < '0' || digit > '9' {
				return false, fmt.Errorf("algo: a number is %q, want only digits", number)
			}
			keys[i] |= uint64(digit-'0'+1) << (4 * (longest - place))
		}
	}
	sortPackedKeys(keys)
	for i := 1; i < len(keys); i++ {
		if unused := 64 - 4*(keys[i-1]&0xf); keys[i-1]>>unused == keys[i]>>unused {
			return false, nil
		}
	}
	return true, nil
}
