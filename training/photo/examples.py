"""Turns a scene into what each network learns from. None of this needs PyTorch."""

import math

import numpy as np

from gin_api.game.cards.bits import SUITS
from gin_api.photo import frames, outputs
from gin_api.photo.frames import Array
from gin_api.photo.letters import LETTERS
from gin_api.photo.outputs import FINDER_SIZES, STRIDE

from .scenes.drawing import pose
from .scenes.settings import CROWDED_SIDE
from .scenes.table import Corner, Scene

Examples = dict[str, Array]  # Arrays with a row for each example.
Random = np.random.Generator

WINDOW = 192
_WINDOWS = 8  # From each scene.
_CROPS, _DECOYS, _MISTAKES, _NEAR_MISSES = 24, 2, 12, 3
# The share of a rank that must show: for the finder to have to find it, and for it to be a corner
# at all. The reader is shown those between, so that it does not take half a D for a 1.
_READABLE, _FAINT = 0.45, 0.2
_LEAST_SIZE = 3  # Well below what can be read, so that the reader learns when it cannot.
# By a rank's height, the chance that is left to the other suit of its colour. Pips of a few pixels
# can be told apart in drawn decks more surely than in real ones.
_DOUBT = (5, 8.5), (0.2, 0)


def finders_view(scene: Scene) -> tuple[Array, Array]:
    """The pixels that the finder is given, and the matrix from the scene's own to those."""
    pyramid = scene.pyramid
    return pyramid.view((CROWDED_SIDE, CROWDED_SIDE)), pose(scale=CROWDED_SIDE / pyramid.size[0])


def _frames(corners: list[Corner]) -> Array:
    return np.reshape([corner.frame for corner in corners], (-1, 3, 3))


def _turns(angles: Array) -> Array:
    return frames.upright(np.zeros((len(angles), 2)), np.stack([np.sin(angles), np.cos(angles)], 1))


def finder_examples(scene: Scene, random: Random) -> Examples:
    """Windows of the scene, most of them about a corner, each turned by some quarters."""
    picture, enlarged = finders_view(scene)
    true = enlarged @ _frames(scene.corners)
    clear = np.array([c.rank_shown >= _READABLE and c.pip_shown > 0.2 for c in scene.corners], bool)
    faint = np.array([c.rank_shown > _FAINT for c in scene.corners], bool)
    spare = len(picture) - WINDOW
    windows = []
    for _ in range(_WINDOWS):
        start = random.uniform(0, spare, 2)
        if clear.any() and random.random() < 0.6:
            start = random.choice(frames.places(true[clear])) - random.uniform(20, WINDOW - 20, 2)
        left, top = start.clip(0, spare).astype(int)
        quarters, middle = int(random.integers(4)), WINDOW / 2
        moved = pose(middle, middle, -quarters * math.pi / 2) @ pose(-left - middle, -top - middle)
        pixels = np.rot90(picture[top : top + WINDOW, left : left + WINDOW], quarters)
        windows.append({"pixels": pixels, **finder_targets(moved @ true[faint], clear[faint])})
    return {name: np.stack([window[name] for window in windows]) for name in windows[0]}


def finder_targets(true: Array, clear: Array) -> Examples:
    """The maps that a window should give, and the cells where its heat is not judged.

    A corner that is half hidden, or a little too small or large, may be found or not.
    """
    cells = WINDOW // STRIDE
    maps = np.zeros((outputs.FINDER_OUTPUTS, cells, cells), np.float32)
    free = np.zeros((cells, cells), bool)
    middles = np.mgrid[:cells, :cells][::-1] + 0.5
    least, most = FINDER_SIZES
    for frame, size, is_clear in zip(true, frames.sizes(true), clear, strict=True):
        place, pip = (frame @ [(0, 0), (0, 1), (1, 1)])[:2].T / STRIDE
        if not (least / 1.4 < size < most * 1.4 and min(place) > -2 and max(place) < cells + 2):
            continue
        offsets = place[:, None, None] - middles
        spread = max(0.6, 0.17 * size / STRIDE)
        heat = np.exp(-np.square(offsets).sum(axis=0) / (2 * spread**2))
        if (
            is_clear
            and least <= size <= most
            and min(*place, *pip) > 0
            and max(*place, *pip) < cells
        ):
            heat /= heat.max()
            own = (heat > maps[outputs.HEAT]) & (heat > 0.01)
            direction = np.broadcast_to(frames.directions(frame)[:, None], (2, own.sum()))
            maps[outputs.HEAT, own] = heat[own]
            maps[outputs.OFFSET, own] = offsets[:, own]
            maps[outputs.DIRECTION, own] = direction
            maps[outputs.LOG_SIZE, own] = math.log(size / outputs.USUAL_SIZE)
        else:
            free |= heat > 0.02
    return {"maps": maps, "free": free}


