package charts

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/lessons/sums"
)

// SumsList draws every sum of n that a rule counts, by row of the table, for n up to 9.
func SumsList(rule algo.Rule, n int) { parts.Show(sums.List, "rule", int(rule), "n", n) }

// SumsCompare draws the sums of n under the three rules side by side, for n up to 8.
func SumsCompare(n int) { parts.Show(sums.Compare, "n", n) }

// SumsPlayer fills the table up to n, at most 16, a cell at a time. A click on
// a cell lists the sums that it counts.
func SumsPlayer(rule algo.Rule, n int) {
	parts.Show(sums.Player, "rule", int(rule), "n", n, "step", sums.FirstRecurrence(rule, n))
}

// SumsGrowth charts each row of a table from 1 to n, up to 300, exact beside modular.
func SumsGrowth(rule algo.Rule, n int) { parts.Show(sums.Growth, "rule", int(rule), "n", n) }

// SumsHeatmap shows a table up to n, at most 60, as a heatmap.
func SumsHeatmap(rule algo.Rule, n int) { parts.Show(sums.Heatmap, "rule", int(rule), "n", n) }

// SumsCalls charts the calls of the plain and the memoised recursion beside the
// cells of the table, from 1 to n, up to 24.
func SumsCalls(rule algo.Rule, n int) { parts.Show(sums.Calls, "rule", int(rule), "n", n) }

// SumsCompareGrowth charts the totals of the three rules from 1 to n, up to 300.
func SumsCompareGrowth(n int) { parts.Show(sums.CompareGrowth, "n", n) }

// SumsFar gives the fast form's answers at n and just before, for n up to 10^18.
func SumsFar(rule algo.Rule, n int) { parts.Show(sums.Far, "rule", int(rule), "n", n) }

// SumsTree shows the calls of the plain recursion for n up to 11, and with
// memoisation the graph that they become.
func SumsTree(rule algo.Rule, n int) { parts.Show(sums.Tree, "rule", int(rule), "n", n) }

// SumsOrderedList draws every ordered sum of n by its last term, for n up to 7.
func SumsOrderedList(n int) { parts.Show(sums.OrderedList(n)) }

// SumsOrderedTree shows the recursion that counts the ordered sums of n, from 4 to 10.
func SumsOrderedTree(n int) { parts.Show(sums.OrderedTree(n)) }

// SumsOrderedPlayer fills their table up to n, from 4 to 10.
func SumsOrderedPlayer(n int) { parts.Show(sums.OrderedPlayer(n)) }
