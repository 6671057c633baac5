//go:build !js || kernel

package notebook

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/algonote/algonote/internal/view/figure"
)

// mediaType has web/renderer draw an output, in an untrusted notebook too. It
// only points at the HTML, so that a notebook holds each view once.
const mediaType = "application/vnd.algonote.figure.v1+json"

// The browser gives up sooner, but a busy kernel should not.
const firstPictureLimit = time.Minute

// An output holds its forms by media type.
type output map[string]any

// Show draws a figure's first picture and displays it, or else the reason why
// it cannot. Outside a notebook it displays nothing.
func Show(fig figure.Figure, params figure.Params) {
	if IsKernel {
		show(fig.Render(context.Background(), figure.Request{Params: params}, nil))
	}
}

func showOwn(fig figure.Figure) {
	stuck := time.AfterFunc(firstPictureLimit, func() {
		show(nil, errors.New("1분이 지나도 끝나지 않아 셀을 멈췄습니다. 끝나지 않는 반복이 없는지 살펴보세요"))
		os.Exit(1)
	})
	view, err := renderOwn(fig, figure.Request{})
	stuck.Stop()
	if err != nil || !isInteractive(view) || !isNotebook() {
		if err == nil {
			view.Figure, view.Digest = "", ""
		}
		show(view, err)
		return
	}
	view.Program, err = ProgramID()
	show(view, err)
	if err == nil {
		BuildProgram()
	}
}

func isInteractive(view *figure.View) bool {
	return len(view.Controls) > 0 || view.LastStep > 0 || slices.ContainsFunc(view.Panels, func(p figure.Panel) bool {
		return p.Scene != nil && p.Scene.Touch != nil || p.Chart != nil && p.Chart.Click != ""
	})
}

// ShowMarkdown displays a problem's statement, or else the reason why it cannot.
func ShowMarkdown(text string, err error) {
	if err != nil {
		showError("문제를 보여 줄 수 없습니다.", err)
		return
	}
	send(output{"text/markdown": text})
}

// ShowOwnMarkdown displays a statement that names the cell's program, and builds that.
func ShowOwnMarkdown(write func(program string) (string, error)) {
	if !isNotebook() {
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

func show(view *figure.View, err error) {
	var markup string
	if err == nil {
		markup, err = HTML(*view)
	}
	if err != nil {
		showError("그림을 그릴 수 없습니다.", err)
		return
	}
	send(output{mediaType: map[string]string{"view": "text/html"}, "text/html": markup, "text/plain": view.Title + "\n" + view.Caption})
}

func showError(heading string, err error) {
	send(output{"text/html": errorHTML(heading, err.Error()), "text/plain": err.Error()})
}
