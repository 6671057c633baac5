package notebook

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strconv"
	"sync/atomic"

	"github.com/algonote/algonote/internal/view/figure"
)

var ownFigures atomic.Int64

// NextName names the cell's next own figure. The browser runs the cell again,
// and finds the figure by this count.
func NextName() string { return strconv.FormatInt(ownFigures.Add(1), 10) }

// renderOwn draws a view with its digest, the same in the cell and the browser.
func renderOwn(fig figure.Figure, request figure.Request) (*figure.View, error) {
	view, err := fig.Render(context.Background(), request, nil)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(view)
	view.Digest = fmt.Sprintf("%08x", crc32.ChecksumIEEE(data))
	return view, err
}
