import { css } from "lit";

/** The unit is 2.6% of the screen's height, and no text is smaller. */
export const stageStyles = css`
  :host {
    --step: var(--unit);
    --size-tiny: var(--unit);
    --size-small: var(--unit);
    display: block;
    height: 100%;
  }
  .stage {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    line-height: 1.2;
    text-align: center;
  }
  h1 {
    color: var(--text);
    font-size: var(--size-display);
    line-height: 1.15;
  }
  h2 {
    font-size: var(--size-title);
  }
  .title {
    color: var(--gold);
    font-size: calc(var(--size-giant) * 0.8);
  }
  header {
    position: absolute;
    z-index: 1;
    top: 0.7em;
    right: 1.2em;
    left: 1.2em;
    display: flex;
    justify-content: space-between;
    font: 700 var(--size-large) var(--display-font);
  }
  main {
    position: relative;
    z-index: 1;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-height: 0;
    padding: 1em 2em 0.3em;
    text-shadow: 0 0.06em 0.35em var(--veil);
  }
  main > * {
    flex: none;
    max-width: 100%;
    animation: arrive var(--slow);
  }
  footer {
    position: relative;
    padding: 0.3em 0 0.7em;
    background: var(--back);
  }
  .caption {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 3.1em;
    padding: 0 2em;
    font-style: italic;
  }
  .caption.unused {
    min-height: 0;
  }
  .lead {
    max-width: 34em;
    margin-top: 0.3em;
    font-size: var(--size-large);
  }
  .sign {
    color: var(--gold);
    font-size: 6.4em;
    line-height: 0;
  }
  .bars {
    width: 0.5em;
    height: 0.6em;
    margin-bottom: 0.1em;
    border: solid;
    border-width: 0 0.17em;
  }
  .spotlight {
    --face: 6.5em;
    flex-wrap: nowrap;
  }
  .spotlight .soft {
    color: inherit;
  }
  .triumph {
    --medallion: 8em;
  }
  .beside {
    display: flex;
    align-items: center;
  }
  .beside .clock {
    margin-left: 0.6em;
  }
  .stones {
    display: flex;
    justify-content: center;
  }
  .stones li {
    padding: 0 0.3em;
  }
  .stones .tombstone,
  .stones .sign {
    font-size: 8em;
  }
  .stones bdi {
    display: block;
    font-weight: 600;
  }
  .clock {
    min-height: 1.1em;
    font-size: calc(var(--size-giant) * 1.35);
    line-height: 1.1;
  }
  .clock.small {
    font-size: var(--size-display);
  }
  .news {
    width: 86%;
    margin-top: 0.3em;
    font-weight: 600;
  }
  .panel .news {
    width: auto;
    margin: 0;
    font-weight: 400;
  }
  .waiting + .panel {
    max-width: 86%;
    margin-top: 0.4em;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin-top: 0.5em;
  }
  .cards li {
    display: flex;
    align-items: center;
    margin: 0.15em;
    padding: 0.1em 0.5em 0.1em 0.3em;
    border-radius: 1em;
    background: var(--veil);
    white-space: nowrap;
  }
  .cards.deal {
    width: 38em;
    margin-top: 0.8em;
    font-size: var(--size-large);
  }
  .cards .emblem {
    margin-right: 0.25em;
    color: var(--gold);
    font-size: 1.3em;
  }
  div.lobby {
    display: grid;
    grid-gap: 0.3em 1em;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    width: 100%;
  }
  .side {
    min-width: 0;
  }
  .join img {
    display: block;
    width: 16em;
    height: 16em;
    border-radius: 0.8em;
    box-shadow: 0 0 0 0.2em var(--gold), 0 0.5em 2em var(--veil);
  }
  .join p {
    width: 16em;
    margin-top: 0.5em;
  }
  .address {
    grid-column: 1 / -1;
    font-weight: 700;
    letter-spacing: 0.03em;
  }
  .panel {
    padding: 0.5em 1em;
    border-radius: 0.8em;
    background: var(--veil);
  }
  main > .leaders {
    width: 36em;
    margin-top: 0.8em;
    font-size: 1.15em;
  }
  .leaders .figures > * {
    display: inline;
    margin-left: 0.3em;
  }
  .leaders .figures {
    max-width: 50%;
  }
  .side .leaders .figures b + small {
    display: none;
  }
  .leaders small,
  .leaders .footnote {
    font-size: 1em;
  }
  .leaders .podium {
    margin-bottom: 0;
    --face: 1.7em;
  }
  .said {
    width: 58em;
  }
  .said li {
    margin: 0.1em 0;
    color: var(--soft);
    animation: arrive var(--slow);
  }
  .said li:last-child {
    color: inherit;
    font-weight: 600;
  }
  .lead werewolf-clock {
    margin-right: 0.6em;
    font-weight: 700;
  }
  .story {
    width: 57em;
  }
  .story li {
    display: flex;
    margin-top: 0.15em;
    text-align: left;
  }
  .story .emblem {
    margin-right: 0.4em;
    color: var(--gold);
    font-size: 1.2em;
  }
  .count {
    width: 32em;
    font-size: var(--size-large);
  }
  .count.wide {
    width: 50em;
    font-size: var(--size-body);
  }
  .count.wide ol {
    column-count: 2;
    grid-column-gap: 2em;
  }
  .count.wide li {
    grid-template-columns: var(--face) minmax(0, 5fr) minmax(0, 2fr) 1.4em;
  }
  .count li {
    grid-template-columns: var(--face) minmax(0, 3fr) minmax(0, 2fr) 1.4em;
    margin-bottom: 0.1em;
    break-inside: avoid;
  }
  .crowded main {
    padding-top: 0.6em;
  }
  .crowded h1,
  .crowded .title,
  .crowded .clock.small {
    font-size: calc(var(--size-display) * 0.85);
  }
  .crowded .sign,
  .crowded .clock:not(.small) {
    font-size: var(--size-giant);
  }
  .crowded .stones .tombstone,
  .crowded .stones .sign {
    font-size: 6em;
  }
  .crowded .spotlight {
    --face: 4.4em;
  }
  .crowded .triumph {
    --medallion: 6em;
  }
  .crowded .count {
    font-size: var(--size-body);
  }
  .crowded .cards.deal {
    width: 60em;
    margin-top: 0.3em;
    font-size: 1em;
  }
  .crowded .join img {
    width: 12em;
    height: 12em;
    margin: 0 auto;
  }
  .nearly-over::after {
    content: "";
    position: absolute;
    z-index: 2;
    top: 0;
    right: 0;
    bottom: 0;
    left: 0;
    border: 0.35em solid var(--gold);
  }
  .notice {
    position: absolute;
    z-index: 2;
    top: 0.5em;
    left: 50%;
    padding: 0.3em 1em;
    border: 0.08em solid var(--gold);
    border-radius: 1em;
    background: var(--back);
    color: inherit;
    font: inherit;
    font-size: var(--size-large);
    white-space: nowrap;
    transform: translateX(-50%);
  }
`;
