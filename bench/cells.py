"""Times a warm chart cell beside a cell that prints one line, and an author's own figure."""

import statistics
import time
from typing import Any

from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.manager import start_new_kernel

ROUNDS = 15
SETUP = """%noautoget
import "github.com/janpfeifer/gonb/gonbui"
import "github.com/algonote/algonote/charts"
import "github.com/algonote/algonote/kit"
"""
PRINT = '%%\nfmt.Println("one line")'
# The least that any cell with a picture costs.
HTML = '%%\ngonbui.DisplayHTML("one line")\ngonbui.Sync()'
CHART = "%%\ncharts.HanoiPlayer(3)"
OWN = """%%
kit.Figure("표", func(f *kit.Frame) {
	dp := f.Row("dp", f.Int("n", 8, 2, 20))
	dp.Set(1, dp.Get(0)+1)
	kit.Step("채웁니다")
	f.Lines("", "n", kit.Span(1, 3)).Add("y", kit.Span(1, 3))
})"""


def seconds(client: BlockingKernelClient, source: str) -> tuple[float, float]:
    """Until the cell's first output, and until its end."""
    # New source every time, or Go would reuse the last program instead of linking one.
    source += f"\nif len(os.Args) == {time.time_ns()} {{ os.Exit(1) }}"
    shown: list[float] = []

    def note(message: dict[str, Any]) -> None:
        if message["msg_type"] in ("display_data", "stream"):
            shown.append(time.perf_counter())

    started = time.perf_counter()
    reply = client.execute_interactive(source, output_hook=note)
    if reply["content"]["status"] != "ok":
        raise RuntimeError(reply["content"]["evalue"])
    return shown[0] - started, time.perf_counter() - started


def main() -> None:
    manager, client = start_new_kernel(kernel_name="algonote")
    try:
        client.execute_interactive(SETUP)
        cells = (PRINT, HTML, CHART, OWN)
        rounds = [[seconds(client, cell) for cell in cells] for _ in range(ROUNDS + 1)][1:]
    finally:
        client.stop_channels()
        manager.shutdown_kernel()
    line, html, chart, own = (
        statistics.median(shown for shown, _ in times) for times in zip(*rounds, strict=True)
    )
    built = statistics.median(times[-1][1] for times in rounds)
    print(f"one line {line:.2f} s, chart {chart:.2f} s: {chart / line:.2f} times (target 1.5)")
    print(f"one line of HTML through gonbui {html:.2f} s: {html / line:.2f} times")
    print(f"own figure {own:.2f} s: {own / chart:.2f} times the chart (target 1.3)")
    print(f"its program is built after {built:.2f} s; bench/own.js adds the browser's part")
    print(f"medians of {ROUNDS} runs")


if __name__ == "__main__":
    main()
