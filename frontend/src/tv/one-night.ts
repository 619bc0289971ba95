/** The TV's scenes of a one-night game: the deck with its claims, and the cards that travel. */
import { css, html } from "lit";
import { cardTable } from "../design/card-table";
import { clock } from "../design/clock";
import { narrowedByWord, sizeToFit } from "../design/measure";
import { portrait } from "../design/portrait";
import { smallCard } from "../design/small-card";
import { doneCount, waitingFor } from "../shared/labels";
import type { DeckEntry } from "../shared/protocol";
import type { Shown } from "./shown";

const STAGE_WIDTH = 60;
const WIDEST_ENTRY = 11;
const PLACES_IN_A_ROW = 5;
const TABLE_SIZE = 1.15;
const LATEST = 2;

function deck({ table, words, url }: Shown) {
  const width = Math.min(WIDEST_ENTRY, STAGE_WIDTH / table.deck.length);
  const entry = ({ role, cards, claimed_by, disputed }: DeckEntry) => {
    const name = words.role(role);
    const claimants = table.seats.filter(({ seat }) => claimed_by.includes(seat));
    return html`<li class=${disputed ? "disputed" : ""} .style=${`width:${width - 0.3}em`}>
      <span class="pile">${smallCard(role)}${cards > 1 ? html`<span class="badge">${cards}</span>` : ""}</span>
      <b .style=${narrowedByWord(name, width - 0.8)}>${name}</b>
      <span class="claimants" role="img" aria-label=${words.join(claimants.map((seat) => seat.name)) || words.text("screen.unclaimed")}>
        ${claimants.map((seat) => portrait(seat.portrait, url))}
      </span>
    </li>`;
  };
  return html`<ol class="deck" aria-label=${words.text("screen.deck")}>${table.deck.map(entry)}</ol>`;
}

/** The discussion and the vote. The deck stands throughout, with what was last said below it. */
export function puzzle(shown: Shown) {
  const { table, words, deadline } = shown;
  const voting = table.needs.asks === "ballot";
  const disputes = table.deck
    .filter(({ disputed }) => disputed)
    .map(({ role }) => words.role(role));
  const warning = disputes.length
    ? `${words.text("screen.too_many_claims")}: ${words.join(disputes)}`
    : "";
  const said = table.statements.slice(-LATEST).map(({ text }) => text);
  return html`<div class="beside">
      <h1>${words.text(voting ? "terms.ask.vote" : "screen.talk")}</h1><div class="clock small">${clock(deadline)}</div>
    </div>
    ${deck(shown)}
    <div class="panel latest">
      <p class=${warning ? "warning" : ""}>${warning || words.text("screen.deck")}</p>
      ${said.map((text) => html`<p .style=${sizeToFit(text, STAGE_WIDTH - 4, 1.2)}>${text}</p>`)}
      <p class="soft">${voting ? waitingFor(table, words) : doneCount(table, words)}</p>
    </div>`;
}

export const showdown = (shown: Shown) =>
  html`<div class="panel felt">${cardTable(shown, STAGE_WIDTH / TABLE_SIZE, PLACES_IN_A_ROW)}</div>`;

export const oneNightStyles = css`
  .deck {
    --card: 3.6em;
    --face: 1.7em;
    display: flex;
    margin: 0.4em 0;
  }
  .deck li {
    display: flex;
    flex-direction: column;
    align-items: center;
    margin: 0 0.15em;
    padding: 0.5em 0.1em 0.2em;
    border: 0.12em solid transparent;
    border-radius: 0.8em;
    background: var(--veil);
  }
  .deck li.disputed {
    border-color: var(--danger);
  }
  .pile {
    position: relative;
    margin-bottom: 0.2em;
  }
  .claimants {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    min-height: var(--face);
  }
  .claimants .portrait {
    margin: 0 -0.1em;
    animation: land var(--slow) var(--ease);
  }
  .latest {
    width: 60em;
    padding: 0.2em 1em;
  }
  .latest .warning {
    color: var(--danger);
    font-weight: 700;
  }
  .felt {
    width: 62em;
    margin-top: 1.6em;
    padding: 1em 1em 0;
  }
  .card-table {
    --card: 3.3em;
    font-size: ${TABLE_SIZE}em;
  }
  .with-score {
    line-height: 1.1;
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .with-score > div:first-child {
    width: 26em;
  }
  .with-score .score {
    width: 36em;
    padding: 0.4em 0.8em;
    background: var(--back);
  }
  .with-score .news {
    width: auto;
  }
`;
