// Package charts shows the figures of the algonote book in a GoNB notebook.
//
// Each function shows one figure, in Korean, as the output of the cell that
// calls it. Its arguments only choose the first picture: the figure's controls
// run the same Go code as WebAssembly, with no cell running. An argument that is
// out of range shows a message that names the range. Outside a notebook nothing
// is displayed.
//
// [CallTree], [Growth] and [Live] chart a function of your own in one line, and
// [Grade] judges one. For any other figure of your own, see package kit.
package charts
