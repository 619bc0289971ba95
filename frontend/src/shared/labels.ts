import { isolated } from "./isolate";
import {
  type Answer,
  asks,
  type Count,
  isOfTheCentre,
  type Me,
  type Move,
  nameOf,
  type Seat,
  type Table,
} from "./protocol";
import type { Words } from "./words";

/** Where the evening stands, as a heading. */
export function phaseTitle(table: Table, { text }: Words): string {
  if (table.outcome) return text(`terms.outcome.${table.outcome}`);
  return text(`screen.phase.${table.scene}`, { count: table.round });
}

/** What the table is to do in a wave of a quick night. It is the same on every screen. */
export function waveHeading({ needs, nearly_over }: Table, { text }: Words): string {
  if (needs.asks === "nothing") return text("screen.wave.read");
  return text(nearly_over ? "screen.wave.hurry" : "screen.wave.choose");
}

/** The names of the players whom a move names, or the numbers of its centre cards. */
export const targetNames = (table: Table, move: Answer, words: Words) =>
  words.join(move.targets.map((n) => (isOfTheCentre(move) ? String(n) : nameOf(table, n))));

/** A move with its verb, as in "Heal Ann". */
export const moveLabel = (table: Table, move: Answer, words: Words) =>
  words.text(`terms.verb.${move.verb}`, { name: targetNames(table, move, words) });

/** All that a player has chosen in this step, as in "✓ Your choice: Heal Ann". */
export function chosenLabel(table: Table, me: Me, words: Words): string {
  if (!me.choice) return "";
  const moves = [...me.also_chosen, me.choice].map((move) => moveLabel(table, move, words));
  return `✓ ${words.text("terms.chosen", { choice: moves.join(", ") })}`;
}

export const optionLabel = (table: Table, count: Count, { text }: Words) =>
  count.seat ? nameOf(table, count.seat) : text(`terms.verb.${count.verb}`);

/** A ballot on its voter's seat. The Sheriff's says that it counts twice. */
export function ballotLabel(table: Table, ballot: Move, { text }: Words): string {
  const pick = ballot.targets[0]
    ? nameOf(table, ballot.targets[0])
    : text(`terms.verb.${ballot.verb}`);
  const doubled = showsTheCount(table) ? table.result?.counted_twice : table.sheriff;
  return `→ ${isolated(pick)}${doubled === ballot.seat ? "\u00a0×2" : ""}`;
}

/** Whether the last vote's count and ballots belong on the seats. */
export const showsTheCount = ({ phase, scene, result }: Table) =>
  phase === "verdict" || (scene === "election" && result?.scene === scene);

/** A seat's ballot, if that is public now. */
export const ballotOf = (table: Table, { seat }: Seat): Move | undefined =>
  (showsTheCount(table) ? table.result?.ballots : table.ballots)?.find(
    (move) => move.seat === seat,
  );

/** What is public about a seat right now, in words, so that nothing rests on a colour. */
export function seatLabels(table: Table, seat: Seat, words: Words): string[] {
  const ballot = ballotOf(table, seat);
  return [
    ...(ballot ? [ballotLabel(table, ballot, words)] : []),
    ...standingLabels(table, seat, words),
  ];
}

/** The same without the ballot. */
export function standingLabels(table: Table, seat: Seat, words: Words): string[] {
  const { text } = words;
  const part = Object.entries(table.accusation ?? {}).find(([, who]) => who === seat.seat);
  const shown = seat.role ? words.role(seat.role) : seat.side && text(`terms.side.${seat.side}`);
  const labels = [
    table.speaker === seat.seat &&
      table.open &&
      table.needs.talk === "speech" &&
      text("screen.speaking"),
    table.sheriff === seat.seat && !table.outcome && text("screen.sheriff"),
    seat.alive && !seat.leaving && table.tied.includes(seat.seat) && text("screen.tied"),
    seat.left && !seat.alive
      ? text("screen.left")
      : !seat.alive && !table.outcome && text("screen.out"),
    shown,
    seat.claim && !seat.role && text("screen.claims", { role: words.role(seat.claim) }),
    seat.present === false && text("screen.absent"),
    seat.alive && !seat.has_ballot && !table.outcome && text("screen.no_vote"),
    seat.leaving && text(table.needs.dark ? "screen.leaving" : "screen.leaving_now"),
    seat.alive && table.mark === seat.seat && text("screen.marked"),
    part && seat.alive && text(`screen.${part[0]}`),
  ];
  return labels.filter((label): label is string => Boolean(label));
}

export const doneCount = (table: Table, { text }: Words) =>
  text("screen.done_count", { count: table.done, all: table.seats.filter((s) => s.alive).length });

/** Whether a seat has read its card, or has voted. That is public. A night's choices never are. */
export const hasAnswered = ({ needs }: Table, seat: Seat) =>
  needs.asks === "ready" ? seat.ready : needs.asks === "ballot" && seat.voted;

const NAMED_AT_MOST = 4;

/** Whom a deal or a vote still waits for: by name once they are few, and until then in numbers. */
export function waitingFor(table: Table, words: Words): string {
  if (!asks(table, "ready", "ballot")) return "";
  const dealing = table.needs.asks === "ready";
  const asked = table.seats.filter((seat) => seat.alive && (dealing || seat.has_ballot));
  const late = asked.filter((seat) => !hasAnswered(table, seat)).map(({ name }) => name);
  if (late.length && late.length <= NAMED_AT_MOST) {
    return words.text("screen.waiting_for", { name: words.join(late) });
  }
  const counts = { count: asked.length - late.length, all: asked.length };
  return words.text(dealing ? "screen.ready_count" : "screen.voted_count", counts);
}
