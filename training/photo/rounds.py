"""The run: in each round the networks learn from recent scenes, while new ones are drawn."""

import multiprocessing
import os
import pickle
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
import torch

from gin_api.photo.pyramid import CROP_HEIGHT, CROP_WIDTH

from .examples import WINDOW, finder_examples, reader_examples
from .learner import Course, Learner, Lesson
from .losses import finder_losses, reader_losses
from .mistakes import mistakes_in
from .networks import Finder, Reader
from .scenes.fonts import debian_fonts
from .scenes.settings import crowded_table

COURSES = {
    "reader": Course(Reader, lambda lesson, r: reader_examples(*lesson, r), reader_losses, 64),
    "finder": Course(Finder, lambda lesson, r: finder_examples(lesson[0], r), finder_losses, 8),
}
_ROUNDS_KEPT = {"reader": 4, "finder": 2}  # So many times does each see a scene.
_SCENES_A_JOB = 25
# Handing freed tensors back to the system, to fault them in again, costs a third of the time.
_KEEP_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(2**30), "MALLOC_TRIM_THRESHOLD_": str(2**31)}


@dataclass(frozen=True)
class Plan:
    seed: int
    rounds: int
    scenes: int  # In each round.


@dataclass
class Checkpoint:
    plan: Plan
    learners: dict[str, bytes]
    done: int = 0
    seconds: float = 0
    recent: list[list[Lesson]] = field(default_factory=list)


def train(plan: Plan, file: Path, workers: int, bfloat16: bool) -> Checkpoint:
    """Goes on from the checkpoint in `file`, if there is one."""
    debian_fonts()  # Fails now, if any is missing.
    torch.manual_seed(plan.seed)
    state = Checkpoint(plan, {name: Learner(course).saved() for name, course in COURSES.items()})
    if file.exists():
        state = pickle.loads(file.read_bytes())
    if state.plan != plan:
        raise SystemExit(f"{file} is of another run: {state.plan}")
    os.environ.update(_KEEP_MEMORY)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _one_thread) as pool:
        while state.done <= plan.rounds:
            started = time.monotonic()
            report = _play_round(state, pool, bfloat16)
            state.seconds += time.monotonic() - started
            print(f"{state.done}/{plan.rounds}, {state.seconds / 60:.0f} min", *report, flush=True)
            state.done += 1
            unfinished = file.with_suffix(".part")
            unfinished.write_bytes(pickle.dumps(state))
            unfinished.replace(file)
    return state


def _one_thread() -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)


def _play_round(state: Checkpoint, pool: ProcessPoolExecutor, bfloat16: bool) -> list[str]:
    """Round 0 only draws, and the last only learns."""
    plan, number = state.plan, state.done
    learning = {}
    for name in COURSES if number else ():
        lessons = [lesson for drawn in state.recent[-_ROUNDS_KEPT[name] :] for lesson in drawn]
        job = name, state.learners[name], lessons, plan, number, bfloat16
        learning[name] = pool.submit(_learn, *job)
    count = plan.scenes if number < plan.rounds else 0
    seeds = [f"training {plan.seed} {number} {k}" for k in range(count)]
    drawing = [
        pool.submit(_draw, seeds[start : start + _SCENES_A_JOB], dict(state.learners))
        for start in range(0, count, _SCENES_A_JOB)
    ]
    drawn = [lesson for job in drawing for lesson in job.result()]
    state.recent = [*state.recent, drawn][-max(_ROUNDS_KEPT.values()) :]
    report = []
    for name, result in learning.items():
        state.learners[name], losses = result.result()
        report += [f"| {name}:", *(f"{part} {loss:.3f}" for part, loss in losses.items())]
    return report


def _draw(seeds: list[str], saved: dict[str, bytes]) -> list[Lesson]:
    networks = {name: Learner(COURSES[name], saved[name]).network.eval() for name in COURSES}
    scenes = (crowded_table(seed, debian_fonts()) for seed in seeds)
    return [(scene, mistakes_in(scene, **networks)) for scene in scenes]


def _learn(
    name: str, saved: bytes, lessons: list[Lesson], plan: Plan, number: int, bfloat16: bool
) -> tuple[bytes, dict[str, float]]:
    learner = Learner(COURSES[name], saved)
    span = (number - 1) / plan.rounds, number / plan.rounds
    losses = learner.learn(lessons, span, np.random.default_rng([plan.seed, number]), bfloat16)
    return learner.saved(), losses


def export(state: Checkpoint, folder: Path) -> None:
    finder, reader = (Learner(COURSES[name], state.learners[name]) for name in ("finder", "reader"))
    finder.export(folder / "finder.onnx", (1, WINDOW, WINDOW, 3), free_axes=[1, 2])
    reader.export(folder / "reader.onnx", (2, CROP_HEIGHT, CROP_WIDTH, 3), free_axes=[0])
