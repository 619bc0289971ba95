import { css, html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { countNotes, votersOf } from "../shared/days";
import { optionLabel } from "../shared/labels";
import type { Count, Result } from "../shared/protocol";
import { portrait } from "./portrait";
import type { Seen } from "./seat";

const RAVENS_VOTES = 2;

/** A count as bars. The Raven's votes are hatched, and notes say why it differs from the hands. */
export function tally(seen: Seen, result: Result, { withVoters = false } = {}) {
  const { table, words, url } = seen;
  if (!result.tally.length) return "";
  const most = Math.max(...result.tally.map(({ votes }) => votes));
  const row = (count: Count) => {
    const seat = table.seats[(count.seat ?? 0) - 1];
    const ravens = seat && seat.seat === result.marked ? RAVENS_VOTES : 0;
    const part = (votes: number) => `width:${(100 * votes) / (most || 1)}%`;
    const voters = withVoters ? votersOf(table, result, count) : [];
    return html`<li class=${count.votes === most ? "leads" : ""}>
      ${seat ? portrait(seat.portrait, url) : html`<span></span>`}
      <bdi class="option">${optionLabel(table, count, words)}</bdi>
      <span class="bar"><i .style=${part(count.votes - ravens)}></i><i class="ravens" .style=${part(ravens)}></i></span>
      <b>${count.votes}</b>
      ${voters.length ? html`<small class="voters">${voters.join(", ")}</small>` : ""}
    </li>`;
  };
  return html`<div class="tally">
    <ol>${repeat(result.tally, ({ verb, seat }) => `${verb}${seat}`, row)}</ol>
    ${countNotes(table, result, words).map((note) => html`<p class="note">${note}</p>`)}
  </div>`;
}

export const tallyStyles = css`
  .tally {
    --face: 1.7em;
    text-align: left;
  }
  .tally li {
    display: grid;
    grid-template-columns: var(--face) minmax(0, 5fr) minmax(0, 6fr) 1.4em;
    grid-gap: 0 var(--space-2);
    align-items: center;
    min-height: var(--face);
    margin-bottom: var(--space-1);
    font-weight: 600;
    line-height: 1.15;
    animation: arrive var(--slow) var(--ease);
  }
  .tally b {
    text-align: right;
  }
  .tally .bar {
    display: flex;
    height: 0.7em;
    color: var(--soft);
    transform-origin: left;
    animation: grow var(--slow) var(--ease);
  }
  .tally .leads .bar,
  .tally .leads b {
    color: var(--gold);
  }
  .tally i {
    border-radius: 1em;
    background: currentColor;
  }
  .tally .ravens {
    background: repeating-linear-gradient(-45deg, currentColor 0 0.15em, transparent 0.15em 0.35em);
  }
  .tally .voters {
    grid-column: 2 / -1;
    color: var(--soft);
    font-size: var(--size-small);
    font-weight: 400;
  }
  .tally .note {
    color: var(--soft);
    font-size: var(--size-small);
  }
  @keyframes grow {
    from {
      transform: scaleX(0);
    }
  }
`;
