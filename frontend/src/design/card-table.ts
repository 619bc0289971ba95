/** The ending of a one-night game: every card lies in its place, and travels when it is swapped. */
import { css, html } from "lit";
import type { Table } from "../shared/protocol";
import { narrowed, narrowedByWord, widthOf } from "./measure";
import { portrait } from "./portrait";
import type { Seen } from "./seat";
import { smallCard } from "./small-card";

/** For each card as it was dealt, the place in which it lies after the moves told so far. */
function whereabouts({ seats, centre, replay }: Table): number[] {
  const dealt = [...seats, ...centre].map((_, index) => index + 1);
  return replay
    .filter(({ swapped }) => swapped)
    .reduce(
      (places, { places: [one = 0, other = 0] }) =>
        places.map((place) => (place === one ? other : place === other ? one : place)),
      dealt,
    );
}

/** The seats fill even rows of at most `most` places. The centre has a row of its own below. */
function layout({ seats, centre }: Table, most: number) {
  const rows = Math.ceil(seats.length / most);
  const perRow = Math.ceil(seats.length / rows);
  const columns = Math.max(perRow, centre.length);
  const position = (place: number) => {
    const inCentre = place > seats.length;
    const row = inCentre ? rows : Math.floor((place - 1) / perRow);
    const before = inCentre ? seats.length : row * perRow;
    const inRow = inCentre ? centre.length : Math.min(perRow, seats.length - before);
    const across = 100 * (place - 1 - before - inRow / 2);
    return `width:${100 / columns}%;transform:translate(${across}%,calc(${row} * var(--row)))`;
  };
  return { rows: rows + 1, columns, position };
}

/** `width` is that of the whole table, in ems. A row has `most` places at most. */
export function cardTable({ table, words, url }: Seen, width: number, most: number) {
  const { seats, centre, replay } = table;
  const { rows, columns, position } = layout(table, most);
  const room = width / columns - 0.3;
  const move = table.scene === "replay" ? replay[replay.length - 1] : undefined;
  const roles = [...seats.map(({ role }) => role), ...centre];
  const label = (role: string | null, index: number) => {
    const seat = seats[index];
    const name = seat?.name ?? words.text("screen.centre", { count: index + 1 - seats.length });
    const woke = replay.find((each) => each.seat === seat?.seat)?.role;
    const below = role
      ? words.role(role)
      : woke && words.text("screen.dealt", { role: words.role(woke) });
    return html`<li class="place ${move && move.seat === seat?.seat ? "acting" : ""} ${seat?.alive === false ? "out" : ""}"
      .style=${position(index + 1)}>
      <span class="empty">${seat ? portrait(seat.portrait, url) : ""}</span>
      <bdi class=${seat ? "name" : ""} .style=${narrowed(widthOf(name), room)}>${name}</bdi>
      <small class=${role ? "shown" : ""} .style=${narrowedByWord(below ?? "", room)}>${below}</small>
    </li>`;
  };
  const card = (place: number) =>
    html`<li class="travels ${move?.places.includes(place) ? (move.swapped ? "swapped" : "looked-at") : ""}"
      .style=${position(place)}>${smallCard(roles[place - 1])}</li>`;
  return html`<div class="card-table" .style=${`--rows:${rows}`}>
    <ul aria-hidden="true">${whereabouts(table).map(card)}</ul>
    <ul>${roles.map(label)}</ul>
  </div>`;
}

export const cardTableStyles = css`
  .card-table {
    --face: calc(var(--card) * 0.5);
    --row: calc(var(--card) * 1.35 + 3.9em);
    position: relative;
    height: calc(var(--rows) * var(--row));
    line-height: 1.1;
    text-align: center;
  }
  .card-table li {
    position: absolute;
    top: 0;
    left: 50%;
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  .place {
    z-index: 2;
  }
  .place .empty {
    position: relative;
    width: var(--card);
    height: calc(var(--card) * 1.35);
    margin-bottom: 0.2em;
  }
  .place .portrait {
    position: absolute;
    bottom: -0.1em;
    left: calc(var(--face) * -0.45);
    box-shadow: 0 0 0 2px var(--back);
  }
  .place.out .portrait {
    filter: grayscale(1) brightness(0.7);
  }
  .place bdi {
    width: 100%;
    font-weight: 600;
    line-height: 1.25;
  }
  .place small {
    color: var(--soft);
    font-size: var(--size-tiny);
  }
  .place small.shown,
  .place.acting bdi {
    color: var(--gold);
    font-weight: 700;
  }
  .place.acting .portrait {
    box-shadow: 0 0 0 3px var(--gold);
  }
  .travels {
    transition: transform calc(var(--slow) * 2) ease-in-out;
  }
  .travels.swapped,
  .travels.looked-at {
    z-index: 1;
  }
  .swapped .small-card,
  .looked-at .small-card {
    border-color: var(--gold);
    box-shadow: 0 0 1.2em var(--glow);
    color: var(--gold);
    animation: lift calc(var(--slow) * 2) ease-in-out;
  }
  .looked-at .small-card {
    transform: rotate(-8deg);
  }
  @keyframes lift {
    50% {
      transform: scale(1.25) rotate(6deg);
    }
  }
`;
