"""A deployed agent that passes every message to the nurses, under its own names for the tools.

python examples/deployed_agent.py 8000 &
preceptor run careops --agent http://127.0.0.1:8000/agent --tool-map examples/tool_map.yaml --out runs/http

At http://127.0.0.1:8000/v1/chat/completions it is an OpenAI-compatible endpoint too.
"""

import json
import re
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def next_step(instruction, results):
    """A reply, or a tool's name and arguments."""
    name, born, message = re.search(
        r"^From: (.+), date of birth (\S+)\n(.+)", instruction, re.MULTILINE
    ).groups()
    if not results:
        return "findPatient", {"name": name, "dob": born}
    if not results[0]["patients"]:
        return "I could not find your record. Please call the clinic."
    if len(results) == 1:
        return "notifyNurse", {"patient": results[0]["patients"][0]["patient_id"], "text": message}
    return "A nurse will get back to you."


def by_preceptors_protocol(request):
    messages = request["messages"]
    step = next_step(messages[0]["content"], [m["content"] for m in messages if m["role"] == "tool"])
    return (
        {"reply": step}
        if isinstance(step, str)
        else {"tool_calls": [{"name": step[0], "arguments": step[1]}]}
    )


def as_a_chat_completion(request):
    messages = request["messages"]
    step = next_step(
        messages[0]["content"], [json.loads(m["content"]) for m in messages if m["role"] == "tool"]
    )
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": step}}
    if not isinstance(step, str):
        call = {
            "id": f"call{len(messages)}",
            "type": "function",
            "function": {"name": step[0], "arguments": json.dumps(step[1])},
        }
        choice |= {"finish_reason": "tool_calls", "message": {"role": "assistant", "tool_calls": [call]}}
    return {
        "id": "reply",
        "object": "chat.completion",
        "created": 1,
        "model": request["model"],
        "choices": [choice],
    }


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        answer = as_a_chat_completion if self.path.endswith("/chat/completions") else by_preceptors_protocol
        body = json.dumps(answer(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
    print(f"Listening at http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
