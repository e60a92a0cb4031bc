#!/usr/bin/env python3
"""Compares steps a second from Python: live play, and the NetHack Learning Environment.

Usage: benches/live.py PROGRAM, after `pip install nle` and with a release build.
Both take random steps in the eight directions, and are reset at the end of a game or after 1,000 steps.
It fails if any way of playing is slower than the environment.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import gymnasium
import nle  # noqa: F401 (importing it registers its environments)

sys.path.insert(0, str(Path(__file__).parent.parent / "examples"))
from agent import Game

ROUNDS = 5
EPISODES = 20
STEPS = 1000
MOVES = [f"move {way}" for way in ("n", "e", "s", "w", "ne", "se", "sw", "nw")]

# Plays one episode from a seed, and returns how many steps it took.
Episode = Callable[[int], int]


def designborne(program: str, *flags: str) -> Episode:
    game = Game(program, *flags)

    def episode(seed: int) -> int:
        game.send(f"reset {seed}")
        for step in range(1, STEPS + 1):
            game.send(random.choice(MOVES))
            if game.ready["over"]:
                break
        return step

    return episode


def nethack() -> Episode:
    environment = gymnasium.make("NetHackScore-v0")

    def episode(seed: int) -> int:
        environment.reset(seed=seed)
        for step in range(1, STEPS + 1):
            # Its actions 1 to 8 are the eight directions.
            _, _, ended, cut_short, _ = environment.step(random.randint(1, 8))
            if ended or cut_short:
                break
        return step

    return episode


def steps_a_second(episode: Episode, first_seed: int) -> float:
    random.seed(first_seed)
    began = time.perf_counter()
    steps = sum(episode(first_seed + nth) for nth in range(EPISODES))
    return steps / (time.perf_counter() - began)


def main() -> None:
    program = sys.argv[1]
    players = {
        "NetHack Learning Environment": nethack(),
        "the campaign": designborne(program),
        "the Long Night": designborne(program, "--mode", "night"),
    }
    # Each round times them all in turn, so that a busy spell slows them alike.
    rounds = [[steps_a_second(it, nth * EPISODES) for it in players.values()] for nth in range(ROUNDS)]
    medians = [statistics.median(figures) for figures in zip(*rounds)]
    for name, median in zip(players, medians):
        print(f"{name:30} {median:8,.0f} steps a second  {median / medians[0]:.2f} times")
    sys.exit(min(medians) < medians[0])


if __name__ == "__main__":
    main()
