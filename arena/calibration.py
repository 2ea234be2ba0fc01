"""Whether the advisor's chances come true as often as they say.

As a command, it plots the counts that `arena --forecasts` saved, and prints the worst buckets.
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np

from arena.intervals import interval
from gin_api.advisor.kernel import Floats

# For each thing forecast, these four rows with a column for each bucket.
Tallies: TypeAlias = dict[str, Floats]
_COUNT, _FORECAST, _HAPPENED, _SQUARED_ERROR = range(4)
_BUCKETS = 10
_FEWEST = 400  # In a smaller bucket, chance alone gives errors of 5 points.
POINTS_RANGE = 100  # `expected_points` from -50 to 50 is bucketed as a chance from 0 to 1 is.
_TITLES = {
    "cards": "opponent.cards",
    "danger": "danger",
    "undercut_risk": "undercut_risk",
    "outcomes": "outcomes",
    "win_probability": "win_probability",
    "expected_points": "expected_points + 50",
}


def tally(forecasts: Mapping[str, Sequence[tuple[float, float]]]) -> Tallies:
    tallies = {}
    for name in (*_TITLES, "uniform"):
        chance, happened = np.array(forecasts.get(name, []), dtype=float).reshape(-1, 2).T
        bucket = (chance * _BUCKETS).astype(int).clip(0, _BUCKETS - 1)
        rows = (np.ones_like(chance), chance, happened, (chance - happened) ** 2)
        tallies[name] = np.array([np.bincount(bucket, row, _BUCKETS) for row in rows], dtype=float)
    return tallies


def total(tallies: Sequence[Tallies]) -> Tallies:
    return {name: np.sum([each[name] for each in tallies], axis=0) for name in tallies[0]}


def brier_gain(rounds: Sequence[Tallies]) -> str:
    """How far, in percent, the unseen cards' Brier score is below that of equal chances."""
    ours, uniform = (
        np.array([each[name][_SQUARED_ERROR].sum() for each in rounds])
        for name in ("cards", "uniform")
    )
    ratio = ours.sum() / uniform.sum()
    return interval((100 * (1 - ratio - (ours - ratio * uniform) / uniform.mean())).tolist())


def _curve(rows: Floats) -> tuple[Floats, Floats]:
    kept = rows[:, rows[_COUNT] >= _FEWEST]
    return 100 * kept[_FORECAST] / kept[_COUNT], 100 * kept[_HAPPENED] / kept[_COUNT]


def main() -> None:
    from matplotlib.figure import Figure

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="one for each opponent")
    parser.add_argument("--plot", type=Path, default=Path("docs/calibration.png"))
    options = parser.parse_args()
    runs = {
        file.stem: {name: np.array(rows) for name, rows in json.loads(file.read_text()).items()}
        for file in options.files
    }
    runs["all"] = total(list(runs.values()))

    figure = Figure(figsize=(10, 6.6), layout="constrained")
    for axes, (name, title) in zip(
        figure.subplots(2, 3, sharey=True).flat, _TITLES.items(), strict=True
    ):
        axes.fill_between([0, 100], [-5, 95], [5, 105], color="0.9", label="within 5 points")
        for run, tallies in runs.items():
            forecast, happened = _curve(tallies[name])
            if run == "all":
                axes.plot(forecast, happened, "ko-", markersize=4, label=run)
            else:
                axes.plot(forecast, happened, linewidth=1, label=run)
            errors = happened - forecast
            print(f"{title}, {run}: worst {np.abs(errors).max(initial=0):.1f}; {errors.round(1)}")
        axes.set(title=title, xlabel="forecast", xlim=(0, 100), ylim=(0, 100))
    figure.supylabel("happened")
    figure.axes[0].legend(frameon=False, fontsize=8)
    figure.savefig(options.plot, dpi=90)


if __name__ == "__main__":
    main()
