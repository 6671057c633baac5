package command

import (
	"cmp"
	"strings"
)

// isKorean reads the locale in the order that POSIX gives, and then asks the system.
func isKorean(getenv func(string) string, system func() string) bool {
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"), system()))
	language, _, _ := strings.Cut(strings.NewReplacer("-", "_", ".", "_").Replace(locale), "_")
	return language == "ko" || language == "korean"
}
