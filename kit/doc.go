// Package kit makes your own Go live in a notebook: figures with controls,
// players that step through your code, and grading of your own problems.
//
// A figure is a function that asks a [Frame] for its inputs and adds views to it:
//
//	kit.Figure("피보나치 표", func(f *kit.Frame) {
//		n := f.Int("n", 8, 2, 20)
//		dp := f.Row("dp", n+1)
//		dp.Set(1, 1)
//		for i := 2; i <= n; i++ {
//			dp.Set(i, dp.Get(i-1)+dp.Get(i-2))
//			kit.Step("앞의 두 칸을 더해 dp[%d]를 채웁니다.", i)
//		}
//	})
//
// The cell runs it for the first picture, and then builds itself for the
// browser. There it runs again, from the top of the cell, whenever a control
// moves: in Jupyter with no cell running, on the site and in an exported file.
//
// Controls, such as [Frame.Int], return an input, and a control's label is also
// its name in links. [Frame.State] remembers what has no control. Views, such as
// [Frame.Array], show values, and a [Scene] is a drawing of your own. They take plain values: where a parameter is of type any, pass
// a slice, or a string for its characters. A wrong value, like a panic, shows as
// a message in the figure.
//
// [Step], [Call], [Return], [Found], [Cut] and [Count] report what your code
// does. Outside a figure they do nothing, so the same function can be drawn,
// graded and called. Inside one, the code must stay on one goroutine.
//
// What a reader sees is Korean.
package kit
