"""The networks against plain numpy, their weights file, and their training."""

import numpy as np
import pytest

from gin_api import PRESETS
from gin_api.advisor.network import tallies, weights
from gin_api.advisor.network.layers import (
    BIAS_ROW,
    HIDDEN,
    LAYER_ROWS,
    OUTPUTS,
    READING,
    SECOND,
    SLOPE,
    finish,
)
from gin_api.advisor.network.styles import HUNTER, SIMPLE
from training.advisor import gradients
from training.advisor.deals import deal, rules_of, setups, two_handed
from training.advisor.duel import duel
from training.advisor.lessons import new_buffers
from training.advisor.self_play import next_place, play_and_learn
from training.advisor.trainer import HANDS_A_STEP, Trainer, first_networks

ROWS = [3, 41, 41, 500, 77]


def by_numpy(network):
    def leak(x):
        return np.where(x > 0, x, SLOPE * x)

    second, last = gradients.dense_layers(network)
    middle = leak(network[LAYER_ROWS:][ROWS].sum(axis=0)) @ second + network[BIAS_ROW, :SECOND]
    return leak(middle[:HIDDEN]) @ last + middle[HIDDEN:]


def read(network):
    reading = np.zeros(1, READING)[0]
    reading["rows"][: len(ROWS)], reading["count"] = ROWS, len(ROWS)
    finish(network, reading)
    return reading


@pytest.fixture(params=[64, 192])
def network(request):
    return (
        np.random.default_rng(1)
        .normal(0, 0.2, (LAYER_ROWS + 600, request.param))
        .astype(np.float32)
    )


def test_the_forward_pass_agrees_with_numpy(network):
    assert read(network)["outputs"] == pytest.approx(by_numpy(network), abs=1e-4)


def test_the_gradient_agrees_with_finite_differences(network):
    random, turned = np.random.default_rng(2), gradients.blank_like(network[:LAYER_ROWS])
    gradients.turn_layers(network, turned)
    backprop = gradients.new_backprop(network, turned)
    errors = backprop.errors[HIDDEN:] = random.normal(size=OUTPUTS)
    gradients.learn(backprop, read(network))
    for _ in range(5):
        nudge = random.normal(0, 1e-7, network.shape)
        change = (by_numpy(network + nudge) - by_numpy(network - nudge)) @ errors / 2
        assert (backprop.gradient * nudge).sum() == pytest.approx(change, rel=1e-3)


def test_the_shipped_weights_are_small_and_survive_saving(tmp_path):
    assert weights.SHIPPED.stat().st_size + tallies.SHIPPED.stat().st_size < 5_000_000
    weights.save_networks(weights.load_networks(), tmp_path / "again.npz")
    for again, shipped in zip(
        weights.load_networks(tmp_path / "again.npz"), weights.load_networks(), strict=True
    ):
        assert np.allclose(again, shipped, atol=1e-6)


def test_weights_refuse_to_load_under_other_features(monkeypatch):
    *others, (start, size, *rest) = weights.ACTOR.declared
    monkeypatch.setattr(weights.ACTOR, "declared", [*others, (start, 1, size, *rest[1:])])
    with pytest.raises(ValueError, match="trained on features"):
        weights.load_networks.__wrapped__()


def test_training_learns_to_play(tmp_path):
    random = np.random.default_rng(1)
    trainer = Trainer(first_networks(random, 64), two_handed(PRESETS["eaai"], SIMPLE), 1)
    before = duel(trainer.networks.actor, trainer.networks.actor, PRESETS["eaai"], 100, -1, SIMPLE)
    trainer.run(play_and_learn, 50 * HANDS_A_STEP, 0.004, tmp_path / "run.npz")
    after = duel(trainer.networks.actor, trainer.networks.actor, PRESETS["eaai"], 300, -1, SIMPLE)
    assert before.mean() < -20
    assert after.mean() > -8


@pytest.mark.parametrize(
    ("preset", "style", "floor"),
    [("eaai", SIMPLE, 11), ("eaai", HUNTER, 6), ("straight", HUNTER, 3)],
)
def test_the_shipped_actor_plays_well(preset, style, floor):
    actor = weights.load_networks().actor
    assert duel(actor, actor, PRESETS[preset], 1500, -1, style).mean() > floor


@pytest.mark.parametrize("told", [False, True])
def test_a_watcher_who_is_not_told_the_style_does_not_give_it_away(told):
    actor, buffers, moves = weights.load_networks().actor, new_buffers(), {SIMPLE: [], HUNTER: []}
    for style, made in moves.items():
        setup = two_handed(PRESETS["eaai"], style)[0]
        for seed in range(300):
            deal(buffers.table[0], setup, 0, seed)
            made.append(next_place(actor, buffers, rules_of(setup), told, seed))
            assert buffers.observation[0]["style"] == style
    assert (moves[SIMPLE] != moves[HUNTER]) == told


def test_training_is_seeded_and_goes_on_from_a_checkpoint(tmp_path):
    def trainer():
        random = np.random.default_rng(1)
        return Trainer(first_networks(random, 64), setups(random, 200), 1)

    whole, stopped, resumed = trainer(), trainer(), trainer()
    whole.run(play_and_learn, 2 * HANDS_A_STEP, 0.001, tmp_path / "whole.npz")
    stopped.step(play_and_learn, 0.001)
    stopped.save(tmp_path / "stopped.npz")
    resumed.run(play_and_learn, 2 * HANDS_A_STEP, 0.001, tmp_path / "stopped.npz")
    for one, same, earlier in zip(
        *(x.networks[:2] for x in (whole, resumed, stopped)), strict=True
    ):
        assert (np.array_equal(one, same), np.array_equal(one, earlier)) == (True, False)
