"""The photo reader: on real photographs, on drawn showdowns by condition, and against the clock."""

import argparse
import io
import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image

from arena.intervals import interval, share
from benchmarks import printed_decks
from benchmarks.workload import seconds
from gin_api import Photo, read_photo
from gin_api.photo.letters import DECKS
from training.photo.scenes.chance import Chance
from training.photo.scenes.conditions import Condition, any_conditions
from training.photo.scenes.fonts import debian_fonts
from training.photo.scenes.settings import as_it_lies, showdown
from training.photo.scenes.showdowns import KINDS

_CONFIDENCES = (0, 0.2, 0.55, 0.9, 0.99, 1)
_TWELVE_MEGAPIXELS = (4032, 3024)
_ROUNDS = 7


@dataclass
class Trial:
    """A card on the table that is too hidden to read may be found or not."""

    photo: Photo
    readable: Collection[str]
    on_the_table: Collection[str]

    @property
    def missed(self) -> set[str]:
        return set(self.readable) - {str(seen.card) for seen in self.photo.cards}

    @property
    def invented(self) -> set[str]:
        return {str(seen.card) for seen in self.photo.cards} - set(self.on_the_table)


def _summary(trials: Sequence[Trial]) -> str:
    cards = sum(len(trial.readable) for trial in trials)
    found = cards - sum(len(trial.missed) for trial in trials)
    invented = sum(len(trial.invented) for trial in trials)
    right = sum(not trial.missed and not trial.invented for trial in trials)
    return (
        f"found {found} of {cards}, {share(found, cards)}; invented {invented}, "
        f"{share(invented, cards)}; wholly right {right} of {len(trials)}, "
        f"{share(right, len(trials), 0)}"
    )


def _print_calibration(trials: Sequence[Trial]) -> None:
    claims = [
        (seen.confidence, str(seen.card) in trial.on_the_table)
        for trial in trials
        for seen in (*trial.photo.cards, *trial.photo.doubtful)
    ]
    for low, high in pairwise(_CONFIDENCES):
        if band := [(claim, right) for claim, right in claims if low <= claim < high]:
            claimed, right = map(sum, zip(*band, strict=True))
            print(
                f"confidence {low} to {high}: {len(band)} cards, claimed "
                f"{claimed / len(band):.1%}, right {share(right, len(band))}"
            )


def real(folder: Path) -> None:
    trials, told = [], []
    for label in map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines()):
        file, cards = folder / label["file"], label["cards"].split()
        trials.append(trial := Trial(read_photo(file), cards, cards))
        told.append(Trial(read_photo(file, count=len(cards) or None), cards, cards))
        if trial.missed or trial.invented:
            print(f"{file.name}: missed {sorted(trial.missed)}, invented {sorted(trial.invented)}")
    print("all:", _summary(trials))
    print("told the count:", _summary(told))
    if deals := [trial for trial in trials if len(trial.readable) > 40]:
        print("whole deals:", _summary(deals))
    _print_calibration(trials)


def _showdowns(seed: int, count: int, *conditions: Condition) -> Iterator[tuple[Trial, bool]]:
    """Each with whether the cards that were found are all in their own hands."""
    for number in range(count):
        name = f"benchmark {seed} {[condition.name for condition in conditions]} {number}"
        scene, hands = showdown(name, debian_fonts(), frozenset(conditions))
        photo = read_photo(scene.jpeg, hands=2)
        places = {
            None if seen.hand is None else (seen.hand + side) % 2
            for seen in photo.cards
            for side, hand in enumerate(hands)
            if str(seen.card) in hand
        }
        yield Trial(photo, scene.readable(), [*hands[0], *hands[1]]), len(places) == 1


def drawn(seed: int, count: int) -> None:
    every: list[Trial] = []
    for conditions in [(), *((condition,) for condition in Condition)]:
        trials, divided = zip(*_showdowns(seed, count, *conditions), strict=True)
        name = conditions[0].label if conditions else "plain"
        print(f"{name}: {_summary(trials)}; divided right {sum(divided)}", flush=True)
        every += trials
    print("all:", _summary(every))
    _print_calibration(every)


