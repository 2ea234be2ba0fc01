// Players and rules, for a new game or for the one on the table.

import { leaveFor, place } from "../lib/address.js";
import { Problem } from "../lib/api.js";
import {
  actions,
  button,
  choice,
  failure,
  folded,
  form,
  select,
  submitButton,
  textField,
  titleBar,
  warning,
} from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { askPresets } from "../lib/presets.js";
import { WORDING } from "../lib/rule-names.js";
import { remark, state, update } from "../lib/state.js";
import { listed, titled } from "../lib/words.js";
import { currentGame, currentId, openGame } from "../saved/current.js";
import { readGame, Unreadable, VERSION, writeGame } from "../saved/format.js";
import { MOST_PARTNERS } from "../saved/game-shape.js";
import { homeScreenOffer } from "../saved/home-screen.js";
import { renamed } from "../saved/rename.js";
import * as shelf from "../saved/shelf.js";
import { sheetJournal } from "../saved/undo.js";
import { houseRules, stakeOf, unreadRule } from "../score/house-rules.js";
import { shortRuleLine } from "../score/rule-line.js";
import { refusedHands, same, scoreGame, scoringOf } from "../score/sheet.js";

/**
 * @typedef {object} Setup
 * @property {string} from What it was begun from. It is begun again if that changes.
 * @property {boolean} editing The game on the table, rather than a new one.
 * @property {string} table A number of players, or "Teams".
 * @property {number} partners On each team.
 * @property {string[]} names
 * @property {number} dealer
 * @property {string} preset
 * @property {Rules} rules
 * @property {string} stake As typed.
 * @property {Rules} house Those that the players chose, which outlast a change of preset.
 */

/** What each seat is called until it is given a name. */
const SEATS = Array.from(
  { length: 2 * MOST_PARTNERS },
  (_, seat) => ["North", "South", "East", "West"][seat] ?? `Seat ${seat + 1}`,
);
/** @type {[string, string][]} */
const TEAM_SIZES = SEATS.slice(1, MOST_PARTNERS).map((_, n) => [`${n + 2}`, `${n + 2} a side`]);
const TEAMS = "Teams";
/** In letters. A longer name needs the whole width of a phone. */
const SHORT_NAME = 11;
const RESCORING =
  "Hands entered as counts or cards are scored again. Those entered as points keep their points.";

/** @type {(chosen: Setup, changes: Partial<Setup>) => void} */
const choose = (chosen, changes) => update({ setup: { ...chosen, ...changes } });

/** @param {Setup} chosen */
const playersOf = ({ table, partners, names }) =>
  names.slice(0, Number(table) || 2 * partners).map((name, seat) => name.trim() || SEATS[seat]);

/**
 * @param {Setup} chosen
 * @returns {Game}
 */
function gameOf(chosen) {
  const players = playersOf(chosen);
  const { preset, rules, partners } = chosen;
  const first_dealer = players[chosen.dealer] ?? players[0];
  const settings = { first_dealer, preset, rules, stake: stakeOf(chosen.stake) };
  const game = currentGame();
  if (game && chosen.editing) return { ...renamed(game, players), ...settings };
  return {
    started: new Date().toISOString(),
    players,
    teams: chosen.table === TEAMS ? [players.slice(0, partners), players.slice(partners)] : null,
    ...settings,
    hands: [],
    ended: false,
    coach: null,
    coached_player: players.find((name) => name === game?.coached_player) ?? players[0],
    hide_advice: game?.hide_advice ?? false,
    play_for: game?.play_for ?? "game",
  };
}

/**
 * @param {Setup} chosen
 * @returns {Promise<{ text: string, onlyDoubt?: boolean } | null>}
 */
