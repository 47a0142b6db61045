"""Plays the first legal move, once it has seen that the question has every field."""
import json
import sys

for line in sys.stdin:
    asked = json.loads(line)
    assert {"match", "game", "options", "players", "you", "view", "events", "legal", "millis"} <= asked.keys()
    print(json.dumps({"move": asked["legal"][0]}), flush=True)
