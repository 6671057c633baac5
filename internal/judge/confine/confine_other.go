//go:build !linux || !(amd64 || arm64)

package confine

import "github.com/algonote/algonote/internal/message"

// Available returns nil, or the reason why this system cannot confine a program.
func Available() error {
	return message.New("confining a program needs Linux or WSL2 on x86-64 or ARM64", "프로그램을 격리하려면 x86-64나 ARM64의 Linux 또는 WSL2가 필요합니다")
}

// Apply always fails.
func (Policy) Apply() error { return Available() }
