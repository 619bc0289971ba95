import { css, html } from "lit";
import { emblem } from "../shared/emblem";
import { seatLabels, showsTheCount } from "../shared/labels";
import type { Seat, Table } from "../shared/protocol";
import type { Words } from "../shared/words";
import { sizeToFit } from "./measure";

const PER_ROW = 5;
const PER_CROWDED_ROW = 8;

/** With more than three full rows, the tiles are narrower and the scene above them is smaller. */
export const isCrowded = (table: Table) =>
  table.phase !== "idle" && table.seats.length > 3 * PER_ROW;

function token(table: Table, seat: Seat) {
  if (seat.role) return emblem(seat.role);
  if (!seat.alive) return emblem("out");
  if (table.sheriff === seat.seat) return emblem("sheriff");
  return table.mark === seat.seat ? emblem("raven") : seat.seat;
}

function tile(table: Table, seat: Seat, words: Words) {
  const lit =
    seat.won ||
    seat.voted ||
    (table.phase === "deal" && seat.ready) ||
    table.speaker === seat.seat ||
    table.accusation?.accused === seat.seat;
  const tally = showsTheCount(table) ? table.result?.tally : undefined;
  const votes = tally?.find((count) => count.seat === seat.seat)?.votes;
  const labels = seatLabels(table, seat, words);
  return html`<li class="seat ${seat.alive ? "" : "out"} ${lit ? "lit" : ""}">
    <span class="token">${token(table, seat)}</span>
    <span class="who">
      <bdi class="name" .style=${isCrowded(table) ? sizeToFit(seat.name, 5.4, 1.2) : sizeToFit(seat.name, 8.4, 1.5)}>${seat.name}</bdi>
      ${labels.length ? html`<span class="labels">${labels.join(" · ")}</span>` : ""}
    </span>
    ${votes ? html`<span class="badge">${votes}</span>` : ""}
    ${seat.won ? html`<span class="badge">${emblem("won")}</span>` : ""}
    ${!seat.alive && table.outcome ? html`<span class="badge grave">${emblem("out")}</span>` : ""}
  </li>`;
}

/** Everyone at the table, in even rows. */
export function square(table: Table, words: Words) {
  const seats = table.phase === "idle" ? [] : table.seats;
  const [most, width] = isCrowded(table) ? [PER_CROWDED_ROW, 8.1] : [PER_ROW, 12.7];
  const perRow = Math.ceil(seats.length / Math.ceil(seats.length / most)) || 1;
  return html`<ol class="seats" .style=${`max-width:${perRow * width}em`}>
    ${seats.map((seat) => tile(table, seat, words))}
  </ol>`;
}

export const squareStyles = css`
  .seats {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    min-height: 4.6em;
    margin: 0 auto;
    padding: 0;
    list-style: none;
    transition: opacity 3s;
  }
  [data-time="night"] .seats {
    opacity: 0.45;
  }
  .seat {
    position: relative;
    display: flex;
    align-items: center;
    width: 12.1em;
    min-height: 3.9em;
    margin: 0.22em 0.25em;
    padding: 0.15em 0.3em;
    border: 0.08em solid #343a5c;
    border-radius: 0.6em;
    background: linear-gradient(#1f2440, #171a30);
    animation: arrive 0.5s;
  }
  .seat.out {
    border-color: #23273d;
    border-style: dashed;
    background: none;
    color: #9a9db3;
  }
  .seat.lit {
    border-color: var(--gold);
    border-style: solid;
    background: linear-gradient(#3c3230, #26202a);
    color: inherit;
  }
  .token {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 1.6em;
    height: 1.6em;
    margin-right: 0.2em;
    color: var(--gold);
    font-family: var(--display);
    font-size: 1.35em;
  }
  .out:not(.lit) .token {
    color: inherit;
  }
  .token .emblem {
    width: 100%;
    height: 100%;
  }
  .who {
    min-width: 0;
    text-align: left;
  }
  .name {
    display: block;
    font-weight: 600;
    line-height: 1.05;
    word-break: break-word;
  }
  .labels {
    display: block;
    overflow: hidden;
    color: #d9c79a;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .crowded .seat {
    width: 7.8em;
    min-height: 2.8em;
    margin: 0.15em;
    padding: 0.1em 0.15em;
  }
  .crowded .who {
    flex: 1;
  }
  .crowded .token {
    width: 1.2em;
    height: 1.2em;
    margin-right: 0.1em;
    font-size: 1em;
  }
  .crowded .name {
    line-height: 1;
  }
  .badge {
    position: absolute;
    top: -0.35em;
    left: -0.2em;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    background: var(--gold);
    color: #1a1405;
    font-weight: 700;
  }
  .badge.grave {
    top: auto;
    bottom: -0.2em;
    background: #3a3f5c;
    color: #e3e4ee;
  }
`;
