// Made from openapi.yaml by `npm run types`. Only the type checker reads it.

/** @typedef {string} Card Rank, then suit, as in `TH`. */

/**
 * @typedef {{
 *   knock_limit?: number,
 *   max_deadwood_cards?: number | null,
 *   oklahoma?: boolean,
 *   oklahoma_ace?: "gin_only" | "one",
 *   spade_doubles?: boolean,
 *   layoffs?: boolean,
 *   gin_bonus?: number,
 *   big_gin_bonus?: number | null,
 *   knock_bonus?: number,
 *   undercut_bonus?: number,
 *   tie?: "undercut" | "no_score" | "knocker",
 *   fiftieth_card?: boolean,
 *   opening?: "upcard" | "eleven_cards",
 *   throw_back?: boolean,
 *   target?: number,
 *   box_bonus?: number,
 *   gin_extra_boxes?: number,
 *   undercut_extra_boxes?: number,
 *   game_bonus?: number,
 *   shutout?: "double_game_bonus" | "double_points" | "double_total" | "none",
 *   next_dealer?: "winner" | "loser" | "alternate",
 *   hollywood?: boolean,
 *   preset?: "classic" | "modern" | "nine_card" | "oklahoma" | "straight" | "eaai" | null,
 * }} HouseRules
 */

/**
 * @typedef {{
 *   code?: string | number,
 *   rank?: string | number,
 *   value?: string | number,
 *   suit?: string,
 * }} CardObject
 */

/**
 * @typedef {{
 *   type?: "run" | "set" | null,
 *   cards: string | Array<string | number | CardObject>,
 * }} DeclaredMeld
 */

/**
 * @typedef {{
 *   card: string | number | CardObject,
 *   meld?: number | null,
 * }} DeclaredLayoff
 */

/**
 * @typedef {{
 *   winner?: string | null,
 *   points: number,
 *   outcome?: "knock" | "gin" | "big_gin" | "undercut" | "tie" | null,
 *   first_upcard?: string | number | CardObject,
 *   multiplier?: number | null,
 * }} PointsEntry
 */

/**
 * @typedef {{
 *   dead: boolean,
 *   first_upcard?: string | number | CardObject,
 * }} DeadEntry
 */

/**
 * @typedef {{
 *   name?: string | null,
 *   hand?: string | Array<string | number | CardObject>,
 *   deadwood?: number | null,
 *   melds?: Array<string | Array<string | number | CardObject> | DeclaredMeld> | null,
 *   big_gin?: boolean | null,
 * }} Knocker
 */

/**
 * @typedef {{
 *   name?: string | null,
 *   hand?: string | Array<string | number | CardObject>,
 *   deadwood?: number | null,
 *   melds?: Array<string | Array<string | number | CardObject> | DeclaredMeld> | null,
 *   layoffs?: string | Array<string | number | CardObject | DeclaredLayoff>,
 * }} Defender
 */

/**
 * @typedef {{
 *   first_upcard?: string | number | CardObject,
 *   knocker: Knocker,
 *   defenders: Array<Defender>,
 *   multiplier?: number | null,
 * }} ShowdownEntry
 */

/**
 * @typedef {{
 *   tables: Array<PointsEntry | DeadEntry | ShowdownEntry>,
 * }} TeamEntry
 */

/**
 * @typedef {{
 *   pointer: string,
 *   code: string,
 *   detail: string,
 * }} Fault
 */

/**
 * @typedef {{
 *   type: string,
 *   title: string,
 *   status: number,
 *   detail: string,
 *   errors: Array<Fault>,
 * }} Problem
 */

/**
 * @typedef {{
 *   me: number,
 *   opponent: number,
 *   opponent2?: number | null,
 *   opponent3?: number | null,
 * }} GameScore
 */

/**
 * @typedef {{
 *   knocker: "me" | "opponent" | "opponent2" | "opponent3" | null,
 *   deadwood?: number | null,
 *   turns?: number | null,
 * }} EarlierEnding
 */

/**
 * @typedef {{
 *   player: "me" | "opponent" | "opponent2" | "opponent3",
 *   draw?: "stock" | "pile" | "pass" | null,
 *   discard?: string | number | CardObject,
 *   card?: string | number | CardObject,
 * }} HistoryTurn
 */

