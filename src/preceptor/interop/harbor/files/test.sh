#!/bin/bash
# If the world cannot be reached no reward is written, so that an outage is not scored as a failure.
set -euo pipefail
python3 - <<'END'
import json, pathlib, urllib.request

direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
scorecard = json.load(direct.open("$world/grade", b"$token", timeout=300))
logs = pathlib.Path("/logs/verifier")
(logs / "scorecard.json").write_text(json.dumps(scorecard, indent=2))
(logs / "reward.json").write_text(json.dumps({"reward": scorecard["binary_reward"]}))
END
