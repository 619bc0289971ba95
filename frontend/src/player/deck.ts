import { css, html } from "lit";
import { emblem } from "../design/emblem";
import type { Seen } from "../design/seat";
import { claimOf } from "../shared/claims";
import type { DeckEntry } from "../shared/protocol";

/** The deck in the night's order, with the claims that are pinned on each of its roles. */
export function deck({ table, words }: Seen) {
  const entry = ({ role, cards, claimed_by, disputed }: DeckEntry) =>
    html`<li class="${claimed_by.length ? "claimed" : ""} ${disputed ? "disputed" : ""}">
      ${emblem(role)}
      <div>
        <b>${words.cards(role, cards)}</b>
        ${disputed ? html`<span class="warning">${words.text("screen.too_many_claims")}</span>` : ""}
        ${claimed_by.map((seat) => html`<p>${claimOf(table, seat)?.text}</p>`)}
      </div>
    </li>`;
  return html`<section class="deck">
    <h2>${words.text("screen.deck")}</h2>
    <ol>${table.deck.map(entry)}</ol>
  </section>`;
}

export const deckStyles = css`
  .deck h2 {
    font-size: var(--size-body);
  }
  .deck ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
  .deck li.claimed {
    width: 100%;
  }
  .deck li {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--tile);
    font-size: var(--size-small);
  }
  .deck li > div {
    align-self: center;
    min-width: 0;
  }
  .deck .emblem {
    color: var(--gold);
    font-size: 22px;
  }
  .deck .disputed {
    border-color: var(--danger);
  }
  .deck .warning {
    color: var(--danger);
    font-weight: 700;
  }
`;
