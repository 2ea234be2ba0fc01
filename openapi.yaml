openapi: 3.1.0
info:
  description: 'A stateless JSON service for Gin Rummy: melds, deadwood, knocks, scores and advice. Cards
    come back as a rank from `A23456789TJQK` and a suit from `CDHS`, such as `TH`. They may be sent as
    `TH`, `10h`, `T♥`, `♥10`, `ten of hearts` or `🂺`, in a list or in one string. Text may be pasted with
    its brackets, quotes and dashes, but `3S-7S`, which could be a range, is refused. A card may also
    be a `CardObject`, or an integer if the request has `numbering`. On one kind of processor, a request
    always gets the same reply, unless it starts a game without a `seed`. Every error is an RFC 9457 problem,
    whose `errors` point at the faults.'
  title: gin-api
  version: 2.0.0
servers:
- url: .
tags:
- name: gin
  description: Melds, scores and advice.
- name: operations
  description: For running the service.
paths:
  /v1/advice:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdviceRequest'
            examples:
              What to discard, from memory:
                value:
                  hand: AC 2C 3C 9S 9H 4S 5S 2D QC KD 8D
                  discards: KH JS QH
                  opponent_took: 7D
              What to draw, turn by turn:
                value:
                  hand: AC 2C 3C 9S 9H 4S 5S 2D QC KD
                  first_upcard: 7D
                  history:
                  - player: opponent
                    draw: pile
                    discard: 9D
                  effort: deep
              A beginner's move, for a computer opponent:
                value:
                  hand: AC 2C 3C 6S 6H 6D 4D 4H KH KS QD
                  discards: JC 9H 8S
                  opponent_took: QH
                  level: beginner
                  effort: quick
              Whether to knock, near the end of a game:
                value:
                  hand: AC 2C 3C 4C 9C 9H 9S 2D 3H AS KD
                  discards: KH QS JD TH 8D 7S
                  score:
                    me: 92
                    opponent: 60
                  earlier_hands:
                  - knocker: opponent
                    deadwood: 9
                    turns: 6
                  - knocker: me
                    deadwood: 17
      summary: Advise what to draw, what to discard and whether to knock
      description: 'Say what has been seen either turn by turn (`first_upcard`, `history`) or from memory

        (`discards`, `opponent_took`, `taken`, `stock`). Eleven cards alone are enough.'
      tags:
      - gin
      operationId: advise
      parameters:
      - $ref: '#/components/parameters/RequestId'
  /v1/review:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviewRequest'
            examples:
              A run broken up, and a knock:
                value:
                  deal: 4H 5H 6H 9C 9D JS QS 3C 2D KD
                  first_upcard: 9S
                  history:
                  - player: me
                    draw: pile
                    discard: QS
                  - player: opponent
                    draw: stock
                    discard: KH
                  - player: me
                    draw: stock
                    card: AC
                    discard: KD
                  - player: opponent
                    draw: stock
                    discard: 8C
                  - player: me
                    draw: stock
                    card: 7H
                    discard: JS
                    knock: true
      summary: 'Review a played hand: what each move cost, and how much was luck'
      description: Send the record, as for `/v1/play`. A move is judged by what its player could see then.
      tags:
      - gin
      operationId: review
      parameters:
      - $ref: '#/components/parameters/RequestId'
  /v1/review/game:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReview'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameReviewRequest'
            examples:
              A game of one short hand:
                value:
                  game:
                    players:
                    - North
                    - South
                    first_dealer: South
                    seed: 16
                    moves:
                    - action: take
                      card: 6D
                    - action: knock
                      card: 5H
                  player: North
      summary: Review one player's moves in a whole stored game
      description: Each finished hand has the numbers that `/v1/review` gives it.
      tags:
      - gin
      operationId: review_game
      parameters:
      - $ref: '#/components/parameters/RequestId'
  /v1/photo:
    post:
      parameters:
      - in: query
        name: count
        description: 'How many cards to expect. It decides between readings: fewer may come back.'
        schema:
          type: integer
          minimum: 1
          maximum: 52
        required: false
      - in: query
        name: exclude
        description: Cards that cannot be there, such as `AS,KD`.
        schema:
          type: string
        required: false
      - in: query
        name: hands
        description: Divide the cards, by where they lie, into this many hands.
        schema:
          type: integer
          minimum: 1
          maximum: 4
        required: false
      - in: query
        name: deck
        description: Whose letters the cards have. Left out, those in the picture decide.
        schema:
          type: string
          enum:
          - english
          - french
          - german
          - dutch
          - russian
        required: false
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Photo'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '501':
          $ref: '#/components/responses/Problem501'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read the cards in a photograph
      description: 'It reads the rank and pip in the cards'' corners, so cards may overlap as in a fan.
        Nothing of

        the picture is stored or logged.'
      tags:
      - gin
      operationId: read_photo
      requestBody:
        description: A JPEG, PNG, HEIC, AVIF or WebP of up to 64 MiB, by itself or as a form's file. The
          limit is 210 megapixels for a plain JPEG, 17 for a WebP and 52 for any other, and 30,000 pixels
          a side.
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              properties:
                photo:
                  type: string
                  format: binary
              required:
              - photo
          application/octet-stream:
            schema:
              type: string
              format: binary
          image/jpeg:
            schema:
              type: string
              format: binary
          image/png:
            schema:
              type: string
              format: binary
          image/heic:
            schema:
              type: string
              format: binary
          image/avif:
            schema:
              type: string
              format: binary
          image/webp:
            schema:
              type: string
              format: binary
  /v1/game:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameStanding'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameRequest'
            examples:
              A new game against the computer:
                value:
                  players:
                  - North
                  - South
                  computer:
                    South: club
                  first_dealer: South
                  seed: 7
              A move, and a hint for the next:
                value:
                  players:
                  - North
                  - South
                  computer:
                    South: club
                  first_dealer: South
                  seed: 7
                  moves: []
                  move:
                    action: take
                    card: 8S
                  hint: true
      summary: Play a whole game, with one call for each move of a person
      description: 'The service makes `move`, then the computer''s moves, until a person is to play or
        the hand

        ends. The call after a hand''s end has no `move`, and deals the next. Nothing is stored.'
      tags:
      - gin
      operationId: play_game
      parameters:
      - $ref: '#/components/parameters/RequestId'
  /v1/play:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standing'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecordRequest'
            examples:
              My turn in progress, with a knock to be had:
                value:
                  deal: 4H 5H 6H 9C 9D 9S JS QS 3C KD
                  first_upcard: 7D
                  history:
                  - player: opponent
                    draw: pile
                    discard: KS
                  - player: me
                    draw: pile
              A knock, scored from the cards shown:
                value:
                  deal: 4H 5H 6H 9C 9D 9S JS QS 3C KD
                  first_upcard: KS
                  history:
                  - player: me
                    draw: pile
                    discard: KD
                    knock: true
                  shown:
                    opponent: 7H 8H 3H AC AD AS KC QC 2D 5S
              A shuffled deck, dealt eleven to the first player:
                value:
                  deck: 8D KC 2H 5S JD 9H 3C QS 7C AH 4D TS 6H 2C KH 9S 5D JC 3S 8H QD 7S AC TH 4S 6D
                    KS 2D 9C 5H JS 3D 8C QH 7D AS TC 4H 6S KD 2S 9D 5C JH 3H 8S QC 7H AD TD 4C 6C
                  history:
                  - player: me
                    discard: KC
                  rules:
                    opening: eleven_cards
      summary: 'Referee a hand: whose turn it is, what is legal, and how it ended'
      description: 'Send the deal and every turn so far. To make a move, add it to `history` and send
        it all

        again. An illegal move is a 422 that points at its turn.'
      tags:
      - gin
      operationId: play
      parameters:
      - $ref: '#/components/parameters/RequestId'
  /v1/analyze:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnalyzeRequest'
            examples:
              Ten cards:
                value:
                  hand: 8C 8D 8H 8S 9S TS AC 2D 3H 4C
              Eleven cards, Oklahoma:
                value:
                  hand:
                  - Q♣
                  - Q♦
                  - Q♥
                  - 6♣
                  - 6♦
                  - 6♠
                  - 9♥
                  - 2♥
                  - 3♠
                  - 2♣
                  - A♦
                  rules: oklahoma
                  first_upcard: 8D
              Pasted text:
                value:
                  hand: '[4-5-6♥ | 9♣ 9♦ 9♠ | J♠-Q♠-K♠ | 3♣]'
              Card objects and numbered cards:
                value:
                  hand:
                  - code: 0H
                  - rank: jack
                    suit: hearts
                  - 50
                  numbering: openspiel
      summary: Find a hand's melds and deadwood, and whether it may knock
      tags:
      - gin
      operationId: analyze
      parameters:
      - $ref: '#/components/parameters/RequestId'
  /v1/analyze/batch:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnalysis'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            examples:
              Three hands, one misspelt:
                value:
                  hands:
                  - 4H 5H 6H 9C 9D 9S JS QS KS 3C
                  - AC 2C ZZ
                  - - 7C
                    - 7D
                    - 7H
                    - KS
      summary: Analyze many hands
      description: One bad hand does not fail the others.
      tags:
      - gin
      operationId: analyze_batch
      parameters:
      - $ref: '#/components/parameters/RequestId'
  /v1/score/hand:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandScore'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreHandRequest'
            examples:
              Cards, with layoffs:
                value:
                  knocker:
                    hand: 4H 5H 6H 9C 9D 9S JS QS KS 3C
                  defenders:
                  - hand: 7H 8H 3H AC AD AS KD QC 2D 5S
              Counts, with a house rule:
                value:
                  knocker:
                    name: North
                    deadwood: 9
                  defenders:
                  - name: South
                    deadwood: 5
                  rules:
                    preset: modern
                    undercut_bonus: 20
      summary: 'Score a knock: layoffs, the winner and the points'
      tags:
      - gin
      operationId: score_hand
      parameters:
      - $ref: '#/components/parameters/RequestId'
  /v1/score/game:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreSheet'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '400':
          $ref: '#/components/responses/Problem400'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreGameRequest'
            examples:
              Points, a dead hand and a showdown:
                value:
                  players:
                  - North
                  - South
                  hands:
                  - winner: South
                    points: 43
                    outcome: gin
                  - dead: true
                  - knocker:
                      name: North
                      hand: 4H 5H 6H 9C 9D 9S JS QS KS 3C
                    defenders:
                    - name: South
                      hand: 7H 8H 3H AC AD AS KD QC 2D 5S
              A stake, with no target:
                value:
                  players:
                  - North
                  - South
                  rules:
                    target: null
                  stake: 0.05
                  ended: true
                  hands:
                  - winner: North
                    points: 64
                  - winner: South
                    points: 41
              Partnerships:
                value:
                  players:
                  - North
                  - East
                  - South
                  - West
                  teams:
                  - - North
                    - South
                  - - East
                    - West
                  hands:
                  - tables:
                    - winner: North
                      points: 9
                    - winner: East
                      points: 20
      summary: Add up the score sheet of a game
      description: Send every hand so far. To undo or correct one, send the changed list.
      tags:
      - gin
      operationId: score_game
      parameters:
      - $ref: '#/components/parameters/RequestId'
  /v1/rules:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Presets'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
      summary: List the presets, each with every rule
      tags:
      - gin
      operationId: list_rules
      parameters:
      - $ref: '#/components/parameters/RequestId'
  /v1/hand.png:
    get:
      parameters:
      - in: query
        name: hand
        description: 1 to 11 cards, such as `4H,5H,6H,KD`.
        schema:
          type: string
        required: true
      - in: query
        name: rules
        description: A preset.
        schema:
          type: string
          enum:
          - classic
          - modern
          - nine_card
          - oklahoma
          - straight
          - eaai
          - club_hollywood
        required: false
      - in: query
        name: width
        description: 'In pixels: 800 by default.'
        schema:
          type: integer
          minimum: 240
          maximum: 2400
        required: false
      - $ref: '#/components/parameters/RequestId'
      responses:
        '200':
          description: OK
          content:
            image/png:
              schema:
                type: string
                format: binary
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Draw a hand in its best melds, with the count
      description: The same address gives the same picture, so it may be cached.
      tags:
      - gin
      operationId: hand_picture
  /health:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
      summary: Say that the service is up, with its kernels ready
      tags:
      - operations
      operationId: health
      parameters:
      - $ref: '#/components/parameters/RequestId'
  /metrics:
    get:
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
      summary: Report request counts and times over all workers, for Prometheus
      tags:
      - operations
      operationId: metrics
      parameters:
      - $ref: '#/components/parameters/RequestId'
