import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { portrait } from "../design/portrait";
import { PORTRAITS } from "../shared/generated";
import { mySeats, nameOf, type View } from "../shared/protocol";
import type { Session } from "../shared/session";
import type { Words } from "../shared/words";
import { nameForm } from "./guides";

/** A second frame from the same view would name the seat that has moved up meanwhile. */
const leftFrom = new WeakSet<View>();

/** What a player can do with their seats in the lobby: rename them, pick a portrait, leave, and add another. */
export function ownSeats(session: Session, view: View, words: Words, canShare: boolean) {
  const { text } = words;
  const seats = mySeats(view).map(({ seat }) => ({ seat, name: nameOf(view.table, seat) }));
  if (view.table.phase !== "lobby" || !seats.length) return "";
  const names = { name: words.join(seats.map(({ name }) => name)) };
  const own = ({ seat, name }: (typeof seats)[number]) => {
    const which = seats.length > 1 ? { seat } : {};
    const rename = (typed: string) => session.send({ type: "rename", name: typed, ...which });
    const leave = () => {
      if (!leftFrom.has(view)) session.send({ type: "leave", ...which });
      leftFrom.add(view);
    };
    const label = text(seats.length > 1 ? "screen.name_of" : "screen.new_name", { name });
    return html`${keyed(name, nameForm(label, text("screen.rename"), name, rename))}
      <button class="wide" @click=${leave}>
        ${text(seats.length > 1 ? "screen.leave_for" : "screen.leave", { name })}
      </button>`;
  };
  const portraits = ({ seat, name }: (typeof seats)[number]) => {
    const pick = (id: string) => session.send({ type: "portrait", seat, portrait: id });
    const present = view.table.seats[seat - 1]?.portrait ?? "";
    const title = text("screen.portrait_of", { name });
    return html`${seats.length > 1 ? html`<p>${title}</p>` : ""}
      <div class="portraits" role="group" aria-label=${title}>
        ${PORTRAITS.map(
          (
            id,
            place,
          ) => html`<button aria-label=${text("screen.portrait_number", { count: place + 1 })}
            aria-pressed=${id === present} @click=${() => pick(id)}>${portrait(id, String)}</button>`,
        )}
      </div>
      ${
        "join" in view
          ? html`<button class="wide" aria-pressed=${present.startsWith("/")} @click=${() => pick("person")}>${text("screen.own_picture")}</button>`
          : ""
      }`;
  };
  const add = (name: string) => session.send({ type: "add", name });
  return html`<fieldset ?disabled=${!session.current}><details>
      <summary>${text("screen.own_seats", names)}</summary>
      ${seats.map(own)}
    </details>
    <details>
      <summary>${text("screen.portrait")}</summary>
      ${seats.map(portraits)}
    </details>
    ${
      canShare
        ? html`<details>
            <summary>${text("screen.share")}</summary>
            <p class="soft">${text("screen.share_how")}</p>
            ${keyed(seats.length, nameForm(text("screen.their_name"), text("screen.add"), "", add))}
            <p role="status">${seats.length > 1 ? text("screen.sharing", names) : ""}</p>
          </details>`
        : ""
    }</fieldset>`;
}
