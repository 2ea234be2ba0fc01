// Players and rules, for a new game or for the one on the table.

/** @import { Answer } from "../lib/api.js" */
/** @import { Presets } from "../lib/types.js" */
/** @import { Game, Rules } from "../saved/format.js" */
import { Problem, question } from "../lib/api.js";
import {
  button,
  choice,
  failure,
  form,
  submitButton,
  textField,
  titleBar,
  warning,
} from "../lib/controls.js";
import { focusOn, h } from "../lib/dom.js";
import { titled } from "../lib/words.js";
import { addGame, change, currentGame } from "../saved/current.js";
import { closeEntry } from "../score/entry.js";
import { houseRules, rulesInBrief } from "../score/house-rules.js";
import { renamed } from "../score/rename.js";
import { scoreGame } from "../score/sheet.js";

/**
 * @typedef {object} Setup
 * @property {boolean} editing The game on the table, rather than a new one.
 * @property {string} table A number of players, or "Teams".
 * @property {string[]} names
 * @property {number} dealer
 * @property {string | null} preset Null until the server has listed them, as are the rules.
 * @property {Rules | null} rules
 * @property {string} complaint
 */

const SEATS = ["North", "South", "East", "West"];
const TEAMS = "Teams";

/** @type {Setup | null} */
let setup = null;

/** @type {() => Answer<Presets>} */
export const askPresets = question("rules");

export const isSettingUp = () => setup !== null;

export function closeSetup() {
  setup = null;
}

/**
 * A new game starts from the last one's players and rules: it is usually a rematch.
 * @param {{ editing: boolean }} purpose
 */
export function openSetup({ editing }) {
  const game = currentGame();
  focusOn("title");
  return (setup = {
    editing,
    table: game?.teams ? TEAMS : String(game?.players.length ?? 2),
    names: SEATS.map((_, seat) => (game?.teams?.flat() ?? game?.players)?.[seat] ?? ""),
    dealer: game?.players.indexOf(game.first_dealer) ?? 0,
    preset: game?.preset ?? null,
    rules: game && { ...game.rules },
    complaint: "",
  });
}

/** @param {Setup} chosen */
const playersOf = ({ table, names }) =>
  names.slice(0, Number(table) || SEATS.length).map((name, seat) => name.trim() || SEATS[seat]);

/**
 * @param {Setup} chosen
 * @param {Pick<Game, "preset" | "rules">} rules
 */
async function save(chosen, rules) {
  const players = playersOf(chosen);
  const seating = {
    players,
    teams: chosen.table === TEAMS ? [players.slice(0, 2), players.slice(2)] : null,
    first_dealer: players[chosen.dealer] ?? players[0],
  };
  const fresh = {
    started: new Date().toISOString(),
    ...seating,
    ...rules,
    hands: [],
    coach: null,
    coached_player: players[0],
    hide_advice: false,
  };
  const sheet = await scoreGame(fresh);
  if (setup !== chosen) return;
  if (sheet instanceof Problem) {
    chosen.complaint = sheet.message;
    return;
  }
  const resolved = { ...rules, rules: sheet.rules };
  const game = currentGame();
  if (game && chosen.editing) {
    const hands = renamed({ ...game, players: game.teams?.flat() ?? game.players }, players);
    change({ ...seating, ...resolved, ...hands }, "changing the players or rules");
  } else addGame({ ...fresh, ...resolved });
  closeEntry();
  closeSetup();
  scrollTo(0, 0);
}

/** @param {Setup} chosen */
function playerFields(chosen) {
  const { editing, table, names, dealer } = chosen;
  const players = playersOf(chosen);
  const seats = [...players.keys()];
  const nameFields = seats.map((seat) => {
    const teamLabel = `Team ${seat < 2 ? 1 : 2}, player ${(seat % 2) + 1}`;
    const label = table === TEAMS ? teamLabel : `Player ${seat + 1}`;
    const props = { placeholder: SEATS[seat], maxlength: 64 };
    return textField(label, names[seat], (name) => (names[seat] = name), props);
  });
  const setDealer = (/** @type {number} */ seat) => (chosen.dealer = seat);
  return [
    !editing && choice("Players", ["2", "3", "4", TEAMS], table, (size) => (chosen.table = size)),
    h("div.pairs", {}, nameFields),
    table !== TEAMS &&
      choice("First dealer", seats, seats[dealer] ?? 0, setDealer, (seat) => players[seat]),
  ];
}

export function setupScreen() {
  const chosen = setup ?? openSetup({ editing: false });
  const answer = askPresets();
  const title = titleBar(chosen.editing ? "Players and rules" : "New game");
  if (!answer.reply) return h("div.narrow", {}, title, failure(answer));

  /** @type {Record<string, Rules>} */
  const presets = answer.reply.presets;
  const preset = (chosen.preset ??= answer.reply.default);
  const rules = (chosen.rules ??= { ...presets[preset] });
  const choosePreset = (/** @type {string} */ name) =>
    Object.assign(chosen, { preset: name, rules: { ...presets[name] } });
  const changes = Object.keys(rules).filter((name) => rules[name] !== presets[preset]?.[name]);
  const summary = `House rules${changes.length ? ` (${changes.length} changed)` : ""}`;

  return h(
    "div.narrow",
    {},
    title,
    form(
      { class: "panel" },
      () => save(chosen, { preset, rules }),
      playerFields(chosen),
      h("div.presets", {}, choice("Rules", Object.keys(presets), preset, choosePreset, titled)),
      h("p.hint", {}, rulesInBrief(rules)),
      h("details", {}, h("summary", {}, summary), houseRules(rules)),
      warning(chosen.complaint),
      h(
        "div.actions.form-foot",
        {},
        currentGame() && button("Cancel", closeSetup),
        submitButton(chosen.editing ? "Save changes" : "Start game"),
      ),
    ),
    currentGame() && !chosen.editing && h("p.hint", {}, "The last game stays under Games."),
  );
}
