/** Which scene the TV shows, and those outside the day: the lobby, the night and the ending. */
import { html } from "lit";
import { clock } from "../design/clock";
import { emblem } from "../design/emblem";
import { sizeToFit } from "../design/measure";
import { score } from "../design/score";
import { triumph } from "../design/spotlight";
import { beingTold } from "../shared/ending";
import { phaseTitle, showsTheCount, waveHeading } from "../shared/labels";
import { countCards, type Phase, type Table } from "../shared/protocol";
import {
  dawn,
  discussion,
  election,
  faces,
  graves,
  shot,
  sign,
  smallClock,
  turn,
  verdict,
  vote,
  waiting,
} from "./day-scenes";
import { puzzle, showdown } from "./one-night";
import { ALONE, BESIDE_THE_CODE, recordPage, recordPages } from "./records";
import type { Shown } from "./shown";
import { isCrowded } from "./square";
import { type Page, STORY_SIZE } from "./story";

const NAMED_WINNERS = 4;
const NAMED_CARDS = 15;

function cards({ table, words }: Shown) {
  const kinds = countCards(table.roles);
  const bare = table.phase === "lobby" && (kinds.length > NAMED_CARDS || isCrowded(table));
  const label = (role: string, count: number) =>
    bare ? (count > 1 ? count : "") : words.cards(role, count);
  return html`<ul class="cards ${table.phase}">
      ${kinds.map(([role, count]) => html`<li>${emblem(role)}<span>${label(role, count)}</span></li>`)}
    </ul>
    ${table.rules.mystery_deal && kinds.length ? html`<p>${words.text("screen.roles_maybe")}</p>` : ""}`;
}

function idle(shown: Shown) {
  const { view, words } = shown;
  const any = recordPages(view) > 0;
  return html`${any ? "" : sign("game")}
    <h1 class="title">${words.text("terms.game")}</h1>
    <p class="lead">${words.text("screen.idle")}</p>
    ${any ? recordPage(shown, shown.turn, ALONE) : ""}`;
}

export const recordsAfterAGame = (shown: Shown, page: number) => recordPage(shown, page, ALONE);

function lobby(shown: Shown) {
  const { view, table, words } = shown;
  const address = view.join?.url.replace(/^http:\/\//, "") ?? "";
  const players = words.text("screen.players", { count: table.seats.length });
  return html`<div class="lobby">
    <div class="side">
      <h1 class="title">${words.text("terms.game")}</h1>
      ${recordPages(view) ? recordPage(shown, shown.turn, BESIDE_THE_CODE) : html`<p class="lead">${words.text("screen.pitch")}</p>`}
    </div>
    <div class="join">
      <img src=${shown.url(view.join?.qr ?? "")} alt=${words.text("screen.scan")} />
      <p>${words.text(table.locked ? "screen.locked" : "screen.scan")}</p>
    </div>
    <div class="side">
      <h2 .style=${sizeToFit(`${table.village} · ${players}`, 18, 1.5)}><bdi>${table.village}</bdi> · ${players}</h2>${cards(shown)}</div>
    <p class="address" .style=${sizeToFit(address, 58, 1.4)}>${address}</p>
  </div>`;
}

const deal = (shown: Shown) =>
  html`<h1>${shown.words.text("screen.read_your_card")}</h1>${waiting(shown)}${cards(shown)}`;

function night(shown: Shown) {
  const { table, words } = shown;
  const asleep = words.text(table.wait === "look" ? "screen.look" : "screen.eyes_closed");
  return html`${sign(table.call ?? "night")}
    <h1>${table.call ? words.role(table.call) : asleep}</h1>
    ${smallClock(shown)}`;
}

/** Nothing on it says who has chosen, or how many have. */
function wave(shown: Shown) {
  const { table, words, deadline } = shown;
  const choosing = table.needs.asks !== "nothing";
  return html`<h2>${words.text("screen.wave.number", { count: table.wave ?? 1 })}</h2>
    <h1>${waveHeading(table, words)}</h1>
    ${choosing ? html`<div class="clock">${clock(deadline)}</div>` : sign("guide")}
    <p class="lead">${words.text("screen.wave.manners")}</p>`;
}

function over(shown: Shown) {
  const { table, view, words } = shown;
  const told = beingTold(table);
  if (told) {
    return faces(shown, table.ending?.seats ?? []) || sign(told.picture);
  }
  const winners = table.seats.filter((seat) => seat.won).map((seat) => seat.name);
  // A whole side is easier to read off the tiles.
  const named = winners.length <= NAMED_WINNERS && !view.score ? words.join(winners) : "";
  const result = html`${triumph(table.outcome ?? "")}
    <h1>${phaseTitle(table, words)}</h1>
    <p class="news" .style=${sizeToFit(named, 46, 1.7)}>${named}</p>`;
  return view.score
    ? html`<div class="with-score"><div>${result}</div>${score(shown, view.score)}</div>`
    : result;
}

export const storyPage = ({ title, lines }: Page) =>
  html`<div class="panel story">
    <h2>${title}</h2>
    <ul .style=${`font-size:${STORY_SIZE}em`}>
      ${lines.map(({ picture, text }) => html`<li>${emblem(picture)}<span>${text}</span></li>`)}
    </ul>
  </div>`;

export function paused({ table, words }: Shown) {
  return html`<div class="sign bars"></div>
    <h1>${words.text(table.eyes_closed ? "screen.eyes_closed" : "screen.paused")}</h1>
    <p class="lead">${words.text(`terms.pause.${table.pause_reason}`)}</p>`;
}

export const SCENES: Record<Phase, (shown: Shown) => unknown> = {
  idle,
  lobby,
  deal,
  night,
  dawn,
  discussion,
  vote,
  verdict,
  shot,
  accusation: turn,
  defence: turn,
  over,
};

const announcement = ({ table, words }: Shown, picture: string) =>
  html`${sign(picture)}<h1>${phaseTitle(table, words)}</h1>`;

/** The steps that look different from the rest of their phase. */
const OWN_SCENES: Record<string, (shown: Shown) => unknown> = {
  election: (shown) => (showsTheCount(shown.table) ? verdict(shown) : election(shown)),
  wave,
  replay: showdown,
  cards: showdown,
  decision: turn,
  bequest: turn,
  plea: turn,
  last_words: (shown) => (shown.table.speaker ? turn(shown) : graves(shown)),
  check_card: (shown) => announcement(shown, "cursed"),
  growl: (shown) => announcement(shown, "bear_tamer"),
};

export function sceneOf(table: Table) {
  const { leads_to_a_vote, asks } = table.needs;
  if (table.deck.length && (leads_to_a_vote || asks === "ballot")) return puzzle;
  return OWN_SCENES[table.scene] ?? SCENES[table.phase];
}
