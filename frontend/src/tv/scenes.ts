import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { clock } from "../design/clock";
import { emblem } from "../design/emblem";
import { sizeToFit } from "../design/measure";
import type { Chapter } from "../shared/days";
import { doneCount, optionLabel, phaseTitle, showsTheCount } from "../shared/labels";
import type { Phase } from "../shared/protocol";
import { countCards, nameOf, type Statement, type Table, type View } from "../shared/protocol";
import type { Words } from "../shared/words";
import { isCrowded } from "./square";
import { STORY_SIZE } from "./story";

export interface Shown {
  view: View;
  table: Table;
  words: Words;
  deadline: number | null;
  url(path: string): string;
}

const TALLY_ROWS = 3;
const STATEMENTS = 4;
const NAMED_WINNERS = 4;
const LEADERS = 6;
const LEADERS_BESIDE_THE_CODE = 4;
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

export function leaderboard({ view, table, words: { text } }: Shown, most = LEADERS) {
  const standings = (view.leaderboard ?? []).slice(0, isCrowded(table) ? most - 1 : most);
  return html`<div class="leaders">
    <h2>${text("screen.leaderboard")}</h2>
    <ol>
      ${standings.map(
        ({ name, wins, games }) =>
          html`<li><bdi>${name}</bdi><span>${text("screen.wins_of", { wins, games })}</span></li>`,
      )}
    </ol>
  </div>`;
}

function idle(shown: Shown) {
  const { view, words } = shown;
  const leaders = view.leaderboard ?? [];
  return html`${leaders.length ? "" : html`<div class="sign">${emblem("game")}</div>`}
    <h1 class="title">${words.text("terms.game")}</h1>
    <p class="lead">${words.text("screen.idle")}</p>
    ${leaders.length ? leaderboard(shown, leaders.length) : ""}`;
}

