import { css, html } from "lit";
import { hasAnswered } from "../shared/labels";
import type { Seat, Table } from "../shared/protocol";
import type { Words } from "../shared/words";
import { emblem } from "./emblem";
import { portrait, portraitStyles, type Url } from "./portrait";

/** What any screen needs to draw the table. */
export interface Seen {
  table: Table;
  words: Words;
  url: Url;
}

/** A player's portrait, with their card once it is shown, the Sheriff's star, and a mark for having answered. */
export function face({ table, words, url }: Seen, seat: Seat) {
  const sign = seat.role ?? (seat.alive ? null : "out");
  const answer = table.needs.asks === "ready" ? "terms.verb.ready" : "screen.voted";
  return html`<span class="face ${seat.alive || table.outcome ? "" : "gone"}">
    ${portrait(seat.portrait, url)}
    ${sign ? html`<span class="pin card-pin">${emblem(sign)}</span>` : ""}
    ${table.sheriff === seat.seat && !table.outcome ? html`<span class="pin star">${emblem("sheriff")}</span>` : ""}
    ${hasAnswered(table, seat) ? html`<span class="pin tick" role="img" aria-label=${words.text(answer)}>${emblem("tick")}</span>` : ""}
  </span>`;
}

/** The classes of a seat's tile. With `row` added, the name stands beside the face and not below. */
export const seatClass = (table: Table, seat: Seat) =>
  [
    "seat",
    !seat.alive && !table.outcome && "out",
    (seat.won || (table.speaker === seat.seat && !table.dark)) && "lit",
  ]
    .filter(Boolean)
    .join(" ");

/** What is on a seat's tile. The caller puts it in a button, or in a plain element. */
export const seatContent = (seen: Seen, seat: Seat, labels: string[]) =>
  html`${face(seen, seat)}
    <span class="words"><bdi class="name">${seat.name}</bdi><small class="labels">${labels.map((label) => html`<span>${label}</span>`)}</small></span>`;

export const seatStyles = [
  portraitStyles,
  css`
    .face {
      position: relative;
      display: block;
      flex: none;
      width: var(--face, 1.6em);
    }
    .face.gone .portrait {
      filter: grayscale(1) brightness(0.7);
    }
    .pin {
      position: absolute;
      display: flex;
      align-items: center;
      justify-content: center;
      width: 46%;
      height: 46%;
      border-radius: 50%;
      background: var(--back);
      box-shadow: 0 0 0 1px var(--line);
      color: var(--gold);
    }
    .pin .emblem {
      width: 78%;
      height: 78%;
    }
    .card-pin {
      right: -16%;
      bottom: -4%;
      width: 56%;
      height: 56%;
      animation: land var(--slow) var(--ease);
    }
    .star {
      top: -4%;
      left: -14%;
    }
    .tick {
      top: -4%;
      right: -14%;
      color: var(--good);
      animation: land var(--quick);
    }
    .seat {
      position: relative;
      display: flex;
      flex-direction: column;
      align-items: center;
      min-width: 0;
      padding: var(--space-1) 2px 2px;
      border: 1px solid transparent;
      border-radius: var(--radius);
      background: var(--tile);
      line-height: 1.15;
      text-align: center;
    }
    .seat.row {
      flex-direction: row;
      padding: var(--space-1) var(--space-2);
      text-align: left;
    }
    .seat .words {
      display: flex;
      flex-direction: column;
      min-width: 0;
      max-width: 100%;
    }
    .seat.row .words {
      margin-left: var(--space-3);
    }
    .seat .name {
      font-weight: 600;
    }
    .seat .labels {
      color: var(--soft);
      font-size: var(--size-tiny);
      font-weight: 400;
    }
    .seat .labels span + span::before {
      content: " · ";
    }
    .seat.out {
      background: none;
      color: var(--soft);
    }
    .seat.lit {
      border-color: var(--gold);
      background: var(--chosen);
      box-shadow: 0 0 1em -0.2em var(--glow);
    }
  `,
];
