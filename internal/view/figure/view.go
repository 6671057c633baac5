// Package figure turns a figure's parameters into a view that the browser
// script draws. It knows nothing of any one problem, and runs both in a
// notebook cell and in the WebAssembly engine.
package figure

// Version is the format of a [View]. Views are saved in users' notebooks, so
// the script must draw every version ever released: add fields freely, but
// raise Version to change the meaning of one. web/figure/view.d.ts mirrors it.
const Version = 1

// Params are all the state of a figure, so a link can carry them.
type Params map[string]string

// A View is one picture of a figure.
type View struct {
	Version  int           `json:"version"`
	Figure   string        `json:"figure,omitempty"`  // its name in the engine or the program; empty for a still picture
	Program  string        `json:"program,omitempty"` // the cell's own program, if the engine cannot draw it
	Digest   string        `json:"digest,omitempty"`  // tells whether the program draws what the cell drew
	Title    string        `json:"title"`
	Caption  string        `json:"caption"`
	Verdict  string        `json:"verdict,omitempty"`
	Params   Params        `json:"params,omitempty"`
	Controls []Control     `json:"controls,omitempty"`
	LastStep int           `json:"lastStep,omitempty"` // positive for a player; Params["step"] runs from 0 to it
	Question *Question     `json:"question,omitempty"`
	Panels   []Panel       `json:"panels"`
	Tables   []TitledTable `json:"tables,omitempty"`
}

// A Question is a step that asks for its value first. The event "guess" answers
// it, and "reveal" goes to a step without asking.
type Question struct {
	Open   bool   `json:"open,omitempty"`
	Result string `json:"result,omitempty"`
	Right  *bool  `json:"right,omitempty"` // nil if there was no guess
}

// A Control is an input or a button. Its value is in Params under its name.
type Control struct {
	Kind    string   `json:"kind"` // slider, number, choice, menu, toggle, button, line or text
	Name    string   `json:"name"`
	Label   string   `json:"label"`
	Min     int      `json:"min,omitempty"`
	Max     int      `json:"max,omitempty"`
	Options []string `json:"options,omitempty"` // of a choice or menu, or the stops of a slider
	Hint    string   `json:"hint,omitempty"`
	Below   bool     `json:"below,omitempty"` // folded until the reader asks for more
}

// A Table is the figure's numbers as text. The first row is the heading.
type Table [][]string

// A TitledTable says which picture its rows belong to.
type TitledTable struct {
	Title string `json:"title,omitempty"`
	Rows  Table  `json:"rows"`
}

// A Panel holds one of a chart, a scene, a listing and tabs.
type Panel struct {
	Title   string `json:"title,omitempty"`
	Span    Span   `json:"span,omitempty"`
	Chart   *Chart `json:"chart,omitempty"`
	Scene   *Scene `json:"scene,omitempty"`
	Listing []Line `json:"listing,omitempty"`
	Tabs    []Tab  `json:"tabs,omitempty"`
	Table   Table  `json:"-"` // joins the view's tables
}

// A Tab is a listing in one of several languages.
type Tab struct {
	Name    string `json:"name"`
	Listing []Line `json:"listing"`
}

// A Span is how much of a wide figure's row a panel asks for; half by default.
type Span string

// Spans other than half.
const (
	Full  Span = "full"
	Third Span = "third"
	Sixth Span = "sixth"
)

// A Chart is drawn by ECharts. In the option, a point's name, if it has one, is
// its exact value, and the value of a node or a cell ends in its Detail.
type Chart struct {
	Option  map[string]any `json:"option"`
	Height  int            `json:"height"`
	Click   string         `json:"click,omitempty"`   // the event that a click on a node or cell sends
	Foreign bool           `json:"foreign,omitempty"` // an author's chart, which keeps its own settings
}

// A Detail is what a node or a cell of a chart adds to its tooltip and clicks.
type Detail struct {
	Note  string `json:"note,omitempty"`
	Board string `json:"board,omitempty"` // a square 2048 board, row by row: one base-36 exponent a cell
	Key   string `json:"key,omitempty"`   // the value of the click's event
}

// A Line belongs to source code, a call stack or a list.
type Line struct {
	Number int    `json:"number,omitempty"`
	Text   string `json:"text"`
	Mark   Mark   `json:"mark,omitempty"`
}

// A Mark sets a line apart.
type Mark string

// The marks of a line.
const (
	Current Mark = "current"
	Faint   Mark = "faint"
)

// A Scene is a drawing in its own units, scaled to fit its panel.
type Scene struct {
	Label  string  `json:"label"` // what it shows, for screen readers
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Pixels int     `json:"pixels,omitempty"` // the widest it is shown; Width by default
	Scroll bool    `json:"scroll,omitempty"` // scroll sideways rather than shrink
	Least  int     `json:"least,omitempty"`  // a scene that scrolls first shrinks to this many pixels
	Frozen int     `json:"frozen,omitempty"` // the width of the left strip that does not scroll
	Shapes []Shape `json:"shapes"`
	Touch  *Touch  `json:"touch,omitempty"`
}

// A Shape is an SVG path, or else a box with text at its centre.
type Shape struct {
	Path   string  `json:"path,omitempty"`
	X      int     `json:"x,omitempty"`
	Y      int     `json:"y,omitempty"`
	W      int     `json:"w,omitempty"`
	H      int     `json:"h,omitempty"`
	Round  int     `json:"round,omitempty"`
	Fill   Colour  `json:"fill,omitempty"`
	Stroke Colour  `json:"stroke,omitempty"`
	Line   float64 `json:"line,omitempty"` // stroke width in pixels
	Dashed bool    `json:"dashed,omitempty"`
	Text   string  `json:"text,omitempty"`
	Size   int     `json:"size,omitempty"`
	Bold   bool    `json:"bold,omitempty"`
	Ink    Colour  `json:"ink,omitempty"`
	Tip    string  `json:"tip,omitempty"`
	Key    string  `json:"key,omitempty"`    // a keyed box travels from its place in the last view, over the top
	Slides bool    `json:"slides,omitempty"` // with a key, it goes straight there; a path does so as its X and Y change
	Focus  bool    `json:"focus,omitempty"`  // keep it in sight when the scene scrolls
	Pin    string  `json:"pin,omitempty"`    // said at the edge of a scene that has scrolled it out of sight
}

// Touch makes a scene take the pointer and the keyboard. In mode "click" a cell
// of the grid sends Event with "row column", and a drag with "row column fromRow
// fromColumn"; "paint" sends those all along a drag, with "jump" after one that
// left the grid; "swipe" sends left, down, right or up.
type Touch struct {
	Mode    string `json:"mode"`
	Event   string `json:"event"`
	Hint    string `json:"hint"`
	X       int    `json:"x,omitempty"`
	Y       int    `json:"y,omitempty"`
	W       int    `json:"w,omitempty"` // of one cell
	H       int    `json:"h,omitempty"`
	Rows    int    `json:"rows,omitempty"`
	Columns int    `json:"columns,omitempty"`
}

// Add puts shapes on top of the scene.
func (s *Scene) Add(shapes ...Shape) { s.Shapes = append(s.Shapes, shapes...) }
