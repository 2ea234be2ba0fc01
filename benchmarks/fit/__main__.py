"""Make `gin_api/advisor/weights.json` again, from fixed seeds and a crude start."""

import json
from concurrent.futures import ThreadPoolExecutor

from benchmarks.fit.builder import fit_builder
from benchmarks.fit.policy import fit_reply
from benchmarks.fit.study import Evidence
from gin_api.advisor import kinds
from gin_api.advisor.policy import WEIGHTS_FILE


def main() -> None:
    fitted = {"builder": fit_builder()}
    styles: dict[str, kinds.Style] = {"in_a_race": "knocks_early", "at_leisure": "plays_for_gin"}
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda style: fit_reply(style, fitted["builder"]), styles.values())
        for pace, weights in zip(styles, replies, strict=True):
            for choice, rows in zip(Evidence._fields, weights, strict=True):
                fitted[f"{choice}_{pace}"] = rows
    tables = (
        f'"{name}": [\n' + ",\n".join(json.dumps(row) for row in rows.round(3).tolist()) + "\n]"
        for name, rows in fitted.items()
    )
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(tables) + "\n}\n")


if __name__ == "__main__":
    main()
