/** The frames of the guest socket. docs/reference.md describes them. */

export interface Seat {
  seat: number;
  name: string;
  bot: boolean;
  alive: boolean;
  ready: boolean;
  voted: boolean;
  has_ballot: boolean;
  leaving: boolean;
  role: string | null;
  side: string | null;
  won: boolean | null;
}

export interface Move {
  seat: number;
  verb: string;
  targets: number[];
}

export interface Count {
  verb: string;
  seat: number | null;
  votes: number;
}

export interface Result {
  kind: "dawn" | "verdict";
  round: number;
  text: string;
  out: number[];
  tally: Count[];
  ballots: Move[];
}

export interface Table {
  phase: string;
  round: number;
  step: number;
  paused: boolean;
  pause_reason: string | null;
  eyes_closed: boolean;
  call: string | null;
  wait: string;
  caption: string;
  seconds: number | null;
  seconds_left: number | null;
  outcome: string | null;
  ruleset: string;
  rules: Record<string, string | boolean>;
  roles: string[];
  seats: Seat[];
  waiting: string[];
  locked: boolean;
  mark: number | null;
  ballots: Move[];
  accusation: Record<"accuser" | "accused" | "seconder" | "lawyer", number | null> | null;
  result: Result | null;
  draw_offered: boolean;
}

export interface Choice {
  verb: string;
  targets: number[];
  min: number;
  max: number;
  final: boolean;
}

export interface Me {
  seat: number;
  role: string | null;
  side: string | null;
  knows: number[];
  seen: { seat: number; wolf: boolean }[];
  notes: string[];
  told: string[];
  picks: Move[];
  choice: Omit<Move, "seat"> | null;
  prompt: { id: string; choices: Choice[] } | null;
  all_roles: string[];
}

export interface Recap {
  outcome: string;
  winners: string[];
  rounds: { round: number; night: { text: string }[]; day: { text: string }[] }[];
}

export interface Standing {
  name: string;
  games: number;
  wins: number;
  streak: number;
  best_streak: number;
  wins_by_side: Record<string, number>;
  wins_by_role: Record<string, number>;
}

export interface Invitation {
  code: string;
  url: string;
  qr: string;
}

export interface View {
  type: "view";
  language: string;
  table: Table;
  me?: Me;
  also?: Me[];
  next?: string[];
  recap?: Recap | null;
  join?: Invitation | null;
  leaderboard?: Standing[];
  sound?: boolean;
}

export type Incoming =
  | View
  | { type: "seat"; token: string }
  | { type: "error"; code: string; message: string }
  | { type: "audio"; path: string | null; loop: boolean }
  | { type: "pong" }
  | { type: "closed" };

export type Outgoing = { type: string } & Record<string, unknown>;

export const nameOf = (table: Table, seat: number | null | undefined) =>
  table.seats[(seat ?? 0) - 1]?.name ?? "";

export const isRunning = (table: Table) => !["idle", "lobby", "over"].includes(table.phase);

/** The cards in play, each with how many there are of it. */
export const countCards = (roles: string[]): [string, number][] =>
  [...new Set(roles)].map((role) => [role, roles.filter((other) => other === role).length]);
