// Package notebook puts views into the output of a GoNB cell.
package notebook

import (
	"encoding/json"
	"fmt"
	"html"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

// loader fetches the script from the kernel's folder, once a page, wherever
// web/renderer does not draw the figure. Jupyter serves that folder; VS Code
// serves the workspace, so there it is looked for from the notebook upwards. A
// published page is neither, and brings the script itself. The loader is saved
// in users' notebooks, so the script must stay at both addresses.
const loader = `<script>{const d=document,c=d.getElementById("jupyter-config-data"),id="algonote-script",` +
	`load=(src,next)=>{const s=d.createElement("script");s.id=id;s.src=src;s.onerror=()=>{s.remove();next?.()};d.head.append(s)},` +
	`climb=u=>load(u+".algonote/share/kernels/algonote/algonote.js",()=>u.pathname=="/"||climb(new URL("..",u)));` +
	`if(!d.getElementById(id)){if(c)load(JSON.parse(c.textContent).baseUrl+"kernelspecs/algonote/algonote.js?fresh="+Date.now());` +
	`else if(new URL(d.baseURI).hostname.includes(".vscode-resource."))climb(new URL(".",d.baseURI))}}</script>`

// HTML returns a cell's output for a view: its data, a caption and table that
// show wherever scripts do not run, and the loader. Equal views give equal bytes.
func HTML(view figure.View) (string, error) {
	tables := view.Tables
	view.Tables = nil // the script reuses the tables in the markup
	// Marshal escapes '<', so no label can end the script element.
	data, err := json.Marshal(view)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	out.WriteString(`<algo-figure class="algo-figure" data-state="busy"`)
	if view.Verdict != "" {
		fmt.Fprintf(&out, ` data-verdict="%s"`, html.EscapeString(view.Verdict))
	}
	if view.Program != "" {
		fmt.Fprintf(&out, ` data-program="%s"`, view.Program)
	}
	fmt.Fprintf(&out, `><script type="application/json">%s</script>`, data)
	// JupyterLab would typeset the text between two dollar signs.
	fmt.Fprintf(&out, `<div class="algo-plain mathjax_ignore"><p><strong>%s</strong></p><p>%s</p>`, html.EscapeString(view.Title), html.EscapeString(view.Caption))
	out.WriteString(staticPicture(view))
	for _, table := range tables {
		writeTable(&out, table, len(tables) > 1)
	}
	if len(view.Panels) == 1 { // the code is all that there is to read
		writeTabs(&out, view.Panels[0].Tabs)
	}
	out.WriteString("</div></algo-figure>" + loader)
	return out.String(), nil
}

// errorHTML returns a cell's output for what could not be shown, and why.
func errorHTML(heading, reason string) string {
	return `<div class="algo-figure algo-failed mathjax_ignore" data-state="error" role="alert"><p><strong>` + heading + "</strong> " +
		html.EscapeString(reason) + "</p></div>"
}

func writeTabs(out *strings.Builder, tabs []figure.Tab) {
	for _, tab := range tabs {
		fmt.Fprintf(out, "<p>%s</p><pre>", html.EscapeString(tab.Name))
		for _, line := range tab.Listing {
			out.WriteString(html.EscapeString(line.Text) + "\n")
		}
		out.WriteString("</pre>")
	}
}

func writeTable(out *strings.Builder, table figure.TitledTable, isTitled bool) {
	out.WriteString(`<table data-quarto-disable-processing="true">`)
	if isTitled && table.Title != "" {
		fmt.Fprintf(out, "<caption>%s</caption>", html.EscapeString(table.Title))
	}
	tag := "th"
	for _, row := range table.Rows {
		out.WriteString("<tr>")
		for _, cell := range row {
			fmt.Fprintf(out, "<%s>%s</%s>", tag, html.EscapeString(cell), tag)
		}
		out.WriteString("</tr>")
		tag = "td"
	}
	out.WriteString("</table>")
}
