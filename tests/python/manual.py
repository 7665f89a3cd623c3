"""Runs the Python blocks of a page of the manual, and checks the output that the page shows."""

import contextlib
import io
import re
import sys
from pathlib import Path


def run_page(page):
    """Returns the number of outputs that were checked."""
    names = {}
    checked = 0
    pattern = r"```python\n(.*?)```(?:\n+```text\n(.*?)```)?"
    for code, expected in re.findall(pattern, Path(page).read_text(encoding="utf-8"), re.S):
        printed = io.StringIO()
        with contextlib.redirect_stdout(printed):
            exec(code, names)
        assert printed.getvalue() == expected, f"{code}\nprints\n{printed.getvalue()}"
        checked += bool(expected)
    return checked


if __name__ == "__main__":
    print(f"{run_page(sys.argv[1])} outputs are as the page shows them.")
