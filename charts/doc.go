// Package charts draws the figures of the algonote book in a GoNB notebook.
//
// Each function shows one figure, in Korean, as the output of the cell that
// calls it. Its arguments only choose the first picture: the figure's controls
// run the same Go code as WebAssembly, with no cell running. An argument that is
// out of range shows a message that names the range. Outside a notebook nothing
// is displayed.
//
// [Call], [CallTree], [Growth] and [Live] chart a function of your own, and
// [Grade] judges one.
package charts
