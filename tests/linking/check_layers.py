"""Usage: check_layers.py BUILD_DIRECTORY LAYER...

Fails if an object file of one layer references a symbol that only a later layer defines. The build
must not join sources across directories.
"""

import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

build_directory, *layers = sys.argv[1:]
defined, referenced = defaultdict(set), defaultdict(set)
for path in Path(build_directory, "lib").rglob("*.o"):
    match = re.search(rf"/(?:src/|unity_)({'|'.join(layers)})[/_]", str(path))
    if match:
        for line in subprocess.check_output(["nm", "--demangle", path], text=True).splitlines():
            kind, symbol = line[17], line[19:]
            if kind in "TDBRU":
                (referenced if kind == "U" else defined)[match[1]].add(symbol)

assert set(defined) == set(layers), f"found object files only for {sorted(defined)}"
violations = [
    f"{layer} references {symbol}, which {later} defines"
    for index, layer in enumerate(layers)
    for later in layers[index + 1 :]
    for symbol in sorted(referenced[layer] & defined[later])
]
sys.exit("\n".join(violations) or None)