/**
 * @typedef {{
 *   numbering?: "openspiel" | "rlcard" | "eaai" | null,
 *   first_upcard?: string | number | CardObject,
 *   score?: GameScore | null,
 *   opponent_style?: "unknown" | "knocks_early" | "plays_for_gin" | null,
 *   earlier_hands?: Array<EarlierEnding> | null,
 *   effort?: "quick" | "normal" | "deep" | null,
 *   seed?: number | null,
 *   hand: string | Array<string | number | CardObject>,
 *   history?: Array<HistoryTurn> | null,
 *   discards?: string | Array<string | number | CardObject>,
 *   opponent_took?: string | Array<string | number | CardObject>,
 *   taken?: string | number | CardObject,
 *   stock?: number | null,
 *   player_count?: number | null,
 *   multiplier?: number | null,
 *   level?: "beginner" | "casual" | "club" | "expert" | null,
 *   rules?: "classic" | "modern" | "nine_card" | "oklahoma" | "straight" | "eaai" | HouseRules,
 * }} AdviceRequest
 */

/**
 * @typedef {{
 *   gin: number,
 *   knock: number,
 *   undercut: number,
 *   lose_gin: number,
 *   lose_knock: number,
 *   lose_undercut: number,
 *   no_score: number,
 * }} Outcomes
 */

/**
 * @typedef {{
 *   action: "take" | "draw_stock" | "pass" | "discard" | "knock" | "gin" | "big_gin",
 *   card: Card | null,
 * }} Then
 */

/**
 * @typedef {{
 *   type: "run" | "set",
 *   cards: Array<Card>,
 * }} Meld
 */

/**
 * @typedef {{
 *   code: "forced_draw" | "take_for_gin" | "take_to_knock" | "take_to_meld" | "take_for_outs" | "take_to_lower" | "take_to_throw" | "upcard_useless" | "upcard_too_slight" | "upcard_costs_draw" | "upcard_clashes" | "upcard_feeds" | "upcard_knock_poor" | "last_card_useless" | "wastes_draw" | "gains_too_little" | "gains_nothing" | "leaves_gin" | "leaves_knock" | "leaves_help" | "leaves_better" | "gin" | "big_gin" | "misses_gin" | "misses_big_gin" | "knock_now" | "knock_for_game" | "knock_or_dead" | "knock_only" | "knock_better" | "dead_beats_knock" | "misses_knock" | "play_on_undercut" | "play_on_for_gin" | "play_on_for_more" | "knock_risky" | "knock_too_soon" | "knock_higher" | "knock_lesser" | "big_gin_pays_less" | "dead_hand" | "holds_back" | "feeds" | "safer" | "riskier" | "sheds_more" | "sheds_less" | "keeps_melds" | "breaks_meld" | "keeps_outs" | "loses_outs" | "keeps_gin_outs" | "loses_gin_outs" | "keeps_partners" | "loses_partners" | "edges_ahead" | "edges_behind" | "twin",
 *   card?: Card,
 *   other?: Card,
 *   upcard?: Card,
 *   discard?: Card,
 *   took?: Array<Card>,
 *   held_back?: Array<Card>,
 *   before?: number,
 *   saving?: number,
 *   deadwood?: number,
 *   other_deadwood?: number,
 *   outs?: Array<Card>,
 *   other_outs?: Array<Card>,
 *   gin_outs?: Array<Card>,
 *   other_gin_outs?: Array<Card>,
 *   danger?: number,
 *   other_danger?: number,
 *   warning?: number,
 *   risk?: number,
 *   gin_chance?: number,
 *   chance?: number,
 *   other_chance?: number,
 *   gap?: number,
 * }} Why
 */

/**
 * @typedef {{
 *   action: "take" | "draw_stock" | "pass" | "discard" | "knock" | "gin" | "big_gin",
 *   card: Card | null,
 *   deadwood: number,
 *   expected_points: number,
 *   loss: number,
 *   margin: number,
 *   win_probability: number | null,
 *   outcomes: Outcomes,
 *   simulations: number,
 *   then: Then | null,
 *   danger: number | null,
 *   outs: Array<Card>,
 *   melds: Array<Meld> | null,
 *   deadwood_cards: Array<Card> | null,
 *   undercut_risk: number | null,
 *   reason: string,
 *   why: Why,
 * }} Option
 */

/**
 * @typedef {{
 *   known: Array<Card>,
 *   cards: Record<string, number>,
 *   expected_deadwood: number,
 *   knocks_early: number,
 *   styles: Record<string, number>,
 *   summary: string,
 * }} Opponent
 */

