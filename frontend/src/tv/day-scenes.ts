/** The TV's scenes from dawn to the verdict. */
import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { clock } from "../design/clock";
import { emblem } from "../design/emblem";
import { sizeToFit } from "../design/measure";
import { spotlight, tombstone } from "../design/spotlight";
import { tally } from "../design/tally";
import { doneCount, phaseTitle, waitingFor } from "../shared/labels";
import type { Count, Seat, Statement } from "../shared/protocol";
import type { Shown } from "./shown";
import { isCrowded } from "./square";

const TALLY_ROWS = 3;
/** A wider tie is easier to read off the tiles, which are lit and have their counts. */
const WIDEST_TIE = 6;
const STATEMENTS = 4;
const STAGE_WIDTH = 58;

export const sign = (picture: string) => html`<div class="sign">${emblem(picture)}</div>`;
export const smallClock = ({ deadline }: Shown) =>
  html`<div class="clock small">${clock(deadline)}</div>`;

const seatsOf = ({ table }: Shown, numbers: (number | null | undefined)[]): Seat[] =>
  numbers.flatMap((number) => table.seats[(number ?? 0) - 1] ?? []);

/** Large faces in one row. Each name has an equal share of it. */
export function faces(shown: Shown, numbers: (number | null | undefined)[]) {
  const seats = seatsOf(shown, numbers);
  if (!seats.length || seats.length > WIDEST_TIE) return "";
  // Above a crowd, they stand between the two halves of the header.
  const width = Math.min(isCrowded(shown.table) ? 36 : 54, STAGE_WIDTH / seats.length - 2);
  return spotlight(shown, seats, (name) => sizeToFit(name, width, seats.length > 1 ? 1.8 : 2.4));
}

function news({ table }: Shown, rows: number, largest = 2.1) {
  const text = table.result?.text ?? "";
  return html`<p class="news" .style=${sizeToFit(text, 42 * rows, largest)}>${text}</p>`;
}

/** Whom the table still waits for. */
export function waiting({ table, words }: Shown) {
  const line = waitingFor(table, words);
  return html`<p class="waiting" .style=${sizeToFit(line, STAGE_WIDTH, 1.4)}>${line}</p>`;
}

/** Who has just gone out, each on a stone, and whom the Raven has marked. */
export function graves(shown: Shown) {
  const { table, words } = shown;
  const stones = seatsOf(shown, table.result?.out ?? []).map((seat) => ({
    name: seat.name,
    picture: tombstone(shown, seat),
    label: seat.role ? words.role(seat.role) : words.text("screen.out"),
  }));
  if (!stones.length) return html`${sign("quiet_night")}${news(shown, 2)}`;
  for (const { name } of seatsOf(shown, [table.mark])) {
    stones.push({ name, picture: sign("raven"), label: words.text("screen.marked") });
  }
  const width = Math.min(17, (STAGE_WIDTH - 8) / stones.length);
  return html`<ul class="stones">
    ${stones.map(
      ({ name, picture, label }) => html`<li .style=${`width:${width}em`}>
        ${picture}<bdi .style=${sizeToFit(name, width - 1, 2.2)}>${name}</bdi>${label}
      </li>`,
    )}
  </ul>`;
}

export function dawn(shown: Shown) {
  const { table, words } = shown;
  return table.result?.text
    ? graves(shown)
    : html`<h1 class="title">${phaseTitle(table, words)}</h1>`;
}

/** The last few statements of the day. They take the place of the big clock. */
function talk({ table, words, deadline }: Shown, said: Statement[]) {
  const latest = said.slice(isCrowded(table) ? -STATEMENTS + 1 : -STATEMENTS);
  return html`<ul class="panel said">
      ${repeat(
        latest,
        (each) => said.indexOf(each),
        ({ text }) => html`<li .style=${sizeToFit(text, 52, 1.5)}>${text}</li>`,
      )}
    </ul>
    <p class="lead">
      ${table.wait === "floor" ? words.text("screen.floor") : html`${clock(deadline)} ${doneCount(table, words)}`}
    </p>`;
}

export function discussion(shown: Shown) {
  const { table, words, deadline } = shown;
  const said = table.statements.filter(({ round }) => round === table.round);
  if (said.length) return talk(shown, said);
  if (table.wait === "floor") return html`<h1>${words.text("screen.floor")}</h1>${sign("gavel")}`;
  return html`<h1>${words.text("screen.talk")}</h1>
    ${table.rules.untimed_discussion ? "" : html`<div class="clock">${clock(deadline)}</div>`}
    <p class="lead">${doneCount(table, words)}</p>`;
}

/** A vote on the accused, or between the tied, has their faces. */
export function vote(shown: Shown) {
  const { table, words, deadline } = shown;
  const candidates = faces(shown, table.accusation ? [table.accusation.accused] : table.tied);
  const question = words.text(table.accusation ? "screen.guilty_or_not" : "terms.ask.vote");
  return candidates
    ? html`${candidates}<div class="beside"><h1>${question}</h1>${smallClock(shown)}</div>${waiting(shown)}`
    : html`<h1>${question}</h1><div class="clock">${clock(deadline)}</div>${waiting(shown)}`;
}

/** It comes straight after the dawn, whose news stays in view. */
export const election = (shown: Shown) =>
  html`<h1>${shown.words.text("screen.who_is_sheriff")}</h1>
    ${smallClock(shown)}${waiting(shown)}
    <div class="panel">${news(shown, 2.4, 1.3)}</div>`;

/** The rows of a count: all who lead, the next few, and the abstentions, which have no tile. */
function rowsToShow(counts: Count[]): Count[] {
  const most = Math.max(...counts.map(({ votes }) => votes));
  const leaders = counts.filter(({ seat, votes }) => seat && votes === most);
  if (leaders.length > WIDEST_TIE) return counts.filter(({ seat }) => !seat);
  return counts.filter(
    (count, place) => place < TALLY_ROWS || leaders.includes(count) || !count.seat,
  );
}

export function verdict(shown: Shown) {
  const { result } = shown.table;
  if (!(result?.text || result?.tally.length)) return sign("gavel");
  const rows = rowsToShow(result.tally);
  const count = html`<div class="panel count ${rows.length > TALLY_ROWS ? "wide" : ""}">
    ${tally(shown, { ...result, tally: rows })}
  </div>`;
  return html`${rows.length ? count : sign("gavel")}${news(shown, isCrowded(shown.table) ? 1.3 : 1.8)}`;
}

export function shot(shown: Shown) {
  if (shown.table.wait !== "shot") return graves(shown);
  return html`${sign("shot")}<h1>${shown.words.text("screen.takes_aim")}</h1>${smallClock(shown)}`;
}

/** One player speaks or decides, or is accused. */
export function turn(shown: Shown) {
  const { table, words } = shown;
  const title =
    table.wait === "second" ? words.text("screen.seconds_it") : phaseTitle(table, words);
  return html`${faces(shown, [table.speaker ?? table.accusation?.accused ?? table.sheriff])}
    <div class="beside"><h1>${title}</h1>${smallClock(shown)}</div>`;
}
