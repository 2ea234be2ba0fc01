// Made from openapi.yaml by `npm run types`. Only the type checker reads it.

/**
 * @typedef {{
 *   knock_limit?: number,
 *   max_deadwood_cards?: number | null,
 *   oklahoma?: boolean,
 *   oklahoma_ace?: OklahomaAceRule,
 *   spade_doubles?: boolean,
 *   layoffs?: boolean,
 *   gin_bonus?: number,
 *   big_gin_bonus?: number | null,
 *   knock_bonus?: number,
 *   undercut_bonus?: number,
 *   tie?: TieRule,
 *   fiftieth_card?: boolean,
 *   opening?: OpeningRule,
 *   throw_back?: boolean,
 *   ace_runs?: AceRunsRule,
 *   ace_value?: number,
 *   target?: number | null,
 *   box_bonus?: number,
 *   gin_extra_boxes?: number,
 *   undercut_extra_boxes?: number,
 *   all_win_boxes?: number,
 *   game_bonus?: number,
 *   shutout?: ShutoutRule,
 *   next_dealer?: NextDealerRule,
 *   hollywood?: boolean,
 *   hollywood_catch_up?: boolean,
 *   hollywood_weights?: Array<number>,
 *   sweep_doubles?: boolean,
 *   preset?: Preset | null,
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
 *   type?: MeldType | null,
 *   cards: CardsInput,
 * }} DeclaredMeld
 */

/**
 * @typedef {{
 *   card: CardInput,
 *   meld?: number | null,
 * }} DeclaredLayoff
 */

/**
 * @typedef {{
 *   action: Action,
 *   card?: CardInput | null,
 *   melds?: Array<CardsInput | DeclaredMeld> | null,
 * }} GameMove
 */

/**
 * @typedef {{
 *   action: Action,
 *   card?: CardInput | null,
 *   melds?: Array<CardsInput | DeclaredMeld> | null,
 *   player?: string | null,
 * }} PlayersMove
 */

/**
 * @typedef {{
 *   me?: CardsInput | null,
 *   opponent?: CardsInput | null,
 *   opponent2?: CardsInput | null,
 *   opponent3?: CardsInput | null,
 * }} HandsBySeat
 */

/**
 * @typedef {{
 *   hand: CardsInput,
 *   melds?: Array<CardsInput | DeclaredMeld> | null,
 *   layoffs?: string | Array<CardInput | DeclaredLayoff> | null,
 * }} DeclaredHand
 */

/**
 * @typedef {{
 *   winner?: string | null,
 *   points: number,
 *   outcome?: Outcome | null,
 *   first_upcard?: CardInput | null,
 *   multiplier?: number | null,
 *   sat_out?: string | null,
 * }} PointsEntry
 */

/**
 * @typedef {{
 *   dead: boolean,
 *   first_upcard?: CardInput | null,
 * }} DeadEntry
 */

/**
 * @typedef {{
 *   name?: string | null,
 *   hand?: CardsInput | null,
 *   deadwood?: number | null,
 *   melds?: Array<CardsInput | DeclaredMeld> | null,
 *   big_gin?: boolean | null,
 * }} Knocker
 */

/**
 * @typedef {{
 *   name?: string | null,
 *   hand?: CardsInput | null,
 *   deadwood?: number | null,
 *   melds?: Array<CardsInput | DeclaredMeld> | null,
 *   layoffs?: string | Array<CardInput | DeclaredLayoff> | null,
 * }} Defender
 */

/**
 * @typedef {{
 *   first_upcard?: CardInput | null,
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
 *   me: number,
 *   opponent: number,
 *   opponent2?: number | null,
 *   opponent3?: number | null,
 * }} GameScore
 */

/**
 * @typedef {{
 *   knocker: Seat | null,
 *   deadwood?: number | null,
 *   turns?: number | null,
 * }} EarlierEnding
 */