/**
 * @typedef {{
 *   knock_limit: number,
 *   max_deadwood_cards: number | null,
 *   oklahoma: boolean,
 *   oklahoma_ace: "gin_only" | "one",
 *   spade_doubles: boolean,
 *   layoffs: boolean,
 *   gin_bonus: number,
 *   big_gin_bonus: number | null,
 *   knock_bonus: number,
 *   undercut_bonus: number,
 *   tie: "undercut" | "no_score" | "knocker",
 *   fiftieth_card: boolean,
 *   opening: "upcard" | "eleven_cards",
 *   throw_back: boolean,
 *   target: number,
 *   box_bonus: number,
 *   gin_extra_boxes: number,
 *   undercut_extra_boxes: number,
 *   game_bonus: number,
 *   shutout: "double_game_bonus" | "double_points" | "double_total" | "none",
 *   next_dealer: "winner" | "loser" | "alternate",
 *   hollywood: boolean,
 * }} ResolvedRules
 */

/**
 * @typedef {{
 *   decision: "draw" | "discard",
 *   best: Option,
 *   choice: Option,
 *   options: Array<Option>,
 *   close: boolean,
 *   opponent: Opponent,
 *   stock: number,
 *   pile: Array<Card>,
 *   warnings: Array<string>,
 *   rules: ResolvedRules,
 * }} Advice
 */

/**
 * @typedef {{
 *   player: "me" | "opponent" | "opponent2" | "opponent3",
 *   draw?: "stock" | "pile" | "pass" | null,
 *   discard?: string | number | CardObject,
 *   card?: string | number | CardObject,
 *   knock?: boolean | null,
 *   melds?: Array<string | Array<string | number | CardObject> | DeclaredMeld> | null,
 *   big_gin?: boolean | null,
 * }} RecordTurn
 */

/**
 * @typedef {{
 *   me?: string | Array<string | number | CardObject>,
 *   opponent?: string | Array<string | number | CardObject>,
 *   opponent2?: string | Array<string | number | CardObject>,
 *   opponent3?: string | Array<string | number | CardObject>,
 * }} HandsBySeat
 */

/**
 * @typedef {{
 *   numbering?: "openspiel" | "rlcard" | "eaai" | null,
 *   deal?: string | Array<string | number | CardObject> | HandsBySeat,
 *   deck?: string | Array<string | number | CardObject>,
 *   first_upcard?: string | number | CardObject,
 *   first_player?: "me" | "opponent" | "opponent2" | "opponent3" | null,
 *   dealer?: "me" | "opponent" | "opponent2" | "opponent3" | null,
 *   history?: Array<RecordTurn> | null,
 *   shown?: HandsBySeat | null,
 *   player_count?: number | null,
 *   multiplier?: number | null,
 *   rules?: "classic" | "modern" | "nine_card" | "oklahoma" | "straight" | "eaai" | HouseRules,
 *   score?: GameScore | null,
 *   opponent_style?: "unknown" | "knocks_early" | "plays_for_gin" | null,
 *   earlier_hands?: Array<EarlierEnding> | null,
 *   effort?: "quick" | "normal" | "deep" | null,
 *   seed?: number | null,
 *   player?: "me" | "opponent" | "opponent2" | "opponent3" | null,
 * }} ReviewRequest
 */

/**
 * @typedef {{
 *   turn: number,
 *   decision: "draw" | "discard" | "layout",
 *   hand: Array<Card>,
 *   upcard: Card | null,
 *   played: Option,
 *   best: Option,
 *   loss: number,
 *   grade: "good" | "doubtful" | "mistake" | "blunder",
 *   reason: string,
 *   luck: number | null,
 * }} ReviewedDecision
 */

/**
 * @typedef {{
 *   good: number,
 *   doubtful: number,
 *   mistake: number,
 *   blunder: number,
 * }} Grades
 */

/**
 * @typedef {{
 *   decisions: number,
 *   loss: number,
 *   loss_per_decision: number,
 *   level: "beginner" | "casual" | "club" | "expert" | null,
 *   grades: Grades,
 *   luck: number,
 * }} ReviewSummary
 */