components:
  schemas:
    HouseRules:
      title: HouseRules
      type: object
      properties:
        knock_limit:
          description: The most deadwood that may knock.
          type: integer
          minimum: 0
          maximum: 10
        max_deadwood_cards:
          description: The most unmelded cards that may knock, or null for any number.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10
        oklahoma:
          description: Whether the value of the first upcard caps the knock limit.
          type: boolean
        oklahoma_ace:
          description: Whether an ace as the first upcard allows only gin, or a count of one.
          $ref: '#/components/schemas/OklahomaAceRule'
        spade_doubles:
          description: Whether a spade as the first upcard doubles the points and extra boxes.
          type: boolean
        layoffs:
          description: Whether defenders may lay off on the knocker's melds.
          type: boolean
        gin_bonus:
          description: The bonus for gin.
          type: integer
          minimum: 0
          maximum: 10000
        big_gin_bonus:
          description: The bonus for eleven melded cards, in place of gin's; null if not played.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
        knock_bonus:
          description: The bonus for a knock that wins. It is not paid on gin.
          type: integer
          minimum: 0
          maximum: 10000
        undercut_bonus:
          description: The bonus for an undercut.
          type: integer
          minimum: 0
          maximum: 10000
        tie:
          description: Whether equal counts are an undercut, score nothing, or go to the knocker.
          $ref: '#/components/schemas/TieRule'
        fiftieth_card:
          description: Whether the last discard of a dead hand may be taken, but only to knock.
          type: boolean
        opening:
          description: Whether a card is turned up, or the first player is dealt eleven and discards.
          $ref: '#/components/schemas/OpeningRule'
        throw_back:
          description: Whether a card taken from the pile may be that turn's discard.
          type: boolean
        ace_runs:
          description: '`high_or_low` makes Q-K-A a run too, and `round_the_corner` also K-A-2.'
          $ref: '#/components/schemas/AceRunsRule'
        ace_value:
          description: What a loose ace counts.
          type: integer
          minimum: 1
          maximum: 20
        target:
          description: The points that end a game, or null to play on until it is `ended`.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
        box_bonus:
          description: What each box adds at the end. Every hand won is a box.
          type: integer
          minimum: 0
          maximum: 10000
        gin_extra_boxes:
          description: Extra boxes for gin or big gin.
          type: integer
          minimum: 0
          maximum: 100
        undercut_extra_boxes:
          description: Extra boxes for an undercut.
          type: integer
          minimum: 0
          maximum: 100
        all_win_boxes:
          description: With teams, extra boxes for each partner when a team wins at every table.
          type: integer
          minimum: 0
          maximum: 100
        game_bonus:
          description: The bonus for winning the game.
          type: integer
          minimum: 0
          maximum: 10000
        shutout:
          description: What is doubled when nobody but the winner has scored.
          $ref: '#/components/schemas/ShutoutRule'
        next_dealer:
          description: Who deals after a hand that somebody won.
          $ref: '#/components/schemas/NextDealerRule'
        hollywood:
          description: Whether each hand is scored into three games at once.
          type: boolean
        hollywood_catch_up:
          description: Whether a side that was shut out of a game counts its wins from the first open
            one.
          type: boolean
        hollywood_weights:
          type: array
          description: What each game's totals are multiplied by, to settle.
          minItems: 3
          maxItems: 3
          items:
            description: ''
            type: integer
            minimum: 1
            maximum: 10
        sweep_doubles:
          description: Whether winning all three games doubles the settlement.
          type: boolean
        preset:
          description: 'The rules to start from: `classic` by default.'
          anyOf:
          - $ref: '#/components/schemas/Preset'
          - type: 'null'
      additionalProperties: false
    CardObject:
      title: CardObject
      type: object
      properties:
        code:
          description: The whole card, such as `0H`. Or give `suit` with `rank` or `value`.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
        rank:
          description: A word, a letter or a number. 1 and 14 are an ace, and 11 is a jack.
          anyOf:
          - type: string
          - type: integer
            minimum: 1
            maximum: 14
        value:
          description: The rank, or the card's points if `rank` or `code` names the card.
          anyOf:
          - type: string
          - type: integer
            minimum: 1
            maximum: 14
        suit:
          description: A word, a letter or a symbol. All the keys must agree.
          type: string
      additionalProperties: true
    DeclaredMeld:
      title: DeclaredMeld
      type: object
      properties:
        type:
          description: If it is given, it must be true of the cards.
          anyOf:
          - $ref: '#/components/schemas/MeldType'
          - type: 'null'
        cards:
          description: The meld's cards.
          $ref: '#/components/schemas/CardsInput'
      required:
      - cards
      additionalProperties: false
    DeclaredLayoff:
      title: DeclaredLayoff
      type: object
      properties:
        card:
          description: The card laid off.
          $ref: '#/components/schemas/CardInput'
        meld:
          description: The index of the knocker's meld that it goes on. By default, any.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 99
      required:
      - card
      additionalProperties: false
    GameMove:
      title: GameMove
      type: object
      properties:
        action:
          description: What to do.
          $ref: '#/components/schemas/Action'
        card:
          description: The card to throw. A `take` may name the card taken.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        melds:
          type:
          - array
          - 'null'
          description: For a knock, the melds to show, if they are not the best.
          minItems: 0
          maxItems: 10
          items:
            description: One meld.
            anyOf:
            - $ref: '#/components/schemas/CardsInput'
            - $ref: '#/components/schemas/DeclaredMeld'
      required:
      - action
      additionalProperties: false
    PlayersMove:
      title: PlayersMove
      type: object
      properties:
        action:
          description: What to do.
          $ref: '#/components/schemas/Action'
        card:
          description: The card to throw. A `take` may name the card taken.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        melds:
          type:
          - array
          - 'null'
          description: For a knock, the melds to show, if they are not the best.
          minItems: 0
          maxItems: 10
          items:
            description: One meld.
            anyOf:
            - $ref: '#/components/schemas/CardsInput'
            - $ref: '#/components/schemas/DeclaredMeld'
        player:
          description: Who is making the move.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
      required:
      - action
      additionalProperties: false
    HandsBySeat:
      title: HandsBySeat
      type: object
      properties:
        me:
          description: My cards.
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - type: 'null'
        opponent:
          description: The next player's cards.
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - type: 'null'
        opponent2:
          description: The third player's cards.
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - type: 'null'
        opponent3:
          description: The fourth player's cards.
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - type: 'null'
      additionalProperties: false
    DeclaredHand:
      title: DeclaredHand
      type: object
      properties:
        hand:
          description: The cards.
          $ref: '#/components/schemas/CardsInput'
        melds:
          type:
          - array
          - 'null'
          description: All the melds put on the table. By default, the best that the cards allow.
          minItems: 0
          maxItems: 10
          items:
            description: One meld.
            anyOf:
            - $ref: '#/components/schemas/CardsInput'
            - $ref: '#/components/schemas/DeclaredMeld'
        layoffs:
          description: All the cards laid off. By default, the best that the cards allow.
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - $ref: '#/components/schemas/CardInput'
              - $ref: '#/components/schemas/DeclaredLayoff'
          - type: 'null'
      required:
      - hand
      additionalProperties: false
    PointsEntry:
      title: PointsEntry
      type: object
      properties:
        winner:
          description: Who won the hand. Left out of a tie.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        points:
          description: The final points, bonus included.
          type: integer
          minimum: 0
          maximum: 30000
        outcome:
          description: How the hand ended, for extra boxes. `knock` by default.
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
        first_upcard:
          description: With `spade_doubles`, a spade doubles the extra boxes.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        multiplier:
          description: 'Multiplies the extra boxes only: `points` is already multiplied.'
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
        sat_out:
          description: With three or four players, who sat the hand out, and so may deal next.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
      required:
      - points
      additionalProperties: false
    DeadEntry:
      title: DeadEntry
      type: object
      properties:
        dead:
          description: 'Always true: the stock ran out.'
          type: boolean
        first_upcard:
          description: Allowed for the record. It changes nothing.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
      required:
      - dead
      additionalProperties: false
    Knocker:
      title: Knocker
      type: object
      properties:
        name:
          description: The player's name. On a score sheet it is required.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        hand:
          description: Ten cards, or eleven for big gin. Give this or `deadwood`.
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - type: 'null'
        deadwood:
          description: The count that was knocked with.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 140
        melds:
          type:
          - array
          - 'null'
          description: The melds put on the table, if they are not those that `/v1/analyze` gives.
          minItems: 0
          maxItems: 10
          items:
            description: One meld.
            anyOf:
            - $ref: '#/components/schemas/CardsInput'
            - $ref: '#/components/schemas/DeclaredMeld'
        big_gin:
          description: Whether a count of 0 was big gin.
          type:
          - boolean
          - 'null'
      additionalProperties: false
    Defender:
      title: Defender
      type: object
      properties:
        name:
          description: The player's name. On a score sheet it is required.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        hand:
          description: Ten cards. Give this or `deadwood`.
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - type: 'null'
        deadwood:
          description: The final count, after layoffs. Only aces of over 10 take it past 100.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 140
        melds:
          type:
          - array
          - 'null'
          description: All the melds put on the table. By default, the best that the cards allow.
          minItems: 0
          maxItems: 10
          items:
            description: One meld.
            anyOf:
            - $ref: '#/components/schemas/CardsInput'
            - $ref: '#/components/schemas/DeclaredMeld'
        layoffs:
          description: All the cards laid off. By default, the best that the cards allow.
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - $ref: '#/components/schemas/CardInput'
              - $ref: '#/components/schemas/DeclaredLayoff'
          - type: 'null'
      additionalProperties: false
    ShowdownEntry:
      title: ShowdownEntry
      type: object
      properties:
        first_upcard:
          description: The card turned up at the deal. Oklahoma and `spade_doubles` need it.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        knocker:
          description: The player who knocked.
          $ref: '#/components/schemas/Knocker'
        defenders:
          type: array
          description: The other players, in turn order.
          minItems: 1
          maxItems: 3
          items:
            $ref: '#/components/schemas/Defender'
        multiplier:
          description: 'For a hand doubled by agreement: multiplies the points and extra boxes, on top
            of `spade_doubles`. 1 by default.'
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
      required:
      - defenders
      - knocker
      additionalProperties: false
    TeamEntry:
      title: TeamEntry
      type: object
      properties:
        tables:
          type: array
          description: 'The hand at each table: one for each pair.'
          minItems: 2
          maxItems: 6
          items:
            description: One table.
            oneOf:
            - $ref: '#/components/schemas/PointsEntry'
            - $ref: '#/components/schemas/DeadEntry'
            - $ref: '#/components/schemas/ShowdownEntry'
      required:
      - tables
      additionalProperties: false
    GameScore:
      title: GameScore
      type: object
      properties:
        me:
          description: My points in this game.
          type: integer
          minimum: 0
          maximum: 150000000
        opponent:
          description: The next player's points.
          type: integer
          minimum: 0
          maximum: 150000000
        opponent2:
          description: The third player's points, 0 by default.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 150000000
        opponent3:
          description: The fourth player's points, 0 by default.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 150000000
      required:
      - me
      - opponent
      additionalProperties: false
    EarlierEnding:
      title: EarlierEnding
      type: object
      properties:
        knocker:
          description: Who knocked or went gin. Null for a dead hand.
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
        deadwood:
          description: The next player's own count, after any layoffs.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
        turns:
          description: How many turns the next player had.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 200
      required:
      - knocker
      additionalProperties: false
    HistoryTurn:
      title: HistoryTurn
      type: object
      properties:
        player:
          description: Whose turn it was. `opponent` plays next after `me`.
          $ref: '#/components/schemas/Seat'
        draw:
          description: Where the card came from, or `pass`. Only the first turn of an eleven-card deal
            has none.
          anyOf:
          - $ref: '#/components/schemas/Draw'
          - type: 'null'
        discard:
          description: The card thrown. Left out of a pass, and of a turn in progress. Another player's
            may be `unseen`, if a later discard covers it or it ends the hand.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        card:
          description: The card drawn, where it is known.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
      required:
      - player
      additionalProperties: false
    AdviceRequest:
      title: AdviceRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          anyOf:
          - $ref: '#/components/schemas/Numbering'
          - type: 'null'
        score:
          description: The points so far in this game.
          anyOf:
          - $ref: '#/components/schemas/GameScore'
          - type: 'null'
        play_for:
          description: 'What ranks the options: `game` by default with a `score`, and `points` without
            one. `game` and `settlement` need a `score`, and `settlement` two players. With no target,
            it is always `points`.'
          anyOf:
          - $ref: '#/components/schemas/PlayFor'
          - type: 'null'
        opponent_style:
          description: How the others knock. `unknown` by default.
          anyOf:
          - $ref: '#/components/schemas/OpponentStyle'
          - type: 'null'
        earlier_hands:
          type:
          - array
          - 'null'
          description: How earlier hands against the next player ended, oldest first.
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/EarlierEnding'
        effort:
          description: How much work to do. `normal` by default.
          anyOf:
          - $ref: '#/components/schemas/Effort'
          - type: 'null'
        seed:
          description: Another seed gives another sample of deals.
          type:
          - integer
          - 'null'
          minimum: -9223372036854775808
          maximum: 18446744073709551615
        level:
          description: Whose move `choice` is. `expert` by default.
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: 'null'
        hand:
          description: Ten cards to ask about the draw, or eleven the discard.
          $ref: '#/components/schemas/CardsInput'
        first_upcard:
          description: The card turned up at the deal. Oklahoma and `spade_doubles` need it.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        history:
          type:
          - array
          - 'null'
          description: Every turn so far, oldest first. It needs `first_upcard`.
          minItems: 0
          maxItems: 200
          items:
            $ref: '#/components/schemas/HistoryTurn'
        discards:
          description: 'From memory: the pile, with its top last.'
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - type: 'null'
        opponent_took:
          description: 'From memory: every card the next player took from the pile.'
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - type: 'null'
        taken:
          description: 'From memory: the card in my hand that I just took from the pile.'
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        stock:
          description: 'From memory: the cards left, if fewer than the rest implies.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 31
        player_count:
          description: The players who hold cards, 2 by default.
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 4
        multiplier:
          description: For a hand doubled by agreement. 1 by default.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
        rules:
          description: A preset's name, or house rules. `classic` by default.
          anyOf:
          - $ref: '#/components/schemas/Preset'
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
      required:
      - hand
      additionalProperties: false
    RecordTurn:
      title: RecordTurn
      type: object
      properties:
        player:
          description: Whose turn it was. `opponent` plays next after `me`.
          $ref: '#/components/schemas/Seat'
        draw:
          description: Where the card came from, or `pass`. Only the first turn of an eleven-card deal
            has none.
          anyOf:
          - $ref: '#/components/schemas/Draw'
          - type: 'null'
        discard:
          description: The card thrown. Left out of a pass, and of a turn in progress. Another player's
            may be `unseen`, if a later discard covers it or it ends the hand.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        card:
          description: The card drawn, where it is known.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        knock:
          description: Whether the turn ends the hand with a knock or gin.
          type:
          - boolean
          - 'null'
        melds:
          type:
          - array
          - 'null'
          description: The melds put on the table, if they are not those that `/v1/analyze` gives.
          minItems: 0
          maxItems: 10
          items:
            description: One meld.
            anyOf:
            - $ref: '#/components/schemas/CardsInput'
            - $ref: '#/components/schemas/DeclaredMeld'
        big_gin:
          description: Whether the turn ends the hand with eleven melded cards, and no discard.
          type:
          - boolean
          - 'null'
      required:
      - player
      additionalProperties: false
    ShownBySeat:
      title: ShownBySeat
      type: object
      properties:
        me:
          description: My cards.
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - $ref: '#/components/schemas/DeclaredHand'
          - type: 'null'
        opponent:
          description: The next player's cards.
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - $ref: '#/components/schemas/DeclaredHand'
          - type: 'null'
        opponent2:
          description: The third player's cards.
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - $ref: '#/components/schemas/DeclaredHand'
          - type: 'null'
        opponent3:
          description: The fourth player's cards.
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - $ref: '#/components/schemas/DeclaredHand'
          - type: 'null'
      additionalProperties: false
    ReviewRequest:
      title: ReviewRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          anyOf:
          - $ref: '#/components/schemas/Numbering'
          - type: 'null'
        deal:
          description: My cards as dealt, or by seat each hand that is known.
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - $ref: '#/components/schemas/HandsBySeat'
          - type: 'null'
        deck:
          description: 'All 52 cards, top first: ten to `first_player`, ten to each later seat, the upcard
            (or the first player''s eleventh card), then the stock.'
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - type: 'null'
        first_upcard:
          description: The card turned up, which a `deal` needs. With eleven dealt, it is only the knock
            card.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        first_player:
          description: By default, the player of the first turn, or else `me`.
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
        dealer:
          description: 'In place of `first_player`: the seat before, as a sheet names it.'
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
        history:
          type:
          - array
          - 'null'
          description: Every turn so far, oldest first. The last may be in progress, or may end the hand.
          minItems: 0
          maxItems: 200
          items:
            $ref: '#/components/schemas/RecordTurn'
        shown:
          description: The cards laid down at the end.
          anyOf:
          - $ref: '#/components/schemas/ShownBySeat'
          - type: 'null'
        player_count:
          description: The players who hold cards, 2 by default.
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 4
        multiplier:
          description: For a hand doubled by agreement. 1 by default.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
        rules:
          description: A preset's name, or house rules. `classic` by default.
          anyOf:
          - $ref: '#/components/schemas/Preset'
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        catching_up:
          description: The history lags behind the table, so its last discard may be `unseen`.
          type:
          - boolean
          - 'null'
        score:
          description: The points so far in this game.
          anyOf:
          - $ref: '#/components/schemas/GameScore'
          - type: 'null'
        play_for:
          description: 'What ranks the options: `game` by default with a `score`, and `points` without
            one. `game` and `settlement` need a `score`, and `settlement` two players. With no target,
            it is always `points`.'
          anyOf:
          - $ref: '#/components/schemas/PlayFor'
          - type: 'null'
        opponent_style:
          description: How the others knock. `unknown` by default.
          anyOf:
          - $ref: '#/components/schemas/OpponentStyle'
          - type: 'null'
        earlier_hands:
          type:
          - array
          - 'null'
          description: How earlier hands against the next player ended, oldest first.
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/EarlierEnding'
        effort:
          description: How much work to do. `normal` by default.
          anyOf:
          - $ref: '#/components/schemas/Effort'
          - type: 'null'
        seed:
          description: Another seed gives another sample of deals.
          type:
          - integer
          - 'null'
          minimum: -9223372036854775808
          maximum: 18446744073709551615
        player:
          description: 'Whose moves to review: `me` by default. That hand must be known.'
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
      additionalProperties: false
    GameReviewRequest:
      title: GameReviewRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          anyOf:
          - $ref: '#/components/schemas/Numbering'
          - type: 'null'
        game:
          description: The `game` of `/v1/game`.
          $ref: '#/components/schemas/GameRequest'
        player:
          description: Whose moves to review. It may be left out if only one person plays.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        effort:
          description: How much work to do. `normal` by default.
          anyOf:
          - $ref: '#/components/schemas/Effort'
          - type: 'null'
        seed:
          description: Another seed gives another sample of deals.
          type:
          - integer
          - 'null'
          minimum: -9223372036854775808
          maximum: 18446744073709551615
      required:
      - game
      additionalProperties: false
    GameRequest:
      title: GameRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          anyOf:
          - $ref: '#/components/schemas/Numbering'
          - type: 'null'
        players:
          type: array
          description: The names, in seat order.
          minItems: 2
          maxItems: 4
          items:
            description: A name.
            type: string
            minLength: 1
            maxLength: 64
        first_dealer:
          description: Who dealt first. The first player by default.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        rules:
          description: A preset's name, or house rules. `classic` by default.
          anyOf:
          - $ref: '#/components/schemas/Preset'
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        seed:
          description: A number or text, which fixes every shuffle. If it is left out, one is drawn, and
            comes back in `game`.
          anyOf:
          - description: A number.
            type: integer
            minimum: -9223372036854775808
            maximum: 18446744073709551615
          - description: Text, such as a date.
            type: string
            minLength: 1
            maxLength: 64
          - type: 'null'
        computer:
          description: By name, the level of each player that the service plays.
          anyOf:
          - $ref: '#/components/schemas/Computers'
          - type: 'null'
        moves:
          type:
          - array
          - 'null'
          description: Every move so far, as `game` gave them.
          minItems: 0
          maxItems: 20400
          items:
            description: One move.
            $ref: '#/components/schemas/GameMove'
        ended:
          description: Whether the players have agreed to stop. Every open game ends where it stands,
            with its boxes but no game bonus or shutout, and the highest total wins.
          type:
          - boolean
          - 'null'
        move:
          description: 'The next move of `to_play`: an item of `legal`, an option of advice, or text such
            as `discard 7H`. An object may name its `player`, and is then refused out of turn.'
          anyOf:
          - $ref: '#/components/schemas/GameMove'
          - $ref: '#/components/schemas/PlayersMove'
          - $ref: '#/components/schemas/LegalMove'
          - $ref: '#/components/schemas/Option'
          - type: string
            maxLength: 80
          - type: 'null'
        viewer:
          description: 'Whom the reply is for: by default whoever made `move`, or else `to_play`.'
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        hint:
          description: Whether to add advice for `viewer`, or at what effort.
          anyOf:
          - type: boolean
          - $ref: '#/components/schemas/Effort'
          - type: 'null'
      required:
      - players
      additionalProperties: false
    RecordRequest:
      title: RecordRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          anyOf:
          - $ref: '#/components/schemas/Numbering'
          - type: 'null'
        deal:
          description: My cards as dealt, or by seat each hand that is known.
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - $ref: '#/components/schemas/HandsBySeat'
          - type: 'null'
        deck:
          description: 'All 52 cards, top first: ten to `first_player`, ten to each later seat, the upcard
            (or the first player''s eleventh card), then the stock.'
          anyOf:
          - $ref: '#/components/schemas/CardsInput'
          - type: 'null'
        first_upcard:
          description: The card turned up, which a `deal` needs. With eleven dealt, it is only the knock
            card.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        first_player:
          description: By default, the player of the first turn, or else `me`.
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
        dealer:
          description: 'In place of `first_player`: the seat before, as a sheet names it.'
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
        history:
          type:
          - array
          - 'null'
          description: Every turn so far, oldest first. The last may be in progress, or may end the hand.
          minItems: 0
          maxItems: 200
          items:
            $ref: '#/components/schemas/RecordTurn'
        shown:
          description: The cards laid down at the end.
          anyOf:
          - $ref: '#/components/schemas/ShownBySeat'
          - type: 'null'
        player_count:
          description: The players who hold cards, 2 by default.
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 4
        multiplier:
          description: For a hand doubled by agreement. 1 by default.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
        rules:
          description: A preset's name, or house rules. `classic` by default.
          anyOf:
          - $ref: '#/components/schemas/Preset'
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        catching_up:
          description: The history lags behind the table, so its last discard may be `unseen`.
          type:
          - boolean
          - 'null'
      additionalProperties: false
    AnalyzeRequest:
      title: AnalyzeRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          anyOf:
          - $ref: '#/components/schemas/Numbering'
          - type: 'null'
        first_upcard:
          description: The card turned up at the deal. Oklahoma and `spade_doubles` need it.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        hand:
          description: 1 to 11 cards.
          $ref: '#/components/schemas/CardsInput'
        taken:
          description: The card just taken from the pile, which may not be discarded.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        rules:
          description: A preset's name, or house rules. `classic` by default.
          anyOf:
          - $ref: '#/components/schemas/Preset'
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
      required:
      - hand
      additionalProperties: false
    BatchRequest:
      title: BatchRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          anyOf:
          - $ref: '#/components/schemas/Numbering'
          - type: 'null'
        first_upcard:
          description: The card turned up at the deal. Oklahoma and `spade_doubles` need it.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        hands:
          type: array
          description: The hands, each of 1 to 11 cards.
          minItems: 0
          maxItems: 10000
          items:
            $ref: '#/components/schemas/CardsInput'
        rules:
          description: A preset's name, or house rules. `classic` by default.
          anyOf:
          - $ref: '#/components/schemas/Preset'
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
      required:
      - hands
      additionalProperties: false
    ScoreHandRequest:
      title: ScoreHandRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          anyOf:
          - $ref: '#/components/schemas/Numbering'
          - type: 'null'
        first_upcard:
          description: The card turned up at the deal. Oklahoma and `spade_doubles` need it.
          anyOf:
          - $ref: '#/components/schemas/CardInput'
          - type: 'null'
        knocker:
          description: The player who knocked.
          $ref: '#/components/schemas/Knocker'
        defenders:
          type: array
          description: The other players, in turn order.
          minItems: 1
          maxItems: 3
          items:
            $ref: '#/components/schemas/Defender'
        multiplier:
          description: 'For a hand doubled by agreement: multiplies the points and extra boxes, on top
            of `spade_doubles`. 1 by default.'
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
        rules:
          description: A preset's name, or house rules. `classic` by default.
          anyOf:
          - $ref: '#/components/schemas/Preset'
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
      required:
      - defenders
      - knocker
      additionalProperties: false
    ScoreGameRequest:
      title: ScoreGameRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          anyOf:
          - $ref: '#/components/schemas/Numbering'
          - type: 'null'
        players:
          type: array
          description: The names, in seat order.
          minItems: 2
          maxItems: 12
          items:
            description: A name.
            type: string
            minLength: 1
            maxLength: 64
        first_dealer:
          description: Who dealt first. The first player by default.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        rules:
          description: A preset's name, or house rules. `classic` by default.
          anyOf:
          - $ref: '#/components/schemas/Preset'
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        hands:
          type: array
          description: Every hand so far, oldest first.
          minItems: 0
          maxItems: 5000
          items:
            description: One hand.
            oneOf:
            - $ref: '#/components/schemas/PointsEntry'
            - $ref: '#/components/schemas/DeadEntry'
            - $ref: '#/components/schemas/ShowdownEntry'
            - $ref: '#/components/schemas/TeamEntry'
        dealers:
          type:
          - array
          - 'null'
          description: By hand, who dealt out of turn. The deal passes on from them. One more names the
            next.
          minItems: 0
          maxItems: 5001
          items:
            description: A name, or null where the deal passed by the rules.
            type:
            - string
            - 'null'
            minLength: 1
            maxLength: 64
        teams:
          type:
          - array
          - 'null'
          description: Two partnerships of equal size. More than 4 players need them.
          minItems: 2
          maxItems: 2
          items:
            type: array
            description: The partners.
            minItems: 2
            maxItems: 6
            items:
              description: A name.
              type: string
              minLength: 1
              maxLength: 64
        stake:
          description: The money for one point. Each payment then has an `amount`.
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 10000
        ended:
          description: Whether the players have agreed to stop. Every open game ends where it stands,
            with its boxes but no game bonus or shutout, and the highest total wins.
          type:
          - boolean
          - 'null'
      required:
      - hands
      - players
      additionalProperties: false
    LegalMove:
      title: LegalMove
      type: object
      properties:
        action:
          description: What to do.
          $ref: '#/components/schemas/Action'
        card:
          description: The card to throw or to take. Null where there is none.
          $ref: '#/components/schemas/CardOrNull'
      required:
      - action
      - card
    Outcomes:
      title: Outcomes
      type: object
      properties:
        gin:
          description: I go gin.
          type: number
          minimum: 0
          maximum: 1
        knock:
          description: I knock and win.
          type: number
          minimum: 0
          maximum: 1
        undercut:
          description: I undercut a knock.
          type: number
          minimum: 0
          maximum: 1
        lose_gin:
          description: Another player goes gin.
          type: number
          minimum: 0
          maximum: 1
        lose_knock:
          description: Another player knocks and wins.
          type: number
          minimum: 0
          maximum: 1
        lose_undercut:
          description: Another player wins by an undercut.
          type: number
          minimum: 0
          maximum: 1
        no_score:
          description: The hand is dead, or level.
          type: number
          minimum: 0
          maximum: 1
      required:
      - gin
      - knock
      - undercut
      - lose_gin
      - lose_knock
      - lose_undercut
      - no_score
    Meld:
      title: Meld
      type: object
      properties:
        type:
          description: A run in one suit, or a set of one rank.
          $ref: '#/components/schemas/MeldType'
        cards:
          description: Its cards. A run's are in its order, such as Q-K-A.
          type: array
          items:
            $ref: '#/components/schemas/Card'
      required:
      - type
      - cards
    Why:
      title: Why
      type: object
      properties:
        code:
          description: Which sentence it is. Later releases may change codes.
          type: string
        better:
          description: Whether this option is the better of the two.
          type: boolean
        action:
          description: This option's field of that name.
          $ref: '#/components/schemas/Action'
        other_action:
          description: The other option's.
          $ref: '#/components/schemas/Action'
        card:
          description: This option's field of that name.
          $ref: '#/components/schemas/Card'
        other:
          description: The other option's card.
          $ref: '#/components/schemas/Card'
        then:
          description: If either option is `take`, what follows it.
          $ref: '#/components/schemas/Action'
        discard:
          description: The card that is then thrown.
          $ref: '#/components/schemas/Card'
        dies:
          description: Present if a discard would end the hand with no score.
          type: boolean
        deadwood:
          description: This option's field of that name.
          type: integer
        other_deadwood:
          description: The other option's.
          type: integer
        outs:
          description: This option's field of that name.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        other_outs:
          description: The other option's.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        gin_outs:
          description: This option's field of that name.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        other_gin_outs:
          description: The other option's.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        danger:
          description: This option's field of that name.
          type: number
          minimum: 0
          maximum: 1
        other_danger:
          description: The other option's.
          type: number
          minimum: 0
          maximum: 1
        knock_danger:
          description: This option's field of that name.
          type: number
          minimum: 0
          maximum: 1
        other_knock_danger:
          description: The other option's.
          type: number
          minimum: 0
          maximum: 1
        feed_value:
          description: This option's field of that name.
          type: number
        other_feed_value:
          description: The other option's.
          type: number
        average_win:
          description: This option's field of that name.
          type: number
        other_average_win:
          description: The other option's.
          type: number
        average_loss:
          description: This option's field of that name.
          type: number
        other_average_loss:
          description: The other option's.
          type: number
        win_probability:
          description: This option's field of that name.
          type: number
          minimum: 0
          maximum: 1
        other_win_probability:
          description: The other option's.
          type: number
          minimum: 0
          maximum: 1
        expected_settlement:
          description: This option's field of that name.
          type: number
        other_expected_settlement:
          description: The other option's.
          type: number
        ending:
          description: One of `outcomes`, or all the wins, or all the losses.
          $ref: '#/components/schemas/ComparedEnding'
        chance:
          description: This option's chance of that ending.
          type: number
          minimum: 0
          maximum: 1
        other_chance:
          description: The other option's.
          type: number
          minimum: 0
          maximum: 1
        ways:
          description: How many melds of three this option's card could still make for me.
          type: integer
        other_ways:
          description: The other option's.
          type: integer
        took:
          description: The next player's pick-ups that go with the worse discard.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        extra:
          description: What big gin pays above gin.
          type: integer
      required:
      - code
    Option:
      title: Option
      type: object
      properties:
        action:
          description: What to do.
          $ref: '#/components/schemas/Action'
        card:
          description: The card to throw or to take. Null where there is none.
          $ref: '#/components/schemas/CardOrNull'
        then:
          description: For `take`, the move that the next request advises.
          anyOf:
          - $ref: '#/components/schemas/LegalMove'
          - type: 'null'
        deadwood:
          description: My deadwood afterwards; for `take`, after `then`.
          type: integer
        expected_points:
          description: My points from this hand, less the others' average.
          type: number
        loss:
          description: How far `expected_points` is below the highest.
          type: number
        cost:
          description: What it gives up against `best`, in what is played for, as points.
          type: number
        margin:
          description: The 95% error of `expected_points`. It is 0 if that is exact.
          type: number
        win_probability:
          description: With `score`, my chance of winning the game.
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 1
        expected_settlement:
          description: When playing for the settlement, what I expect of it, less the boxes already won.
          type:
          - number
          - 'null'
        outcomes:
          description: The chances of how the hand ends. They add up to 1.
          $ref: '#/components/schemas/Outcomes'
        average_win:
          description: My points when I win the hand. Null if I cannot.
          type:
          - number
          - 'null'
        average_loss:
          description: What it costs me when another wins. Null if nobody can.
          type:
          - number
          - 'null'
        simulations:
          description: The sampled deals that this option was valued on.
          type: integer
        danger:
          description: For a discard, the chance that the next player can meld it.
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 1
        knock_danger:
          description: The chance that they can meld it, and then knock.
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 1
        feed_value:
          description: What it takes off their count when they can meld it.
          type:
          - number
          - 'null'
        outs:
          description: The unseen cards that would then make or extend a meld.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        gin_outs:
          description: Those of them that would give gin.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        melds:
          description: For a knock or gin, the melds to show.
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          description: For a knock or gin, the cards left over.
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Card'
        undercut_risk:
          description: For a knock or gin, the chance of an undercut.
          type:
          - number
          - 'null'
          minimum: 0
          maximum: 1
        why:
          description: The facts of `reason`, for saying it in other words.
          $ref: '#/components/schemas/Why'
        reason:
          description: Why, or what is better and why, in one sentence.
          type: string
      required:
      - action
      - card
      - then
      - deadwood
      - expected_points
      - loss
      - cost
      - margin
      - win_probability
      - expected_settlement
      - outcomes
      - average_win
      - average_loss
      - simulations
      - danger
      - knock_danger
      - feed_value
      - outs
      - gin_outs
      - melds
      - deadwood_cards
      - undercut_risk
      - why
      - reason
    Note:
      title: Note
      type: object
      properties:
        code:
          description: Which sentence it is. Later releases may change codes.
          type: string
        text:
          description: The note, in a sentence or two.
          type: string
        cards:
          description: The cards that it is about.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        count:
          description: The safe count.
          type: integer
        deadwood:
          description: The least that I can hold, or what the knock would be with.
          type: integer
        card:
          description: The card that the move in question throws.
          $ref: '#/components/schemas/CardOrNull'
        upcard:
          description: The card that I would first have to take.
          $ref: '#/components/schemas/CardOrNull'
        danger:
          description: The best move's `danger`.
          type: number
          minimum: 0
          maximum: 1
        why:
          description: What is against the obvious move.
          $ref: '#/components/schemas/Why'
      required:
      - code
      - text
    Learnt:
      title: Learnt
      type: object
      properties:
        code:
          description: '`gin_only`, `told_gin`, `told_early`, `unclear`, or the likely habit.'
          type: string
        hands:
          description: How many earlier hands it goes by.
          type: integer
      required:
      - code
      - hands
    Opponent:
      title: Opponent
      type: object
      properties:
        known:
          description: The cards that they are known to hold.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        cards:
          description: Each unseen card's chance of being in their hand.
          type: object
          additionalProperties:
            type: number
            minimum: 0
            maximum: 1
        expected_deadwood:
          description: Their likely deadwood now.
          type: number
        knocks_early:
          description: The chance that they knock as soon as they may.
          type: number
          minimum: 0
          maximum: 1
        styles:
          description: The chance of each style of play.
          type: object
          additionalProperties:
            type: number
            minimum: 0
            maximum: 1
        summary_why:
          description: The facts of `summary`.
          $ref: '#/components/schemas/Learnt'
        summary:
          description: What has been learnt of their style, in a sentence.
          type: string
      required:
      - known
      - cards
      - expected_deadwood
      - knocks_early
      - styles
      - summary_why
      - summary
    Oddity:
      title: Oddity
      type: object
      properties:
        code:
          description: 'Which warning it is: `just_taken`, `upcard_unplaced`, `in_my_hand`, `in_their_hand`,
            `thrown_since`, `pile_short`, `late_pass`.'
          type: string
        card:
          description: The card that it is about.
          $ref: '#/components/schemas/Card'
        count:
          description: How many discards are missing.
          type: integer
      required:
      - code
    ResolvedRules:
      title: ResolvedRules
      type: object
      properties:
        knock_limit:
          description: The most deadwood that may knock.
          type: integer
          minimum: 0
          maximum: 10
        max_deadwood_cards:
          description: The most unmelded cards that may knock, or null for any number.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10
        oklahoma:
          description: Whether the value of the first upcard caps the knock limit.
          type: boolean
        oklahoma_ace:
          description: Whether an ace as the first upcard allows only gin, or a count of one.
          $ref: '#/components/schemas/OklahomaAceRule'
        spade_doubles:
          description: Whether a spade as the first upcard doubles the points and extra boxes.
          type: boolean
        layoffs:
          description: Whether defenders may lay off on the knocker's melds.
          type: boolean
        gin_bonus:
          description: The bonus for gin.
          type: integer
          minimum: 0
          maximum: 10000
        big_gin_bonus:
          description: The bonus for eleven melded cards, in place of gin's; null if not played.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
        knock_bonus:
          description: The bonus for a knock that wins. It is not paid on gin.
          type: integer
          minimum: 0
          maximum: 10000
        undercut_bonus:
          description: The bonus for an undercut.
          type: integer
          minimum: 0
          maximum: 10000
        tie:
          description: Whether equal counts are an undercut, score nothing, or go to the knocker.
          $ref: '#/components/schemas/TieRule'
        fiftieth_card:
          description: Whether the last discard of a dead hand may be taken, but only to knock.
          type: boolean
        opening:
          description: Whether a card is turned up, or the first player is dealt eleven and discards.
          $ref: '#/components/schemas/OpeningRule'
        throw_back:
          description: Whether a card taken from the pile may be that turn's discard.
          type: boolean
        ace_runs:
          description: '`high_or_low` makes Q-K-A a run too, and `round_the_corner` also K-A-2.'
          $ref: '#/components/schemas/AceRunsRule'
        ace_value:
          description: What a loose ace counts.
          type: integer
          minimum: 1
          maximum: 20
        target:
          description: The points that end a game, or null to play on until it is `ended`.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
        box_bonus:
          description: What each box adds at the end. Every hand won is a box.
          type: integer
          minimum: 0
          maximum: 10000
        gin_extra_boxes:
          description: Extra boxes for gin or big gin.
          type: integer
          minimum: 0
          maximum: 100
        undercut_extra_boxes:
          description: Extra boxes for an undercut.
          type: integer
          minimum: 0
          maximum: 100
        all_win_boxes:
          description: With teams, extra boxes for each partner when a team wins at every table.
          type: integer
          minimum: 0
          maximum: 100
        game_bonus:
          description: The bonus for winning the game.
          type: integer
          minimum: 0
          maximum: 10000
        shutout:
          description: What is doubled when nobody but the winner has scored.
          $ref: '#/components/schemas/ShutoutRule'
        next_dealer:
          description: Who deals after a hand that somebody won.
          $ref: '#/components/schemas/NextDealerRule'
        hollywood:
          description: Whether each hand is scored into three games at once.
          type: boolean
        hollywood_catch_up:
          description: Whether a side that was shut out of a game counts its wins from the first open
            one.
          type: boolean
        hollywood_weights:
          description: What each game's totals are multiplied by, to settle.
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 10
          minItems: 3
          maxItems: 3
        sweep_doubles:
          description: Whether winning all three games doubles the settlement.
          type: boolean
      required:
      - knock_limit
      - max_deadwood_cards
      - oklahoma
      - oklahoma_ace
      - spade_doubles
      - layoffs
      - gin_bonus
      - big_gin_bonus
      - knock_bonus
      - undercut_bonus
      - tie
      - fiftieth_card
      - opening
      - throw_back
      - ace_runs
      - ace_value
      - target
      - box_bonus
      - gin_extra_boxes
      - undercut_extra_boxes
      - all_win_boxes
      - game_bonus
      - shutout
      - next_dealer
      - hollywood
      - hollywood_catch_up
      - hollywood_weights
      - sweep_doubles
    Advice:
      title: Advice
      type: object
      properties:
        decision:
          description: What is being decided.
          $ref: '#/components/schemas/AdviceDecision'
        best:
          description: The first of `options`.
          $ref: '#/components/schemas/Option'
        choice:
          description: The option that a player of the given `level` makes.
          $ref: '#/components/schemas/Option'
        options:
          description: Every legal action, in order of `cost`.
          type: array
          items:
            $ref: '#/components/schemas/Option'
        close:
          description: Whether a move of another kind has a `cost` under half a point.
          type: boolean
        play_for:
          description: What ranks the options.
          $ref: '#/components/schemas/PlayFor'
        notes:
          description: What a good player would point out, the most telling first.
          type: array
          items:
            $ref: '#/components/schemas/Note'
        opponent:
          description: What the play so far says of the next player's hand.
          $ref: '#/components/schemas/Opponent'
        stock:
          description: The cards left in the stock.
          type: integer
        pile:
          description: The pile as it was understood, with its top last.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        knock_limit:
          description: The most deadwood that may knock in this hand.
          type: integer
        warnings_why:
          description: The code and facts of each of `warnings`.
          type: array
          items:
            $ref: '#/components/schemas/Oddity'
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
        warnings:
          description: Anything odd in the request, and how it was read.
          type: array
          items:
            type: string
      required:
      - decision
      - best
      - choice
      - options
      - close
      - play_for
      - notes
      - opponent
      - stock
      - pile
      - knock_limit
      - warnings_why
      - rules
      - warnings
    ReviewedDecision:
      title: ReviewedDecision
      type: object
      properties:
        turn:
          description: The index in `history`. A pass that was left out has that of the next turn.
          type: integer
        decision:
          description: '`layout` comes only where other melds were advised.'
          $ref: '#/components/schemas/ReviewedKind'
        upcard:
          description: The card on offer, for a draw.
          $ref: '#/components/schemas/CardOrNull'
        played:
          description: The move that was made.
          $ref: '#/components/schemas/Option'
        best:
          description: The move that was advised.
          $ref: '#/components/schemas/Option'
        loss:
          description: The played move's `cost`.
          type: number
        grade:
          description: By `loss`, before any multiplier.
          $ref: '#/components/schemas/Grade'
        reason:
          description: Why the move was right, or what was better and why.
          type: string
        luck:
          description: The luck of the draw from the stock that led to this.
          type:
          - number
          - 'null'
        advice_request:
          description: 'A body for `/v1/advice`: the position as the player saw it.'
          $ref: '#/components/schemas/AdviceRequest'
        hand:
          description: The player's cards at the time.
          type: array
          items:
            $ref: '#/components/schemas/Card'
      required:
      - turn
      - decision
      - upcard
      - played
      - best
      - loss
      - grade
      - reason
      - luck
      - advice_request
      - hand
    Grades:
      title: Grades
      type: object
      properties:
        good:
          description: The decisions that lost under 1 point.
          type: integer
        doubtful:
          description: Under 2.5 points.
          type: integer
        mistake:
          description: Under 6 points.
          type: integer
        blunder:
          description: 6 points or more.
          type: integer
      required:
      - good
      - doubtful
      - mistake
      - blunder
    ReviewSummary:
      title: ReviewSummary
      type: object
      properties:
        decisions:
          description: How many decisions there were. Forced moves are none.
          type: integer
        loss:
          description: The points that they gave up in all.
          type: number
        loss_per_decision:
          description: The same, for each.
          type: number
        level:
          description: The level whose play loses about as much. Null without a decision.
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: 'null'
        possible_levels:
          description: Every level that could well lose as much over so few decisions, the weakest first.
          type: array
          items:
            $ref: '#/components/schemas/Level'
        grades:
          description: How many decisions have each grade.
          $ref: '#/components/schemas/Grades'
        luck:
          description: How many points better than the average the draws from the stock were.
          type: number
        usual_loss:
          description: By level, the points that its play loses at a decision, before any multiplier.
            Set your mean over several hands beside it.
          type: object
          additionalProperties:
            type: number
      required:
      - decisions
      - loss
      - loss_per_decision
      - level
      - possible_levels
      - grades
      - luck
      - usual_loss
    Review:
      title: Review
      type: object
      properties:
        player:
          description: Whose moves these are.
          $ref: '#/components/schemas/Seat'
        decisions:
          description: Oldest first.
          type: array
          items:
            $ref: '#/components/schemas/ReviewedDecision'
        summary:
          description: The hand as a whole.
          $ref: '#/components/schemas/ReviewSummary'
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - player
      - decisions
      - summary
      - rules
    Breakdown:
      title: Breakdown
      type: object
      properties:
        difference:
          description: The winner's difference from each other player, added up.
          type: integer
        bonus:
          description: The bonus for this outcome.
          type: integer
        multiplier:
          description: The agreed `multiplier`, times 2 where a spade doubles the hand.
          type: integer
      required:
      - difference
      - bonus
      - multiplier
    KnockerHand:
      title: KnockerHand
      type: object
      properties:
        name:
          description: The player's name.
          type: string
        melds:
          description: The melds.
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          description: The cards left over.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        deadwood:
          description: The points left over.
          type: integer
      required:
      - name
      - melds
      - deadwood_cards
      - deadwood
    Layoff:
      title: Layoff
      type: object
      properties:
        card:
          description: The card laid off.
          $ref: '#/components/schemas/Card'
        meld:
          description: The index of the knocker's meld that it goes on.
          type: integer
      required:
      - card
      - meld
    DefenderHand:
      title: DefenderHand
      type: object
      properties:
        name:
          description: The player's name.
          type: string
        melds:
          description: The melds.
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          description: The cards left over.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        deadwood:
          description: The points left over.
          type: integer
        layoffs:
          description: The layoffs, in an order that can be played.
          type: array
          items:
            $ref: '#/components/schemas/Layoff'
        best_deadwood:
          description: The least they could have had. For a bare count, that count.
          type: integer
      required:
      - name
      - melds
      - deadwood_cards
      - deadwood
      - layoffs
      - best_deadwood
    OtherLayout:
      title: OtherLayout
      type: object
      properties:
        outcome:
          description: How the hand ended.
          $ref: '#/components/schemas/Outcome'
        winner:
          description: Who scores. Null in a tie.
          type:
          - string
          - 'null'
        points:
          description: (difference + bonus) × multiplier.
          type: integer
        melds:
          description: The melds.
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          description: The cards left over.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        deadwood:
          description: The points left over.
          type: integer
      required:
      - outcome
      - winner
      - points
      - melds
      - deadwood_cards
      - deadwood
    Showdown:
      title: Showdown
      type: object
      properties:
        outcome:
          description: How the hand ended.
          $ref: '#/components/schemas/Outcome'
        winner:
          description: Who scores. Null in a tie.
          type:
          - string
          - 'null'
        points:
          description: (difference + bonus) × multiplier.
          type: integer
        breakdown:
          description: What the points are made of.
          $ref: '#/components/schemas/Breakdown'
        knocker:
          description: The knocker's hand. A bare count has no cards.
          $ref: '#/components/schemas/KnockerHand'
        defenders:
          description: 'Each defender''s melds and layoffs: as declared, or the best.'
          type: array
          items:
            $ref: '#/components/schemas/DefenderHand'
        other_layouts:
          description: The other least-deadwood layouts that score differently against the best defence.
          type: array
          items:
            $ref: '#/components/schemas/OtherLayout'
        explanation:
          description: The arithmetic, in plain words.
          type: string
      required:
      - outcome
      - winner
      - points
      - breakdown
      - knocker
      - defenders
      - other_layouts
      - explanation
    TableResult:
      title: TableResult
      type: object
      properties:
        outcome:
          description: How the hand ended.
          $ref: '#/components/schemas/LineOutcome'
        winner:
          description: Who scores. Null in a tie or a dead hand.
          type:
          - string
          - 'null'
        points:
          description: What they score.
          type: integer
        showdown:
          description: The detail of an entry given as a showdown.
          anyOf:
          - $ref: '#/components/schemas/Showdown'
          - type: 'null'
      required:
      - outcome
      - winner
      - points
      - showdown
    ReviewedHand:
      title: ReviewedHand
      type: object
      properties:
        hand:
          description: Its number. The first is 1.
          type: integer
        result:
          description: How it ended.
          $ref: '#/components/schemas/TableResult'
        summary:
          description: As `/v1/review` gives it.
          $ref: '#/components/schemas/ReviewSummary'
      required:
      - hand
      - result
      - summary
    CostlyDecision:
      title: CostlyDecision
      type: object
      properties:
        turn:
          description: The index in `history`. A pass that was left out has that of the next turn.
          type: integer
        decision:
          description: '`layout` comes only where other melds were advised.'
          $ref: '#/components/schemas/ReviewedKind'
        upcard:
          description: The card on offer, for a draw.
          $ref: '#/components/schemas/CardOrNull'
        played:
          description: The move that was made.
          $ref: '#/components/schemas/Option'
        best:
          description: The move that was advised.
          $ref: '#/components/schemas/Option'
        loss:
          description: The played move's `cost`.
          type: number
        grade:
          description: By `loss`, before any multiplier.
          $ref: '#/components/schemas/Grade'
        reason:
          description: Why the move was right, or what was better and why.
          type: string
        luck:
          description: The luck of the draw from the stock that led to this.
          type:
          - number
          - 'null'
        advice_request:
          description: 'A body for `/v1/advice`: the position as the player saw it.'
          $ref: '#/components/schemas/AdviceRequest'
        hand:
          description: Which hand of the game it was in. The first is 1.
          type: integer
      required:
      - turn
      - decision
      - upcard
      - played
      - best
      - loss
      - grade
      - reason
      - luck
      - advice_request
      - hand
    GameReview:
      title: GameReview
      type: object
      properties:
        player:
          description: Whose moves these are.
          type: string
        hands:
          description: Every finished hand.
          type: array
          items:
            $ref: '#/components/schemas/ReviewedHand'
        summary:
          description: The game as a whole.
          $ref: '#/components/schemas/ReviewSummary'
        worst:
          description: The ten costliest decisions, the worst first.
          type: array
          items:
            $ref: '#/components/schemas/CostlyDecision'
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - player
      - hands
      - summary
      - worst
      - rules
    Health:
      title: Health
      type: object
      properties:
        status:
          description: Always `ok`.
          type: string
        version:
          description: The release that is running.
          type: string
      required:
      - status
      - version
    SeenCard:
      title: SeenCard
      type: object
      properties:
        card:
          description: The card.
          $ref: '#/components/schemas/Card'
        confidence:
          description: The chance that this card is there.
          type: number
          minimum: 0
          maximum: 1
        at:
          description: Its clearest corner, as shares of the upright picture's width and height.
          type: array
          items:
            type: number
            minimum: 0
            maximum: 1
          minItems: 2
          maxItems: 2
        alternatives:
          description: What else the corner may be, the likeliest first.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        hand:
          description: Its hand, from 0 at the picture's top or left. Null if it lies with none.
          type:
          - integer
          - 'null'
      required:
      - card
      - confidence
      - at
      - alternatives
      - hand
    Photo:
      title: Photo
      type: object
      properties:
        cards:
          description: Each card once, by rank and then by suit.
          type: array
          items:
            $ref: '#/components/schemas/SeenCard'
        doubtful:
          description: Corners that may be a card, and any cards beyond `count`.
          type: array
          items:
            $ref: '#/components/schemas/SeenCard'
        hands_doubtful:
          description: Whether another division into `hands` is nearly as likely.
          type: boolean
        deck:
          description: Whose letters the cards were taken to have, as `deck` names them.
          type: string
        width:
          description: The upright picture's width, in pixels.
          type: integer
        height:
          description: Its height.
          type: integer
      required:
      - cards
      - doubtful
      - hands_doubtful
      - deck
      - width
      - height
    PlayedMove:
      title: PlayedMove
      type: object
      properties:
        player:
          description: Who made it.
          type: string
        action:
          description: What they did.
          $ref: '#/components/schemas/Action'
        card:
          description: The card thrown or taken. A draw from the stock has none.
          $ref: '#/components/schemas/CardOrNull'
      required:
      - player
      - action
      - card
    Alternative:
      title: Alternative
      type: object
      properties:
        melds:
          description: The melds.
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          description: The cards left over.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        deadwood:
          description: The points left over.
          type: integer
        can_knock:
          description: Whether this layout may knock as it stands.
          type: boolean
      required:
      - melds
      - deadwood_cards
      - deadwood
      - can_knock
    Discard:
      title: Discard
      type: object
      properties:
        card:
          description: The card to throw. The other fields are about the ten that stay.
          $ref: '#/components/schemas/Card'
        melds:
          description: The melds.
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          description: The cards left over.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        deadwood:
          description: The points left over.
          type: integer
        can_knock:
          description: Whether this layout may knock as it stands.
          type: boolean
        gin:
          description: Whether it leaves gin.
          type: boolean
      required:
      - card
      - melds
      - deadwood_cards
      - deadwood
      - can_knock
      - gin
    Analysis:
      title: Analysis
      type: object
      properties:
        hand:
          description: The cards as they were read, by rank and then by suit.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        melds:
          description: The melds.
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          description: The cards left over.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        deadwood:
          description: The points left over.
          type: integer
        knock_limit:
          description: The most deadwood that may knock in this hand.
          type: integer
        can_knock:
          description: Whether the hand may knock; with eleven cards, after some discard.
          type: boolean
        gin:
          description: Whether the hand has gin; with eleven cards, after some discard.
          type: boolean
        big_gin:
          description: Whether eleven cards are all melded, under rules that play big gin.
          type: boolean
        alternatives:
          description: The other least-deadwood layouts.
          type: array
          items:
            $ref: '#/components/schemas/Alternative'
        discards:
          description: With eleven cards, every legal discard, least deadwood first.
          type: array
          items:
            $ref: '#/components/schemas/Discard'
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - hand
      - melds
      - deadwood_cards
      - deadwood
      - knock_limit
      - can_knock
      - gin
      - big_gin
      - alternatives
      - discards
      - rules
    Layout:
      title: Layout
      type: object
      properties:
        melds:
          description: The melds.
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          description: The cards left over.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        deadwood:
          description: The points left over.
          type: integer
      required:
      - melds
      - deadwood_cards
      - deadwood
    EndedHand:
      title: EndedHand
      type: object
      properties:
        ending:
          description: How the hand ended.
          $ref: '#/components/schemas/Ending'
        knocker:
          description: Who knocked. Null for a dead hand.
          type:
          - string
          - 'null'
        showdown:
          description: The score. Null for a dead hand.
          anyOf:
          - $ref: '#/components/schemas/Showdown'
          - type: 'null'
        layouts:
          description: By name, each hand that `viewer` may see, at its best.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Layout'
        sheet_entry:
          description: The hand as `/v1/score/game` takes it.
          anyOf:
          - $ref: '#/components/schemas/ShowdownEntry'
          - $ref: '#/components/schemas/DeadEntry'
        review_requests:
          description: By name, a body for `/v1/review` in which that player is `me`. Where several people
            play, there is only the one for `viewer`.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ReviewRequest'
      required:
      - ending
      - knocker
      - showdown
      - layouts
      - sheet_entry
      - review_requests
    SheetLine:
      title: SheetLine
      type: object
      properties:
        outcome:
          description: How the hand ended.
          $ref: '#/components/schemas/LineOutcome'
        winner:
          description: Who scores. Null in a tie or a dead hand.
          type:
          - string
          - 'null'
        points:
          description: What they score.
          type: integer
        showdown:
          description: The detail of an entry given as a showdown.
          anyOf:
          - $ref: '#/components/schemas/Showdown'
          - type: 'null'
        dealer:
          description: Who dealt. Null with teams, and after the end.
          type:
          - string
          - 'null'
        counted:
          description: False for a hand after the end.
          type: boolean
        games:
          description: The games that its points went into, as indexes of `games`.
          type: array
          items:
            type: integer
        boxes:
          description: The boxes that the hand is worth, extra ones included.
          type: integer
        tables:
          description: With teams, each table before netting.
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/TableResult'
      required:
      - outcome
      - winner
      - points
      - showdown
      - dealer
      - counted
      - games
      - boxes
      - tables
    SideScore:
      title: SideScore
      type: object
      properties:
        points:
          description: Points from hands. Only these count toward the target.
          type: integer
        boxes:
          description: Hands won, and extra boxes.
          type: integer
        box_bonus:
          description: What the boxes add. 0 until the game ends.
          type: integer
        game_bonus:
          description: The winner's bonus. 0 until the game ends.
          type: integer
        shutout_bonus:
          description: The winner's bonus if nobody else scored.
          type: integer
        total:
          description: The points and the three bonuses.
          type: integer
      required:
      - points
      - boxes
      - box_bonus
      - game_bonus
      - shutout_bonus
      - total
    Game:
      title: Game
      type: object
      properties:
        winner:
          description: Who reached the target, or once it is `ended` has the highest total. Null if they
            tie.
          type:
          - string
          - 'null'
        finished:
          description: Whether somebody has reached the target, or it is `ended`.
          type: boolean
        scores:
          description: By player, or by team.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SideScore'
        running:
          description: The points after each entry, by name.
          type: array
          items:
            type: object
            additionalProperties:
              type: integer
      required:
      - winner
      - finished
      - scores
      - running
    Payment:
      title: Payment
      type: object
      properties:
        from:
          description: Who pays.
          type: string
        to:
          description: Who is paid.
          type: string
        points:
          description: The difference between their `totals`.
          type: integer
        amount:
          description: With a `stake`, the money, to the cent.
          type: number
      required:
      - from
      - to
      - points
    ScoreSheet:
      title: ScoreSheet
      type: object
      properties:
        hands:
          description: One line for each entry.
          type: array
          items:
            $ref: '#/components/schemas/SheetLine'
        games:
          description: One game, or three under `hollywood`.
          type: array
          items:
            $ref: '#/components/schemas/Game'
        finished:
          description: Whether every game has ended.
          type: boolean
        next_dealer:
          description: Who deals next. Null with teams, and after the end.
          type:
          - string
          - 'null'
        sweep:
          description: With `sweep_doubles`, who has won all three games.
          type:
          - string
          - 'null'
        totals:
          description: By name, the games' totals added up, with their weights and any sweep.
          type: object
          additionalProperties:
            type: integer
        settlement:
          description: Once finished, a row for each pair that is not level.
          type: array
          items:
            $ref: '#/components/schemas/Payment'
        safe_count:
          description: The most deadwood that each can hold without an opposing gin ending a game. It
            is null if any gin would, after the end, with no target, and above two players.
          $ref: '#/components/schemas/SafeCounts'
        safe_count_doubled:
          description: The same for a hand that a spade doubles. Null without `spade_doubles`.
          anyOf:
          - $ref: '#/components/schemas/SafeCounts'
          - type: 'null'
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - hands
      - games
      - finished
      - next_dealer
      - sweep
      - totals
      - settlement
      - safe_count
      - safe_count_doubled
      - rules
    GameStanding:
      title: GameStanding
      type: object
      properties:
        game:
          description: The body for the next call. It gives away the cards.
          $ref: '#/components/schemas/GameRequest'
        viewer:
          description: The person whom all the rest is for.
          type:
          - string
          - 'null'
        played:
          description: The moves made in this call.
          type: array
          items:
            $ref: '#/components/schemas/PlayedMove'
        to_play:
          description: Who is to play. Null between hands, and after the game.
          type:
          - string
          - 'null'
        legal:
          description: Every legal move, if `viewer` is to play.
          type: array
          items:
            $ref: '#/components/schemas/LegalMove'
        hand:
          description: The cards of `viewer`, while a hand is in play.
          anyOf:
          - $ref: '#/components/schemas/Analysis'
          - type: 'null'
        known:
          description: By name, the cards taken from the pile and still held.
          type: object
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/Card'
        pile:
          description: The pile, with its top last.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        stock:
          description: The cards left in the stock.
          type: integer
        knock_limit:
          description: The most deadwood that may knock in this hand.
          type: integer
        multiplier:
          description: What this hand's points are multiplied by.
          type: integer
        ended:
          description: The hand that ended in this call, if one did.
          anyOf:
          - $ref: '#/components/schemas/EndedHand'
          - type: 'null'
        last_hand:
          description: The latest hand to have ended, in any call.
          anyOf:
          - $ref: '#/components/schemas/EndedHand'
          - type: 'null'
        sheet:
          description: The score sheet, with every hand that has ended.
          $ref: '#/components/schemas/ScoreSheet'
        hint:
          description: With `hint`, advice for `viewer`, if they are to play.
          anyOf:
          - $ref: '#/components/schemas/Advice'
          - type: 'null'
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - game
      - viewer
      - played
      - to_play
      - legal
      - hand
      - known
      - pile
      - stock
      - knock_limit
      - multiplier
      - ended
      - last_hand
      - sheet
      - hint
      - rules
    Standing:
      title: Standing
      type: object
      properties:
        phase:
          description: What the seat to play must do next.
          $ref: '#/components/schemas/Phase'
        to_play:
          description: The seat to play. Null once the hand is over.
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
        legal:
          description: Every legal move. Null for a discard from a hand that is not known.
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/LegalMove'
        hands:
          description: By seat, each hand, or null if it is not known.
          type: object
          additionalProperties:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
        layouts:
          description: By seat, the best melds and deadwood of each hand that is known.
          type: object
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/Layout'
            - type: 'null'
        known:
          description: By seat, the cards taken from the pile and not seen to go.
          type: object
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/Card'
        pile:
          description: The pile, with its top last. Discards that were not seen are left out.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        unseen_discards:
          description: How many cards of the pile were not seen.
          type: integer
        stock:
          description: The cards left in the stock.
          type: integer
        first_upcard:
          description: The card turned up, or the knock card. Null if there is none.
          $ref: '#/components/schemas/CardOrNull'
        knock_limit:
          description: The most deadwood that may knock in this hand.
          type: integer
        multiplier:
          description: What this hand's points are multiplied by.
          type: integer
        ending:
          description: How the hand ended. A gin from a hand that is not known is a `knock` until it is
            shown.
          anyOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
        knocker:
          description: The seat that knocked.
          anyOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
        showdown:
          description: The score of a knock, once every hand is known.
          anyOf:
          - $ref: '#/components/schemas/Showdown'
          - type: 'null'
        sheet_entry:
          description: The hand as `/v1/score/game` takes it, with seats for names. Null until it can
            be scored.
          anyOf:
          - $ref: '#/components/schemas/ShowdownEntry'
          - $ref: '#/components/schemas/DeadEntry'
          - type: 'null'
        advice_request:
          description: A body for `/v1/advice`, in which the seat to play is `me`, with only what that
            seat has seen. Null if its hand is not known, or the hand is over.
          anyOf:
          - $ref: '#/components/schemas/AdviceRequest'
          - type: 'null'
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - phase
      - to_play
      - legal
      - hands
      - layouts
      - known
      - pile
      - unseen_discards
      - stock
      - first_upcard
      - knock_limit
      - multiplier
      - ending
      - knocker
      - showdown
      - sheet_entry
      - advice_request
      - rules
    Fault:
      title: Fault
      type: object
      properties:
        pointer:
          description: Where in the request, as a JSON Pointer such as `#/hand/3`.
          type: string
        code:
          description: A stable name for the kind of fault, such as `invalid_card`.
          type: string
        detail:
          description: What is wrong, in words fit to show a player.
          type: string
      required:
      - pointer
      - code
      - detail
    BatchResult:
      title: BatchResult
      type: object
      properties:
        melds:
          description: The melds.
          type: array
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          description: The cards left over.
          type: array
          items:
            $ref: '#/components/schemas/Card'
        deadwood:
          description: The points left over.
          type: integer
        can_knock:
          description: Whether the hand may knock.
          type: boolean
        gin:
          description: Whether the hand has gin.
          type: boolean
        error:
          description: In place of the rest, a bad hand's first fault.
          $ref: '#/components/schemas/Fault'
    BatchAnalysis:
      title: BatchAnalysis
      type: object
      properties:
        results:
          description: One result for each hand, in order.
          type: array
          items:
            $ref: '#/components/schemas/BatchResult'
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - results
      - rules
    HandScore:
      title: HandScore
      type: object
      properties:
        outcome:
          description: How the hand ended.
          $ref: '#/components/schemas/Outcome'
        winner:
          description: Who scores. Null in a tie.
          type:
          - string
          - 'null'
        points:
          description: (difference + bonus) × multiplier.
          type: integer
        breakdown:
          description: What the points are made of.
          $ref: '#/components/schemas/Breakdown'
        knocker:
          description: The knocker's hand. A bare count has no cards.
          $ref: '#/components/schemas/KnockerHand'
        defenders:
          description: 'Each defender''s melds and layoffs: as declared, or the best.'
          type: array
          items:
            $ref: '#/components/schemas/DefenderHand'
        other_layouts:
          description: The other least-deadwood layouts that score differently against the best defence.
          type: array
          items:
            $ref: '#/components/schemas/OtherLayout'
        explanation:
          description: The arithmetic, in plain words.
          type: string
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - outcome
      - winner
      - points
      - breakdown
      - knocker
      - defenders
      - other_layouts
      - explanation
      - rules
    Presets:
      title: Presets
      type: object
      properties:
        default:
          description: The preset that applies when a request has no `rules`.
          type: string
        presets:
          description: Every preset, by name.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ResolvedRules'
        advisor_needs:
          description: The value that a rule must have for advice, reviews and computers.
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
        highest_game_target:
          description: The highest `target` that `/v1/game` starts a game with.
          type: integer
      required:
      - default
      - presets
      - advisor_needs
      - highest_game_target
    Problem:
      title: Problem
      type: object
      properties:
        type:
          description: 'Always `about:blank`: the codes in `errors` tell faults apart.'
          type: string
        title:
          description: The name of the status.
          type: string
        status:
          description: The HTTP status.
          type: integer
        detail:
          description: The first fault, and how many more there are.
          type: string
        errors:
          description: The faults, up to 50.
          type: array
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - type
      - title
      - status
      - detail
      - errors
    Card:
      title: Card
      description: A rank, then a suit, as in `TH`.
      type: string
      pattern: ^[A23456789TJQK][CDHS]$
    CardOrNull:
      title: CardOrNull
      description: A card, or null for none.
      type:
      - string
      - 'null'
      pattern: ^[A23456789TJQK][CDHS]$
    CardInput:
      title: CardInput
      description: Text, an integer in the `numbering`, an object, or a rank and a suit.
      anyOf:
      - type: string
        maxLength: 40
      - type: integer
        minimum: 0
        maximum: 51
      - $ref: '#/components/schemas/CardObject'
      - type: array
        items:
          anyOf:
          - type: string
          - type: integer
            minimum: 1
            maximum: 14
        minItems: 2
        maxItems: 2
    CardsInput:
      title: CardsInput
      description: Cards in one string, or in a list.
      anyOf:
      - type: string
        maxLength: 2080
      - type: array
        items:
          $ref: '#/components/schemas/CardInput'
    Action:
      title: Action
      type: string
      enum:
      - take
      - draw_stock
      - pass
      - discard
      - knock
      - gin
      - big_gin
    Draw:
      title: Draw
      type: string
      enum:
      - stock
      - pile
      - pass
    Seat:
      title: Seat
      type: string
      enum:
      - me
      - opponent
      - opponent2
      - opponent3
    Phase:
      title: Phase
      type: string
      enum:
      - draw
      - discard
      - over
    Ending:
      title: Ending
      type: string
      enum:
      - knock
      - gin
      - big_gin
      - dead
    Outcome:
      title: Outcome
      type: string
      enum:
      - knock
      - gin
      - big_gin
      - undercut
      - tie
    LineOutcome:
      title: LineOutcome
      type: string
      enum:
      - knock
      - gin
      - big_gin
      - undercut
      - tie
      - dead
    MeldType:
      title: MeldType
      type: string
      enum:
      - run
      - set
    Numbering:
      title: Numbering
      type: string
      enum:
      - openspiel
      - rlcard
      - eaai
      - CDHS
      - CDSH
      - CHDS
      - CHSD
      - CSDH
      - CSHD
      - DCHS
      - DCSH
      - DHCS
      - DHSC
      - DSCH
      - DSHC
      - HCDS
      - HCSD
      - HDCS
      - HDSC
      - HSCD
      - HSDC
      - SCDH
      - SCHD
      - SDCH
      - SDHC
      - SHCD
      - SHDC
    Preset:
      title: Preset
      type: string
      enum:
      - classic
      - modern
      - nine_card
      - oklahoma
      - straight
      - eaai
      - club_hollywood
    Level:
      title: Level
      type: string
      enum:
      - beginner
      - casual
      - club
      - expert
    Effort:
      title: Effort
      type: string
      enum:
      - quick
      - normal
      - deep
    OpponentStyle:
      title: OpponentStyle
      type: string
      enum:
      - unknown
      - knocks_early
      - plays_for_gin
    AdviceDecision:
      title: AdviceDecision
      type: string
      enum:
      - draw
      - discard
    ReviewedKind:
      title: ReviewedKind
      type: string
      enum:
      - draw
      - discard
      - layout
    Grade:
      title: Grade
      type: string
      enum:
      - good
      - doubtful
      - mistake
      - blunder
    ComparedEnding:
      title: ComparedEnding
      type: string
      enum:
      - win
      - lose
      - gin
      - undercut
      - lose_gin
      - lose_undercut
    PlayFor:
      title: PlayFor
      type: string
      enum:
      - points
      - game
      - settlement
    OklahomaAceRule:
      title: OklahomaAceRule
      type: string
      enum:
      - gin_only
      - one
    TieRule:
      title: TieRule
      type: string
      enum:
      - undercut
      - no_score
      - knocker
    OpeningRule:
      title: OpeningRule
      type: string
      enum:
      - upcard
      - eleven_cards
    AceRunsRule:
      title: AceRunsRule
      type: string
      enum:
      - low
      - high_or_low
      - round_the_corner
    ShutoutRule:
      title: ShutoutRule
      type: string
      enum:
      - double_game_bonus
      - double_points
      - double_total
      - none
    NextDealerRule:
      title: NextDealerRule
      type: string
      enum:
      - winner
      - loser
      - alternate
      - sat_out
    Computers:
      title: Computers
      type: object
      additionalProperties:
        $ref: '#/components/schemas/Level'
    SafeCounts:
      title: SafeCounts
      type: object
      additionalProperties:
        type:
        - integer
        - 'null'
  responses:
    Problem400:
      description: The body is not JSON, is cut short or compressed, or is nested too deeply.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem408:
      description: The body took more than 10 seconds to arrive, or a photo more than 60.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem413:
      description: The body is over 2,097,152 bytes, or a photo over 67,108,864.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem422:
      description: What was sent is wrong, or past a limit. Up to 50 faults are listed.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem501:
      description: This server cannot read photos, because it lacks onnxruntime.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem503:
      description: The server is overloaded. Send the request again after `Retry-After` seconds.
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  headers:
    X-Request-ID:
      description: The request's own, if it was fit to log, or else a new one.
      schema:
        type: string
    Retry-After:
      description: The seconds to wait.
      schema:
        type: integer
  parameters:
    RequestId:
      name: X-Request-ID
      in: header
      description: A name for this request, which the reply and the log repeat.
      schema:
        type: string
