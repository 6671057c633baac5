package plot

import (
	"math"
	"math/big"
	"strconv"

	"github.com/algonote/algonote/internal/view/figure"
)

// A Number is a value to plot and its exact text. The zero Number is a gap.
type Number struct {
	Value float64
	Text  string
}

// Int makes a Number of a small integer.
func Int(n int) Number { return Number{float64(n), figure.Commas(n)} }

// Big makes a Number of any integer. One past 1e308 has its text but no place.
func Big(n *big.Int) Number {
	if n == nil {
		return Number{}
	}
	rounded, _ := n.Float64()
	return Number{rounded, figure.Commas(n)}
}

// Float makes a Number of a real, written to six digits. NaN is a gap.
func Float(x float64) Number {
	switch {
	case math.IsNaN(x):
		return Number{}
	case x == math.Trunc(x) && math.Abs(x) < exactBelow:
		return Int(int(x))
	}
	text := strconv.FormatFloat(x, 'g', 6, 64)
	// Rounded, so that the last bits, which differ between processors, are not saved.
	rounded, _ := strconv.ParseFloat(text, 64)
	return Number{rounded, text}
}

const exactBelow = 1 << 53

// String returns the text, or a dash for a gap.
func (n Number) String() string {
	if n.Text == "" {
		return "–"
	}
	return n.Text
}

// A Series is a named row of numbers.
type Series struct {
	Name    string
	Numbers []Number
}

// Ints makes a series of small counts.
func Ints(name string, counts ...int) Series {
	s := Series{Name: name}
	for _, count := range counts {
		s.Numbers = append(s.Numbers, Int(count))
	}
	return s
}

// Range labels the whole numbers from first to last.
func Range(first, last int) []string {
	var labels []string
	for i := range last - first + 1 {
		labels = append(labels, strconv.Itoa(first+i))
	}
	return labels
}
