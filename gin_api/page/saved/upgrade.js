// From each earlier version of the saved game to the present one. What is here is history: it
// describes released pages, and must not follow later changes to the presets.

const HIGH_BONUSES = { gin_bonus: 25, undercut_bonus: 25, box_bonus: 25 };
const NO_EXTRAS = { box_bonus: 0, game_bonus: 0, shutout: "none" };

// prettier-ignore
const CLASSIC = {
  knock_limit: 10, max_deadwood_cards: null, oklahoma: false, oklahoma_ace: "gin_only",
  spade_doubles: false, layoffs: true, gin_bonus: 20, big_gin_bonus: null, knock_bonus: 0,
  undercut_bonus: 10, tie: "undercut", fiftieth_card: false, target: 100, box_bonus: 20,
  gin_extra_boxes: 0, undercut_extra_boxes: 0, game_bonus: 100, shutout: "double_game_bonus",
  next_dealer: "winner", hollywood: false,
};

/** @type {Record<string, object>} */
// prettier-ignore
const PRESETS = {
  modern: { ...HIGH_BONUSES, big_gin_bonus: 31, shutout: "double_points", next_dealer: "alternate" },
  nine_card: { ...NO_EXTRAS, max_deadwood_cards: 1, layoffs: false, knock_bonus: 10, tie: "no_score" },
  oklahoma: { ...HIGH_BONUSES, oklahoma: true, spade_doubles: true, target: 150 },
  straight: { ...HIGH_BONUSES, knock_limit: 0 },
  eaai: { ...NO_EXTRAS, gin_bonus: 25, undercut_bonus: 25, next_dealer: "alternate" },
};

/**
 * The first release imported games that left rules out, and scored them by these.
 * @param {any} rules
 */
const everyRule = ({ preset, ...rules }) => ({ ...CLASSIC, ...PRESETS[preset], ...rules });

/**
 * @param {any} game Not yet checked.
 * @param {boolean} stored It is in this browser, so an earlier page has accepted it.
 */
export function fromVersion1(game, stored) {
  const rules = stored && game.rules ? everyRule(game.rules) : game.rules;
  return {
    ...game,
    rules: rules && { opening: "upcard", throw_back: false, ...rules },
    coached_player: game.coach?.seats?.[0] ?? game.players?.[0],
    hide_advice: false,
  };
}

/**
 * Version 2 knew a coached hand by what was in it, so that is what its id is made of.
 * @param {any} hand
 */
const withId = (hand) =>
  hand && {
    id: `0-${String(hand.deal).replace(/\W/g, "").slice(0, 22)}-${hand.history?.length}`,
    ...hand,
  };

/**
 * A stored game is upgraded each time that it is read, so its ids must always come out the same.
 * @param {any} game Not yet checked.
 */
export function fromVersion2(game) {
  /** @type {(hand: any, index: number) => object} */
  const numbered = (hand, index) => ({
    id: `0-${index + 1}`,
    ...hand,
    ...(hand?.coached && { coached: withId(hand.coached) }),
  });
  return {
    ...game,
    hands: Array.isArray(game.hands) ? game.hands.map(numbered) : game.hands,
    coach: withId(game.coach),
    play_for: "game",
  };
}

// prettier-ignore
const BEFORE_VERSION_4 = {
  ace_runs: "low", ace_value: 1, all_win_boxes: 0, hollywood_catch_up: false,
  hollywood_weights: [1, 1, 1], sweep_doubles: false,
};

/** @param {any} game Not yet checked. */
export const fromVersion3 = (game) => ({
  stake: null,
  ended: false,
  ...game,
  rules: game.rules && { ...BEFORE_VERSION_4, ...game.rules },
});
