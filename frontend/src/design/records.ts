/** The tables of the records, and a season's podium. */
import { css, html } from "lit";
import type { Board, Row } from "../shared/protocol";
import { emblem } from "./emblem";
import { portrait } from "./portrait";
import type { Seen } from "./seat";

/** The shortest bar, as a share of the longest. Ratings are close, so their bars do not start at 0. */
const SHORTEST = 0.15;

export const bar = (share: number) =>
  html`<span class="gauge" aria-hidden="true"><span .style=${`width:${Math.round(100 * share)}%`}></span></span>`;

/** A table with a bar for each person. With `open`, each row is a button. */
export function board(seen: Seen, shown: Omit<Board, "title">, open?: (row: Row) => void) {
  const { words, url } = seen;
  const { rows, least, by_rating } = shown;
  const value = (row: Row) => (by_rating ? row.rating : row.wins);
  const most = Math.max(1, ...rows.map(value));
  const lowest = Math.min(...rows.map(value));
  const share = (row: Row) =>
    by_rating
      ? SHORTEST + ((1 - SHORTEST) * (row.rating - lowest)) / (most - lowest || 1)
      : row.wins / most;
  const content = (row: Row) =>
    html`<b class="place">${row.place ?? "–"}</b>${portrait(row.portrait, url)}
      <span class="person"><bdi>${row.name}</bdi>${bar(share(row))}</span>
      <span class="figures">
        ${by_rating ? html`<b title=${words.text("screen.records.rating")}>${row.rating}</b>` : ""}
        <small>${words.text("screen.wins_of", { wins: row.wins, games: row.games })}</small>
      </span>`;
  const line = (row: Row) =>
    open
      ? html`<button class="entry" @click=${() => open(row)}>${content(row)}</button>`
      : html`<div class="entry">${content(row)}</div>`;
  return html`<ol class="board">
      ${rows.map((row) => html`<li class=${row.place ? "" : "unplaced"}>${line(row)}</li>`)}
    </ol>
    ${rows.some(({ place }) => !place) ? html`<p class="soft footnote">${words.text("screen.records.least", { count: least })}</p>` : ""}`;
}

const ON_A_PODIUM = 5;

/** The winner stands in the middle. Those who share a place stand equally high. */
export function podium({ words, url }: Seen, { title, rows }: Board) {
  const step = (row: Row, index: number) =>
    html`<li class="step-${row.place}" .style=${`order:${index % 2 ? -index : index}`}>
      ${row.place === 1 ? emblem("won") : ""}${portrait(row.portrait, url)}<bdi>${row.name}</bdi>
      <span class="block"><b>${row.place}</b><small>${row.rating}</small></span>
    </li>`;
  return html`<h2>${words.text("screen.records.podium", { name: title })}</h2>
    <ol class="podium">${rows.slice(0, ON_A_PODIUM).map(step)}</ol>`;
}

export const recordStyles = css`
  .board {
    --face: 1.7em;
    text-align: left;
  }
  .board .entry {
    display: flex;
    align-items: center;
    width: 100%;
    margin-top: 0.25em;
    font-weight: 400;
    text-align: left;
  }
  .board .place {
    flex: none;
    width: 1.6em;
    color: var(--gold);
  }
  .board .person {
    flex: 1;
    min-width: 0;
    margin: 0 0.5em;
  }
  .board .figures {
    flex: none;
    max-width: 40%;
    line-height: 1.1;
    text-align: right;
  }
  .board .figures > * {
    display: block;
  }
  .board small {
    color: var(--soft);
  }
  .gauge,
  .gauge span {
    display: block;
    height: 0.3em;
    border-radius: 0.15em;
    background: var(--line);
  }
  .gauge span {
    background: var(--gold);
  }
  .unplaced .gauge span {
    background: var(--field-line);
  }
  .footnote {
    margin-top: 0.4em;
    font-size: var(--size-small);
  }
  .podium {
    --face: 2.6em;
    display: flex;
    align-items: flex-end;
    justify-content: center;
    margin: 0.5em 0;
  }
  .podium li {
    display: flex;
    flex: 1 1 auto;
    max-width: 12em;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    margin: 0 0.15em;
    line-height: 1.15;
    text-align: center;
  }
  .podium bdi {
    max-width: 100%;
  }
  .podium li > .emblem {
    color: var(--gold);
    font-size: 1.4em;
  }
  .podium .block {
    display: flex;
    flex-direction: column;
    justify-content: center;
    width: 100%;
    min-height: 2.6em;
    margin-top: 0.2em;
    border-top: 0.15em solid var(--gold);
    border-radius: 0.3em 0.3em 0 0;
    background: var(--raised);
  }
  .podium .step-1 .block {
    min-height: 4.4em;
    background: var(--chosen);
  }
  .podium .step-2 .block {
    min-height: 3.5em;
  }
`;