/**
 * @typedef {{
 *   player: Seat,
 *   draw?: Draw | null,
 *   discard?: CardInput | null,
 *   card?: CardInput | null,
 * }} HistoryTurn
 */

/**
 * @typedef {{
 *   numbering?: Numbering | null,
 *   score?: GameScore | null,
 *   play_for?: PlayFor | null,
 *   opponent_style?: OpponentStyle | null,
 *   earlier_hands?: Array<EarlierEnding> | null,
 *   effort?: Effort | null,
 *   seed?: number | null,
 *   level?: Level | null,
 *   hand: CardsInput,
 *   first_upcard?: CardInput | null,
 *   history?: Array<HistoryTurn> | null,
 *   discards?: CardsInput | null,
 *   opponent_took?: CardsInput | null,
 *   taken?: CardInput | null,
 *   stock?: number | null,
 *   player_count?: number | null,
 *   multiplier?: number | null,
 *   rules?: Preset | HouseRules | null,
 * }} AdviceRequest
 */

/**
 * @typedef {{
 *   player: Seat,
 *   draw?: Draw | null,
 *   discard?: CardInput | null,
 *   card?: CardInput | null,
 *   knock?: boolean | null,
 *   melds?: Array<CardsInput | DeclaredMeld> | null,
 *   big_gin?: boolean | null,
 * }} RecordTurn
 */

/**
 * @typedef {{
 *   me?: CardsInput | DeclaredHand | null,
 *   opponent?: CardsInput | DeclaredHand | null,
 *   opponent2?: CardsInput | DeclaredHand | null,
 *   opponent3?: CardsInput | DeclaredHand | null,
 * }} ShownBySeat
 */

/**
 * @typedef {{
 *   numbering?: Numbering | null,
 *   deal?: CardsInput | HandsBySeat | null,
 *   deck?: CardsInput | null,
 *   first_upcard?: CardInput | null,
 *   first_player?: Seat | null,
 *   dealer?: Seat | null,
 *   history?: Array<RecordTurn> | null,
 *   shown?: ShownBySeat | null,
 *   player_count?: number | null,
 *   multiplier?: number | null,
 *   rules?: Preset | HouseRules | null,
 *   catching_up?: boolean | null,
 *   score?: GameScore | null,
 *   play_for?: PlayFor | null,
 *   opponent_style?: OpponentStyle | null,
 *   earlier_hands?: Array<EarlierEnding> | null,
 *   effort?: Effort | null,
 *   seed?: number | null,
 *   player?: Seat | null,
 * }} ReviewRequest
 */

/**
 * @typedef {{
 *   numbering?: Numbering | null,
 *   game: GameRequest,
 *   player?: string | null,
 *   effort?: Effort | null,
 *   seed?: number | null,
 * }} GameReviewRequest
 */

/**
 * @typedef {{
 *   numbering?: Numbering | null,
 *   players: Array<string>,
 *   first_dealer?: string | null,
 *   rules?: Preset | HouseRules | null,
 *   seed?: number | string | null,
 *   computer?: Computers | null,
 *   moves?: Array<GameMove> | null,
 *   ended?: boolean | null,
 *   move?: GameMove | PlayersMove | LegalMove | Option | string | null,
 *   viewer?: string | null,
 *   hint?: boolean | Effort | null,
 * }} GameRequest
 */

/**
 * @typedef {{
 *   numbering?: Numbering | null,
 *   deal?: CardsInput | HandsBySeat | null,
 *   deck?: CardsInput | null,
 *   first_upcard?: CardInput | null,
 *   first_player?: Seat | null,
 *   dealer?: Seat | null,
 *   history?: Array<RecordTurn> | null,
 *   shown?: ShownBySeat | null,
 *   player_count?: number | null,
 *   multiplier?: number | null,
 *   rules?: Preset | HouseRules | null,
 *   catching_up?: boolean | null,
 * }} RecordRequest
 */

