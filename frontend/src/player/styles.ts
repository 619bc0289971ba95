import { css } from "lit";

/** Forms and lists, for the door and the screen behind it. */
export const formStyles = css`
  form,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  details > .stack {
    padding-bottom: var(--space-3);
  }
  input,
  select {
    display: block;
    width: 100%;
  }
  .list h2 {
    margin-top: var(--space-2);
    font-size: var(--size-body);
  }
  .list li {
    margin: var(--space-1) 0;
  }
  .pictured {
    display: flex;
    gap: var(--space-3);
    margin-bottom: var(--space-3);
  }
  .pictured > .emblem {
    color: var(--gold);
    font-size: 32px;
  }
  .people {
    --face: 32px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9em, 100%), 1fr));
    gap: var(--space-2);
  }
  .people button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    text-align: left;
  }
  .pinning .people {
    font-size: var(--size-small);
  }
  .portraits {
    --face: 42px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(52px, 1fr));
    gap: var(--space-1);
  }
  .portraits button {
    padding: var(--space-1);
  }
  .portraits .portrait {
    margin: auto;
  }
  .statements li {
    margin: var(--space-1) 0;
    padding-left: var(--space-2);
    border-left: 2px solid var(--gold);
  }
  .note-row {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2px var(--space-2);
  }
  .note-row bdi {
    grid-column: 1 / -1;
  }
`;

/**
 * The phone is five rows: the bar, the question, the stage, the answers and the card's buttons. Only
 * the stage scrolls, so the question and the clock stay in view.
 */
export const shellStyles = css`
  :host {
    display: block;
    height: 100%;
  }
  .screen {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    max-width: 40em;
    height: 100%;
    margin: 0 auto;
    overflow: hidden;
    box-shadow: 0 0 0 100vmax var(--back);
  }
  .screen > * {
    position: relative;
    grid-column: 1;
    min-width: 0;
  }
  .scenery {
    grid-row: 1 / 3;
    overflow: hidden;
  }
  .scenery::after {
    content: "";
    position: absolute;
    inset: 0;
    background: var(--back);
    opacity: 0.5;
  }
  .scenery .sun,
  .scenery .moon {
    display: none;
  }
  .scenery .skyline {
    bottom: 0;
  }
  .bar-row {
    display: flex;
    grid-row: 1;
    align-items: center;
    gap: var(--space-2);
    padding: env(safe-area-inset-top) 0 0 var(--space-3);
  }
  .phase {
    flex: 1;
    font: 700 var(--size-small) / 1.1 var(--display-font);
  }
  werewolf-clock {
    font-size: var(--size-title);
    line-height: 1;
  }
  .question {
    grid-row: 2;
    min-height: 4.2em;
    padding: 0 var(--space-3) var(--space-4);
    text-align: center;
  }
  .question h1 {
    color: var(--text);
    font-size: var(--size-title);
    line-height: 1.1;
  }
  .question.long h1,
  .night .question h1 {
    font: 700 calc(var(--size-body) * 1.1) / 1.25 var(--body-font);
  }
  .question p {
    margin-top: 2px;
    font-size: var(--size-small);
    line-height: 1.25;
  }
  .night .question {
    min-height: 6.4em;
  }
  .night .question p {
    font-size: var(--size-body);
  }
  .stage {
    display: grid;
    grid-row: 3;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3) var(--space-3);
    overflow: hidden auto;
  }
  /* A shadow at the foot shows that there is more, and scrolls away with the last of it. */
  .stage::after {
    content: "";
    position: sticky;
    bottom: calc(-1 * var(--space-3));
    height: var(--space-4);
    background: linear-gradient(transparent, var(--back));
    pointer-events: none;
  }
  .caption {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 2.5em;
    color: var(--soft);
    font-size: var(--size-small);
    font-style: italic;
    line-height: 1.25;
    text-align: center;
  }
  /* A new line of the narrator's must not move the faces under a finger. */
  .caption.fixed span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .caption.silent {
    position: absolute;
    clip-path: inset(50%);
  }
  .card-table {
    --card: 44px;
    font-size: var(--size-small);
  }
  .card-table bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .answers {
    grid-row: 4;
    padding: 0 var(--space-3);
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    grid-row: 5;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) calc(var(--space-2) + env(safe-area-inset-bottom));
  }
  .over-the-question,
  .over-the-stage {
    z-index: 2;
    height: 0;
    min-height: 100%;
  }
  .over-the-question {
    grid-row: 2 / 5;
  }
  .over-the-question.pinned {
    grid-row: 2 / 6;
  }
  .over-the-stage {
    grid-row: 3 / 6;
  }
  /* With very large text, or on its side, the phone has no room for fixed rows. It all scrolls. */
  @media (max-height: 26em) {
    .screen {
      display: block;
      overflow: hidden auto;
    }
    .scenery {
      display: none;
    }
    .screen > .bar-row {
      position: sticky;
      z-index: 1;
      top: 0;
      background: var(--back);
    }
    .stage {
      overflow: visible;
    }
    .stage::after {
      display: none;
    }
    .screen > .over-the-question,
    .screen > .over-the-stage {
      position: fixed;
      inset: 0;
    }
  }
`;
