"""The run: in each round the networks learn from the last round's scenes, while more are drawn.

A round leaves a folder with its number, which has the networks and the examples for the next.
"""

import multiprocessing
import os
import shutil
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from gin_api.photo.pyramid import CROP_HEIGHT, CROP_WIDTH

from .examples import WINDOW, Examples, finder_examples, reader_examples
from .learner import WITH_DOUBT, Course, Learner
from .losses import finder_losses, reader_losses
from .mistakes import mistakes_in
from .networks import Finder, Reader
from .scenes.fonts import debian_fonts
from .scenes.settings import crowded_table

COURSES = {
    "reader": Course(Reader, reader_losses, 256),
    "finder": Course(Finder, finder_losses, 32),
}
_CUTS = 4  # So many times are a scene's corners cut out, each time a little differently.
_SCENES_A_JOB = 8
# Handing freed tensors back to the system, to fault them in again, costs a third of the time.
_KEEP_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(2**30), "MALLOC_TRIM_THRESHOLD_": str(2**31)}


@dataclass(frozen=True)
class Plan:
    seed: int
    rounds: int
    scenes: int  # In each round.
    bfloat16: bool

    @property
    def last(self) -> int:
        return int(self.rounds * WITH_DOUBT)


def train(plan: Plan, checkpoints: Path, workers: int) -> Path:
    """Goes on from the last round of this plan, if there is one. Gives the last round's folder."""
    debian_fonts()  # Fails now, if any is missing.
    run = checkpoints / f"seed-{plan.seed}-{plan.rounds}-rounds-of-{plan.scenes}"
    done = max((int(folder.name) for folder in run.glob("[0-9]*")), default=-1)
    last, started = run / str(done), time.monotonic()
    if done < 0:
        torch.manual_seed(plan.seed)
        last.mkdir(parents=True, exist_ok=True)
        for name, course in COURSES.items():
            Learner(course).save(last / f"{name}.pt")
    os.environ.update(_KEEP_MEMORY)
    with _pool(len(COURSES)) as learners, _pool(workers) as painters:
        for number in range(done + 1, plan.last + 1):
            (new := run / "unfinished").mkdir(exist_ok=True)
            learning = {x: learners.submit(_learn, x, plan, number, last, new) for x in COURSES}
            starts = range(0, plan.scenes if number < plan.last else 0, _SCENES_A_JOB)
            for job in [painters.submit(_draw, plan, number, x, last, new) for x in starts]:
                job.result()
            report = [f"| {name}: {job.result()}" for name, job in learning.items()]
            print(f"{number}/{plan.last}, {time.monotonic() - started:.0f} s", *report, flush=True)
            finished = new.rename(run / str(number))
            shutil.rmtree(last)
            last = finished
    return last


def _pool(workers: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _one_thread)


def _one_thread() -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)


@lru_cache(maxsize=1)
def _networks(folder: Path) -> dict[str, nn.Module]:
    return {x: Learner(COURSES[x], folder / f"{x}.pt").network.eval() for x in COURSES}


def _draw(plan: Plan, number: int, start: int, last: Path, new: Path) -> None:
    random = np.random.default_rng([plan.seed, number, start])
    examples: dict[str, list[Examples]] = {name: [] for name in COURSES}
    for k in range(start, min(start + _SCENES_A_JOB, plan.scenes)):
        scene = crowded_table(f"training {plan.seed} {number} {k}", debian_fonts())
        with torch.autocast("cpu", enabled=plan.bfloat16):
            mistakes = mistakes_in(scene, **_networks(last))
        examples["finder"].append(finder_examples(scene, random))
        examples["reader"] += [reader_examples(scene, mistakes, random) for _ in range(_CUTS)]
    for name, each in examples.items():
        columns = {key: torch.from_numpy(np.concatenate([x[key] for x in each])) for key in each[0]}
        torch.save(columns, new / f"{name}-{start}.examples")


def _learn(name: str, plan: Plan, number: int, last: Path, new: Path) -> str:
    """Round 0 has nothing to learn from yet."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    learner, losses = Learner(COURSES[name], last / f"{name}.pt", device), {}
    if files := sorted(last.glob(f"{name}-*.examples")):
        span = (number - 1) / plan.rounds, number / plan.rounds
        random = np.random.default_rng([plan.seed, number])
        losses = learner.learn(files, span, random, plan.bfloat16)
    learner.save(new / f"{name}.pt")
    return " ".join(f"{part} {loss:.3f}" for part, loss in losses.items())


def export(last: Path, folder: Path) -> None:
    finder, reader = (Learner(COURSES[x], last / f"{x}.pt") for x in ("finder", "reader"))
    finder.export(folder / "finder.onnx", (1, WINDOW, WINDOW, 3), free_axes=[1, 2])
    reader.export(folder / "reader.onnx", (2, CROP_HEIGHT, CROP_WIDTH, 3), free_axes=[0])