/**
 * @typedef {{
 *   numbering?: Numbering | null,
 *   first_upcard?: CardInput | null,
 *   hand: CardsInput,
 *   taken?: CardInput | null,
 *   rules?: Preset | HouseRules | null,
 * }} AnalyzeRequest
 */

/**
 * @typedef {{
 *   numbering?: Numbering | null,
 *   first_upcard?: CardInput | null,
 *   hands: Array<CardsInput>,
 *   rules?: Preset | HouseRules | null,
 * }} BatchRequest
 */

/**
 * @typedef {{
 *   numbering?: Numbering | null,
 *   first_upcard?: CardInput | null,
 *   knocker: Knocker,
 *   defenders: Array<Defender>,
 *   multiplier?: number | null,
 *   rules?: Preset | HouseRules | null,
 * }} ScoreHandRequest
 */

/**
 * @typedef {{
 *   numbering?: Numbering | null,
 *   players: Array<string>,
 *   first_dealer?: string | null,
 *   rules?: Preset | HouseRules | null,
 *   hands: Array<PointsEntry | DeadEntry | ShowdownEntry | TeamEntry>,
 *   dealers?: Array<string | null> | null,
 *   teams?: Array<Array<string>> | null,
 *   stake?: number | null,
 *   ended?: boolean | null,
 * }} ScoreGameRequest
 */

/**
 * @typedef {{
 *   action: Action,
 *   card: CardOrNull,
 * }} LegalMove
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
 *   type: MeldType,
 *   cards: Array<Card>,
 * }} Meld
 */

/**
 * @typedef {{
 *   code: string,
 *   better?: boolean,
 *   action?: Action,
 *   other_action?: Action,
 *   card?: Card,
 *   other?: Card,
 *   then?: Action,
 *   discard?: Card,
 *   dies?: boolean,
 *   deadwood?: number,
 *   other_deadwood?: number,
 *   outs?: Array<Card>,
 *   other_outs?: Array<Card>,
 *   gin_outs?: Array<Card>,
 *   other_gin_outs?: Array<Card>,
 *   danger?: number,
 *   other_danger?: number,
 *   knock_danger?: number,
 *   other_knock_danger?: number,
 *   feed_value?: number,
 *   other_feed_value?: number,
 *   average_win?: number,
 *   other_average_win?: number,
 *   average_loss?: number,
 *   other_average_loss?: number,
 *   win_probability?: number,
 *   other_win_probability?: number,
 *   expected_settlement?: number,
 *   other_expected_settlement?: number,
 *   ending?: ComparedEnding,
 *   chance?: number,
 *   other_chance?: number,
 *   ways?: number,
 *   other_ways?: number,
 *   took?: Array<Card>,
 *   extra?: number,
 * }} Why
 */

/**
 * @typedef {{
 *   action: Action,
 *   card: CardOrNull,
 *   then: LegalMove | null,
 *   deadwood: number,
 *   expected_points: number,
 *   loss: number,
 *   cost: number,
 *   margin: number,
 *   win_probability: number | null,
 *   expected_settlement: number | null,
 *   outcomes: Outcomes,
 *   average_win: number | null,
 *   average_loss: number | null,
 *   simulations: number,
 *   danger: number | null,
 *   knock_danger: number | null,
 *   feed_value: number | null,
 *   outs: Array<Card>,
 *   gin_outs: Array<Card>,
 *   melds: Array<Meld> | null,
 *   deadwood_cards: Array<Card> | null,
 *   undercut_risk: number | null,
 *   why: Why,
 *   reason: string,
 * }} Option
 */

/**
 * @typedef {{
 *   code: string,
 *   text: string,
 *   cards?: Array<Card>,
 *   count?: number,
 *   deadwood?: number,
 *   card?: CardOrNull,
 *   upcard?: CardOrNull,
 *   danger?: number,
 *   why?: Why,
 * }} Note
 */