/**
 * @typedef {{
 *   player: "me" | "opponent" | "opponent2" | "opponent3",
 *   decisions: Array<ReviewedDecision>,
 *   summary: ReviewSummary,
 *   rules: ResolvedRules,
 * }} Review
 */

/**
 * @typedef {{
 *   numbering?: "openspiel" | "rlcard" | "eaai" | null,
 *   deal?: string | Array<string | number | CardObject> | HandsBySeat,
 *   deck?: string | Array<string | number | CardObject>,
 *   first_upcard?: string | number | CardObject,
 *   first_player?: "me" | "opponent" | "opponent2" | "opponent3" | null,
 *   dealer?: "me" | "opponent" | "opponent2" | "opponent3" | null,
 *   history?: Array<RecordTurn> | null,
 *   shown?: HandsBySeat | null,
 *   player_count?: number | null,
 *   multiplier?: number | null,
 *   rules?: "classic" | "modern" | "nine_card" | "oklahoma" | "straight" | "eaai" | HouseRules,
 * }} RecordRequest
 */

/**
 * @typedef {{
 *   action: "take" | "draw_stock" | "pass" | "discard" | "knock" | "gin" | "big_gin",
 *   card: Card | null,
 * }} LegalMove
 */

/**
 * @typedef {{
 *   difference: number,
 *   bonus: number,
 *   multiplier: number,
 * }} Breakdown
 */

/**
 * @typedef {{
 *   melds: Array<Meld>,
 *   deadwood_cards: Array<Card>,
 *   deadwood: number,
 *   name: string,
 * }} KnockerHand
 */

/**
 * @typedef {{
 *   card: Card,
 *   meld: number,
 * }} Layoff
 */

/**
 * @typedef {{
 *   melds: Array<Meld>,
 *   deadwood_cards: Array<Card>,
 *   deadwood: number,
 *   name: string,
 *   layoffs: Array<Layoff>,
 *   best_deadwood: number,
 * }} DefenderHand
 */

/**
 * @typedef {{
 *   outcome: "knock" | "gin" | "big_gin" | "undercut" | "tie",
 *   winner: string | null,
 *   points: number,
 *   melds: Array<Meld>,
 *   deadwood_cards: Array<Card>,
 *   deadwood: number,
 * }} OtherLayout
 */

/**
 * @typedef {{
 *   outcome: "knock" | "gin" | "big_gin" | "undercut" | "tie",
 *   winner: string | null,
 *   points: number,
 *   breakdown: Breakdown,
 *   knocker: KnockerHand,
 *   defenders: Array<DefenderHand>,
 *   other_layouts: Array<OtherLayout>,
 *   explanation: string,
 * }} Showdown
 */

/**
 * @typedef {{
 *   phase: "draw" | "discard" | "over",
 *   to_play: "me" | "opponent" | "opponent2" | "opponent3" | null,
 *   legal: Array<LegalMove> | null,
 *   hands: Record<string, Array<Card> | null>,
 *   known: Record<string, Array<Card>>,
 *   pile: Array<Card>,
 *   unseen_discards: number,
 *   stock: number,
 *   first_upcard: Card | null,
 *   knock_limit: number,
 *   multiplier: number,
 *   ending: "knock" | "gin" | "big_gin" | "dead" | null,
 *   knocker: "me" | "opponent" | "opponent2" | "opponent3" | null,
 *   showdown: Showdown | null,
 *   advice_request: AdviceRequest | null,
 *   rules: ResolvedRules,
 * }} Standing
 */

/**
 * @typedef {{
 *   numbering?: "openspiel" | "rlcard" | "eaai" | null,
 *   first_upcard?: string | number | CardObject,
 *   hand: string | Array<string | number | CardObject>,
 *   taken?: string | number | CardObject,
 *   rules?: "classic" | "modern" | "nine_card" | "oklahoma" | "straight" | "eaai" | HouseRules,
 * }} AnalyzeRequest
 */

/**
 * @typedef {{
 *   melds: Array<Meld>,
 *   deadwood_cards: Array<Card>,
 *   deadwood: number,
 *   can_knock: boolean,
 * }} Alternative
 */

/**
 * @typedef {{
 *   melds: Array<Meld>,
 *   deadwood_cards: Array<Card>,
 *   deadwood: number,
 *   can_knock: boolean,
 *   card: Card,
 *   gin: boolean,
 * }} Discard
 */

