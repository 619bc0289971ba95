import { optionLabel } from "./labels";
import { type Count, nameOf, type Result, type Table } from "./protocol";
import type { Words } from "./words";

export interface Chapter {
  title: string;
  lines: string[];
}

/** Each option's votes, with its voters as far as they are public. */
export function countLines(table: Table, { tally, ballots }: Result, words: Words): string[] {
  const line = (count: Count) => {
    const voters = ballots
      .filter(({ verb, targets }) => verb === count.verb && (targets[0] ?? null) === count.seat)
      .map(({ seat }) => nameOf(table, seat));
    const total = `${optionLabel(table, count, words)}: ${count.votes}`;
    return voters.length ? `${total} (${voters.join(", ")})` : total;
  };
  return tally.map(line);
}

/** Every dawn and vote so far, the latest first. */
export const earlierDays = (table: Table, words: Words): Chapter[] =>
  [...table.days].reverse().map((result) => ({
    title: `${words.text("screen.day", { count: result.round })} · ${words.text(`screen.phase.${result.scene}`)}`,
    lines: [result.text, ...countLines(table, result, words)],
  }));
