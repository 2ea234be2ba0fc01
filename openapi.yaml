openapi: 3.1.0
info:
  description: 'A stateless JSON service for Gin Rummy: melds, deadwood, knocks, scores and advice. Cards
    come back as a rank from `A23456789TJQK` and a suit from `CDHS`, such as `TH`. They may be sent as
    `TH`, `10h`, `T♥`, `♥10`, `ten of hearts` or `🂺`, in a list or in one string. Text may be pasted with
    its brackets, quotes and dashes, but `3S-7S`, which could be a range, is refused. A card may also
    be a `CardObject`, or an integer if the request has `numbering`. The same request always gets the
    same reply. Every error is an RFC 9457 problem, whose `errors` point at the faults.'
  title: gin-api
  version: 1.0.0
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
  /v1/review:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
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
  /v1/play:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standing'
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
  /v1/analyze:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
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
  /v1/analyze/batch:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnalysis'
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
  /v1/score/hand:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandScore'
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
  /v1/score/game:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreSheet'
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
  /v1/rules:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Presets'
      summary: List the presets, each with every rule
      tags:
      - gin
      operationId: list_rules
  /health:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
      summary: Say that the service is up, with its kernels ready
      tags:
      - operations
      operationId: health
  /metrics:
    get:
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
      summary: Report request counts and times over all workers, for Prometheus
      tags:
      - operations
      operationId: metrics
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
          type: string
          enum:
          - gin_only
          - one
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
          type: string
          enum:
          - undercut
          - no_score
          - knocker
        fiftieth_card:
          description: Whether the last discard of a dead hand may be taken, but only to knock.
          type: boolean
        opening:
          description: Whether a card is turned up, or the first player is dealt eleven and discards.
          type: string
          enum:
          - upcard
          - eleven_cards
        throw_back:
          description: Whether a card taken from the pile may be that turn's discard.
          type: boolean
        target:
          description: The points that end a game.
          type: integer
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
        game_bonus:
          description: The bonus for winning the game.
          type: integer
          minimum: 0
          maximum: 10000
        shutout:
          description: What is doubled when nobody but the winner has scored.
          type: string
          enum:
          - double_game_bonus
          - double_points
          - double_total
          - none
        next_dealer:
          description: Who deals after a hand that somebody won.
          type: string
          enum:
          - winner
          - loser
          - alternate
        hollywood:
          description: Whether each hand is scored into three games at once.
          type: boolean
        preset:
          description: 'The rules to start from: `classic` by default.'
          type:
          - string
          - 'null'
          enum:
          - classic
          - modern
          - nine_card
          - oklahoma
          - straight
          - eaai
          - null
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
          description: Another name for `rank`. It is not the card's points.
          anyOf:
          - type: string
          - type: integer
            minimum: 1
            maximum: 14
        suit:
          description: A word, a letter or a symbol. All the keys must agree.
          anyOf:
          - type: string
      additionalProperties: true
    DeclaredMeld:
      title: DeclaredMeld
      type: object
      properties:
        type:
          description: If it is given, it must be true of the cards.
          type:
          - string
          - 'null'
          enum:
          - run
          - set
          - null
        cards:
          description: The meld's cards.
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
      required:
      - cards
      additionalProperties: false
    DeclaredLayoff:
      title: DeclaredLayoff
      type: object
      properties:
        card:
          description: The card laid off.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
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
          type:
          - string
          - 'null'
          enum:
          - knock
          - gin
          - big_gin
          - undercut
          - tie
          - null
        first_upcard:
          description: With `spade_doubles`, a spade doubles the extra boxes.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
        multiplier:
          description: 'Multiplies the extra boxes only: `points` is already multiplied.'
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 8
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
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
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
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
        deadwood:
          description: The count that was knocked with.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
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
            - type: string
              maxLength: 2080
            - type: array
              items:
                anyOf:
                - type: string
                  maxLength: 40
                - type: integer
                  minimum: 0
                  maximum: 51
                - $ref: '#/components/schemas/CardObject'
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
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
        deadwood:
          description: The final count, after layoffs.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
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
            - type: string
              maxLength: 2080
            - type: array
              items:
                anyOf:
                - type: string
                  maxLength: 40
                - type: integer
                  minimum: 0
                  maximum: 51
                - $ref: '#/components/schemas/CardObject'
            - $ref: '#/components/schemas/DeclaredMeld'
        layoffs:
          description: All the cards laid off. By default, the best that the cards allow.
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
              - $ref: '#/components/schemas/DeclaredLayoff'
      additionalProperties: false
    ShowdownEntry:
      title: ShowdownEntry
      type: object
      properties:
        first_upcard:
          description: The card turned up at the deal. Oklahoma and `spade_doubles` need it.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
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
          description: The hand at each table.
          minItems: 2
          maxItems: 2
          items:
            description: One table.
            oneOf:
            - $ref: '#/components/schemas/PointsEntry'
            - $ref: '#/components/schemas/DeadEntry'
            - $ref: '#/components/schemas/ShowdownEntry'
      required:
      - tables
      additionalProperties: false
    Fault:
      title: Fault
      type: object
      properties:
        pointer:
          type: string
          description: Where in the request, as a JSON Pointer such as `#/hand/3`.
        code:
          type: string
          description: A stable name for the kind of fault, such as `invalid_card`.
        detail:
          type: string
          description: What is wrong, in words fit to show a player.
      required:
      - code
      - detail
      - pointer
    Problem:
      title: Problem
      type: object
      properties:
        type:
          type: string
          description: 'Always `about:blank`: the codes in `errors` tell faults apart.'
        title:
          type: string
          description: The name of the status.
        status:
          type: integer
          description: The HTTP status.
        detail:
          type: string
          description: The first fault, and how many more there are.
        errors:
          type: array
          description: The faults, up to 50.
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - detail
      - errors
      - status
      - title
      - type
    GameScore:
      title: GameScore
      type: object
      properties:
        me:
          description: My points in this game.
          type: integer
          minimum: 0
          maximum: 10000
        opponent:
          description: The next player's points.
          type: integer
          minimum: 0
          maximum: 10000
        opponent2:
          description: The third player's points, 0 by default.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
        opponent3:
          description: The fourth player's points, 0 by default.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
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
          type:
          - string
          - 'null'
          enum:
          - me
          - opponent
          - opponent2
          - opponent3
          - null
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
          type: string
          enum:
          - me
          - opponent
          - opponent2
          - opponent3
        draw:
          description: Where the card came from, or `pass`. Only the first turn of an eleven-card deal
            has none.
          type:
          - string
          - 'null'
          enum:
          - stock
          - pile
          - pass
          - null
        discard:
          description: The card thrown. Left out of a pass, and of a turn in progress. Another player's
            may be `unseen`, once a later discard covers it.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
        card:
          description: The card drawn, where it is known.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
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
          type:
          - string
          - 'null'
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
          - null
        first_upcard:
          description: The card turned up at the deal. Oklahoma and `spade_doubles` need it.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
        score:
          description: With it, options rank by the game.
          anyOf:
          - $ref: '#/components/schemas/GameScore'
          - type: 'null'
        opponent_style:
          description: How the others knock. `unknown` by default.
          type:
          - string
          - 'null'
          enum:
          - unknown
          - knocks_early
          - plays_for_gin
          - null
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
          type:
          - string
          - 'null'
          enum:
          - quick
          - normal
          - deep
          - null
        seed:
          description: Another seed gives another sample of deals.
          type:
          - integer
          - 'null'
          minimum: -18446744073709551616
          maximum: 18446744073709551616
        hand:
          description: Ten cards to ask about the draw, or eleven the discard.
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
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
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
        opponent_took:
          description: 'From memory: every card the next player took from the pile.'
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
        taken:
          description: 'From memory: the card in my hand that I just took from the pile.'
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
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
        level:
          description: Whose move `choice` is. `expert` by default.
          type:
          - string
          - 'null'
          enum:
          - beginner
          - casual
          - club
          - expert
          - null
        rules:
          description: A preset's name, or house rules. `classic` by default.
          anyOf:
          - type: string
            enum:
            - classic
            - modern
            - nine_card
            - oklahoma
            - straight
            - eaai
          - $ref: '#/components/schemas/HouseRules'
      required:
      - hand
      additionalProperties: false
    Outcomes:
      title: Outcomes
      type: object
      properties:
        gin:
          type: number
          description: I go gin.
          minimum: 0
          maximum: 1
        knock:
          type: number
          description: I knock and win.
          minimum: 0
          maximum: 1
        undercut:
          type: number
          description: I undercut a knock.
          minimum: 0
          maximum: 1
        lose_gin:
          type: number
          description: Another player goes gin.
          minimum: 0
          maximum: 1
        lose_knock:
          type: number
          description: Another player knocks and wins.
          minimum: 0
          maximum: 1
        lose_undercut:
          type: number
          description: Another player wins by an undercut.
          minimum: 0
          maximum: 1
        no_score:
          type: number
          description: The hand is dead, or level.
          minimum: 0
          maximum: 1
      required:
      - gin
      - knock
      - lose_gin
      - lose_knock
      - lose_undercut
      - no_score
      - undercut
    Then:
      title: Then
      type: object
      properties:
        action:
          type: string
          description: How to end the turn.
          enum:
          - take
          - draw_stock
          - pass
          - discard
          - knock
          - gin
          - big_gin
        card:
          type:
          - string
          - 'null'
          description: The card to throw. Null for big gin.
          pattern: ^[A23456789TJQK][CDHS]$
      required:
      - action
      - card
    Meld:
      title: Meld
      type: object
      properties:
        type:
          type: string
          description: A run in one suit, or a set of one rank.
          enum:
          - run
          - set
        cards:
          type: array
          description: Its cards, low to high.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
      required:
      - cards
      - type
    Why:
      title: Why
      type: object
      properties:
        code:
          type: string
          description: Which sentence the reason is. Later releases may add codes.
          enum:
          - forced_draw
          - take_for_gin
          - take_to_knock
          - take_to_meld
          - take_for_outs
          - take_to_lower
          - take_to_throw
          - upcard_useless
          - upcard_too_slight
          - upcard_costs_draw
          - upcard_clashes
          - upcard_feeds
          - upcard_knock_poor
          - last_card_useless
          - wastes_draw
          - gains_too_little
          - gains_nothing
          - leaves_gin
          - leaves_knock
          - leaves_help
          - leaves_better
          - gin
          - big_gin
          - misses_gin
          - misses_big_gin
          - knock_now
          - knock_for_game
          - knock_or_dead
          - knock_only
          - knock_better
          - dead_beats_knock
          - misses_knock
          - play_on_undercut
          - play_on_for_gin
          - play_on_for_more
          - knock_risky
          - knock_too_soon
          - knock_higher
          - knock_lesser
          - big_gin_pays_less
          - dead_hand
          - holds_back
          - feeds
          - safer
          - riskier
          - sheds_more
          - sheds_less
          - keeps_melds
          - breaks_meld
          - keeps_outs
          - loses_outs
          - keeps_gin_outs
          - loses_gin_outs
          - keeps_partners
          - loses_partners
          - edges_ahead
          - edges_behind
          - twin
        card:
          type: string
          description: This option's card.
          pattern: ^[A23456789TJQK][CDHS]$
        other:
          type: string
          description: The card of the option that it is compared with.
          pattern: ^[A23456789TJQK][CDHS]$
        upcard:
          type: string
          description: The card on offer.
          pattern: ^[A23456789TJQK][CDHS]$
        discard:
          type: string
          description: The card that would be thrown after taking it.
          pattern: ^[A23456789TJQK][CDHS]$
        took:
          type: array
          description: The next player's pick-ups that go with the riskier card.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        held_back:
          type: array
          description: The cards that a knock leaves out of its melds.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        before:
          type: integer
          description: My deadwood before the draw.
        saving:
          type: integer
          description: How far taking the upcard lowers it.
        deadwood:
          type: integer
          description: My deadwood after this option.
        other_deadwood:
          type: integer
          description: My deadwood after the other.
        outs:
          type: array
          description: This option's outs.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        other_outs:
          type: array
          description: The other's outs.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        gin_outs:
          type: array
          description: The unseen cards that would give gin after this option.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        other_gin_outs:
          type: array
          description: The same after the other.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        danger:
          type: number
          description: The chance that the next player can meld the card thrown.
          minimum: 0
          maximum: 1
        other_danger:
          type: number
          description: The same for the other option.
          minimum: 0
          maximum: 1
        warning:
          type: number
          description: This discard's danger, where it is high but not the cause.
          minimum: 0
          maximum: 1
        risk:
          type: number
          description: The chance that the knock is undercut.
          minimum: 0
          maximum: 1
        gin_chance:
          type: number
          description: The chance that I go gin after this option.
          minimum: 0
          maximum: 1
        chance:
          type: number
          description: This option's chance of winning the game.
          minimum: 0
          maximum: 1
        other_chance:
          type: number
          description: The other's chance of winning the game.
          minimum: 0
          maximum: 1
        gap:
          type: number
          description: The points between the two, or with `score` their equivalent.
      required:
      - code
    Option:
      title: Option
      type: object
      properties:
        action:
          type: string
          description: What to do.
          enum:
          - take
          - draw_stock
          - pass
          - discard
          - knock
          - gin
          - big_gin
        card:
          type:
          - string
          - 'null'
          description: The card to throw or to take. Null where there is none.
          pattern: ^[A23456789TJQK][CDHS]$
        deadwood:
          type: integer
          description: My deadwood afterwards; for `take`, after the discard that would follow.
        expected_points:
          type: number
          description: My points from this hand, less the others' average.
        loss:
          type: number
          description: How far `expected_points` is below the highest.
        margin:
          type: number
          description: The 95% sampling error of `expected_points`.
        win_probability:
          type:
          - number
          - 'null'
          description: With `score`, my chance of winning the game.
          minimum: 0
          maximum: 1
        outcomes:
          description: The chances of how the hand ends. They add up to 1.
          $ref: '#/components/schemas/Outcomes'
        simulations:
          type: integer
          description: The sampled deals that this option was valued on.
        then:
          description: For `take`, the move that the next request advises.
          anyOf:
          - $ref: '#/components/schemas/Then'
          - type: 'null'
        danger:
          type:
          - number
          - 'null'
          description: For a discard, the chance that the next player can meld it.
          minimum: 0
          maximum: 1
        outs:
          type: array
          description: The unseen cards that would then make or extend a meld.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        melds:
          type:
          - array
          - 'null'
          description: For a knock or gin, the melds to show.
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          type:
          - array
          - 'null'
          description: For a knock or gin, the cards left over.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        undercut_risk:
          type:
          - number
          - 'null'
          description: For a knock or gin, the chance of an undercut.
          minimum: 0
          maximum: 1
        reason:
          type: string
          description: Why, or why not, in a sentence or two.
        why:
          description: The facts of `reason`, for saying it in other words.
          $ref: '#/components/schemas/Why'
      required:
      - action
      - card
      - danger
      - deadwood
      - deadwood_cards
      - expected_points
      - loss
      - margin
      - melds
      - outcomes
      - outs
      - reason
      - simulations
      - then
      - undercut_risk
      - why
      - win_probability
    Opponent:
      title: Opponent
      type: object
      properties:
        known:
          type: array
          description: The cards that they are known to hold.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        cards:
          type: object
          description: Each unseen card's chance of being in their hand.
          additionalProperties:
            type: number
            description: A chance.
            minimum: 0
            maximum: 1
        expected_deadwood:
          type: number
          description: Their likely deadwood now.
        knocks_early:
          type: number
          description: The chance that they knock as soon as they may.
          minimum: 0
          maximum: 1
        styles:
          type: object
          description: The chance of each style of play.
          additionalProperties:
            type: number
            description: A chance.
            minimum: 0
            maximum: 1
        summary:
          type: string
          description: What has been learnt of their style, in a sentence.
      required:
      - cards
      - expected_deadwood
      - knocks_early
      - known
      - styles
      - summary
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
          type: string
          enum:
          - gin_only
          - one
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
          type: string
          enum:
          - undercut
          - no_score
          - knocker
        fiftieth_card:
          description: Whether the last discard of a dead hand may be taken, but only to knock.
          type: boolean
        opening:
          description: Whether a card is turned up, or the first player is dealt eleven and discards.
          type: string
          enum:
          - upcard
          - eleven_cards
        throw_back:
          description: Whether a card taken from the pile may be that turn's discard.
          type: boolean
        target:
          description: The points that end a game.
          type: integer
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
        game_bonus:
          description: The bonus for winning the game.
          type: integer
          minimum: 0
          maximum: 10000
        shutout:
          description: What is doubled when nobody but the winner has scored.
          type: string
          enum:
          - double_game_bonus
          - double_points
          - double_total
          - none
        next_dealer:
          description: Who deals after a hand that somebody won.
          type: string
          enum:
          - winner
          - loser
          - alternate
        hollywood:
          description: Whether each hand is scored into three games at once.
          type: boolean
      required:
      - big_gin_bonus
      - box_bonus
      - fiftieth_card
      - game_bonus
      - gin_bonus
      - gin_extra_boxes
      - hollywood
      - knock_bonus
      - knock_limit
      - layoffs
      - max_deadwood_cards
      - next_dealer
      - oklahoma
      - oklahoma_ace
      - opening
      - shutout
      - spade_doubles
      - target
      - throw_back
      - tie
      - undercut_bonus
      - undercut_extra_boxes
    Advice:
      title: Advice
      type: object
      properties:
        decision:
          type: string
          description: What is being decided.
          enum:
          - draw
          - discard
        best:
          description: The first of `options`.
          $ref: '#/components/schemas/Option'
        choice:
          description: The option that a player of the given `level` makes.
          $ref: '#/components/schemas/Option'
        options:
          type: array
          description: Every legal action, best first.
          items:
            $ref: '#/components/schemas/Option'
        close:
          type: boolean
          description: Whether a move of another kind is within half a point of the best.
        opponent:
          description: What the play so far says of the next player's hand.
          $ref: '#/components/schemas/Opponent'
        stock:
          type: integer
          description: The cards left in the stock.
        pile:
          type: array
          description: The pile as it was understood, with its top last.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        warnings:
          type: array
          description: Anything odd in the request, and how it was read.
          items:
            type: string
            description: A sentence.
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - best
      - choice
      - close
      - decision
      - opponent
      - options
      - pile
      - rules
      - stock
      - warnings
    RecordTurn:
      title: RecordTurn
      type: object
      properties:
        player:
          description: Whose turn it was. `opponent` plays next after `me`.
          type: string
          enum:
          - me
          - opponent
          - opponent2
          - opponent3
        draw:
          description: Where the card came from, or `pass`. Only the first turn of an eleven-card deal
            has none.
          type:
          - string
          - 'null'
          enum:
          - stock
          - pile
          - pass
          - null
        discard:
          description: The card thrown. Left out of a pass, and of a turn in progress. Another player's
            may be `unseen`, once a later discard covers it.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
        card:
          description: The card drawn, where it is known.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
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
            - type: string
              maxLength: 2080
            - type: array
              items:
                anyOf:
                - type: string
                  maxLength: 40
                - type: integer
                  minimum: 0
                  maximum: 51
                - $ref: '#/components/schemas/CardObject'
            - $ref: '#/components/schemas/DeclaredMeld'
        big_gin:
          description: Whether the turn ends the hand with eleven melded cards, and no discard.
          type:
          - boolean
          - 'null'
      required:
      - player
      additionalProperties: false
    HandsBySeat:
      title: HandsBySeat
      type: object
      properties:
        me:
          description: My cards.
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
        opponent:
          description: The next player's cards.
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
        opponent2:
          description: The third player's cards.
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
        opponent3:
          description: The fourth player's cards.
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
      additionalProperties: false
    ReviewRequest:
      title: ReviewRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          type:
          - string
          - 'null'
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
          - null
        deal:
          description: My cards as dealt, or by seat each hand that is known.
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
          - $ref: '#/components/schemas/HandsBySeat'
        deck:
          description: 'All 52 cards, top first: ten to `first_player`, ten to each later seat, the upcard
            (or the first player''s eleventh card), then the stock.'
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
        first_upcard:
          description: The card turned up, which a `deal` needs. With eleven dealt, it is only the knock
            card.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
        first_player:
          description: By default, the player of the first turn, or else `me`.
          type:
          - string
          - 'null'
          enum:
          - me
          - opponent
          - opponent2
          - opponent3
          - null
        dealer:
          description: 'In place of `first_player`: the seat before, as a sheet names it.'
          type:
          - string
          - 'null'
          enum:
          - me
          - opponent
          - opponent2
          - opponent3
          - null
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
          - $ref: '#/components/schemas/HandsBySeat'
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
          - type: string
            enum:
            - classic
            - modern
            - nine_card
            - oklahoma
            - straight
            - eaai
          - $ref: '#/components/schemas/HouseRules'
        score:
          description: With it, options rank by the game.
          anyOf:
          - $ref: '#/components/schemas/GameScore'
          - type: 'null'
        opponent_style:
          description: How the others knock. `unknown` by default.
          type:
          - string
          - 'null'
          enum:
          - unknown
          - knocks_early
          - plays_for_gin
          - null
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
          type:
          - string
          - 'null'
          enum:
          - quick
          - normal
          - deep
          - null
        seed:
          description: Another seed gives another sample of deals.
          type:
          - integer
          - 'null'
          minimum: -18446744073709551616
          maximum: 18446744073709551616
        player:
          description: 'Whose moves to review: `me` by default. That hand must be known.'
          type:
          - string
          - 'null'
          enum:
          - me
          - opponent
          - opponent2
          - opponent3
          - null
      additionalProperties: false
    ReviewedDecision:
      title: ReviewedDecision
      type: object
      properties:
        turn:
          type: integer
          description: The index in `history`. A pass that was left out has that of the next turn.
        decision:
          type: string
          description: '`layout` comes only where other melds were advised.'
          enum:
          - draw
          - discard
          - layout
        hand:
          type: array
          description: The player's cards at the time.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        upcard:
          type:
          - string
          - 'null'
          description: The card on offer, for a draw.
          pattern: ^[A23456789TJQK][CDHS]$
        played:
          description: The move that was made.
          $ref: '#/components/schemas/Option'
        best:
          description: The move that was advised.
          $ref: '#/components/schemas/Option'
        loss:
          type: number
          description: The points that the move gave up, or with `score` their equivalent.
        grade:
          type: string
          description: By `loss`, before any multiplier.
          enum:
          - good
          - doubtful
          - mistake
          - blunder
        reason:
          type: string
          description: What the move did, and what a better one would have done.
        luck:
          type:
          - number
          - 'null'
          description: The luck of the draw from the stock that led to this.
      required:
      - best
      - decision
      - grade
      - hand
      - loss
      - luck
      - played
      - reason
      - turn
      - upcard
    Grades:
      title: Grades
      type: object
      properties:
        good:
          type: integer
          description: The decisions that lost under 1 point.
        doubtful:
          type: integer
          description: Under 2.5 points.
        mistake:
          type: integer
          description: Under 6 points.
        blunder:
          type: integer
          description: 6 points or more.
      required:
      - blunder
      - doubtful
      - good
      - mistake
    ReviewSummary:
      title: ReviewSummary
      type: object
      properties:
        decisions:
          type: integer
          description: How many decisions there were. Forced moves are none.
        loss:
          type: number
          description: The points that they gave up in all.
        loss_per_decision:
          type: number
          description: The same, for each.
        level:
          type:
          - string
          - 'null'
          description: The level whose play loses about as much. Null without a decision.
          enum:
          - beginner
          - casual
          - club
          - expert
          - null
        grades:
          description: How many decisions have each grade.
          $ref: '#/components/schemas/Grades'
        luck:
          type: number
          description: How many points better than the average the draws from the stock were.
      required:
      - decisions
      - grades
      - level
      - loss
      - loss_per_decision
      - luck
    Review:
      title: Review
      type: object
      properties:
        player:
          type: string
          description: Whose moves these are.
          enum:
          - me
          - opponent
          - opponent2
          - opponent3
        decisions:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/ReviewedDecision'
        summary:
          description: The hand as a whole.
          $ref: '#/components/schemas/ReviewSummary'
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - decisions
      - player
      - rules
      - summary
    RecordRequest:
      title: RecordRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          type:
          - string
          - 'null'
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
          - null
        deal:
          description: My cards as dealt, or by seat each hand that is known.
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
          - $ref: '#/components/schemas/HandsBySeat'
        deck:
          description: 'All 52 cards, top first: ten to `first_player`, ten to each later seat, the upcard
            (or the first player''s eleventh card), then the stock.'
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
        first_upcard:
          description: The card turned up, which a `deal` needs. With eleven dealt, it is only the knock
            card.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
        first_player:
          description: By default, the player of the first turn, or else `me`.
          type:
          - string
          - 'null'
          enum:
          - me
          - opponent
          - opponent2
          - opponent3
          - null
        dealer:
          description: 'In place of `first_player`: the seat before, as a sheet names it.'
          type:
          - string
          - 'null'
          enum:
          - me
          - opponent
          - opponent2
          - opponent3
          - null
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
          - $ref: '#/components/schemas/HandsBySeat'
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
          - type: string
            enum:
            - classic
            - modern
            - nine_card
            - oklahoma
            - straight
            - eaai
          - $ref: '#/components/schemas/HouseRules'
      additionalProperties: false
    LegalMove:
      title: LegalMove
      type: object
      properties:
        action:
          type: string
          description: What to do.
          enum:
          - take
          - draw_stock
          - pass
          - discard
          - knock
          - gin
          - big_gin
        card:
          type:
          - string
          - 'null'
          description: The card to throw or to take. Null where there is none.
          pattern: ^[A23456789TJQK][CDHS]$
      required:
      - action
      - card
    Breakdown:
      title: Breakdown
      type: object
      properties:
        difference:
          type: integer
          description: The winner's difference from each other player, added up.
        bonus:
          type: integer
          description: The bonus for this outcome.
        multiplier:
          type: integer
          description: The agreed `multiplier`, times 2 where a spade doubles the hand.
      required:
      - bonus
      - difference
      - multiplier
    KnockerHand:
      title: KnockerHand
      type: object
      properties:
        melds:
          type: array
          description: The melds.
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          type: array
          description: The cards left over.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        deadwood:
          type: integer
          description: The points left over.
        name:
          type: string
          description: The player's name.
      required:
      - deadwood
      - deadwood_cards
      - melds
      - name
    Layoff:
      title: Layoff
      type: object
      properties:
        card:
          type: string
          description: The card laid off.
          pattern: ^[A23456789TJQK][CDHS]$
        meld:
          type: integer
          description: The index of the knocker's meld that it goes on.
      required:
      - card
      - meld
    DefenderHand:
      title: DefenderHand
      type: object
      properties:
        melds:
          type: array
          description: The melds.
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          type: array
          description: The cards left over.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        deadwood:
          type: integer
          description: The points left over.
        name:
          type: string
          description: The player's name.
        layoffs:
          type: array
          description: The layoffs, in an order that can be played.
          items:
            $ref: '#/components/schemas/Layoff'
        best_deadwood:
          type: integer
          description: The least they could have had. For a bare count, that count.
      required:
      - best_deadwood
      - deadwood
      - deadwood_cards
      - layoffs
      - melds
      - name
    OtherLayout:
      title: OtherLayout
      type: object
      properties:
        outcome:
          type: string
          description: How the hand ended.
          enum:
          - knock
          - gin
          - big_gin
          - undercut
          - tie
        winner:
          type:
          - string
          - 'null'
          description: Who scores. Null in a tie.
        points:
          type: integer
          description: (difference + bonus) × multiplier.
        melds:
          type: array
          description: The melds.
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          type: array
          description: The cards left over.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        deadwood:
          type: integer
          description: The points left over.
      required:
      - deadwood
      - deadwood_cards
      - melds
      - outcome
      - points
      - winner
    Showdown:
      title: Showdown
      type: object
      properties:
        outcome:
          type: string
          description: How the hand ended.
          enum:
          - knock
          - gin
          - big_gin
          - undercut
          - tie
        winner:
          type:
          - string
          - 'null'
          description: Who scores. Null in a tie.
        points:
          type: integer
          description: (difference + bonus) × multiplier.
        breakdown:
          description: What the points are made of.
          $ref: '#/components/schemas/Breakdown'
        knocker:
          description: The knocker's hand. A bare count has no cards.
          $ref: '#/components/schemas/KnockerHand'
        defenders:
          type: array
          description: 'Each defender''s melds and layoffs: as declared, or the best.'
          items:
            $ref: '#/components/schemas/DefenderHand'
        other_layouts:
          type: array
          description: The other least-deadwood layouts that score differently against the best defence.
          items:
            $ref: '#/components/schemas/OtherLayout'
        explanation:
          type: string
          description: The arithmetic, in plain words.
      required:
      - breakdown
      - defenders
      - explanation
      - knocker
      - other_layouts
      - outcome
      - points
      - winner
    Standing:
      title: Standing
      type: object
      properties:
        phase:
          type: string
          description: What the seat to play must do next.
          enum:
          - draw
          - discard
          - over
        to_play:
          type:
          - string
          - 'null'
          description: The seat to play. Null once the hand is over.
          enum:
          - me
          - opponent
          - opponent2
          - opponent3
          - null
        legal:
          type:
          - array
          - 'null'
          description: Every legal move. Null for a discard from a hand that is not known.
          items:
            $ref: '#/components/schemas/LegalMove'
        hands:
          type: object
          description: The hands, by seat.
          additionalProperties:
            type:
            - array
            - 'null'
            description: A hand, or null if it is not known.
            items:
              type: string
              description: A card.
              pattern: ^[A23456789TJQK][CDHS]$
        known:
          type: object
          description: By seat, the cards taken from the pile and not seen to go.
          additionalProperties:
            type: array
            description: Cards.
            items:
              type: string
              description: A card.
              pattern: ^[A23456789TJQK][CDHS]$
        pile:
          type: array
          description: The pile, with its top last. Discards that were not seen are left out.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        unseen_discards:
          type: integer
          description: How many cards of the pile were not seen.
        stock:
          type: integer
          description: The cards left in the stock.
        first_upcard:
          type:
          - string
          - 'null'
          description: The card turned up, or the knock card. Null if there is none.
          pattern: ^[A23456789TJQK][CDHS]$
        knock_limit:
          type: integer
          description: The most deadwood that may knock in this hand.
        multiplier:
          type: integer
          description: What this hand's points are multiplied by.
        ending:
          type:
          - string
          - 'null'
          description: How the hand ended. A gin from a hand that is not known is a `knock` until it is
            shown.
          enum:
          - knock
          - gin
          - big_gin
          - dead
          - null
        knocker:
          type:
          - string
          - 'null'
          description: The seat that knocked.
          enum:
          - me
          - opponent
          - opponent2
          - opponent3
          - null
        showdown:
          description: The score of a knock, once every hand is known.
          anyOf:
          - $ref: '#/components/schemas/Showdown'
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
      - advice_request
      - ending
      - first_upcard
      - hands
      - knock_limit
      - knocker
      - known
      - legal
      - multiplier
      - phase
      - pile
      - rules
      - showdown
      - stock
      - to_play
      - unseen_discards
    AnalyzeRequest:
      title: AnalyzeRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          type:
          - string
          - 'null'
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
          - null
        first_upcard:
          description: The card turned up at the deal. Oklahoma and `spade_doubles` need it.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
        hand:
          description: 1 to 11 cards.
          anyOf:
          - type: string
            maxLength: 2080
          - type: array
            items:
              anyOf:
              - type: string
                maxLength: 40
              - type: integer
                minimum: 0
                maximum: 51
              - $ref: '#/components/schemas/CardObject'
        taken:
          description: The card just taken from the pile, which may not be discarded.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
        rules:
          description: A preset's name, or house rules. `classic` by default.
          anyOf:
          - type: string
            enum:
            - classic
            - modern
            - nine_card
            - oklahoma
            - straight
            - eaai
          - $ref: '#/components/schemas/HouseRules'
      required:
      - hand
      additionalProperties: false
    Alternative:
      title: Alternative
      type: object
      properties:
        melds:
          type: array
          description: The melds.
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          type: array
          description: The cards left over.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        deadwood:
          type: integer
          description: The points left over.
        can_knock:
          type: boolean
          description: Whether this layout may knock as it stands.
      required:
      - can_knock
      - deadwood
      - deadwood_cards
      - melds
    Discard:
      title: Discard
      type: object
      properties:
        melds:
          type: array
          description: The melds.
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          type: array
          description: The cards left over.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        deadwood:
          type: integer
          description: The points left over.
        can_knock:
          type: boolean
          description: Whether this layout may knock as it stands.
        card:
          type: string
          description: The card to throw. The other fields are about the ten that stay.
          pattern: ^[A23456789TJQK][CDHS]$
        gin:
          type: boolean
          description: Whether it leaves gin.
      required:
      - can_knock
      - card
      - deadwood
      - deadwood_cards
      - gin
      - melds
    Analysis:
      title: Analysis
      type: object
      properties:
        melds:
          type: array
          description: The melds.
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          type: array
          description: The cards left over.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        deadwood:
          type: integer
          description: The points left over.
        hand:
          type: array
          description: The cards as they were read, by rank and then by suit.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        knock_limit:
          type: integer
          description: The most deadwood that may knock in this hand.
        can_knock:
          type: boolean
          description: Whether the hand may knock; with eleven cards, after some discard.
        gin:
          type: boolean
          description: Whether the hand has gin; with eleven cards, after some discard.
        big_gin:
          type: boolean
          description: Whether eleven cards are all melded, under rules that play big gin.
        alternatives:
          type: array
          description: The other least-deadwood layouts.
          items:
            $ref: '#/components/schemas/Alternative'
        discards:
          type: array
          description: With eleven cards, every legal discard, least deadwood first.
          items:
            $ref: '#/components/schemas/Discard'
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - alternatives
      - big_gin
      - can_knock
      - deadwood
      - deadwood_cards
      - discards
      - gin
      - hand
      - knock_limit
      - melds
      - rules
    BatchRequest:
      title: BatchRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          type:
          - string
          - 'null'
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
          - null
        first_upcard:
          description: The card turned up at the deal. Oklahoma and `spade_doubles` need it.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
        hands:
          type: array
          description: The hands, each of 1 to 11 cards.
          minItems: 0
          maxItems: 10000
          items:
            anyOf:
            - type: string
              maxLength: 2080
            - type: array
              items:
                anyOf:
                - type: string
                  maxLength: 40
                - type: integer
                  minimum: 0
                  maximum: 51
                - $ref: '#/components/schemas/CardObject'
        rules:
          description: A preset's name, or house rules. `classic` by default.
          anyOf:
          - type: string
            enum:
            - classic
            - modern
            - nine_card
            - oklahoma
            - straight
            - eaai
          - $ref: '#/components/schemas/HouseRules'
      required:
      - hands
      additionalProperties: false
    BatchResult:
      title: BatchResult
      type: object
      properties:
        melds:
          type: array
          description: The melds.
          items:
            $ref: '#/components/schemas/Meld'
        deadwood_cards:
          type: array
          description: The cards left over.
          items:
            type: string
            description: A card.
            pattern: ^[A23456789TJQK][CDHS]$
        deadwood:
          type: integer
          description: The points left over.
        can_knock:
          type: boolean
          description: Whether the hand may knock.
        gin:
          type: boolean
          description: Whether the hand has gin.
        error:
          description: In place of the rest, a bad hand's first fault.
          $ref: '#/components/schemas/Fault'
    BatchAnalysis:
      title: BatchAnalysis
      type: object
      properties:
        results:
          type: array
          description: One result for each hand, in order.
          items:
            $ref: '#/components/schemas/BatchResult'
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - results
      - rules
    ScoreHandRequest:
      title: ScoreHandRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          type:
          - string
          - 'null'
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
          - null
        first_upcard:
          description: The card turned up at the deal. Oklahoma and `spade_doubles` need it.
          anyOf:
          - type: string
            maxLength: 40
          - type: integer
            minimum: 0
            maximum: 51
          - $ref: '#/components/schemas/CardObject'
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
          - type: string
            enum:
            - classic
            - modern
            - nine_card
            - oklahoma
            - straight
            - eaai
          - $ref: '#/components/schemas/HouseRules'
      required:
      - defenders
      - knocker
      additionalProperties: false
    HandScore:
      title: HandScore
      type: object
      properties:
        outcome:
          type: string
          description: How the hand ended.
          enum:
          - knock
          - gin
          - big_gin
          - undercut
          - tie
        winner:
          type:
          - string
          - 'null'
          description: Who scores. Null in a tie.
        points:
          type: integer
          description: (difference + bonus) × multiplier.
        breakdown:
          description: What the points are made of.
          $ref: '#/components/schemas/Breakdown'
        knocker:
          description: The knocker's hand. A bare count has no cards.
          $ref: '#/components/schemas/KnockerHand'
        defenders:
          type: array
          description: 'Each defender''s melds and layoffs: as declared, or the best.'
          items:
            $ref: '#/components/schemas/DefenderHand'
        other_layouts:
          type: array
          description: The other least-deadwood layouts that score differently against the best defence.
          items:
            $ref: '#/components/schemas/OtherLayout'
        explanation:
          type: string
          description: The arithmetic, in plain words.
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - breakdown
      - defenders
      - explanation
      - knocker
      - other_layouts
      - outcome
      - points
      - rules
      - winner
    ScoreGameRequest:
      title: ScoreGameRequest
      type: object
      properties:
        numbering:
          description: 'How cards that are sent as integers are numbered: 13 × suit + rank, with the ace
            at 0 and the suits in the order SCDH (`openspiel`), SHDC (`rlcard`) or CHSD (`eaai`), or in
            any order that is written out, such as `CDHS`.'
          type:
          - string
          - 'null'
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
          - null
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
        hands:
          type: array
          description: Every hand so far, oldest first.
          minItems: 0
          maxItems: 500
          items:
            description: One hand.
            oneOf:
            - $ref: '#/components/schemas/PointsEntry'
            - $ref: '#/components/schemas/DeadEntry'
            - $ref: '#/components/schemas/ShowdownEntry'
            - $ref: '#/components/schemas/TeamEntry'
        first_dealer:
          description: Who dealt first. The first player by default.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        teams:
          type:
          - array
          - 'null'
          description: Two partnerships.
          minItems: 2
          maxItems: 2
          items:
            type: array
            description: Two partners.
            minItems: 2
            maxItems: 2
            items:
              description: A name.
              type: string
              minLength: 1
              maxLength: 64
        rules:
          description: A preset's name, or house rules. `classic` by default.
          anyOf:
          - type: string
            enum:
            - classic
            - modern
            - nine_card
            - oklahoma
            - straight
            - eaai
          - $ref: '#/components/schemas/HouseRules'
      required:
      - hands
      - players
      additionalProperties: false
    TableResult:
      title: TableResult
      type: object
      properties:
        outcome:
          type: string
          description: How the hand ended.
          enum:
          - knock
          - gin
          - big_gin
          - undercut
          - tie
          - dead
        winner:
          type:
          - string
          - 'null'
          description: Who scores. Null in a tie or a dead hand.
        points:
          type: integer
          description: What they score.
        showdown:
          description: The detail of an entry given as a showdown.
          anyOf:
          - $ref: '#/components/schemas/Showdown'
          - type: 'null'
      required:
      - outcome
      - points
      - showdown
      - winner
    SheetLine:
      title: SheetLine
      type: object
      properties:
        outcome:
          type: string
          description: How the hand ended.
          enum:
          - knock
          - gin
          - big_gin
          - undercut
          - tie
          - dead
        winner:
          type:
          - string
          - 'null'
          description: Who scores. Null in a tie or a dead hand.
        points:
          type: integer
          description: What they score.
        showdown:
          description: The detail of an entry given as a showdown.
          anyOf:
          - $ref: '#/components/schemas/Showdown'
          - type: 'null'
        dealer:
          type:
          - string
          - 'null'
          description: Who dealt. Null with teams, and after the end.
        counted:
          type: boolean
          description: False for a hand after the end.
        boxes:
          type: integer
          description: The boxes that the hand is worth, extra ones included.
        games:
          type: array
          description: The games that its points went into.
          items:
            type: integer
            description: An index into `games`.
        tables:
          type:
          - array
          - 'null'
          description: With teams, each table before netting.
          items:
            $ref: '#/components/schemas/TableResult'
      required:
      - boxes
      - counted
      - dealer
      - games
      - outcome
      - points
      - showdown
      - tables
      - winner
    SideScore:
      title: SideScore
      type: object
      properties:
        points:
          type: integer
          description: Points from hands. Only these count toward the target.
        boxes:
          type: integer
          description: Hands won, and extra boxes.
        box_bonus:
          type: integer
          description: What the boxes add. 0 until the game ends.
        game_bonus:
          type: integer
          description: The winner's bonus. 0 until the game ends.
        shutout_bonus:
          type: integer
          description: The winner's bonus if nobody else scored.
        total:
          type: integer
          description: The points and the three bonuses.
      required:
      - box_bonus
      - boxes
      - game_bonus
      - points
      - shutout_bonus
      - total
    Game:
      title: Game
      type: object
      properties:
        finished:
          type: boolean
          description: Whether somebody has reached the target.
        winner:
          type:
          - string
          - 'null'
          description: Who reached it.
        scores:
          type: object
          description: By player, or by team.
          additionalProperties:
            description: One column.
            $ref: '#/components/schemas/SideScore'
        running:
          type: array
          description: The points after each entry.
          items:
            type: object
            description: By name.
            additionalProperties:
              type: integer
              description: Points.
      required:
      - finished
      - running
      - scores
      - winner
    Payment:
      title: Payment
      type: object
      properties:
        from:
          type: string
          description: Who pays.
        to:
          type: string
          description: Who is paid.
        points:
          type: integer
          description: The difference between their totals, over all the games.
      required:
      - from
      - points
      - to
    ScoreSheet:
      title: ScoreSheet
      type: object
      properties:
        hands:
          type: array
          description: One line for each entry.
          items:
            $ref: '#/components/schemas/SheetLine'
        games:
          type: array
          description: One game, or three under `hollywood`.
          items:
            $ref: '#/components/schemas/Game'
        finished:
          type: boolean
          description: Whether every game has ended.
        next_dealer:
          type:
          - string
          - 'null'
          description: Who deals next. Null with teams, and after the end.
        settlement:
          type: array
          description: Once finished, a row for each pair that is not level.
          items:
            $ref: '#/components/schemas/Payment'
        safe_count:
          type: object
          description: The most deadwood that each can hold without an opposing gin ending a game.
          additionalProperties:
            type:
            - integer
            - 'null'
            description: Null if any gin ends a game, after the end, and above two players.
        safe_count_doubled:
          type:
          - object
          - 'null'
          description: The same for a hand that a spade doubles. Null without `spade_doubles`.
          additionalProperties:
            type:
            - integer
            - 'null'
            description: Null as in `safe_count`.
        rules:
          description: Every rule that was applied. It can be sent back as `rules`.
          $ref: '#/components/schemas/ResolvedRules'
      required:
      - finished
      - games
      - hands
      - next_dealer
      - rules
      - safe_count
      - safe_count_doubled
      - settlement
    Presets:
      title: Presets
      type: object
      properties:
        default:
          type: string
          description: The preset that applies when a request has no `rules`.
        presets:
          type: object
          description: Every preset, by name.
          additionalProperties:
            description: One preset.
            $ref: '#/components/schemas/ResolvedRules'
      required:
      - default
      - presets
    Health:
      title: Health
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
        version:
          type: string
          description: The release that is running.
      required:
      - status
      - version
  responses:
    Problem400:
      description: The body is not JSON, or is nested over 64 deep.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem408:
      description: The body took more than 10 seconds to arrive.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem413:
      description: The body is over 2,097,152 bytes.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem422:
      description: The body is JSON, but wrong or past a limit. Up to 50 faults are listed.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem503:
      description: The server is overloaded. Send the request again after `Retry-After` seconds.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          description: The seconds to wait.
          schema:
            type: integer
