import { css, html } from "lit";
import type { Score } from "../shared/protocol";
import { portrait } from "./portrait";
import type { Seen } from "./seat";

/** The evening's running score, best first. */
export function score({ table, words: { text }, url }: Seen, scores: Score[]) {
  const row = ({ name, wins, games }: Score) => {
    const seat = table.seats.find((each) => each.name === name);
    return html`<li>
      ${seat ? portrait(seat.portrait, url) : ""}<bdi>${name}</bdi><span class="wins">${text("screen.wins_of", { wins, games })}</span>
    </li>`;
  };
  return html`<div class="score box"><h2>${text("screen.score")}</h2><ol>${scores.map(row)}</ol></div>`;
}

export const scoreStyles = css`
  .score {
    --face: 1.3em;
    margin: var(--space-2) 0;
    text-align: left;
  }
  .score ol li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-top: 0.2em;
  }
  .score bdi {
    flex: 1 1 6em;
    min-width: 0;
    margin: 0 0.5em;
    text-align: left;
  }
  .score .wins {
    color: var(--gold);
  }
`;
