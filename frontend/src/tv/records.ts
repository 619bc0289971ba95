/** The records on the TV between games. They take turns, since a TV has no mouse. */
import { html } from "lit";
import { widthOf } from "../design/measure";
import { board, podium } from "../design/records";
import type { View } from "../shared/protocol";
import type { Shown } from "./shown";
import { isCrowded } from "./square";

/** How many pages the records have: the podium, if there is one, and then each table. */
export const recordPages = ({ records }: View) =>
  records ? records.boards.length + (records.podium ? 1 : 0) : 0;

/** The room for a page: how many rows it may have, how many above a crowd, and its width in ems. */
export const BESIDE_THE_CODE = { rows: 4, crowded: 3, width: 17 };
export const ALONE = { rows: 5, crowded: 3, width: 32 };
/** The room beside a name on a podium, in ems. */
const GAP = 2;

/** One of those pages. `turn` counts on past the last. */
export function recordPage(shown: Shown, turn: number, room: typeof ALONE) {
  const { view, words } = shown;
  const { boards = [], podium: best } = view.records ?? {};
  const page = [...(best ? [best] : []), ...boards][turn % recordPages(view)];
  if (!page) return "";
  const widest = Math.max(...page.rows.map(({ name }) => widthOf(name)));
  // Names that are too long to stand side by side are listed.
  if (page === best && (widest + GAP) * page.rows.length <= room.width) {
    return html`<div class="panel leaders">${podium(shown, page)}</div>`;
  }
  const title =
    page === best ? words.text("screen.records.podium", { name: page.title }) : page.title;
  const most = isCrowded(shown.table) ? room.crowded : room.rows;
  const rows = page.rows.slice(0, widest > room.width / 2 ? most - 1 : most);
  return html`<div class="panel leaders"><h2>${title}</h2>${board(shown, { ...page, rows })}</div>`;
}
