import { css, html } from "lit";
import type { Story, ToldFact } from "../shared/protocol";
import { type Episode, episodes, factEmblem } from "../shared/story";
import { emblem } from "./emblem";
import { portrait } from "./portrait";
import type { Seen } from "./seat";
import { skyline } from "./village";

const FACES_AT_MOST = 2;

/** A finished game in pictures: the awards, and then each night and day under its own sky. Only those who are still seated have faces. */
export function story(seen: Seen, recap: Story) {
  const { table, words, url } = seen;
  const line = (fact: ToldFact) => {
    const about = fact.whom.length ? fact.whom : fact.who;
    const seats = table.seats.filter(({ name }) => about.includes(name));
    const faces = seats.length > FACES_AT_MOST ? [] : seats;
    return html`<li class=${fact.what.startsWith("died.") ? "grave" : ""}>
      ${emblem(factEmblem(fact, recap))}<span class="told">${fact.text}</span>
      ${faces.map((seat) => portrait(seat.portrait, url))}
    </li>`;
  };
  const part = ({ title, time, facts, gone }: Episode) =>
    html`<article data-time=${time}>
      <div class="banner ${time}-sky"><h3>${title}</h3><div class="horizon">${skyline(Object.keys(recap.roles).map((name) => ({ alive: !gone.includes(name) })))}</div></div>
      <ul>${facts.map(line)}</ul>
    </article>`;
  return html`<section class="story">
    ${recap.awards.length ? html`<h2>${words.text("screen.awards")}</h2><ul class="awards">${recap.awards.map(line)}</ul>` : ""}
    <h2>${words.text("screen.story")}</h2>
    ${episodes(recap, words).map(part)}
  </section>`;
}

export const storyStyles = css`
  .story {
    --face: 30px;
    display: grid;
    grid-gap: var(--space-2);
  }
  .story article,
  .story .awards {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--tile);
  }
  .story .awards {
    border-color: var(--gold);
  }
  .story .banner {
    --ground: var(--tile);
    position: relative;
    padding: var(--space-2) var(--space-3) 16%;
    text-align: center;
  }
  .story .banner h3 {
    position: relative;
    z-index: 1;
    color: var(--text);
    font-size: var(--size-large);
  }
  .story .horizon {
    position: absolute;
    right: 0;
    bottom: 0;
    left: 0;
  }
  .story li {
    display: flex;
    align-items: center;
    padding: var(--space-2) var(--space-3);
    font-size: var(--size-small);
  }
  .story li > .emblem {
    color: var(--gold);
    font-size: 26px;
  }
  .story .told {
    flex: 1;
    min-width: 0;
    margin: 0 var(--space-2);
  }
  .story li.grave {
    background: var(--back);
    font-weight: 600;
  }
  .story li.grave > .emblem {
    color: var(--text);
  }
`;
