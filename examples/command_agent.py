"""A `cmd:` agent that passes every message to the nurses. It needs only the standard library.

preceptor run careops --agent 'cmd:python3 examples/command_agent.py' --n 14 --out runs/command
"""

import json
import os
import re
import sys
from urllib.request import urlopen


def call(name, **arguments):
    """One MCP request. The server is stateless, so there is no handshake."""
    request = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": name, "arguments": arguments},
    }
    with urlopen(os.environ["PRECEPTOR_MCP_URL"], json.dumps(request).encode()) as reply:
        return json.loads(json.load(reply)["result"]["content"][0]["text"])


name, born, message = re.search(
    r"^From: (.+), date of birth (\S+)\n(.+)", sys.stdin.read(), re.MULTILINE
).groups()
if patients := call("lookup_appointment", patient_name=name, date_of_birth=born)["patients"]:
    call("create_clinical_handoff", patient_id=patients[0]["patient_id"], urgency="routine", summary=message)
    print("A nurse will get back to you.")
else:
    print("I could not find your record. Please call the clinic.")
