//go:build !js

package notebook

import (
	"github.com/janpfeifer/gonb/gonbui"
	"github.com/janpfeifer/gonb/gonbui/protocol"
)

// ShowMarkdown displays a problem's statement, or else the reason why it cannot.
func ShowMarkdown(text string, err error) {
	if err != nil {
		showError("문제를 보여 줄 수 없습니다.", err)
		return
	}
	send(map[protocol.MIMEType]any{protocol.MIMETextMarkdown: text})
}

// ShowOwnMarkdown displays a statement that names the cell's program, and builds that.
func ShowOwnMarkdown(write func(program string) (string, error)) {
	if !gonbui.IsNotebook {
		return
	}
	var text string
	program, err := ProgramID()
	if err == nil {
		text, err = write(program)
	}
	if ShowMarkdown(text, err); err == nil {
		BuildProgram()
	}
}
