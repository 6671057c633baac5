package run

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/algonote/algonote/internal/judge/cause"
	"github.com/algonote/algonote/internal/message"
)

// These reasons end up in saved notebooks, so they must be the same on every
// run: no addresses, paths or times.

// panicText describes a recovered value.
func panicText(value any) string {
	switch value.(type) {
	case nil:
		return "runtime.Goexit"
	case error, fmt.Stringer, string:
	default:
		if v := reflect.ValueOf(value); !v.CanInt() && !v.CanUint() && !v.CanFloat() {
			return fmt.Sprintf("%T", value) // its fields may be pointers
		}
	}
	return message.Clip(fmt.Sprint(value), 200)
}

// panicReason explains an error of the Go runtime, and only quotes the reader's own.
func panicReason(text string) *message.Message {
	if found := cause.Named(text); found.Kind != cause.Unknown && (strings.HasPrefix(text, "runtime error: ") || strings.HasSuffix(text, "nil map")) {
		return found.Message()
	}
	return message.New("the function panicked: %s", "실행 중에 패닉이 일어났습니다: %s", text)
}

func outOfMemory() *message.Message {
	return message.New("the function used more than %d MB of memory", "메모리를 %d MB보다 많이 썼습니다", maxHeap>>20)
}

// causeOfDeath reads the last words of the Go runtime.
func causeOfDeath(stderr string) *message.Message {
	if text, found := lastLineAfter(stderr, "fatal error: "); found {
		switch found := cause.Named(text); found.Kind {
		case cause.Stack:
			return found.Text
		case cause.Memory:
			return outOfMemory()
		default:
			return found.Message()
		}
	}
	if text, found := lastLineAfter(stderr, "panic: "); found {
		return panicReason(text) // in a goroutine that the function started
	}
	return message.New("the function ended the program instead of returning", "함수가 값을 돌려주지 않고 프로그램을 끝냈습니다")
}

func lastLineAfter(text, marker string) (string, bool) {
	at := strings.LastIndex(text, marker)
	if at < 0 {
		return "", false
	}
	line, _, _ := strings.Cut(text[at+len(marker):], "\n")
	line, _, _ = strings.Cut(line, " 0x")
	return message.Clip(line, 200), true
}
