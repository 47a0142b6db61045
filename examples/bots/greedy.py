"""An Acquire bot that buys all the shares it can, and ends the game as soon as it may."""

import json
import random
import sys


def appetite(move: str) -> int:
    verb, *rest = move.split()
    amount = sum(int(word) for word in rest if word.isdigit())
    return {"end": 100, "buy": amount, "trade": amount}.get(verb, 0)


for line in sys.stdin.buffer:
    legal = json.loads(line)["legal"]
    random.shuffle(legal)
    print(json.dumps({"move": max(legal, key=appetite)}), flush=True)
