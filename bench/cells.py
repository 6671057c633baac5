"""Times a warm chart cell beside a cell that prints one line."""

import statistics
import time

from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.manager import start_new_kernel

ROUNDS = 15
SETUP = """%noautoget
import "github.com/janpfeifer/gonb/gonbui"
import "github.com/algonote/algonote/charts"
"""
PRINT = '%%\nfmt.Println("one line")'
# The least that any cell with a picture costs.
HTML = '%%\ngonbui.DisplayHTML("one line")\ngonbui.Sync()'
CHART = "%%\ncharts.HanoiPlayer(3)"


def seconds(client: BlockingKernelClient, source: str) -> float:
    # New source every time, or Go would reuse the last program instead of linking one.
    source += f"\nif len(os.Args) == {time.time_ns()} {{ os.Exit(1) }}"
    started = time.perf_counter()
    reply = client.execute_interactive(source, output_hook=lambda _: None)
    if reply["content"]["status"] != "ok":
        raise RuntimeError(reply["content"]["evalue"])
    return time.perf_counter() - started


def main() -> None:
    manager, client = start_new_kernel(kernel_name="algonote")
    try:
        client.execute_interactive(SETUP)
        rounds = [
            [seconds(client, cell) for cell in (PRINT, HTML, CHART)] for _ in range(ROUNDS + 1)
        ]
    finally:
        client.stop_channels()
        manager.shutdown_kernel()
    line, html, chart = (statistics.median(times[1:]) for times in zip(*rounds, strict=True))
    print(f"one line {line:.2f} s, chart {chart:.2f} s: {chart / line:.2f} times (target 1.5)")
    print(f"one line of HTML through gonbui {html:.2f} s: {html / line:.2f} times")
    print(f"medians of {ROUNDS} runs")


if __name__ == "__main__":
    main()