def decks(seed: int, count: int) -> None:
    """Each country's letters in any conditions, and then ranks too small to be sure of."""
    for country, size in [*((name, (1600, 1200)) for name in DECKS), ("english", (360, 270))]:
        trials = []
        for number in range(count):
            name = f"benchmark {seed} {country} {size} {number}"
            conditions = any_conditions(Chance(name)) if size[0] > 1000 else frozenset()
            scene, hands = showdown(name, debian_fonts(), conditions, size=size, country=country)
            trials.append(Trial(read_photo(scene.jpeg), scene.readable(), [*hands[0], *hands[1]]))
        _print_deck(f"{country}, {size[0]} pixels wide", country, trials)
    _print_calibration(trials)


def printed(seed: int, count: int) -> None:
    for country, sheets in printed_decks.SHEETS.items():
        trials = [
            Trial(read_photo(jpeg), cards, cards)
            for sheet in sheets
            for jpeg, cards in printed_decks.showdowns(sheet, seed, count)
        ]
        _print_deck(f"{len(sheets)} {country}", country, trials)


def _print_deck(name: str, country: str, trials: Sequence[Trial]) -> None:
    named = sum(trial.photo.deck == country for trial in trials)
    print(f"{name}: {_summary(trials)}; deck named {named}", flush=True)


def parted(seed: int, count: int) -> None:
    """Each card that was found is judged by where it lies, even if it was misread."""
    for kind in KINDS:
        verdicts = []
        for number in range(count):
            scene, laid = as_it_lies(f"benchmark {seed} {kind} {number}", debian_fonts(), kind)
            photo, owners = read_photo(scene.jpeg, hands=2), {x.card: x.hand for x in laid}
            places = np.array([corner.frame[:2, 2] for corner in scene.corners])
            size, right = (photo.width, photo.height), True
            for seen in photo.cards:
                nearest = np.linalg.norm(places - np.multiply(seen.at, size), axis=1).argmin()
                right &= seen.hand == owners[scene.corners[nearest].card]
            verdicts.append((right, photo.hands_doubtful))
        rightly, doubted = map(sum, zip(*verdicts, strict=True))
        print(
            f"{kind}: {share(rightly, count)} parted rightly; {doubted} in doubt, "
            f"and {verdicts.count((False, False))} wrong with no doubt",
            flush=True,
        )


def speed(files: Sequence[Path]) -> None:
    scene, _ = showdown("speed", debian_fonts(), size=_TWELVE_MEGAPIXELS)
    photos = {"a drawn showdown": scene.jpeg} | {file.name: file.read_bytes() for file in files}
    for name, data in photos.items():
        read_photo(data)
        times = [
            (seconds(Image.open(io.BytesIO(data)).load), seconds(lambda x=data: read_photo(x)))  # type: ignore[misc]
            for _ in range(_ROUNDS)
        ]
        print(
            f"{name}, {len(data) / 1e6:.1f} MB: {interval([1000 * x for _, x in times], 0)} ms, "
            f"{interval([ours / plain for plain, ours in times])} times Pillow's decoding"
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.photo", description=__doc__)
    parts = parser.add_subparsers(required=True)
    part = parts.add_parser("real", help='a folder whose labels.jsonl has {"file", "cards"} lines')
    part.add_argument("folder", type=Path)
    part.set_defaults(run=real)
    for run in (drawn, decks, printed, parted):
        part = parts.add_parser(run.__name__)
        part.add_argument("--seed", type=int, default=1)
        part.add_argument("--count", type=int, default=50, help="scenes of each kind")
        part.set_defaults(run=run)
    part = parts.add_parser("speed", help="a drawn picture of 12 megapixels, and any others")
    part.add_argument("files", nargs="*", type=Path)
    part.set_defaults(run=speed)
    given = vars(parser.parse_args())
    given.pop("run")(**given)


if __name__ == "__main__":
    main()
