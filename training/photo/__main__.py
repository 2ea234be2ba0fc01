"""Trains the photo reader's two networks from nothing, and writes them into the package."""

import argparse
from pathlib import Path

import gin_api.photo

from .rounds import Plan, export, train


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.photo", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=110)
    parser.add_argument("--scenes", type=int, default=1000, help="drawn in each round")
    parser.add_argument("--workers", type=int, default=2, help="the result is the same with any")
    parser.add_argument("--bfloat16", action="store_true", help="faster where the processor has it")
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints/photo"))
    parser.add_argument("--out", type=Path, default=Path(gin_api.photo.__file__).parent)
    given = parser.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    plan = Plan(given.seed, given.rounds, given.scenes, given.bfloat16)
    export(train(plan, given.checkpoints, given.workers), given.out)


if __name__ == "__main__":
    main()