/**
 * @typedef {{
 *   code: string,
 *   hands: number,
 * }} Learnt
 */

/**
 * @typedef {{
 *   known: Array<Card>,
 *   cards: Record<string, number>,
 *   expected_deadwood: number,
 *   knocks_early: number,
 *   styles: Record<string, number>,
 *   summary_why: Learnt,
 *   summary: string,
 * }} Opponent
 */

/**
 * @typedef {{
 *   code: string,
 *   card?: Card,
 *   count?: number,
 * }} Oddity
 */

/**
 * @typedef {{
 *   knock_limit: number,
 *   max_deadwood_cards: number | null,
 *   oklahoma: boolean,
 *   oklahoma_ace: OklahomaAceRule,
 *   spade_doubles: boolean,
 *   layoffs: boolean,
 *   gin_bonus: number,
 *   big_gin_bonus: number | null,
 *   knock_bonus: number,
 *   undercut_bonus: number,
 *   tie: TieRule,
 *   fiftieth_card: boolean,
 *   opening: OpeningRule,
 *   throw_back: boolean,
 *   ace_runs: AceRunsRule,
 *   ace_value: number,
 *   target: number | null,
 *   box_bonus: number,
 *   gin_extra_boxes: number,
 *   undercut_extra_boxes: number,
 *   all_win_boxes: number,
 *   game_bonus: number,
 *   shutout: ShutoutRule,
 *   next_dealer: NextDealerRule,
 *   hollywood: boolean,
 *   hollywood_catch_up: boolean,
 *   hollywood_weights: Array<number>,
 *   sweep_doubles: boolean,
 * }} ResolvedRules
 */

/**
 * @typedef {{
 *   decision: AdviceDecision,
 *   best: Option,
 *   choice: Option,
 *   options: Array<Option>,
 *   close: boolean,
 *   play_for: PlayFor,
 *   notes: Array<Note>,
 *   opponent: Opponent,
 *   stock: number,
 *   pile: Array<Card>,
 *   knock_limit: number,
 *   warnings_why: Array<Oddity>,
 *   rules: ResolvedRules,
 *   warnings: Array<string>,
 * }} Advice
 */

/**
 * @typedef {{
 *   turn: number,
 *   decision: ReviewedKind,
 *   upcard: CardOrNull,
 *   played: Option,
 *   best: Option,
 *   loss: number,
 *   grade: Grade,
 *   reason: string,
 *   luck: number | null,
 *   advice_request: AdviceRequest,
 *   hand: Array<Card>,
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
 *   level: Level | null,
 *   possible_levels: Array<Level>,
 *   grades: Grades,
 *   luck: number,
 *   usual_loss: Record<string, number>,
 * }} ReviewSummary
 */

/**
 * @typedef {{
 *   player: Seat,
 *   decisions: Array<ReviewedDecision>,
 *   summary: ReviewSummary,
 *   rules: ResolvedRules,
 * }} Review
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
 *   name: string,
 *   melds: Array<Meld>,
 *   deadwood_cards: Array<Card>,
 *   deadwood: number,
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
 *   name: string,
 *   melds: Array<Meld>,
 *   deadwood_cards: Array<Card>,
 *   deadwood: number,
 *   layoffs: Array<Layoff>,
 *   best_deadwood: number,
 * }} DefenderHand
 */

/**
 * @typedef {{
 *   outcome: Outcome,
 *   winner: string | null,
 *   points: number,
 *   melds: Array<Meld>,
 *   deadwood_cards: Array<Card>,
 *   deadwood: number,
 * }} OtherLayout
 */

/**
 * @typedef {{
 *   outcome: Outcome,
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
 *   outcome: LineOutcome,
 *   winner: string | null,
 *   points: number,
 *   showdown: Showdown | null,
 * }} TableResult
 */

/**
 * @typedef {{
 *   hand: number,
 *   result: TableResult,
 *   summary: ReviewSummary,
 * }} ReviewedHand
 */

