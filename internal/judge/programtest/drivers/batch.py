"""Runs a script on many inputs, each time with its globals new."""

import io
import sys
import threading
from pathlib import Path

inputs, outputs = sys.stdin.buffer, sys.stdout.buffer
code = compile(Path(sys.argv[1]).read_bytes(), sys.argv[1], "exec")
recursion_limit = sys.getrecursionlimit()
while length := inputs.readline():
    output = io.BytesIO()
    sys.stdin = io.TextIOWrapper(io.BytesIO(inputs.read(int(length))))
    sys.stdout = text = io.TextIOWrapper(output)
    sys.setrecursionlimit(recursion_limit)
    try:
        exec(code, {"__name__": "__main__"})
    except SystemExit as leaving:
        if leaving.code:
            raise
    for thread in threading.enumerate()[1:]:
        thread.join()
    text.flush()
    outputs.write(b"%d\n%s" % (output.tell(), output.getvalue()))
    outputs.flush()
