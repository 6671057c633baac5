// Package message holds sentences that exist in both English and Korean.
package message

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// A Message is one sentence in two languages. It is also an error.
type Message struct {
	english, korean string
	args            []any
}

// New returns the message that formats args into either text, as fmt.Sprintf
// does. An argument that is itself a Message appears in the same language.
func New(english, korean string, args ...any) *Message {
	return &Message{english, korean, args}
}

// Plain returns someone's own text, which is the same in both languages.
func Plain(text string) *Message {
	return New("%s", "%s", text)
}

// Error returns the English text.
func (m *Message) Error() string {
	return fmt.Sprintf(m.english, m.args...)
}

// Korean returns the Korean text.
func (m *Message) Korean() string {
	args := slices.Clone(m.args)
	for i, arg := range args {
		if inner, ok := arg.(*Message); ok {
			args[i] = inner.Korean()
		}
	}
	return fmt.Sprintf(m.korean, args...)
}

// InKorean returns an error's Korean text, or else the only one that it has.
func InKorean(err error) string {
	if m, ok := errors.AsType[*Message](err); ok {
		return m.Korean()
	}
	return err.Error()
}

type texts struct {
	English string `json:"english"`
	Korean  string `json:"korean"`
}

// MarshalJSON writes both texts, as {"english": …, "korean": …}.
func (m *Message) MarshalJSON() ([]byte, error) {
	return json.Marshal(texts{m.Error(), m.Korean()})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Message) UnmarshalJSON(data []byte) error {
	var both texts
	err := json.Unmarshal(data, &both)
	*m = *New("%[1]s", "%[2]s", both.English, both.Korean)
	return err
}

// Unwrap returns the errors that the message quotes.
func (m *Message) Unwrap() []error {
	var causes []error
	for _, arg := range m.args {
		if err, ok := arg.(error); ok {
			causes = append(causes, err)
		}
	}
	return causes
}

// Clip shortens someone's text to a length that fits into a sentence.
func Clip(text string, runes int) string {
	for i := range text {
		if runes == 0 {
			return text[:i] + "…"
		}
		runes--
	}
	return text
}
