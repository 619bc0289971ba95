/** The frames of the guest socket, and what every screen works out from them. */
import { type Asks, CENTRE_VERBS, type Me, type Table, type View } from "./generated";

export type * from "./generated";

export const nameOf = (table: Table, seat: number | null | undefined) =>
  table.seats[(seat ?? 0) - 1]?.name ?? "";

/** Whether a move or a choice names centre cards, and not seats. */
export const isOfTheCentre = ({ verb }: { verb: string }) => CENTRE_VERBS.includes(verb);

/** Whether the night is being replayed, or the cards are being turned. */
export const isShowdown = ({ scene }: Table) => scene === "replay" || scene === "cards";

export const mySeats = ({ me, also }: View): Me[] => (me ? [me, ...(also ?? [])] : []);

export const isRunning = (table: Table) => !["idle", "lobby", "over"].includes(table.phase);

/** Whether the step's prompts are shown, and it asks the players for one of these. */
export const asks = (table: Table, ...wanted: Asks[]) =>
  table.open && wanted.includes(table.needs.asks);

/** Whether the step's prompts are shown, and it goes on after the narrator has spoken. */
export const waits = (table: Table) => table.open && table.needs.length !== "no_wait";

/** The cards in play, each with how many there are of it. */
export const countCards = (roles: string[]): [string, number][] =>
  [...new Set(roles)].map((role) => [role, roles.filter((other) => other === role).length]);
