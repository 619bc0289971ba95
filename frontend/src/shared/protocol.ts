/** The frames of the guest socket, and what every screen works out from them. */
import type { Me, Table, View } from "./generated";

export type * from "./generated";

export const nameOf = (table: Table, seat: number | null | undefined) =>
  table.seats[(seat ?? 0) - 1]?.name ?? "";

export const mySeats = ({ me, also }: View): Me[] => (me ? [me, ...(also ?? [])] : []);

export const isRunning = (table: Table) => !["idle", "lobby", "over"].includes(table.phase);

/** The cards in play, each with how many there are of it. */
export const countCards = (roles: string[]): [string, number][] =>
  [...new Set(roles)].map((role) => [role, roles.filter((other) => other === role).length]);
