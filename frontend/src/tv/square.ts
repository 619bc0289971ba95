import { css, html } from "lit";
import { emblem } from "../design/emblem";
import { NARROWEST, narrowed, widthOf } from "../design/measure";
import { portrait } from "../design/portrait";
import { face, seatClass } from "../design/seat";
import {
  ballotLabel,
  ballotOf,
  hasAnswered,
  showsTheCount,
  standingLabels,
} from "../shared/labels";
import type { Seat, Table } from "../shared/protocol";
import type { Shown } from "./shown";

/** The room for one row of tiles, and the width of the widest tile, in ems. */
const [ROW, WIDEST] = [64, 17];
/** The most tiles in a row, a name's largest size, and what the face and the margins take up. */
const ROOMY = { most: 5, largest: 1.5, taken: 4.2 };
const CROWDED = { most: 6, largest: 1.2, taken: 3 };
/** Labels are narrowed this far before they take a second line. */
const ONE_LINE = 0.75;

/** With more than three full rows, the tiles are smaller, and so is the scene above them. */
export const isCrowded = (table: Table) =>
  table.phase !== "idle" && table.seats.length > 3 * ROOMY.most;

/** The width that a text needs if it is to break between words, and take about two lines. */
const widthInTwoLines = (text: string) =>
  Math.max(widthOf(text) * 0.6, ...text.split(" ").map(widthOf));

/** A ballot names its target if there is room, and otherwise shows their face. */
function ballot({ table, words, url }: Shown, seat: Seat, room: number) {
  const cast = ballotOf(table, seat);
  if (!cast) return "";
  const target = table.seats[(cast.targets[0] ?? 0) - 1];
  const label = ballotLabel(table, cast, words);
  if (!target || widthOf(label) * NARROWEST <= room) {
    return html`<small class="labels" .style=${narrowed(widthOf(label), room)}>${label}</small>`;
  }
  const [arrow, doubled] = label.split(target.name);
  return html`<small class="labels ballot" role="img" aria-label=${label}>${arrow}${portrait(target.portrait, url)}${doubled}</small>`;
}

function tile(shown: Shown, seat: Seat, width: number, named: boolean) {
  const { table, words } = shown;
  const { largest, taken } = isCrowded(table) ? CROWDED : ROOMY;
  const room = width - taken;
  // While somebody has the floor, theirs is the only tile that is lit.
  const inQuestion =
    !table.speaker && [table.accusation?.accused, ...table.tied].includes(seat.seat);
  const tally = showsTheCount(table) ? table.result?.tally : undefined;
  const votes = tally?.find((count) => count.seat === seat.seat)?.votes;
  // The grey face already says that whoever's card is shown is out.
  const labels = standingLabels(table, seat, words)
    .filter((label) => !(seat.role && label === words.text("screen.out")))
    .join(" · ");
  const size = Math.max(1, Math.min(largest, room / (widthOf(seat.name) + 0.2)));
  return html`<li class="${seatClass(table, seat)} row ${named || inQuestion ? "lit" : ""} ${hasAnswered(table, seat) ? "answered" : ""}"
    .style=${`width:${width - 0.4}em`}>
    ${face(shown, seat)}
    <span class="words">
      <bdi class="name" .style=${`font-size:${size}em;${narrowed(widthInTwoLines(seat.name), room)}`}>${seat.name}</bdi>
      ${ballot(shown, seat, room)}
      ${labels ? html`<small class="labels" .style=${narrowed(widthOf(labels) * ONE_LINE <= room ? widthOf(labels) : widthInTwoLines(labels), room)}>${labels}</small>` : ""}
    </span>
    ${votes ? html`<span class="badge">${votes}</span>` : ""}
    ${seat.won ? html`<span class="badge" role="img" aria-label=${words.text("screen.won")}>${emblem("won")}</span>` : ""}
    ${!seat.alive && table.outcome ? html`<span class="badge grave">${emblem("out")}</span>` : ""}
  </li>`;
}

/** Everyone at the table, in even rows. */
export function square(shown: Shown, named: number[] = []) {
  const { table } = shown;
  const seats = table.phase === "idle" ? [] : table.seats;
  const { most } = isCrowded(table) ? CROWDED : ROOMY;
  const perRow = Math.ceil(seats.length / Math.ceil(seats.length / most)) || 1;
  const width = Math.min(WIDEST, ROW / perRow);
  return html`<ol class="seats" .style=${`max-width:${perRow * width + 0.2}em`}>
    ${seats.map((seat) => tile(shown, seat, width, named.includes(seat.seat)))}
  </ol>`;
}

export const squareStyles = css`
  .seats {
    --face: 2.7em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    min-height: 4.6em;
    margin: 0 auto;
  }
  .seats .seat {
    min-height: 3.7em;
    margin: 0.2em;
    padding: 0.1em 0.1em 0.1em 0.4em;
    border-width: 0.08em;
    line-height: 1.05;
    animation: arrive var(--slow);
  }
  .seats .seat .words {
    flex: 1;
    margin-left: 0.5em;
  }
  .seat .words > * {
    transform-origin: left;
  }
  .seat .name {
    text-align: left;
  }
  .seat.answered {
    border-color: var(--good);
  }
  .seat.lit .labels {
    color: var(--gold);
  }
  .ballot {
    --face: 1.1em;
    display: flex;
    align-items: center;
  }
  .crowded .seats {
    --face: 1.9em;
  }
  .crowded .seats .seat {
    min-height: 2.6em;
    margin: 0.12em 0.2em;
    padding-left: 0.15em;
  }
  .crowded .seats .seat .words {
    margin-left: 0.15em;
  }
  .crowded .seats .card-pin {
    right: -4%;
  }
  .paper {
    position: absolute;
    z-index: 3;
    top: 30%;
    left: 45%;
    width: 1em;
    height: 1.3em;
    border-radius: 0.1em;
    background: var(--text);
    opacity: 0;
  }
  .badge {
    position: absolute;
    top: -0.45em;
    left: -0.3em;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    background: var(--button);
    color: var(--on-button);
    font-weight: 700;
  }
  .badge.grave {
    top: auto;
    bottom: -0.2em;
    background: var(--line);
    color: var(--text);
  }
`;