function lobby(shown: Shown) {
  const { view, table, words } = shown;
  const address = view.join?.url.replace(/^http:\/\//, "") ?? "";
  const players = words.text("screen.players", { count: table.seats.length });
  return html`<div class="lobby">
    <div class="side">
      <h1 class="title">${words.text("terms.game")}</h1>
      ${view.leaderboard?.length ? leaderboard(shown, LEADERS_BESIDE_THE_CODE) : html`<p class="lead">${words.text("screen.pitch")}</p>`}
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

function deal(shown: Shown) {
  const { seats } = shown.table;
  const counts = { count: seats.filter((seat) => seat.ready).length, all: seats.length };
  return html`<h1>${shown.words.text("screen.read_your_card")}</h1>
    <p class="lead">${shown.words.text("screen.ready_count", counts)}</p>
    ${cards(shown)}`;
}

function night({ table, words, deadline }: Shown) {
  const asleep = words.text(table.wait === "look" ? "screen.look" : "screen.eyes_closed");
  return html`<div class="sign">${emblem(table.call ?? "night")}</div>
    <h1>${table.call ? words.role(table.call) : asleep}</h1>
    <div class="clock small">${clock(deadline)}</div>`;
}

function news({ table }: Shown, rows: number) {
  const text = table.result?.text ?? "";
  return html`<p class="news" .style=${sizeToFit(text, 42 * rows, 2.1)}>${text}</p>`;
}

/** Who has just gone out, each on a stone, and whom the Raven has marked. */
function graves(shown: Shown) {
  const { table, words } = shown;
  const stones = (table.result?.out ?? []).map((seat) => {
    const role = table.seats[seat - 1]?.role;
    return { seat, picture: "out", label: role ? words.role(role) : words.text("screen.out") };
  });
  if (!stones.length)
    return html`<div class="sign">${emblem("quiet_night")}</div>${news(shown, 2)}`;
  if (table.mark) {
    stones.push({ seat: table.mark, picture: "raven", label: words.text("screen.marked") });
  }
  const width = Math.min(17, 58 / stones.length);
  return html`<ul class="stones">
    ${stones.map(({ seat, picture, label }) => {
      const name = nameOf(table, seat);
      return html`<li .style=${`width:${width}em`}>
        ${emblem(picture)}<bdi .style=${sizeToFit(name, width - 2, 2.2)}>${name}</bdi>${label}
      </li>`;
    })}
  </ul>`;
}

function dawn(shown: Shown) {
  const { table, words } = shown;
  return table.result?.text
    ? graves(shown)
    : html`<h1 class="title">${phaseTitle(table, words)}</h1>`;
}

/** The last few statements of the day. They take the place of the big clock. */
function talk({ table, words, deadline }: Shown, said: Statement[]) {
  const latest = said.slice(isCrowded(table) ? -STATEMENTS + 1 : -STATEMENTS);
  return html`<ul class="said">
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

function discussion(shown: Shown) {
  const { table, words, deadline } = shown;
  const said = table.statements.filter(({ round }) => round === table.round);
  if (said.length) return talk(shown, said);
  if (table.wait === "floor") {
    return html`<h1>${words.text("screen.floor")}</h1><div class="sign">${emblem("gavel")}</div>`;
  }
  return html`<h1>${words.text("screen.talk")}</h1>
    ${table.rules.untimed_discussion ? "" : html`<div class="clock">${clock(deadline)}</div>`}
    <p class="lead">${doneCount(table, words)}</p>`;
}

function accused({ table }: Shown, seat = table.accusation?.accused) {
  const name = nameOf(table, seat);
  // Above a crowd, it stands between the two halves of the header.
  return html`<p class="accused" .style=${sizeToFit(name, isCrowded(table) ? 36 : 54, 2.8)}>${name}</p>`;
}

const ASKS: Record<string, string> = {
  election: "screen.who_is_sheriff",
  runoff: "screen.phase.runoff",
};

function vote(shown: Shown) {
  const { table, words, deadline } = shown;
  const voters = table.seats.filter((seat) => seat.alive && seat.has_ballot);
  const counts = { count: voters.filter((seat) => seat.voted).length, all: voters.length };
  return html`${table.accusation ? accused(shown) : ""}
    <h1>${words.text(table.accusation ? "screen.guilty_or_not" : (ASKS[table.scene] ?? "terms.ask.vote"))}</h1>
    <div class="clock ${table.accusation ? "small" : ""}">${clock(deadline)}</div>
    <p class="lead">${words.text("screen.voted_count", counts)}</p>`;
}

function verdict(shown: Shown) {
  const { table, words } = shown;
  if (!(table.result?.text || table.result?.tally.length))
    return html`<div class="sign">${emblem("gavel")}</div>`;
  // Everyone's count is on their own tile. The abstentions have none, so they always get a row.
  const { tally } = table.result;
  const rows = tally.filter(
    (count, place) => place < (isCrowded(table) ? TALLY_ROWS - 1 : TALLY_ROWS) || !count.seat,
  );
  const most = Math.max(1, ...rows.map((count) => count.votes));
  return html`<ol class="tally">
      ${repeat(
        rows,
        ({ verb, seat }) => `${verb}${seat}`,
        (count) => html`<li>
          <bdi>${optionLabel(table, count, words)}</bdi>
          <i .style=${`width:${((isCrowded(table) ? 10 : 18) * count.votes) / most}em`}></i><b>${count.votes}</b>
        </li>`,
      )}
    </ol>
    ${news(shown, 1.8)}`;
}

function shot(shown: Shown) {
  const { table, words, deadline } = shown;
  if (table.wait !== "shot") return graves(shown);
  return html`<div class="sign">${emblem("shot")}</div>
    <h1>${words.text("screen.takes_aim")}</h1>
    <div class="clock small">${clock(deadline)}</div>`;
}

function hearing(shown: Shown) {
  const { table, words, deadline } = shown;
  const lead = table.wait === "second" ? "screen.seconds_it" : `screen.phase.${table.scene}`;
  return html`<div class="sign small">${emblem("gavel")}</div>
    ${accused(shown)}
    <h2>${words.text(lead)}</h2>
    <div class="clock small">${clock(deadline)}</div>`;
}

function over({ table, words }: Shown) {
  const winners = table.seats.filter((seat) => seat.won).map((seat) => seat.name);
  // A whole side is easier to read off the tiles.
  const named = winners.length <= NAMED_WINNERS ? words.join(winners) : "";
  return html`<div class="sign">${emblem(table.outcome ?? "")}</div>
    <h1>${phaseTitle(table, words)}</h1>
    <p class="news" .style=${sizeToFit(named, 46, 1.7)}>${named}</p>`;
}

export const storyPage = ({ title, lines }: Chapter) =>
  html`<div class="story">
    <h2>${title}</h2>
    <ul .style=${`font-size:${STORY_SIZE}em`}>${lines.map((line) => html`<li>${line}</li>`)}</ul>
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
  accusation: hearing,
  defence: hearing,
  over,
};

/** One player speaks or decides. */
function turn(shown: Shown, picture: string) {
  const { table, words, deadline } = shown;
  return html`<div class="sign small">${emblem(picture)}</div>
    ${accused(shown, table.speaker ?? table.sheriff ?? undefined)}
    <h2>${phaseTitle(table, words)}</h2>
    <div class="clock small">${clock(deadline)}</div>`;
}

const announcement = ({ table, words }: Shown, picture: string) =>
  html`<div class="sign">${emblem(picture)}</div><h1>${phaseTitle(table, words)}</h1>`;

/** The steps that look different from the rest of their phase. */
const OWN_SCENES: Record<string, (shown: Shown) => unknown> = {
  election: (shown) => (showsTheCount(shown.table) ? verdict(shown) : vote(shown)),
  decision: (shown) => turn(shown, "sheriff"),
  bequest: (shown) => turn(shown, "sheriff"),
  plea: (shown) => turn(shown, "gavel"),
  last_words: (shown) => (shown.table.speaker ? turn(shown, "out") : graves(shown)),
  check_card: (shown) => announcement(shown, "cursed"),
  growl: (shown) => announcement(shown, "bear_tamer"),
};

export const sceneOf = (table: Table) => OWN_SCENES[table.scene] ?? SCENES[table.phase];
