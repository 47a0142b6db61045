"""Plays the first legal move, once it has seen that the question has every field."""
import json
import sys

for line in sys.stdin:
    asked = json.loads(line)
    assert {"match", "game", "you", "events"} <= asked.keys()
    if "outcome" not in asked:
        assert {"options", "players", "view", "legal", "compounds", "millis"} <= asked.keys()
        print(json.dumps({"move": asked["legal"][0]}), flush=True)
