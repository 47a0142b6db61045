"""Lets any UCI engine play Parlour's chess."""

import argparse
import json
import subprocess
import sys

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--millis", type=int, default=500, help="how long it thinks")
parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
parser.add_argument("engine", nargs="+")
arguments = parser.parse_args()
# Engines name their authors in any encoding.
engine = subprocess.Popen(
    arguments.engine, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
)


def ask(commands: list[str], answer: str) -> list[str]:
    """Sends the commands, and gives the words of the line that begins with the answer."""
    print(*commands, sep="\n", file=engine.stdin, flush=True)
    for said in engine.stdout or []:
        if said.startswith(answer):
            return said.split()
    sys.exit("The engine ended")


ask(["uci"], "uciok")
ask([*("setoption name " + option.replace("=", " value ", 1) for option in arguments.option), "isready"], "readyok")
match = None
for line in sys.stdin.buffer:
    question = json.loads(line)
    if question["match"] != match:
        match = question["match"]
        ask(["ucinewgame", "isready"], "readyok")
    view = question["view"]
    moves = ["moves", *view["since"]] if view["since"] else []
    millis = min(arguments.millis, question["millis"] // 2)
    best = ask([" ".join(["position fen", view["earlier"], *moves]), f"go movetime {millis}"], "bestmove")
    print(json.dumps({"move": best[1]}), flush=True)
