import { html } from "lit";
import { live } from "lit/directives/live.js";
import { isRunning, type Me, mySeats, type Seat, type Table, type View } from "../shared/protocol";
import type { Words } from "../shared/words";
import { recall, remember } from "./memory";

const TRUST = ["trusted", "doubted"];

interface Notebook {
  game?: string;
  notes: Record<string, string>;
}

const read = (): Notebook => JSON.parse(recall("notes") ?? '{"notes": {}}');

/** Notes are for one game. A screen learns which one this is from the first prompt that it sees. */
export function dropOldNotes(view: View): void {
  const prompt = mySeats(view).find((me) => me.prompt)?.prompt;
  const game = isRunning(view.table) ? prompt?.id.replace(/-[^-]*$/, "") : undefined;
  if (game && game !== read().game) remember("notes", JSON.stringify({ game, notes: {} }));
}

/** A living player's own notes on the others. They never leave the browser. */
export function notes(table: Table, me: Me | undefined, words: Words) {
  if (!me || !isRunning(table) || table.dark || !table.seats[me.seat - 1]?.alive) return "";
  const { text } = words;
  const book = read();
  const field = (seat: Seat, kind: string, blank: string, options: [string, string][]) => {
    const key = `${me.seat}/${seat.seat}/${kind}`;
    const noted = (event: Event) => {
      const now = read();
      now.notes[key] = (event.target as HTMLSelectElement).value;
      remember("notes", JSON.stringify(now));
    };
    return html`<select aria-label=${text(`screen.note_${kind}`, { name: seat.name })} @change=${noted}>
      ${[["", blank], ...options].map(
        ([id, label]) =>
          html`<option value=${id} .selected=${live((book.notes[key] ?? "") === id)}>${label}</option>`,
      )}
    </select>`;
  };
  const roles = [...new Set(table.roles)].map((id): [string, string] => [id, words.role(id)]);
  const trust = TRUST.map((id): [string, string] => [id, text(`screen.note_${id}`)]);
  return html`<details>
    <summary>${text("screen.notes")}</summary>
    <p class="soft">${text("screen.notes_stay")}</p>
    <ul class="stack">
      ${table.seats
        .filter(({ seat }) => seat !== me.seat)
        .map(
          (seat) => html`<li class="note-row">
            <bdi>${seat.name}</bdi>
            ${field(seat, "role", text("screen.note_no_role"), roles)}
            ${field(seat, "trust", text("screen.note_unsure"), trust)}
          </li>`,
        )}
    </ul>
  </details>`;
}
