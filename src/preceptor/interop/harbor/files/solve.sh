#!/bin/bash
set -euo pipefail
python3 - <<'END'
import json, urllib.request

direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
for name, arguments in json.load(open("/solution/calls.json")):
    direct.open(f"$tools/{name}", json.dumps(arguments).encode(), timeout=60).read()
END
