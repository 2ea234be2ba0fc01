// Hands that the page of format 2 left half entered. It knew a hand by its place and its content.

import { redraw } from "../lib/dom.js";
import * as storage from "../lib/storage.js";
import { currentId } from "../saved/current.js";
import { renamed } from "../saved/rename.js";
import { draftOf } from "./draft.js";
import { idsOf, inCoach, store } from "./unfinished.js";

/** @param {Game} game */
export function upgradeDrafts(game) {
  for (const key of storage.keysUnder(`draft/${currentId()}/`)) {
    const { id, drafts, table, index, replaces, coached } = storage.readJson(key) ?? {};
    if (!drafts) continue;
    const bySeat = game.players.map((_, seat) => `#${seat}`);
    const alike = renamed(game, bySeat).hands.filter(
      (hand) => JSON.stringify({ ...hand, id: undefined, coached: undefined }) === replaces,
    );
    const corrected = alike.find((hand) => hand.id === game.hands[index]?.id) ?? alike[0];
    store(game, {
      id: corrected?.id ?? id,
      drafts: drafts.map((/** @type {object} */ draft) => draftOf(game, {}, draft)),
      table,
      follows: idsOf(game.hands.slice(0, index ?? undefined)),
      corrects: Boolean(replaces),
      coached: coached ? inCoach(game) : null,
    });
    storage.remove(key);
    redraw();
  }
}
