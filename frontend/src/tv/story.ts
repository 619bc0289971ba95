import { widthOf } from "../design/measure";
import { type Chapter, earlierDays } from "../shared/days";
import type { Seat, Story, Table, ToldFact, View } from "../shared/protocol";
import type { Words } from "../shared/words";
import { isCrowded } from "./square";

export const STORY_SIZE = 1.15;
const ROWS = 7;
const ROWS_ABOVE_A_CROWD = 5;
/** Less than a row's real width, since a long name may not break where the row ends. */
const ROW_WIDTH = 40;

const rowsOf = (line: string) => Math.ceil(widthOf(line) / ROW_WIDTH);

export interface Page extends Chapter {
  /** The village as it stood after this part of a finished game, and who took part in it. */
  replay?: { time: string; seats: Seat[]; named: number[] };
}

/** The awards, and then each night and day. */
function chapters(recap: Story, table: Table, { text }: Words): Page[] {
  const gone: string[] = [];
  const chapter = (title: string, time: string, facts: ToldFact[]): Page => {
    gone.push(...facts.filter(({ what }) => what.startsWith("died.")).flatMap(({ who }) => who));
    const acted = facts
      .filter(({ what }) => !what.startsWith("ballots."))
      .flatMap(({ who, whom }) => [...who, ...whom]);
    const seats = table.seats.map((seat) => ({
      ...seat,
      won: null,
      alive: !gone.includes(seat.name),
    }));
    const named = seats.filter(({ name }) => acted.includes(name)).map(({ seat }) => seat);
    return { title, lines: facts.map((fact) => fact.text), replay: { time, seats, named } };
  };
  const rounds = recap.rounds.flatMap(({ round: count, night, day }) => [
    chapter(text("screen.night", { count }), "dusk", night),
    chapter(text("screen.day", { count }), "day", day),
  ]);
  return [chapter(text("screen.awards"), "dawn", recap.awards), ...rounds];
}

/** A line that would overflow a page by itself is cut after its commas and sentences. */
function pieces(line: string, most: number): string[] {
  const cut: string[] = [];
  for (const part of line.match(/.+?(?:[,.] |$)/g) ?? []) {
    const longer = `${cut[cut.length - 1] ?? ""}${part}`;
    if (cut.length && rowsOf(longer) <= most) cut[cut.length - 1] = longer;
    else cut.push(part);
  }
  return cut;
}

/** The story of a finished game, or during a discussion the votes so far, as pages that fit. */
export function pagesOf({ table, recap }: View, words: Words): Page[] {
  const voted = table.needs.talk === "free" && table.days.some(({ tally }) => tally.length);
  const most = isCrowded(table) ? ROWS_ABOVE_A_CROWD : ROWS;
  const pages: Page[] = [];
  for (const { lines, ...chapter } of recap
    ? chapters(recap, table, words)
    : voted
      ? earlierDays(table, words)
      : []) {
    let rows = most;
    for (const line of lines.flatMap((each) => pieces(each, most))) {
      if (rows + rowsOf(line) > most) {
        pages.push({ ...chapter, lines: [] });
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
