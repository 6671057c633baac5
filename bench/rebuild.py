"""Times `make site` after each kind of change, and a save until `make preview` has it.

It edits a copy of the checkout, never the checkout itself.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parents[1]
LESSON = "notebooks/12-knapsack.ipynb"
NOT_COPIED = (".git", ".algonote", "site", "site-teacher", "dist", "my-notebooks")
APPENDED = {
    "the site's CSS": ("notebooks/_theme/book.scss", "\n.bench { color: red; }\n"),
    "the figures' CSS": ("web/figure/figure.css", "\n.bench { color: red; }\n"),
    "one lesson's Go": ("lessons/knapsack/puzzle.go", "\nconst bench = 1\n"),
}
ONE_AT_A_TIME = (
    "import sys; sys.path.insert(0, 'scripts'); import main; "
    "from book.executing import side_by_side; "
    "side_by_side.width = lambda _: 1; main.main()"
)


def copy_checkout(home: Path) -> None:
    """With the installed tools, and nothing that was built from the notebooks."""
    shutil.copytree(
        ROOT, home, symlinks=True, ignore=lambda at, _: NOT_COPIED if Path(at) == ROOT else ()
    )
    for name in ("bin", "stamps", "cache/languages"):
        if (ROOT / ".algonote" / name).exists():
            shutil.copytree(ROOT / ".algonote" / name, home / ".algonote" / name)
    (home / ".algonote/envs").symlink_to(ROOT / ".algonote/envs")


def timed(home: Path, title: str, *command: str) -> None:
    started = time.perf_counter()
    run = subprocess.run(command, cwd=home, capture_output=True, text=True)
    seconds, printed = time.perf_counter() - started, run.stdout + run.stderr
    if run.returncode:
        sys.exit(printed)
    executed = len(re.findall(r"Execut(?:ing|ed) ", printed))
    engine = ", engine built" if "figures' engine" in printed else ""
    print(f"{title}: {seconds:.1f} s, notebooks executed: {executed}{engine}", flush=True)


def edit_prose(home: Path, words: str) -> None:
    notebook = json.loads((home / LESSON).read_bytes())
    notebook["cells"][0]["source"].append(f"\n\n{words}")
    (home / LESSON).write_text(json.dumps(notebook))


def time_preview(home: Path) -> None:
    command = ("make", "-s", "preview", "ARGS=--port=0")
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as preview:
        assert preview.stdout
        try:
            address = re.findall(r"http:\S+", preview.stdout.readline())[0]

            def status() -> dict[str, str]:
                with urlopen(f"{address}.preview") as response:
                    found: dict[str, str] = json.load(response)
                if found["failure"]:
                    sys.exit(found["failure"])
                return found

            def await_build() -> None:
                shown = status()["site"]
                while status()["site"] == shown:
                    time.sleep(0.05)

            await_build()
            started = time.perf_counter()
            edit_prose(home, "미리 보기")
            await_build()
            seconds = time.perf_counter() - started
            print(f"make preview, a save to the reload: {seconds:.1f} s", flush=True)
        finally:
            preview.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        home = Path(temporary, "checkout").resolve()
        copy_checkout(home)
        site = ("make", "-s", "site")
        timed(home, "make site, the first time", *site)
        timed(home, "after no change", *site)
        edit_prose(home, "덧붙인 문장입니다.")
        timed(home, "after a change to one lesson's text", *site)
        for title, (name, text) in APPENDED.items():
            with (home / name).open("a") as file:
                file.write(text)
            timed(home, f"after a change to {title}", *site)
        time_preview(home)
        timed(home, "make notebooks", "make", "-s", "notebooks")
        timed(home, "the same, one at a time", sys.executable, "-c", ONE_AT_A_TIME, "notebooks")


if __name__ == "__main__":
    main()