def reader_examples(scene: Scene, mistakes: Array, random: Random) -> Examples:
    """Crops of corners, cut a little wrong, and of other things. The worst mistakes come first.

    A crop that is well off its corner is not to be read, but is still to be corrected.
    """
    readable = [
        corner
        for corner in scene.corners
        if corner.rank_shown > _FAINT and frames.sizes(corner.frame) > _LEAST_SIZE
    ]
    true = _frames(readable)
    chosen = random.permutation(len(true))[:_CROPS]
    mistakes = mistakes[np.argsort(np.arange(1, len(mistakes) + 1) * random.random(len(mistakes)))]
    others = [
        _shaken(mistakes[:_MISTAKES], 0.4, random),
        _shaken(true[chosen[:_NEAR_MISSES]], 3, random),
        _shaken(_lookalikes(scene, random), 1, random),
    ]
    wrong = not_corners(scene, np.concatenate(others))
    cut = np.concatenate([_misplaced(true[chosen], random), wrong])
    wanted = np.concatenate([true[chosen], _nearest(wrong, true)])
    letters = [LETTERS.index(readable[k].letter) for k in chosen]
    suits, unjudged = [SUITS.index(readable[k].card[1]) for k in chosen], [0] * len(wrong)
    corrections = (np.linalg.solve(cut, wanted) - np.eye(3))[:, :2].reshape(-1, 6)
    return {
        "pixels": scene.pyramid.crops(cut),
        "is_corner": (np.arange(len(cut)) < len(chosen)).astype(np.float32),
        "is_mirrored": np.full(len(cut), scene.is_mirrored, np.float32),
        "letter": np.array(letters + unjudged, int),
        "suit": np.array(suits + unjudged, int),
        "doubt": np.interp(frames.sizes(wanted), *_DOUBT).astype(np.float32),
        "is_near": (cut != wanted).any(axis=(1, 2)).astype(np.float32),
        "correction": corrections.clip(-frames.FURTHEST, frames.FURTHEST).astype(np.float32),
    }


def _nearest(cut: Array, true: Array) -> Array:
    """For each frame, the corner that it is near to, or else itself."""
    wanted = cut.copy()
    for k, is_near in enumerate(frames.alike(cut, true, 0.8, math.cos(0.9), 2)):
        if is_near.any():
            apart = np.linalg.norm(frames.places(true[is_near]) - frames.places(cut[k]), axis=1)
            wanted[k] = true[is_near][apart.argmin()]
    return wanted


def _misplaced(true: Array, random: Random) -> Array:
    """Some as the finder gives them, roughly and with no perspective; the rest as if corrected."""
    count = len(true)
    rough = random.random(count) < 0.45
    flat = frames.upright(
        frames.places(true), frames.directions(true) * frames.sizes(true)[:, None]
    )
    slant = np.where(rough, 0, random.uniform(0.4, 1, count))[:, None, None]
    return _shaken(flat + slant * (true - flat), np.where(rough, 1, 0.4), random)


def _shaken(steady: Array, strength: Array | float, random: Random) -> Array:
    x, y, angle, scale, stretch = random.normal(0, 1, (5, len(steady))).clip(-2.5, 2.5) * strength
    moves = _turns(0.14 * angle)
    moves[:, :2, :2] *= np.exp(0.11 * scale)[:, None, None]
    moves[:, :2, 0] *= np.exp(0.06 * stretch)[:, None]
    moves[:, :2, 2] = np.stack([0.075 * x, 0.11 * y], axis=1)
    return np.asarray(steady @ moves)


def _lookalikes(scene: Scene, random: Random) -> Array:
    """Pips and letters, an index turned the wrong way, and anywhere at all."""
    signs = random.permutation(np.reshape(scene.decoys, (-1, 3, 3)))[:_DECOYS]
    signs = signs @ _turns(random.choice([0, 0, math.pi], len(signs)))
    # Two pips in a column look most like an index when they are each a rank high or less.
    signs[:, :2, :2] *= random.uniform(0.9, 1.5, (len(signs), 1, 1))
    turns = [pose(angle=random.uniform(1.2, math.tau - 1.2)), pose(0, 1.05, math.pi)]
    turned = random.permutation(_frames(scene.corners))[:1] @ turns[int(random.random() < 0.3)]
    x, y, angle = random.uniform(0, scene.pyramid.size[0], 3)
    anywhere = pose(x, y, angle, random.uniform(*FINDER_SIZES))
    return np.concatenate([signs, turned, anywhere[None]])


def not_corners(scene: Scene, candidates: Array) -> Array:
    shown = _frames([corner for corner in scene.corners if corner.rank_shown > _FAINT])
    is_right = frames.alike(candidates, shown, 0.38, math.cos(0.55), 1.5).any(axis=1)
    return np.asarray(candidates[~is_right & (frames.sizes(candidates) > _LEAST_SIZE)])
