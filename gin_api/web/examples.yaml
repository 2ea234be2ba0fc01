# Example requests for each route. /docs shows them, and every start answers them.

/v1/analyze:
  Ten cards: {hand: 8C 8D 8H 8S 9S TS AC 2D 3H 4C}
  Eleven cards, Oklahoma:
    hand: [Q♣, Q♦, Q♥, 6♣, 6♦, 6♠, 9♥, 2♥, 3♠, 2♣, A♦]
    rules: oklahoma
    first_upcard: 8D
  Pasted text: {hand: "[4-5-6♥ | 9♣ 9♦ 9♠ | J♠-Q♠-K♠ | 3♣]"}
  Card objects and numbered cards:
    hand: [{code: 0H}, {rank: jack, suit: hearts}, 50]
    numbering: openspiel

/v1/analyze/batch:
  Three hands, one misspelt:
    hands: [&knocker 4H 5H 6H 9C 9D 9S JS QS KS 3C, AC 2C ZZ, [7C, 7D, 7H, KS]]

/v1/score/hand:
  Cards, with layoffs:
    knocker: {hand: *knocker}
    defenders: [{hand: &defender 7H 8H 3H AC AD AS KD QC 2D 5S}]
  Counts, with a house rule:
    knocker: {name: North, deadwood: 9}
    defenders: [{name: South, deadwood: 5}]
    rules: {preset: modern, undercut_bonus: 20}

/v1/score/game:
  Points, a dead hand and a showdown:
    players: [North, South]
    hands:
      - {winner: South, points: 43, outcome: gin}
      - {dead: true}
      - {knocker: {name: North, hand: *knocker}, defenders: [{name: South, hand: *defender}]}
  A stake, with no target:
    players: [North, South]
    rules: {target: null}
    stake: 0.05
    ended: true
    hands: [{winner: North, points: 64}, {winner: South, points: 41}]
  Partnerships:
    players: [North, East, South, West]
    teams: [[North, South], [East, West]]
    hands: [{tables: [{winner: North, points: 9}, {winner: East, points: 20}]}]

/v1/game:
  A new game against the computer: &game
    players: [North, South]
    computer: {South: club}
    first_dealer: South
    seed: 7
  A move, and a hint for the next:
    <<: *game
    moves: []
    move: {action: take, card: 8S}
    hint: true

/v1/play:
  My turn in progress, with a knock to be had:
    deal: &deal 4H 5H 6H 9C 9D 9S JS QS 3C KD
    first_upcard: 7D
    history: [{player: opponent, draw: pile, discard: KS}, {player: me, draw: pile}]
  A knock, scored from the cards shown:
    deal: *deal
    first_upcard: KS
    history: [{player: me, draw: pile, discard: KD, knock: true}]
    shown: {opponent: 7H 8H 3H AC AD AS KC QC 2D 5S}
  A shuffled deck, dealt eleven to the first player:
    deck: 8D KC 2H 5S JD 9H 3C QS 7C AH 4D TS 6H 2C KH 9S 5D JC 3S 8H QD 7S AC TH 4S 6D
      KS 2D 9C 5H JS 3D 8C QH 7D AS TC 4H 6S KD 2S 9D 5C JH 3H 8S QC 7H AD TD 4C 6C
    history: [{player: me, discard: KC}]
    rules: {opening: eleven_cards}

/v1/advice:
  What to discard, from memory:
    hand: AC 2C 3C 9S 9H 4S 5S 2D QC KD 8D
    discards: KH JS QH
    opponent_took: 7D
  What to draw, turn by turn:
    hand: AC 2C 3C 9S 9H 4S 5S 2D QC KD
    first_upcard: 7D
    history: [{player: opponent, draw: pile, discard: 9D}]
    effort: deep
  A beginner's move, for a computer opponent:
    hand: AC 2C 3C 6S 6H 6D 4D 4H KH KS QD
    discards: JC 9H 8S
    opponent_took: QH
    level: beginner
    effort: quick
  Whether to knock, near the end of a game:
    hand: AC 2C 3C 4C 9C 9H 9S 2D 3H AS KD
    discards: KH QS JD TH 8D 7S
    score: {me: 92, opponent: 60}
    earlier_hands: [{knocker: opponent, deadwood: 9, turns: 6}, {knocker: me, deadwood: 17}]

/v1/review/game:
  A game of one short hand:
    game:
      players: [North, South]
      first_dealer: South
      seed: 16
      moves: [{action: take, card: 6D}, {action: knock, card: 5H}]
    player: North

/v1/review:
  A run broken up, and a knock:
    deal: 4H 5H 6H 9C 9D JS QS 3C 2D KD
    first_upcard: 9S
    history:
      - {player: me, draw: pile, discard: QS}
      - {player: opponent, draw: stock, discard: KH}
      - {player: me, draw: stock, card: AC, discard: KD}
      - {player: opponent, draw: stock, discard: 8C}
      - {player: me, draw: stock, card: 7H, discard: JS, knock: true}
