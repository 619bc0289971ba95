import { css } from "lit";

/** The panel's frame: its tabs, its columns, its foot and its sheet. */
export const panelStyles = css`
  /* Home Assistant's own text size is 14 pixels, where a browser's is 16. */
  :host {
    --unit: calc(1rem * 8 / 7);
  }
  .panel {
    --tabs-height: var(--header-height, 56px);
    display: flex;
    flex-direction: column;
    height: 100vh;
    max-height: 100dvh;
    /* An older browser keeps its own colour for a checkbox. */
    accent-color: var(--gold);
    color-scheme: dark;
  }
  .panel.night {
    position: fixed;
    z-index: 10;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    padding-top: env(safe-area-inset-top);
  }
  nav {
    display: flex;
    flex: none;
    height: var(--tabs-height);
    padding: 0 var(--space-1);
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
  }
  nav button {
    flex: none;
    padding: 0 var(--space-2);
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--soft);
  }
  nav [aria-current="true"] {
    border-color: var(--gold);
    color: var(--text);
  }
  main {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr));
    align-items: start;
    gap: 0 var(--space-3);
    max-width: 1100px;
    margin: 0 auto;
    padding: var(--space-3) var(--space-3) 0;
  }
  .columns > section:nth-of-type(2) {
    grid-row: span 2;
  }
  .columns.one {
    max-width: 640px;
  }
  section:not(.story) {
    margin-bottom: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--tile);
  }
  .steps {
    display: flex;
    gap: var(--space-1);
    max-width: 640px;
    margin: 0 auto;
    padding: var(--space-2) var(--space-3) 0;
  }
  .steps li {
    counter-increment: step;
    flex: 1;
    min-width: 0;
  }
  .steps button {
    width: 100%;
    height: 100%;
    padding: var(--space-1) 0;
    border: 0;
    background: none;
    color: var(--soft);
    font-size: var(--size-small);
  }
  .steps button::before {
    content: counter(step);
    display: block;
    width: 1.9em;
    margin: 0 auto 2px;
    border: 1px solid var(--field-line);
    border-radius: 50%;
    line-height: 1.8;
  }
  .steps [aria-current="step"] {
    color: var(--gold);
  }
  .steps [aria-current="step"]::before {
    border-color: var(--gold);
    background: var(--chosen);
  }
  section.hero {
    --medallion: 104px;
    position: relative;
    overflow: hidden;
    text-align: center;
  }
  .hero .landscape {
    --ground: var(--tile);
    position: relative;
    margin: calc(-1 * var(--space-3));
    margin-bottom: var(--space-2);
    padding: var(--space-4) 0 18%;
  }
  .landscape > .emblem {
    font-size: 72px;
  }
  .landscape h1 {
    position: relative;
    z-index: 1;
    color: var(--text);
    font-size: var(--size-display);
  }
  .landscape .skyline {
    bottom: 0;
  }
  .who {
    flex: none;
    padding: 2px var(--space-3);
  }
  footer {
    flex: none;
    padding: 0 var(--space-3) env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    text-align: center;
  }
  /* A sheet has a main button of its own. */
  .with-sheet footer .main,
  .with-sheet main .main {
    border-color: var(--line);
    background: var(--raised);
    box-shadow: none;
    color: var(--text);
  }
  footer p {
    margin: var(--space-1) 0 0;
    font-size: var(--size-small);
  }
  footer .buttons {
    max-width: 616px;
    margin: var(--space-2) auto;
  }
  footer .buttons > * {
    flex-basis: 8em;
    padding: var(--space-1);
  }
  .sheet {
    flex: none;
    max-height: 70%;
    padding: var(--space-1) max(var(--space-3), calc(50% - 308px));
    overflow: auto;
    border-top: 1px solid var(--gold);
    border-radius: var(--space-6) var(--space-6) 0 0;
    background: var(--tile);
  }
  .sheet h2 {
    margin: 0;
    font-size: var(--size-body);
  }
  .sheet .qr {
    width: 160px;
    height: 160px;
  }
  werewolf-clock {
    font-size: var(--size-title);
  }
`;
