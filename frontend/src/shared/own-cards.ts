/** The owner's cards. An id is the side, a colon and the name; the rest comes with the table. */
import type { OwnCard } from "./protocol";

const known = new Map<string, OwnCard>();

export function learnCards(cards: OwnCard[]): void {
  for (const card of cards) known.set(card.id, card);
}

export const ownCard = (id: string) => known.get(id);

export const ownName = (id: string) => /^\w+:(.+)$/.exec(id)?.[1];
