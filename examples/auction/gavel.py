"""An engine for auction@1."""

import json
import sys
from typing import Any

RESERVE = 2
CLAIMS = {"auction@1": {"features": ["core"]}}


def run(bidders: list[dict[str, Any]]) -> dict[str, Any]:
    coins = {one["name"]: one["coins"] for one in bidders}
    valid = [one for one in bidders if RESERVE <= one["bid"] <= one["coins"]]
    best, *rest = sorted(valid, key=lambda one: -one["bid"]) or [{}]
    if not best or (rest and rest[0]["bid"] == best["bid"]):
        return {"coins": coins}
    coins[best["name"]] -= rest[0]["bid"] if rest else RESERVE
    return {"winner": best["name"], "coins": coins}


for line in sys.stdin.buffer:
    request = json.loads(line)
    result: dict[str, Any] = {"protocol": 1, "name": "gavel", "version": "1", "rulesets": CLAIMS}
    if request["method"] == "run":
        result = run(request["params"]["input"]["bidders"])
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