/**
 * @typedef {{
 *   melds: Array<Meld>,
 *   deadwood_cards: Array<Card>,
 *   deadwood: number,
 *   hand: Array<Card>,
 *   knock_limit: number,
 *   can_knock: boolean,
 *   gin: boolean,
 *   big_gin: boolean,
 *   alternatives: Array<Alternative>,
 *   discards: Array<Discard>,
 *   rules: ResolvedRules,
 * }} Analysis
 */

/**
 * @typedef {{
 *   numbering?: "openspiel" | "rlcard" | "eaai" | null,
 *   first_upcard?: string | number | CardObject,
 *   hands: Array<string | Array<string | number | CardObject>>,
 *   rules?: "classic" | "modern" | "nine_card" | "oklahoma" | "straight" | "eaai" | HouseRules,
 * }} BatchRequest
 */

/**
 * @typedef {{
 *   melds?: Array<Meld>,
 *   deadwood_cards?: Array<Card>,
 *   deadwood?: number,
 *   can_knock?: boolean,
 *   gin?: boolean,
 *   error?: Fault,
 * }} BatchResult
 */

/**
 * @typedef {{
 *   results: Array<BatchResult>,
 *   rules: ResolvedRules,
 * }} BatchAnalysis
 */

/**
 * @typedef {{
 *   numbering?: "openspiel" | "rlcard" | "eaai" | null,
 *   first_upcard?: string | number | CardObject,
 *   knocker: Knocker,
 *   defenders: Array<Defender>,
 *   multiplier?: number | null,
 *   rules?: "classic" | "modern" | "nine_card" | "oklahoma" | "straight" | "eaai" | HouseRules,
 * }} ScoreHandRequest
 */

/**
 * @typedef {{
 *   outcome: "knock" | "gin" | "big_gin" | "undercut" | "tie",
 *   winner: string | null,
 *   points: number,
 *   breakdown: Breakdown,
 *   knocker: KnockerHand,
 *   defenders: Array<DefenderHand>,
 *   other_layouts: Array<OtherLayout>,
 *   explanation: string,
 *   rules: ResolvedRules,
 * }} HandScore
 */

/**
 * @typedef {{
 *   numbering?: "openspiel" | "rlcard" | "eaai" | null,
 *   players: Array<string>,
 *   hands: Array<PointsEntry | DeadEntry | ShowdownEntry | TeamEntry>,
 *   first_dealer?: string | null,
 *   teams?: Array<Array<string>> | null,
 *   rules?: "classic" | "modern" | "nine_card" | "oklahoma" | "straight" | "eaai" | HouseRules,
 * }} ScoreGameRequest
 */

/**
 * @typedef {{
 *   outcome: "knock" | "gin" | "big_gin" | "undercut" | "tie" | "dead",
 *   winner: string | null,
 *   points: number,
 *   showdown: Showdown | null,
 * }} TableResult
 */

/**
 * @typedef {{
 *   outcome: "knock" | "gin" | "big_gin" | "undercut" | "tie" | "dead",
 *   winner: string | null,
 *   points: number,
 *   showdown: Showdown | null,
 *   dealer: string | null,
 *   counted: boolean,
 *   boxes: number,
 *   games: Array<number>,
 *   tables: Array<TableResult> | null,
 * }} SheetLine
 */

/**
 * @typedef {{
 *   points: number,
 *   boxes: number,
 *   box_bonus: number,
 *   game_bonus: number,
 *   shutout_bonus: number,
 *   total: number,
 * }} SideScore
 */

/**
 * @typedef {{
 *   finished: boolean,
 *   winner: string | null,
 *   scores: Record<string, SideScore>,
 *   running: Array<Record<string, number>>,
 * }} Game
 */

/**
 * @typedef {{
 *   from: string,
 *   to: string,
 *   points: number,
 * }} Payment
 */

/**
 * @typedef {{
 *   hands: Array<SheetLine>,
 *   games: Array<Game>,
 *   finished: boolean,
 *   next_dealer: string | null,
 *   settlement: Array<Payment>,
 *   safe_count: Record<string, number | null>,
 *   safe_count_doubled: Record<string, number | null> | null,
 *   rules: ResolvedRules,
 * }} ScoreSheet
 */

/**
 * @typedef {{
 *   default: string,
 *   presets: Record<string, ResolvedRules>,
 * }} Presets
 */

/**
 * @typedef {{
 *   status: string,
 *   version: string,
 * }} Health
 */

export {};
