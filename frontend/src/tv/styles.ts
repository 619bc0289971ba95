import { css, unsafeCSS } from "lit";
import { BODY_FONT } from "../design/measure";

/** One em is 2.6% of the screen's height, and no text is smaller. */
export const stageStyles = css`
  :host {
    display: block;
    height: 100%;
    --gold: #f0c674;
    --ground: #0b0d1b;
    --display: "Werewolf Cinzel", Georgia, serif;
  }
  * {
    box-sizing: border-box;
  }
  .stage {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    background: var(--ground);
    color: #f7f2e6;
    font-family: ${unsafeCSS(BODY_FONT)};
    line-height: 1.2;
    text-align: center;
  }
  .stage[data-time="night"] {
    color: #7f8ab0;
    --gold: #8a83a8;
    --ground: #010207;
  }
  h1,
  h2,
  p,
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h1,
  h2,
  header {
    font-family: var(--display);
    font-weight: 700;
  }
  h1 {
    font-size: 2.7em;
    line-height: 1.15;
  }
  h2 {
    color: var(--gold);
    font-size: 1.5em;
  }
  .title {
    color: var(--gold);
    font-size: 3.3em;
  }
  .emblem {
    width: 1em;
    height: 1em;
  }
  header {
    position: absolute;
    z-index: 1;
    top: 0.7em;
    right: 1.2em;
    left: 1.2em;
    display: flex;
    justify-content: space-between;
    font-size: 1.3em;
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
    text-shadow: 0 0.06em 0.35em rgba(5, 6, 20, 0.9);
  }
  main > * {
    flex: none;
    max-width: 100%;
    animation: arrive 0.7s;
  }
  footer {
    position: relative;
    padding: 0.3em 0 0.7em;
    background: var(--ground);
  }
  .caption {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 3.1em;
    padding: 0 2em;
    font-style: italic;
    word-break: break-word;
  }
  .caption.unused {
    min-height: 0;
  }
  .lead {
    max-width: 34em;
    margin-top: 0.3em;
    font-size: 1.4em;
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
  .sign.small {
    font-size: 3.6em;
  }
  .stones {
    display: flex;
    justify-content: center;
  }
  .stones li {
    padding: 0 0.3em;
    word-break: break-word;
    animation: arrive 1.5s;
  }
  .stones .emblem {
    color: #e4dfd0;
    font-size: 5.4em;
  }
  .stones bdi {
    display: block;
    font-weight: 600;
  }
  .clock {
    min-height: 1.1em;
    font-size: 5.4em;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.1;
  }
  .clock.small {
    font-size: 2.8em;
  }
  .news,
  .accused {
    font-weight: 600;
    word-break: break-word;
  }
  .news {
    width: 86%;
    margin-top: 0.3em;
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
    background: rgba(11, 13, 27, 0.65);
    white-space: nowrap;
  }
  .cards.deal {
    width: 38em;
    margin-top: 0.8em;
    font-size: 1.25em;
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
    box-shadow: 0 0 0 0.2em var(--gold), 0 0.5em 2em rgba(0, 0, 0, 0.6);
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
  .leaders,
  .said,
  .story,
  .tally {
    padding: 0.5em 1em;
    border-radius: 0.8em;
    background: rgba(11, 13, 27, 0.78);
  }
  main > .leaders {
    width: 36em;
    margin-top: 0.8em;
    font-size: 1.15em;
  }
  .leaders li {
    display: flex;
    justify-content: space-between;
    margin-top: 0.15em;
    text-align: left;
    word-break: break-word;
  }
  .leaders span {
    flex: none;
    margin-left: 1em;
    color: var(--gold);
  }
  .said {
    width: 58em;
    word-break: break-word;
  }
  .said li {
    margin: 0.1em 0;
    color: #c9c5d8;
    animation: arrive 0.5s;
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
    word-break: break-word;
  }
  .story li {
    margin-top: 0.15em;
  }
  .tally {
    display: table;
    border-spacing: 0.4em 0.1em;
    font-size: 1.1em;
  }
  .tally li {
    display: table-row;
    text-align: left;
  }
  .tally bdi {
    display: table-cell;
    font-weight: 600;
    text-align: right;
  }
  .tally i {
    display: inline-block;
    height: 0.7em;
    margin-right: 0.4em;
    border-radius: 0.35em;
    background: var(--gold);
    transform-origin: left;
    animation: grow 1s;
  }
  .crowded main {
    padding-top: 0.6em;
  }
  .crowded h1,
  .crowded .title {
    font-size: 2.1em;
  }
  .crowded .sign,
  .crowded .stones .emblem {
    font-size: 3.6em;
  }
  .crowded .sign.small,
  .crowded .clock.small {
    font-size: 2em;
  }
  .crowded .clock:not(.small) {
    font-size: 4em;
  }
  .crowded .lead {
    font-size: 1.15em;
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
  .notice {
    position: absolute;
    z-index: 2;
    top: 0.5em;
    left: 50%;
    padding: 0.3em 1em;
    border: 0.08em solid var(--gold);
    border-radius: 1em;
    background: var(--ground);
    color: inherit;
    font: inherit;
    font-size: 1.3em;
    white-space: nowrap;
    transform: translateX(-50%);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(0.3em);
    }
  }
  @keyframes grow {
    from {
      transform: scaleX(0);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .stage[data-time] * {
      transition: none;
      animation: none;
    }
  }
`;
