package charts

import parsing "github.com/algonote/algonote/lessons/strings"

// TextCutter cuts the reader's text at spaces or tags, and reverses the pieces.
func TextCutter() { parsing.Cutter.Show() }

// TextMachine reads a text with tags letter by letter, in one of two states.
func TextMachine() { parsing.Machine.Show() }

// BracketSigns lists the signs that brackets can give the numbers of an expression.
func BracketSigns() { parsing.Signs.Show() }

// ReversalWork charts the work of really reversing an array, and of remembering its front.
func ReversalWork() { parsing.ReversalWork.Show() }

// PhonePrefixes sorts telephone numbers, and colours what neighbours share.
func PhonePrefixes() { parsing.Prefixes.Show() }
