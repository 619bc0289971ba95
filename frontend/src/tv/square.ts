import { css, html } from "lit";
import { emblem } from "../design/emblem";
import { sizeToFit } from "../design/measure";
import { portrait } from "../design/portrait";
import { seatLabels, showsTheCount } from "../shared/labels";
import type { Seat, Table } from "../shared/protocol";
import type { Shown } from "./scenes";

const PER_ROW = 5;
const PER_CROWDED_ROW = 8;

/** With more than three full rows, the tiles are narrower and the scene above them is smaller. */
export const isCrowded = (table: Table) =>
  table.phase !== "idle" && table.seats.length > 3 * PER_ROW;

/** A card that is shown is a new element, which turns over as it arrives. */
function token({ url }: Shown, seat: Seat) {
  if (seat.role) return html`<span class="token turned">${emblem(seat.role)}</span>`;
  return html`<span class="token">${seat.alive ? portrait(seat.portrait, url) : emblem("out")}</span>`;
}

function tile(shown: Shown, seat: Seat, named: boolean) {
  const { table, words } = shown;
  const lit =
    named ||
    seat.won ||
    seat.voted ||
    (table.needs.asks === "ready" && seat.ready) ||
    table.speaker === seat.seat ||
    table.accusation?.accused === seat.seat;
  const tally = showsTheCount(table) ? table.result?.tally : undefined;
  const votes = tally?.find((count) => count.seat === seat.seat)?.votes;
  const labels = seatLabels(table, seat, words);
  return html`<li class="seat ${seat.alive ? "" : "out"} ${lit ? "lit" : ""}">
    ${token(shown, seat)}
    <span class="who">
      <bdi class="name" .style=${isCrowded(table) ? sizeToFit(seat.name, 5.4, 1.2) : sizeToFit(seat.name, 8.4, 1.5)}>${seat.name}</bdi>
      ${labels.length ? html`<span class="labels">${labels.join(" · ")}</span>` : ""}
    </span>
    ${votes ? html`<span class="badge">${votes}</span>` : ""}
    ${table.sheriff === seat.seat && !votes && !table.outcome ? html`<span class="badge">${emblem("sheriff")}</span>` : ""}
    ${seat.won ? html`<span class="badge">${emblem("won")}</span>` : ""}
    ${!seat.alive && table.outcome ? html`<span class="badge grave">${emblem("out")}</span>` : ""}
  </li>`;
}

/** Everyone at the table, in even rows. */
export function square(shown: Shown, named: number[] = []) {
  const { table } = shown;
  const seats = table.phase === "idle" ? [] : table.seats;
  const [most, width] = isCrowded(table) ? [PER_CROWDED_ROW, 8.1] : [PER_ROW, 12.7];
  const perRow = Math.ceil(seats.length / Math.ceil(seats.length / most)) || 1;
  return html`<ol class="seats" .style=${`max-width:${perRow * width}em`}>
    ${seats.map((seat) => tile(shown, seat, named.includes(seat.seat)))}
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
  .turned {
    animation: turn 0.9s;
  }
  @keyframes turn {
    from {
      transform: perspective(6em) rotateY(270deg) scale(2.2);
    }
  }
  .paper {
    position: absolute;
    z-index: 3;
    top: 30%;
    left: 45%;
    width: 1em;
    height: 1.3em;
    border-radius: 0.1em;
    background: #fdf6e3;
    opacity: 0;
  }
  .token .portrait,
  .token > .emblem {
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
    width: 1.5em;
    height: 1.5em;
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
