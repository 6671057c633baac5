//go:build kernel

package notebook

import (
	"encoding/json"
	"os"
	"syscall/js"

	"github.com/algonote/algonote/internal/view/figure"
)

// web/kernel builds a cell once. That one program shows the cell's outputs, and
// later answers for its figures.

// IsKernel is false where a cell runs again, for one of its figures.
var IsKernel = js.Global().Get("algonoteKernel").Truthy()

// ShowOwn is Show for a figure that only this cell can draw.
func ShowOwn(fig figure.Figure) {
	if IsKernel {
		showOwn(fig)
	} else {
		serveOwn(fig)
	}
}

// ProgramID is the name under which the kernel keeps this program.
func ProgramID() (string, error) { return os.Getenv("ALGONOTE_PROGRAM"), nil }

// BuildProgram has nothing left to build.
func BuildProgram() {}

func isNotebook() bool { return IsKernel }

func send(forms output) {
	if IsKernel {
		data, _ := json.Marshal(forms) // strings always encode
		js.Global().Get("algonoteKernel").Call("display", string(data), "")
	}
}
