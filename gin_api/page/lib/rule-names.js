// What the page calls each rule and its choices. Values and limits are the server's.

/**
 * `needs` is another rule that must be on, and `teams` whether the table must have teams or none.
 * @typedef {{
 *   label: string, blank?: string, options?: Record<string, string>, needs?: string, teams?: boolean
 * }} Wording
 */

/** @type {Record<string, Record<string, Wording>>} */
export const GROUPS = {
  Playing: {
    opening: {
      label: "The deal",
      options: { upcard: "Turn a card up", eleven_cards: "Eleven cards" },
    },
    throw_back: { label: "A card just taken may be thrown back" },
    ace_runs: {
      label: "Aces in runs",
      options: { low: "Low", high_or_low: "High or low", round_the_corner: "Round the corner" },
    },
    ace_value: { label: "A loose ace counts" },
  },
  Knocking: {
    knock_limit: { label: "Knock limit" },
    max_deadwood_cards: { label: "Most unmelded cards", blank: "Any" },
    layoffs: { label: "Layoffs are allowed" },
    fiftieth_card: { label: "The last discard may be taken to knock" },
    oklahoma: { label: "The upcard sets the knock limit" },
    spade_doubles: { label: "A spade upcard doubles the hand" },
    oklahoma_ace: {
      label: "An ace upcard means",
      needs: "oklahoma",
      options: { gin_only: "Gin only", one: "Knock on 1" },
    },
  },
  "Scoring a hand": {
    gin_bonus: { label: "Gin bonus" },
    big_gin_bonus: { label: "Big gin bonus", blank: "Not played" },
    undercut_bonus: { label: "Undercut bonus" },
    knock_bonus: { label: "Knock bonus" },
    tie: {
      label: "Equal counts",
      options: { undercut: "Undercut", no_score: "No score", knocker: "Knocker wins" },
    },
  },
  "Scoring the game": {
    target: { label: "Play to", blank: "No target" },
    game_bonus: { label: "Game bonus" },
    box_bonus: { label: "Box bonus" },
    gin_extra_boxes: { label: "Extra boxes, gin" },
    undercut_extra_boxes: { label: "Extra boxes, undercut" },
    all_win_boxes: { label: "Boxes each, if all win", teams: true },
    next_dealer: {
      label: "Next dealer",
      teams: false,
      options: {
        winner: "Winner",
        loser: "Loser",
        alternate: "Take turns",
        sat_out: "Whoever sat out",
      },
    },
    shutout: {
      label: "A shutout doubles",
      options: {
        double_game_bonus: "Game bonus",
        double_points: "Points",
        double_total: "Total",
        none: "Nothing",
      },
    },
    hollywood: { label: "Hollywood: three games at once" },
    hollywood_catch_up: { label: "Catch up after a shutout", needs: "hollywood" },
    sweep_doubles: { label: "Winning all three doubles the settlement", needs: "hollywood" },
    hollywood_weights: { label: "The games count ×", needs: "hollywood" },
  },
};

/** @type {Record<string, Wording>} */
export const WORDING = Object.assign({}, ...Object.values(GROUPS));
