// The parts of the API's requests and replies that the page uses. Only the type checker reads this.

/**
 * @typedef {string} Card Rank, then suit, as in `TH`.
 * @typedef {Record<string, number | string | boolean | null>} Rules
 * @typedef {{ default: string, presets: Record<string, Rules> }} Presets
 * @typedef {{ type: string, cards: Card[] }} Meld
 * @typedef {{ melds: Meld[], deadwood_cards: Card[], deadwood: number }} Layout
 * @typedef {Layout & { can_knock: boolean }} JudgedLayout
 */

/**
 * @typedef {JudgedLayout & {
 *   hand: Card[], knock_limit: number, gin: boolean, big_gin: boolean,
 *   alternatives: JudgedLayout[], discards: (JudgedLayout & { card: Card, gin: boolean })[]
 * }} Analysis
 */

/**
 * @typedef {{ name: string, hand?: Card[], melds?: Card[][], deadwood?: number, big_gin?: boolean
 * }} Side
 * @typedef {{
 *   winner?: string, points?: number, outcome?: string, dead?: boolean,
 *   knocker?: Side, defenders?: Side[], first_upcard?: Card, tables?: Entry[]
 * }} Entry One hand as it was entered: points, dead, a showdown, or two tables of those.
 */

/**
 * @typedef {Layout & { name: string, layoffs?: { card: Card, meld: number }[] }} ShownHand
 * @typedef {{ outcome: string, winner: string | null, points: number }} Result
 * @typedef {Result & {
 *   knocker: ShownHand, defenders: ShownHand[], explanation: string
 * }} Showdown
 */

/**
 * @typedef {Result & {
 *   dealer: string | null, counted: boolean, boxes: number, games: number[]
 * }} Row
 * @typedef {Record<"points" | "boxes" | "box_bonus" | "game_bonus" | "shutout_bonus" | "total",
 *   number>} Score
 * @typedef {{
 *   finished: boolean, winner: string | null,
 *   scores: Record<string, Score>, running: Record<string, number>[]
 * }} SheetGame
 * @typedef {{
 *   hands: Row[], games: SheetGame[], finished: boolean, next_dealer: string | null,
 *   settlement: { from: string, to: string, points: number }[],
 *   safe_count: Record<string, number | null> | null, rules: Rules
 * }} Sheet
 */

/**
 * @typedef {{ player: string, draw: "stock" | "pile" | "pass", card?: Card, discard?: Card }} Turn
 * @typedef {{
 *   action: string, card: Card | null, melds: Meld[] | null, reason: string,
 *   expected_points: number | null, margin: number | null, win_probability?: number | null,
 *   danger?: number | null, undercut_risk?: number | null
 * }} Option
 * @typedef {{
 *   best: Option, options: Option[], stock: number, warnings: string[],
 *   opponent: { cards: Record<Card, number>, expected_deadwood: number }
 * }} Advice
 */

export {};
