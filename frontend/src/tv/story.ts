import { widthOf } from "../design/measure";
import { earlierDays } from "../shared/days";
import type { Seat, Story, Table, View } from "../shared/protocol";
import { type Episode, episodes, factEmblem } from "../shared/story";
import type { Words } from "../shared/words";
import { isCrowded } from "./square";

export const STORY_SIZE = 1.15;
const ROWS = 7;
const ROWS_ABOVE_A_CROWD = 5;
/** Less than a row's real width, since a long name may not break where the row ends. */
const ROW_WIDTH = 40;

const rowsOf = (line: string) => Math.ceil(widthOf(line) / ROW_WIDTH);

export interface Page {
  title: string;
  lines: { picture: string; text: string }[];
  /** The village as it stood after this part of a finished game, and who took part in it. */
  replay?: { time: string; seats: Seat[]; named: number[] };
}

/** The awards, and then each night and day. */
function chapters(recap: Story, table: Table, words: Words): Page[] {
  const chapter = ({ title, time, facts, gone }: Episode): Page => {
    const acted = facts
      .filter(({ what }) => !what.startsWith("ballots."))
      .flatMap(({ who, whom }) => [...who, ...whom]);
    const seats = table.seats.map((seat) => ({
      ...seat,
      won: null,
      alive: !gone.includes(seat.name),
    }));
    const named = seats.filter(({ name }) => acted.includes(name)).map(({ seat }) => seat);
    const lines = facts.map((fact) => ({ picture: factEmblem(fact, recap), text: fact.text }));
    return { title, lines, replay: { time, seats, named } };
  };
  const awards = {
    title: words.text("screen.awards"),
    time: "dawn",
    facts: recap.awards,
    gone: [],
  };
  return [awards, ...episodes(recap, words)].map(chapter);
}

const daysSoFar = (table: Table, words: Words): Page[] =>
  earlierDays(table, words).map(({ title, lines }) => ({
    title,
    lines: lines.map((text) => ({ picture: "", text })),
  }));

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
  const whole = recap ? chapters(recap, table, words) : voted ? daysSoFar(table, words) : [];
  for (const { lines, ...chapter } of whole) {
    let rows = most;
    for (const { picture, text } of lines) {
      for (const piece of pieces(text, most)) {
        if (rows + rowsOf(piece) > most) {
          pages.push({ ...chapter, lines: [] });
          rows = 0;
        }
        pages[pages.length - 1]?.lines.push({ picture, text: piece });
        rows += rowsOf(piece);
      }
    }
  }
  return pages;
}

/** How long a page stands, in milliseconds. */
export const readingTime = ({ lines }: Page) =>
  4000 + 45 * lines.map(({ text }) => text).join("").length;