async function faultIn(chosen) {
  const [game, before] = [gameOf(chosen), currentGame()];
  const twice = game.players.find((name, seat) => game.players.indexOf(name) !== seat);
  const slip = twice ? `Two players are called ${twice}.` : unreadRule(game.rules);
  if (slip) return { text: slip };
  if (Number.isNaN(game.stake))
    return { text: "Give the stake as money for a point, such as 0.05." };
  const sheet = await scoreGame(game);
  if (!(sheet instanceof Problem)) return null;
  // A server that is away stops nothing, as long as the game can be read back.
  if (!sheet.refused)
    return readGame(writeGame(game)) instanceof Unreadable ? { text: sheet.message } : null;
  const refused = refusedHands(sheet.faults);
  if (!before || Object.keys(refused).length === 0) return { text: sheet.message };
  const already = scoringOf(currentId(), before).refused;
  const spoilt = Object.keys(refused)
    .map(Number)
    .filter((index) => !(index in already));
  if (spoilt.length === 0) return null;
  const which = `${spoilt.length > 1 ? "Hands" : "Hand"} ${listed(spoilt.map((index) => index + 1))}`;
  return {
    text: `${which} would score nothing until mended. ${refused[spoilt[0]]}`,
    onlyDoubt: true,
  };
}

/** @type {(chosen: Setup, insists: boolean) => Promise<void>} */
async function save(chosen, insists) {
  if (state.isSaving) return;
  const address = location.hash;
  update({ setup: chosen, isSaving: true });
  let fault = insists ? null : await faultIn(chosen);
  // What is typed while the server is asked is saved too, so it is checked in its turn.
  while (state.setup !== chosen && state.setup?.from === chosen.from) {
    fault = await faultIn((chosen = state.setup));
  }
  update({ isSaving: false });
  if (fault) remark({ beside: "setup", ...fault });
  if (state.setup !== chosen || fault) return;
  // Another game is not opened under a player who has gone on to something else.
  const stillHere = location.hash === address;
  if (chosen.editing) sheetJournal.change(gameOf(chosen), "changing the players or rules");
  else if (stillHere || !currentGame()) openGame(shelf.add(gameOf(chosen)));
  else return;
  update({ setup: null });
  if (stillHere) leaveFor(place()[0]);
}

/** @param {Setup} chosen */
function playerFields(chosen) {
  const { editing, table, partners, names, dealer } = chosen;
  const players = playersOf(chosen);
  const seats = [...players.keys()];
  const game = editing ? currentGame() : null;
  const order = game?.teams?.flat().map((name) => game.players.indexOf(name)) ?? seats;
  const nameFields = order.map((seat, i) => {
    const label =
      table === TEAMS
        ? `Team ${i < partners ? 1 : 2}, player ${(i % partners) + 1}`
        : `Player ${i + 1}`;
    const props = { placeholder: SEATS[seat], maxlength: 64 };
    return textField(
      label,
      names[seat],
      (name) => choose(chosen, { names: names.map((x, k) => (k === seat ? name : x)) }),
      props,
    );
  });
  const setDealer = (/** @type {number} */ seat) => choose(chosen, { dealer: seat });
  return [
    !editing &&
      choice("Players", ["2", "3", "4", TEAMS], table, (size) => choose(chosen, { table: size })),
    !editing &&
      table === TEAMS &&
      select("Team size", TEAM_SIZES, String(partners), (n) =>
        choose(chosen, { partners: Number(n) }),
      ),
    h(
      "div.pairs",
      { class: players.some((name) => name.length > SHORT_NAME) && "long-names" },
      nameFields,
    ),
    table !== TEAMS &&
      choice("First dealer", seats, seats[dealer] ?? 0, setDealer, (seat) => players[seat]),
  ];
}

/**
 * @param {Setup} chosen
 * @param {Record<string, Rules>} presets
 */
