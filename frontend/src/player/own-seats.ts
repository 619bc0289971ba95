import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { portrait } from "../design/portrait";
import type { Seen } from "../design/seat";
import { spotlight } from "../design/spotlight";
import { PORTRAITS } from "../shared/generated";
import { mySeats, nameOf, type View } from "../shared/protocol";
import type { Session } from "../shared/session";
import type { Words } from "../shared/words";
import { nameForm } from "./guides";
import { spokenName } from "./spoken-name";

/** A second frame from the same view would name the seat that has moved up meanwhile. */
const leftFrom = new WeakSet<View>();

/** What a player can do with their seats in the lobby: rename them, pick a portrait, leave, and add another. */
export function ownSeats(session: Session, view: View, seen: Seen, canShare: boolean) {
  const { words } = seen;
  const { text } = words;
  const seats = mySeats(view).map(({ seat }) => ({ seat, name: nameOf(view.table, seat) }));
  if (view.table.phase !== "lobby" || !seats.length || view.me?.prompt) return "";
  const names = { name: words.join(seats.map(({ name }) => name)) };
  const own = ({ seat, name }: (typeof seats)[number]) =>
    renameOrLeave(session, view, words, name, seats.length > 1 ? { seat } : {}, seats.length > 1);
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
  const faces = view.table.seats.filter((each) => seats.some(({ seat }) => seat === each.seat));
  const share = html`<details>
    <summary>${text("screen.share")}</summary>
    <div class="stack">
      <p class="soft">${text(view.table.rules.quick_night ? "screen.share_how_quick" : "screen.share_how")}</p>
      ${keyed(seats.length, nameForm(text("screen.their_name"), text("screen.add"), "", add))}
      <p role="status">${seats.length > 1 ? text("screen.sharing", names) : ""}</p>
    </div>
  </details>`;
  return html`<div class="moment">${spotlight(seen, faces)}</div>
    <fieldset ?disabled=${!session.current}>
      <details>
        <summary>${text("screen.portrait")}</summary>
        <div class="stack">${seats.map(portraits)}</div>
      </details>
      <details>
        <summary>${text("screen.own_seats", names)}</summary>
        <div class="stack">${seats.map(own)}</div>
      </details>
      ${faces.map((seat) => spokenName(session, words, seat))}
      ${canShare ? share : ""}
    </fieldset>`;
}

/** Guests who came too late for this game can still change their names, or go. */
export function waitingGuests(session: Session, view: View, words: Words) {
  const names = view.next ?? [];
  if (!names.length || view.table.dark) return "";
  const several = names.length + mySeats(view).length > 1;
  return html`<fieldset ?disabled=${!session.current}>
    <details>
      <summary>${words.text("screen.own_seats", { name: words.join(names) })}</summary>
      <div class="stack">
        ${names.map((name) => renameOrLeave(session, view, words, name, { waiting: name }, several))}
      </div>
    </details>
  </fieldset>`;
}

/** `which` tells the server whom it is about. Among `several`, each label has the name in it. */
function renameOrLeave(
  session: Session,
  view: View,
  { text }: Words,
  name: string,
  which: { seat?: number; waiting?: string },
  several: boolean,
) {
  const rename = (typed: string) => session.send({ type: "rename", name: typed, ...which });
  const leave = () => {
    if (!leftFrom.has(view)) session.send({ type: "leave", ...which });
    leftFrom.add(view);
  };
  const label = text(several ? "screen.name_of" : "screen.new_name", { name });
  return html`${keyed(name, nameForm(label, text("screen.rename"), name, rename))}
    <button @click=${leave}>${text(several ? "screen.leave_for" : "screen.leave", { name })}</button>`;
}
