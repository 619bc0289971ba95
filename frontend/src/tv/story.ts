import { type Chapter, earlierDays } from "../shared/days";
import type { Story, View } from "../shared/protocol";
import type { Words } from "../shared/words";
import { widthOf } from "./measure";
import { isCrowded } from "./square";

export const STORY_SIZE = 1.15;
const ROWS = 7;
const ROWS_ABOVE_A_CROWD = 5;
/** Less than a row's real width, since a long name may not break where the row ends. */
const ROW_WIDTH = 40;

const rowsOf = (line: string) => Math.ceil(widthOf(line) / ROW_WIDTH);

const chapters = (recap: Story, { text }: Words): Chapter[] =>
  recap.rounds.flatMap((round) =>
    (["night", "day"] as const).map((half) => ({
      title: text(`screen.${half}`, { count: round.round }),
      lines: round[half].map((line) => line.text),
    })),
  );

/** A line that would overflow a page by itself is cut after its commas. */
function pieces(line: string, most: number): string[] {
  const cut: string[] = [];
  for (const part of line.match(/[^,]+,?/g) ?? []) {
    const longer = `${cut[cut.length - 1] ?? ""}${part}`;
    if (cut.length && rowsOf(longer) <= most) cut[cut.length - 1] = longer;
    else cut.push(part);
  }
  return cut;
}

/** The story of a finished game, or during a discussion the votes so far, as pages that fit. */
export function pagesOf({ table, recap }: View, words: Words): Chapter[] {
  const voted = table.phase === "discussion" && table.days.some(({ tally }) => tally.length);
  const most = isCrowded(table) ? ROWS_ABOVE_A_CROWD : ROWS;
  const pages: Chapter[] = [];
  for (const { title, lines } of recap
    ? chapters(recap, words)
    : voted
      ? earlierDays(table, words)
      : []) {
    let rows = most;
    for (const line of lines.flatMap((each) => pieces(each, most))) {
      if (rows + rowsOf(line) > most) {
        pages.push({ title, lines: [] });
        rows = 0;
      }
      pages[pages.length - 1]?.lines.push(line);
      rows += rowsOf(line);
    }
  }
  return pages;
}

/** How long a page stands, in milliseconds. */
export const readingTime = (page: Chapter) => 4000 + 45 * page.lines.join("").length;