/**
 * @typedef {{
 *   turn: number,
 *   decision: ReviewedKind,
 *   upcard: CardOrNull,
 *   played: Option,
 *   best: Option,
 *   loss: number,
 *   grade: Grade,
 *   reason: string,
 *   luck: number | null,
 *   advice_request: AdviceRequest,
 *   hand: number,
 * }} CostlyDecision
 */

/**
 * @typedef {{
 *   player: string,
 *   hands: Array<ReviewedHand>,
 *   summary: ReviewSummary,
 *   worst: Array<CostlyDecision>,
 *   rules: ResolvedRules,
 * }} GameReview
 */

/**
 * @typedef {{
 *   status: string,
 *   version: string,
 * }} Health
 */

/**
 * @typedef {{
 *   card: Card,
 *   confidence: number,
 *   at: Array<number>,
 *   alternatives: Array<Card>,
 *   hand: number | null,
 * }} SeenCard
 */

/**
 * @typedef {{
 *   cards: Array<SeenCard>,
 *   doubtful: Array<SeenCard>,
 *   hands_doubtful: boolean,
 *   deck: string,
 *   width: number,
 *   height: number,
 * }} Photo
 */

/**
 * @typedef {{
 *   player: string,
 *   action: Action,
 *   card: CardOrNull,
 * }} PlayedMove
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
 *   card: Card,
 *   melds: Array<Meld>,
 *   deadwood_cards: Array<Card>,
 *   deadwood: number,
 *   can_knock: boolean,
 *   gin: boolean,
 * }} Discard
 */

/**
 * @typedef {{
 *   hand: Array<Card>,
 *   melds: Array<Meld>,
 *   deadwood_cards: Array<Card>,
 *   deadwood: number,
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
 *   melds: Array<Meld>,
 *   deadwood_cards: Array<Card>,
 *   deadwood: number,
 * }} Layout
 */

/**
 * @typedef {{
 *   ending: Ending,
 *   knocker: string | null,
 *   showdown: Showdown | null,
 *   layouts: Record<string, Layout>,
 *   sheet_entry: ShowdownEntry | DeadEntry,
 *   review_requests: Record<string, ReviewRequest>,
 * }} EndedHand
 */

/**
 * @typedef {{
 *   outcome: LineOutcome,
 *   winner: string | null,
 *   points: number,
 *   showdown: Showdown | null,
 *   dealer: string | null,
 *   counted: boolean,
 *   games: Array<number>,
 *   boxes: number,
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
 *   winner: string | null,
 *   finished: boolean,
 *   scores: Record<string, SideScore>,
 *   running: Array<Record<string, number>>,
 * }} Game
 */

/**
 * @typedef {{
 *   from: string,
 *   to: string,
 *   points: number,
 *   amount?: number,
 * }} Payment
 */

/**
 * @typedef {{
 *   hands: Array<SheetLine>,
 *   games: Array<Game>,
 *   finished: boolean,
 *   next_dealer: string | null,
 *   sweep: string | null,
 *   totals: Record<string, number>,
 *   settlement: Array<Payment>,
 *   safe_count: SafeCounts,
 *   safe_count_doubled: SafeCounts | null,
 *   rules: ResolvedRules,
 * }} ScoreSheet
 */

/**
 * @typedef {{
 *   game: GameRequest,
 *   viewer: string | null,
 *   played: Array<PlayedMove>,
 *   to_play: string | null,
 *   legal: Array<LegalMove>,
 *   hand: Analysis | null,
 *   known: Record<string, Array<Card>>,
 *   pile: Array<Card>,
 *   stock: number,
 *   knock_limit: number,
 *   multiplier: number,
 *   ended: EndedHand | null,
 *   last_hand: EndedHand | null,
 *   sheet: ScoreSheet,
 *   hint: Advice | null,
 *   rules: ResolvedRules,
 * }} GameStanding
 */

