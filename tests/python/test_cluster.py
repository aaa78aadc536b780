import csv
import re
import subprocess
import sys
from pathlib import Path

from distributed import LocalCluster

import tilebase

MANUAL = Path(__file__).parents[2] / "docs/recipes.md"


def test_the_dask_recipe_labels_every_board(tmp_path):
    (script,) = re.findall(r"```python\n(# label\.py.*?)```", MANUAL.read_text(), re.DOTALL)
    (tmp_path / "label.py").write_text(script)
    distances = [30, 45, 50, 55]
    boards = [tilebase.scramble(size="5x5", distance=d, seed=d)[0] for d in distances]
    lines = ["/".join(" ".join(map(str, row)) for row in board) for board in boards]
    unsolvable = " ".join(map(str, [2, 1, *range(3, 25), 0]))
    too_hard = " ".join(map(str, [0, *range(24, 0, -1)]))
    (tmp_path / "boards.txt").write_text("\n".join([*lines, unsolvable, too_hard]) + "\n")

    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        command = [sys.executable, "label.py", cluster.scheduler_address, "boards.txt", "2000000"]
        output = subprocess.check_output(command, cwd=tmp_path, text=True, timeout=120)

    bounds = {
        row["board"]: (int(row["lower_bound"]), int(row["upper_bound"]))
        for row in csv.DictReader(output.splitlines())
    }
    lower_bound, upper_bound = bounds.pop(too_hard)
    assert 100 < lower_bound < upper_bound
    assert bounds.pop(unsolvable) == (-1, -1)
    assert bounds == {line: (d, d) for line, d in zip(lines, distances, strict=True)}
