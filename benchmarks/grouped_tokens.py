"""Count a judge's input tokens on real HealthBench rows, one criterion to a call and all in one.

Usage: uv run python benchmarks/grouped_tokens.py ROWS.jsonl
"""

import sys
import tempfile

from harness import measure, scripted_model, usage_in

TARGET_SHARE = 0.2


def main(rows):
    used = {}
    for template in ("ours", "grouped"):
        with tempfile.TemporaryDirectory() as folder, scripted_model(0) as judge:
            flags = {
                "data": rows,
                "agent": "oracle",
                "judge": judge,
                "grader-template": template,
                "out": folder,
            }
            measure("run", "healthbench", *(f"--{name}={value}" for name, value in flags.items()))
            used[template] = usage = usage_in(folder)["judge"]
        print(f"{template}: {usage['calls']} calls, {usage['input_tokens']:,} input tokens")
    share = used["grouped"]["input_tokens"] / used["ours"]["input_tokens"]
    print(f"grouped takes {share:.1%} (target {TARGET_SHARE:.0%})")
    return share > TARGET_SHARE


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