/**
 * @typedef {{
 *   phase: Phase,
 *   to_play: Seat | null,
 *   legal: Array<LegalMove> | null,
 *   hands: Record<string, Array<Card> | null>,
 *   layouts: Record<string, Layout | null>,
 *   known: Record<string, Array<Card>>,
 *   pile: Array<Card>,
 *   unseen_discards: number,
 *   stock: number,
 *   first_upcard: CardOrNull,
 *   knock_limit: number,
 *   multiplier: number,
 *   ending: Ending | null,
 *   knocker: Seat | null,
 *   showdown: Showdown | null,
 *   sheet_entry: ShowdownEntry | DeadEntry | null,
 *   advice_request: AdviceRequest | null,
 *   rules: ResolvedRules,
 * }} Standing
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
 *   outcome: Outcome,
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
 *   default: string,
 *   presets: Record<string, ResolvedRules>,
 *   advisor_needs: Record<string, string | number>,
 *   highest_game_target: number,
 * }} Presets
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

/** @typedef {string} Card */

/** @typedef {string | null} CardOrNull */

/** @typedef {string | number | CardObject | Array<string | number>} CardInput */

/** @typedef {string | Array<CardInput>} CardsInput */

/** @typedef {"take" | "draw_stock" | "pass" | "discard" | "knock" | "gin" | "big_gin"} Action */

/** @typedef {"stock" | "pile" | "pass"} Draw */

/** @typedef {"me" | "opponent" | "opponent2" | "opponent3"} Seat */

/** @typedef {"draw" | "discard" | "over"} Phase */

/** @typedef {"knock" | "gin" | "big_gin" | "dead"} Ending */

/** @typedef {"knock" | "gin" | "big_gin" | "undercut" | "tie"} Outcome */

/** @typedef {"knock" | "gin" | "big_gin" | "undercut" | "tie" | "dead"} LineOutcome */

/** @typedef {"run" | "set"} MeldType */

/** @typedef {"openspiel" | "rlcard" | "eaai" | "CDHS" | "CDSH" | "CHDS" | "CHSD" | "CSDH" | "CSHD" | "DCHS" | "DCSH" | "DHCS" | "DHSC" | "DSCH" | "DSHC" | "HCDS" | "HCSD" | "HDCS" | "HDSC" | "HSCD" | "HSDC" | "SCDH" | "SCHD" | "SDCH" | "SDHC" | "SHCD" | "SHDC"} Numbering */

/** @typedef {"classic" | "modern" | "nine_card" | "oklahoma" | "straight" | "eaai" | "club_hollywood"} Preset */

/** @typedef {"beginner" | "casual" | "club" | "expert"} Level */

/** @typedef {"quick" | "normal" | "deep"} Effort */

/** @typedef {"unknown" | "knocks_early" | "plays_for_gin"} OpponentStyle */

/** @typedef {"draw" | "discard"} AdviceDecision */

/** @typedef {"draw" | "discard" | "layout"} ReviewedKind */

/** @typedef {"good" | "doubtful" | "mistake" | "blunder"} Grade */

/** @typedef {"win" | "lose" | "gin" | "undercut" | "lose_gin" | "lose_undercut"} ComparedEnding */

/** @typedef {"points" | "game" | "settlement"} PlayFor */

/** @typedef {"gin_only" | "one"} OklahomaAceRule */

/** @typedef {"undercut" | "no_score" | "knocker"} TieRule */

/** @typedef {"upcard" | "eleven_cards"} OpeningRule */

/** @typedef {"low" | "high_or_low" | "round_the_corner"} AceRunsRule */

/** @typedef {"double_game_bonus" | "double_points" | "double_total" | "none"} ShutoutRule */

/** @typedef {"winner" | "loser" | "alternate" | "sat_out"} NextDealerRule */

/** @typedef {Record<string, Level>} Computers */

/** @typedef {Record<string, number | null>} SafeCounts */

export {};
