package figure

import _ "embed"

// ThemeCSS gives each [Colour] its value, for the browser script and for static
// pictures. The light theme comes first.
//
//go:embed theme.css
var ThemeCSS string
