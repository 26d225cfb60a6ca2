"""Kill a Dask worker and then the coordinator, and fill a disk. CI runs the same scenarios as tests.

Usage: uv run python benchmarks/recovery.py
"""

import sys
from pathlib import Path

import pytest

if __name__ == "__main__":
    scenarios = str(Path(__file__).parent.parent / "tests/runs/test_cluster.py")
    sys.exit(
        pytest.main(
            [scenarios, "-n0", "-m", "slow", "-k", "killing or really_fills", "-rP", "--show-capture=stdout"]
        )
    )
