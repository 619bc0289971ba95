import { optionLabel } from "./labels";
import { type Count, nameOf, type Result, type Table } from "./protocol";
import type { Words } from "./words";

export interface Chapter {
  title: string;
  lines: string[];
}

/** Who voted for an option, as far as that is public. The Sheriff's ballot is marked. */
export const votersOf = (table: Table, result: Result, count: Count): string[] =>
  result.ballots
    .filter(({ verb, targets }) => verb === count.verb && (targets[0] ?? null) === count.seat)
    .map(({ seat }) => `${nameOf(table, seat)}${seat === result.counted_twice ? "\u00a0×2" : ""}`);

/** Why a count has more votes in it than there were voters. */
export function countNotes(table: Table, result: Result, { text }: Words): string[] {
  const { counted_twice, marked } = result;
  const notes = [];
  if (counted_twice)
    notes.push(text("screen.counts_twice", { name: nameOf(table, counted_twice) }));
  if (marked && result.tally.some(({ seat }) => seat === marked)) {
    notes.push(text("screen.ravens_votes", { name: nameOf(table, marked) }));
  }
  return notes;
}

/** Each option's votes with its voters, and then the notes. */
function countLines(table: Table, result: Result, words: Words): string[] {
  const line = (count: Count) => {
    const voters = votersOf(table, result, count);
    const total = `${optionLabel(table, count, words)}: ${count.votes}`;
    return voters.length ? `${total} (${voters.join(", ")})` : total;
  };
  return [...result.tally.map(line), ...countNotes(table, result, words)];
}

/** The latest dawn or vote. An election comes straight after the dawn, and must not hide it. */
export function newsOfTheDay({ result, days }: Table): Result[] {
  if (!result) return [];
  const dawn = days.filter(({ round, kind }) => round === result.round && kind === "dawn");
  return result.scene === "election" ? [result, ...dawn] : [result];
}

/** Every dawn and vote so far, the latest first. */
export const earlierDays = (table: Table, words: Words): Chapter[] =>
  [...table.days].reverse().map((result) => ({
    title: `${words.text("screen.day", { count: result.round })} · ${words.text(`screen.phase.${result.scene}`)}`,
    lines: [result.text, ...countLines(table, result, words)],
  }));
