"""What training shows the networks is what serving reads from them."""

import numpy as np
from PIL import Image

from gin_api.photo import frames, networks, outputs
from gin_api.photo.pyramid import Pyramid
from training.photo.examples import finder_examples, reader_examples
from training.photo.scenes.fonts import Fonts
from training.photo.scenes.settings import crowded_table

SCENES = [crowded_table(f"test {number}", Fonts()) for number in range(4)]


def test_a_seed_always_draws_the_same_scene():
    assert crowded_table("test 0", Fonts()).jpeg == SCENES[0].jpeg != SCENES[1].jpeg


def test_the_finders_targets_decode_to_upright_corners():
    chances = []
    for scene in SCENES:
        windows = finder_examples(scene, np.random.default_rng(1))
        for pixels, maps in zip(windows["pixels"], windows["maps"], strict=True):
            maps[outputs.HEAT] = 20 * (maps[outputs.HEAT] - 0.9)
            found, _ = outputs.peaks(maps, 0.5, most=50)
            read = networks.read(Pyramid(Image.fromarray(pixels)).crops(found))
            chances += list(outputs.sigmoid(read[:, outputs.CORNER]))
            assert (frames.sizes(found) >= outputs.FINDER_SIZES[0] - 1e-3).all()
    assert len(chances) > 50
    assert np.mean(chances) > 0.9


def test_the_readers_examples_are_labelled_as_the_shipped_reader_reads_them():
    each = [reader_examples(x, np.empty((0, 3, 3)), np.random.default_rng(1)) for x in SCENES]
    examples = {name: np.concatenate([one[name] for one in each]) for name in each[0]}
    read, is_corner = networks.read(examples["pixels"]), examples["is_corner"] == 1
    assert ((read[:, outputs.CORNER] > 0) == is_corner).mean() > 0.9
    is_forwards = is_corner & (examples["is_mirrored"] == 0)
    for name, part in (("letter", outputs.LETTER), ("suit", outputs.SUIT)):
        assert (read[:, part].argmax(axis=1) == examples[name])[is_forwards].mean() > 0.8
    wanted = examples["correction"][is_corner]
    assert np.abs(read[is_corner, outputs.CORRECTION] - wanted).mean() < 0.7 * np.abs(wanted).mean()
