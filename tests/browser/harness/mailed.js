// Notebooks as they come from someone else: saved with outputs, and signed by nobody here.
import { notebookOf, SETUP_CELL } from "./checkout.js";

export const MEDIA_TYPE = "application/vnd.algonote.figure.v1+json";

/** One of the book's figures, and one of the author's own. */
export const CELLS = [
  SETUP_CELL,
  "%%\ncharts.HanoiCalls(3)",
  `import "github.com/algonote/algonote/kit"
%%
kit.Figure("제곱", func(f *kit.Frame) {
	n := f.Int("n", 3, 1, 9)
	f.Caption("제곱은 %d입니다.", n*n)
})`,
];

/** A notebook with a cell for each output's data. */
export function notebookShowing(bundles) {
  const notebook = JSON.parse(notebookOf(bundles.map(() => "// 그림")));
  for (const [i, data] of bundles.entries()) notebook.cells[i].outputs = [{ output_type: "display_data", metadata: {}, data }];
  return JSON.stringify(notebook);
}

/** The data of an output that the renderer takes. */
export function bundleOf(html) {
  return { [MEDIA_TYPE]: { view: "text/html" }, "text/html": html, "text/plain": "그림" };
}
