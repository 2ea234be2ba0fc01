// Correcting the players' names during a game.

/**
 * @param {CoachedHand} hand
 * @param {string[]} before The players' names, in seat order.
 * @param {string[]} after
 * @returns {CoachedHand}
 */
export function renamedHand(hand, before, after) {
  const name = (/** @type {string} */ old) => after[before.indexOf(old)];
  const first_player = hand.first_player && name(hand.first_player);
  return { ...hand, seats: hand.seats.map(name), first_player };
}

/**
 * The game with each seat's player under a new name.
 * @param {Game} game
 * @param {string[]} names
 * @returns {Game}
 */
export function renamed(game, names) {
  const name = (/** @type {string} */ old) => names[game.players.indexOf(old)];
  const shown = (/** @type {ShownHand} */ old) => ({ ...old, name: name(old.name) });
  const coached = (/** @type {CoachedHand} */ old) => renamedHand(old, game.players, names);
  /** @type {(old: Entry) => Entry} */
  const entry = (old) => ({
    ...old,
    ...(old.winner && { winner: name(old.winner) }),
    ...(old.sat_out && { sat_out: name(old.sat_out) }),
    ...(old.knocker && { knocker: shown(old.knocker), defenders: old.defenders?.map(shown) }),
    ...(old.tables && { tables: old.tables.map(entry) }),
  });
  return {
    ...game,
    players: names,
    teams: game.teams && game.teams.map((team) => team.map(name)),
    first_dealer: name(game.first_dealer),
    hands: game.hands.map((old) => ({
      ...old,
      ...entry(old),
      ...(old.coached && { coached: coached(old.coached) }),
    })),
    coach: game.coach && coached(game.coach),
    coached_player: name(game.coached_player),
  };
}
