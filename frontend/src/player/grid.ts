import { css, html } from "lit";
import { emblem } from "../design/emblem";
import { widthOf } from "../design/measure";
import { seatClass, seatContent } from "../design/seat";
import { isolated } from "../shared/isolate";
import { seatLabels } from "../shared/labels";
import { nameOf, type Seat, type Table } from "../shared/protocol";
import { type Asked, deed, offered, standingBeside, targeted } from "./asked";
import type { Chooser } from "./chooser";

/** A tile is as wide as the longest word of any name, within these bounds, in ems. */
const [NARROWEST, WIDEST] = [4.8, 9];

/** The table as faces with names. Those who may be picked are buttons. */
export function grid(asked: Asked, chooser: Chooser) {
  const { table, words } = asked;
  const choosing = isChoosing(asked);
  const seats = table.seats.filter((seat) => !choosing || isInQuestion(asked, seat));
  const eachWord = seats.flatMap(({ name }) => name.split(/[\s-]/));
  const width = Math.min(WIDEST, Math.max(NARROWEST, ...eachWord.map(widthOf)));
  const size = seats.length <= 6 ? "few" : seats.length <= 12 ? "some" : "many";
  const shape = width === WIDEST ? "row" : "";
  return html`<ul class="seats ${size} ${choosing ? "choosing" : ""} ${targeted(asked).length ? "picking" : ""}"
    .style=${`--word:${width.toFixed(2)}em`}
    aria-label=${words.text("screen.players", { count: seats.length })}>
    ${seats.map((seat) => html`<li>${tile(asked, chooser, seat, shape)}</li>`)}
  </ul>`;
}

/** It goes by the step and not by the prompt, so that every phone has the same grid at night. */
function isChoosing(asked: Asked): boolean {
  const { needs } = asked.table;
  return needs.dark || needs.asks === "ballot" || targeted(asked).length > 0;
}

/** At a full table, nobody should have to search among the dead, or for the two who are tied. */
function isInQuestion(asked: Asked, seat: Seat): boolean {
  if (isAmongTheTied(asked.table) && targeted(asked).length) {
    return offered(asked, seat.seat).length > 0 || asked.table.tied.includes(seat.seat);
  }
  return seat.alive;
}

const isAmongTheTied = ({ tied, needs }: Table) => tied.length > 0 && needs.asks !== "nothing";

function tile(asked: Asked, chooser: Chooser, seat: Seat, shape: string) {
  const { table, words, me } = asked;
  const choices = offered(asked, seat.seat);
  const beside = standingBeside(asked, me?.choice?.verb).flatMap(({ targets }) => targets);
  const picked =
    (choices.length > 0 || asked.inAWave) &&
    [...chooser.picked(asked), ...beside].includes(seat.seat);
  const stands = picked && Boolean(chooser.standing(asked));
  const labels = [
    pickedBy(asked, seat),
    asked.ownLabel(seat.seat),
    seat.won ? words.text("screen.won") : "",
    // A face to pick has one short line, in which the claimed role must not be cut off.
    isChoosing(asked) && seat.claim && !seat.role ? `“${words.role(seat.claim)}”` : "",
    ...seatLabels(table, isChoosing(asked) ? { ...seat, claim: null } : seat, words),
  ];
  const content = seatContent(asked, seat, labels.filter(Boolean));
  const classes = `${seatClass(table, seat)} ${shape} ${table.mark === seat.seat ? "marked" : ""}`;
  // In a wave every face takes a tap, so that no phone shows who cannot be picked. So does every
  // other player's in a vote, in which a lover may be barred.
  const mayBeALover =
    table.needs.asks === "ballot" && targeted(asked).length > 0 && seat.seat !== me?.seat;
  if (!choices.length && !asked.inAWave && !mayBeALover) {
    return html`<div class="${classes} ${targeted(asked).length ? "barred" : ""}">${content}</div>`;
  }
  // Where a second tap would undo the first, the tile has changed its meaning.
  const undoes = picked && !asked.inAWave && choices.some(({ max }) => max > 1);
  const standsForADeed = asked.inAWave && seat.seat === me?.seat && deed(asked);
  return html`<button class="${classes} ${picked ? "picked" : ""}"
    aria-pressed=${stands}
    aria-disabled=${!choices.length && !standsForADeed}
    data-means="${me?.prompt?.id}/${me?.seat}/${seat.seat}/${undoes}"
    @click=${() => chooser.tap(asked, seat.seat)}>${content}${stands ? html`<span class="mine">${emblem("tick")}</span>` : ""}</button>`;
}

/** Who else of the pack has picked this seat. The number comes first, since the line may be cut. */
function pickedBy({ table, me }: Asked, { seat }: Seat): string {
  const picks = (me?.picks ?? []).filter(({ targets }) => targets.includes(seat));
  const names = picks.map((pick) => isolated(nameOf(table, pick.seat))).join(", ");
  return names && `← ${picks.length > 1 ? `${picks.length}: ` : ""}${names}`;
}

export const gridStyles = css`
  .seats {
    --face: 34px;
    --narrowest: calc(var(--word) + 6px);
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--narrowest), 100%), 1fr));
    gap: var(--space-1);
    font-size: var(--size-small);
  }
  .seats.some {
    --face: 46px;
  }
  .seats.few {
    --face: 64px;
    grid-template-columns: repeat(auto-fit, minmax(min(max(var(--narrowest), 31%), 100%), 1fr));
    gap: var(--space-2);
  }
  .seats .seat {
    width: 100%;
    height: 100%;
  }
  .seats .seat.row {
    --face: 34px;
    padding: var(--space-1);
  }
  .seats .seat.row .words {
    margin-left: var(--space-2);
  }
  .seats button.seat {
    border-color: var(--line);
    background: var(--raised);
  }
  .seats button.seat.picked {
    border-color: var(--gold);
    box-shadow:
      inset 0 0 0 1px var(--gold),
      0 0 1em -0.2em var(--glow);
  }
  .seats button.seat[aria-pressed="true"] {
    background: var(--chosen);
  }
  .seat.barred {
    background: none;
    color: var(--soft);
  }
  /* In the dark every tile has the same frame, or the one without would show who is choosing. */
  .night .seats .seat {
    border-color: var(--line);
    background: var(--raised);
    color: var(--text);
  }
  /* Among faces to pick from, the only tick is the player's own choice. */
  .picking .tick {
    display: none;
  }
  .mine {
    position: absolute;
    top: 2px;
    right: 2px;
    display: flex;
    padding: 3px;
    border-radius: 50%;
    background: var(--button);
    color: var(--on-button);
    font-size: 14px;
  }
  .seats:not(.choosing) .seat:not(.row) .labels span {
    display: block;
  }
  .seats:not(.choosing) .seat:not(.row) .labels span::before {
    content: none;
  }
  /* Labels come and go while a player chooses, and must not move the tiles. */
  .choosing .labels {
    height: 1.2em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .choosing .marked .labels {
    height: 2.4em;
    white-space: normal;
  }
`;
