#!/usr/bin/env python3
"""Plays Designborne through `script - --live`, knowing only what a player would.

Usage: examples/agent.py [PROGRAM [FLAGS...]], as in `examples/agent.py designborne --mode night`.
"""

import json
import random
import subprocess
import sys
from typing import Any

Event = dict[str, Any]
MOST_COMMANDS = 500


class Game:
    def __init__(self, program: str, *flags: str) -> None:
        command = [program, "script", "-", "--live", *flags]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.ready: Event = {}
        self.opening = self.read()

    def read(self) -> list[Event]:
        """Returns the events up to the next `ready`, and keeps that."""
        assert self.process.stdout
        events: list[Event] = []
        for line in self.process.stdout:
            event = json.loads(line.decode())
            if event["event"] == "ready":
                self.ready = event
                return events
            events.append(event)
        raise SystemExit("The game has stopped.")

    def send(self, command: str) -> list[Event]:
        assert self.process.stdin
        self.process.stdin.write(f"{command}\n".encode())
        self.process.stdin.flush()
        return self.read()


def wishes(game: Game) -> list[str]:
    """The commands to try, the best first. The last is sure to be accepted."""
    player = game.ready["player"]
    anything = random.choice(game.send("actions")[0]["commands"])
    hurt = ["heal"] if player["hp"] < player["max_hp"] / 2 else []
    return [*hurt, "attack", "fight", "take", "explore", "journey down", anything]


def main() -> None:
    random.seed(0)
    game = Game(*sys.argv[1:] or ["designborne"])
    for _ in range(MOST_COMMANDS):
        if game.ready["over"]:
            break
        for command in wishes(game):
            turn = game.ready["turn"]
            for event in game.send(command):
                if "message" in event and event["event"] != "refused":
                    print(event["message"])
            if game.ready["turn"] > turn:
                break
    print("\n".join(game.ready["view"]))
    print(f"Turn {game.ready['turn']} on {game.ready['map']}: {game.ready['outcome']}.")


if __name__ == "__main__":
    main()
