import type { Story } from "../shared/protocol";
import type { Words } from "../shared/words";
import { widthOf } from "./measure";

export interface Page {
  title: string;
  lines: string[];
}

export const STORY_SIZE = 1.15;
const ROWS = 7;
/** Less than a row's real width, since a long name may not break where the row ends. */
const ROW_WIDTH = 40;

/** The game's story, cut into pages that fit above fifteen players. */
export function paginate(recap: Story, { text }: Words): Page[] {
  const pages: Page[] = [];
  for (const round of recap.rounds) {
    for (const half of ["night", "day"] as const) {
      const title = text(`screen.${half}`, { count: round.round });
      let rows = ROWS;
      for (const { text: line } of round[half]) {
        const needed = Math.ceil(widthOf(line) / ROW_WIDTH);
        if (rows + needed > ROWS) {
          pages.push({ title, lines: [] });
          rows = 0;
        }
        pages[pages.length - 1]?.lines.push(line);
        rows += needed;
      }
    }
  }
  return pages;
}

/** How long a page stands, in milliseconds. */
export const readingTime = (page: Page) => 4000 + 45 * page.lines.join("").length;
