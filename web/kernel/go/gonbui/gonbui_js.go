// Package gonbui stands in for GoNB's package of that name in the browser's kernel,
// which has no pipes. It has the functions that display; widgets need GoNB itself.
package gonbui

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"syscall/js"

	"github.com/janpfeifer/gonb/gonbui/protocol"
)

var kernel = js.Global().Get("algonoteKernel")

// IsNotebook is false where a cell runs again, for one of its figures.
var IsNotebook = kernel.Truthy()

// Debug turns on [Logf].
var Debug bool

var failure error

// Logf prints to standard error if Debug is set.
func Logf(format string, args ...any) {
	if Debug {
		fmt.Fprintf(os.Stderr, format+"\n", args...)
	}
}

// Error returns the reason why something could not be displayed.
func Error() error { return failure }

// Open fails outside a notebook.
func Open() error {
	if !IsNotebook {
		return errors.New("this program is not running in a notebook")
	}
	return nil
}

// Sync has nothing to wait for.
func Sync() {}

// SendData displays data, in the place of any earlier output with its DisplayID.
func SendData(data *protocol.DisplayData) {
	forms, err := json.Marshal(data.Data)
	if err != nil {
		failure = err
	} else if IsNotebook {
		kernel.Call("display", string(forms), data.DisplayID)
	}
}

func send(id string, kind protocol.MIMEType, content any) {
	SendData(&protocol.DisplayData{Data: map[protocol.MIMEType]any{kind: content}, DisplayID: id})
}

// UniqueID returns a name for [UpdateHTML] and [UpdateMarkdown].
func UniqueID() string { return fmt.Sprintf("%08x", rand.Uint32()) }

// DisplayHTML displays markup.
func DisplayHTML(html string) { UpdateHTML("", html) }

// DisplayHTMLF displays markup, formatted as by [fmt.Sprintf].
func DisplayHTMLF(format string, args ...any) { DisplayHTML(fmt.Sprintf(format, args...)) }

// DisplayMarkdown displays Markdown.
func DisplayMarkdown(markdown string) { UpdateMarkdown("", markdown) }

// UpdateHTML displays markup in the place that id names.
func UpdateHTML(id, html string) { send(id, protocol.MIMETextHTML, html) }

// UpdateMarkdown displays Markdown in the place that id names.
func UpdateMarkdown(id, markdown string) { send(id, protocol.MIMETextMarkdown, markdown) }

// DisplayPNG displays the content of a PNG file.
func DisplayPNG(file []byte) { send("", protocol.MIMEImagePNG, file) }

// DisplaySVG displays a drawing.
func DisplaySVG(svg string) { DisplayHTML("<div>" + svg + "</div>") }

// ScriptJavascript runs a script in the page.
func ScriptJavascript(script string) { send("", protocol.MIMETextJavascript, script) }

// DisplayImage displays a picture.
func DisplayImage(picture image.Image) error {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	if err == nil {
		DisplayPNG(file.Bytes())
	}
	return err
}

// EmbedImageAsPNGSrc returns an address that holds a picture.
func EmbedImageAsPNGSrc(picture image.Image) (string, error) {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return "", err
	}
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()), nil
}

// RequestInput ends the cell, since a running program cannot ask the reader here.
func RequestInput(string, bool) {
	if IsNotebook {
		fmt.Fprintln(os.Stderr, "브라우저에서는 gonbui.RequestInput으로 입력을 받을 수 없습니다. 내 컴퓨터에서 make lab으로 열면 됩니다.")
		os.Exit(1)
	}
}

// GoNB's older spellings.
//
//lint:file-ignore ST1003 they are GoNB's names
var (
	UniqueId     = UniqueID
	DisplayHtml  = DisplayHTML
	DisplayHtmlf = DisplayHTMLF
	UpdateHtml   = UpdateHTML
	DisplayPng   = DisplayPNG
	DisplaySvg   = DisplaySVG
)
