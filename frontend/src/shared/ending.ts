/** While the narrator tells a game's ending, the screens keep pace. */
import type { Seat, Table } from "./protocol";
import { awardEmblem } from "./story";

const PICTURES: Record<string, string> = {
  "ending.wolves": "liar",
  "ending.no_wolves": "dawn",
  "ending.lovers": "cupid",
  "ending.found": "seer",
  "ending.knew": "seer",
  "ending.saved": "luck",
  "ending.caught": "ballot",
  "ending.wronged": "ballot",
  "ending.escaped": "ballot",
  "ending.acquitted": "gavel",
  "ending.betrayed": "liar",
};

/** The table without its cards until the wolves are named, unless they have been turned already. */
export function masked(table: Table): Table {
  if (!table.ending || table.ending.unmasked || table.deck.length) return table;
  const hide = (seat: Seat) => ({ ...seat, won: null, role: null, side: null });
  return { ...table, seats: table.seats.map(hide) };
}

/** Whom the narrator is speaking of, and a picture for it. Null before the first such line. */
export function beingTold({ ending, seats }: Table) {
  if (!ending?.what) return null;
  const [kind, id = ""] = ending.what.split(".");
  return {
    picture: kind === "award" ? awardEmblem(id) : (PICTURES[ending.what] ?? "won"),
    seats: ending.seats.flatMap((seat) => seats[seat - 1] ?? []),
  };
}
