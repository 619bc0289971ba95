import { css, html } from "lit";
import { emblem } from "../design/emblem";
import type { Seen } from "../design/seat";
import { spotlight, tombstone } from "../design/spotlight";
import { tally } from "../design/tally";
import { earlierDays, newsOfTheDay } from "../shared/days";
import type { Result, Seat } from "../shared/protocol";
import { hasJustDied, isANewsMoment } from "./question";

/** The big picture of the moment, if it has one: a death, a verdict or a speaker. */
export function moment(seen: Seen, own?: Seat) {
  const { table, words } = seen;
  if (own && hasJustDied(table, own)) {
    return html`<div class="moment grave">
      ${tombstone(seen, own)}
      <p class="big"><bdi>${own.name}</bdi></p>
      <p>${words.text("screen.ghost_now")}</p>
    </div>`;
  }
  const seats = table.seats.filter(({ seat }) => inTheSpotlight(seen).includes(seat));
  if (!seats.length && table.needs.reveals === "dawn") {
    return html`<div class="moment"><span class="sign">${emblem("dawn")}</span></div>`;
  }
  return seats.length ? html`<div class="moment">${spotlight(seen, seats)}</div>` : "";
}

function inTheSpotlight({ table }: Seen): number[] {
  const { needs, result, speaker, accusation } = table;
  if (needs.dark || table.outcome) return [];
  if (speaker && needs.talk === "speech") return [speaker];
  if (accusation && needs.talk !== "free" && !isANewsMoment(table)) return [accusation.accused];
  if (!result || !isANewsMoment(table)) return [];
  if (result.out.length) return result.out;
  if (accusation) return [accusation.accused];
  // The text comes with the end of the count, so until then nobody stands out.
  const most = Math.max(...result.tally.map(({ votes }) => votes));
  const leaders = result.tally.filter(({ votes }) => result.text && votes === most);
  return leaders.flatMap(({ seat }) => seat ?? []);
}

/** The last dawn or vote, with the count and the ballots as far as they are public. */
export function news(seen: Seen) {
  const { table } = seen;
  if (table.needs.dark || table.outcome) return "";
  const brief = table.needs.asks === "ballot" || table.needs.asks === "one_pick";
  const counted = (result: Result) =>
    !brief && (result.scene !== "election" || isANewsMoment(table));
  const told = (result: Result) =>
    html`<div class="box news ${brief ? "soft" : ""}">
      ${result.text ? html`<p>${result.text}</p>` : ""}
      ${counted(result) ? tally(seen, result, { withVoters: true }) : ""}
    </div>`;
  return newsOfTheDay(table)
    .filter(({ text, tally }) => text || tally.length)
    .map(told);
}

/** Who voted for whom is the village's only evidence. */
export function days({ table, words }: Seen) {
  if (!table.days.length || table.outcome || table.dark || table.deck.length) return "";
  return html`<details class="list">
    <summary>${words.text("screen.days")}</summary>
    ${earlierDays(table, words).map(
      ({ title, lines }) =>
        html`<h2>${title}</h2><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`,
    )}
  </details>`;
}

export const newsStyles = css`
  .moment {
    --face: 104px;
    padding: var(--space-3) 0;
    background: radial-gradient(closest-side, var(--raised), transparent);
    text-align: center;
  }
  .moment .big {
    font-size: var(--size-title);
    font-weight: 700;
    line-height: 1.15;
  }
  .moment .sign {
    display: block;
    color: var(--gold);
    font-size: 112px;
    line-height: 1;
    animation: land var(--slow) var(--ease);
  }
  .moment .tombstone {
    font-size: 190px;
  }
  .spotlight.several {
    --face: 68px;
  }
  .news {
    display: grid;
    gap: var(--space-2);
  }
  .news.soft {
    padding: var(--space-2) var(--space-3);
  }
  /* The whole of it is under the earlier dawns. Here it must leave room for the faces. */
  .news.soft p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
  }
`;
