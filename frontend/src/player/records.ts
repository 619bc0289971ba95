import { html } from "lit";
import { profile } from "../design/profile";
import { board, podium } from "../design/records";
import type { Seen } from "../design/seat";
import { mySeats, type View } from "../shared/protocol";

/** Between games: the tables, and the records of those who play on this screen. */
export function records(view: View, seen: Seen) {
  const { records: shown } = view;
  if (!shown?.boards.length || view.table.eyes_closed) return "";
  return html`${shown.podium ? html`<div class="box">${podium(seen, shown.podium)}</div>` : ""}
    <details class="records">
      <summary>${seen.words.text("screen.records")}</summary>
      <div class="stack">
        ${shown.boards.map((each) => html`<div><h2>${each.title}</h2>${board(seen, each)}</div>`)}
        ${mySeats(view).map(({ record }) => (record ? profile(seen, record) : ""))}
      </div>
    </details>`;
}
