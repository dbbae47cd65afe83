"""The adapter: JSON-RPC requests on standard input, responses on standard output, one a line."""

import json
import sys
from typing import Any

from combat import resolve_tick

RULESET = "arena-hero@0.1"
CLAIMS = {RULESET: {"features": ["combat", "events"]}}
DESCRIPTION = {"protocol": 1, "name": "python-example", "version": "1.0.0", "rulesets": CLAIMS}
DECLINED = 1  # Skips the case. Any other error code counts as a failure on it.
METHOD_NOT_FOUND = -32601


def answer(request: dict[str, Any]) -> dict[str, object]:
    if request["method"] == "describe":
        return {"result": DESCRIPTION}
    if request["method"] != "run":
        return {"error": {"code": METHOD_NOT_FOUND, "message": f"No method {request['method']}"}}
    if request["params"]["ruleset"] != RULESET:
        return {"error": {"code": DECLINED, "message": f"This engine plays only {RULESET}"}}
    return {"result": resolve_tick(request["params"]["input"])}


if __name__ == "__main__":
    # Read bytes: the protocol is UTF-8, whereas `sys.stdin` would decode by the locale.
    for line in sys.stdin.buffer:
        request = json.loads(line)
        # Python buffers a pipe, so without the flush the runner would wait until it timed out.
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer(request)}), flush=True)