function ruleFields(chosen, presets) {
  const { preset, rules, house } = chosen;
  const teams = chosen.table === TEAMS;
  const choosePreset = (/** @type {string} */ name) =>
    choose(chosen, { preset: name, rules: { ...presets[name], ...house } });
  const dropHouseRules = () => choose(chosen, { house: {}, rules: presets[preset] });
  /** @type {(name: string, value: Rules[string]) => void} */
  const setRule = (name, value) => {
    const own = { ...house, [name]: value };
    if (same(value, presets[preset]?.[name])) delete own[name];
    choose(chosen, { rules: { ...rules, [name]: value }, house: own });
  };
  const changed = Object.keys(house).filter((name) => !same(house[name], presets[preset]?.[name]));
  return [
    h("div.presets", {}, choice("Rules", Object.keys(presets), preset, choosePreset, titled)),
    h("p.hint", {}, shortRuleLine({ rules, teams, stake: stakeOf(chosen.stake) })),
    folded(
      `House rules${changed.length ? ` (${changed.length} changed)` : ""}`,
      textField("Stake: money a point", chosen.stake, (stake) => choose(chosen, { stake }), {
        inputmode: "decimal",
        placeholder: "None, or such as 0.05",
      }),
      houseRules(rules, teams, setRule),
    ),
    changed.length > 0 &&
      h(
        "div.note",
        {},
        h(
          "p",
          {},
          `Kept with any preset: ${changed.map((name) => WORDING[name].label).join("; ")}.`,
        ),
        button(`Plain ${titled(preset)}`, dropHouseRules),
      ),
  ];
}

/**
 * A new game starts from the last one's players and rules: it is usually a rematch.
 * @param {boolean} editing
 * @param {Presets} known
 * @returns {Setup}
 */
function setupFor(editing, { presets, default: usual }) {
  const game = currentGame();
  const from = JSON.stringify([
    VERSION,
    currentId(),
    editing && [game?.players, game?.rules, game?.stake],
  ]);
  if (state.setup?.from === from) return state.setup;
  const names = (editing ? null : game?.teams?.flat()) ?? game?.players ?? [];
  const preset = game?.preset ?? usual;
  const rules = { ...(game?.rules ?? presets[usual]) };
  /** @type {Rules} */
  const plain = Object.hasOwn(presets, preset) ? presets[preset] : rules;
  return {
    from,
    editing,
    table: game?.teams ? TEAMS : String(names.length || 2),
    partners: game?.teams?.[0].length ?? 2,
    names: SEATS.map((_, seat) => names[seat] ?? ""),
    dealer: game ? names.indexOf(game.first_dealer) : 0,
    preset,
    rules,
    stake: String(game?.stake ?? ""),
    house: Object.fromEntries(
      Object.entries(rules).filter(([name, value]) => !same(value, plain[name])),
    ),
  };
}

/** @param {boolean} editing */
export function setupScreen(editing) {
  const { reply, problem } = askPresets();
  const title = titleBar(editing ? "Players and rules" : "New game");
  if (!reply) return h("div.narrow", {}, title, failure(problem));
  const chosen = setupFor(editing, reply);
  const { text, onlyDoubt } = state.remark.beside === "setup" ? state.remark : {};
  const cancel = () => {
    update({ setup: null });
    leaveFor("score");
  };
  const label = onlyDoubt ? "Change anyway" : editing ? "Save changes" : "Start game";
  return h(
    "div.narrow",
    {},
    title,
    !currentGame() && homeScreenOffer(),
    !currentGame() &&
      h(
        "p.hint",
        {},
        "No cards to hand? ",
        h("a", { href: "#practice" }, "Play the computer"),
        ".",
      ),
    form(
      { class: "panel" },
      () => save(chosen, Boolean(onlyDoubt)),
      playerFields(chosen),
      ruleFields(chosen, reply.presets),
      currentGame() && h("p.hint", {}, editing ? RESCORING : "The last game stays under Games."),
      h(
        "div.form-foot",
        {},
        warning(text),
        actions(
          currentGame() && button("Cancel", cancel),
          submitButton(label, { "aria-disabled": state.isSaving }),
        ),
      ),
    ),
  );
}
