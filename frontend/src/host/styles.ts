import { css } from "lit";

/** Everything takes its colour from Home Assistant's theme, but for the night. */
export const hostStyles = css`
  * {
    box-sizing: border-box;
  }
  .panel {
    --back: var(--primary-background-color, #fafafa);
    --card: var(--card-background-color, #fff);
    --text: var(--primary-text-color, #212121);
    --soft: var(--secondary-text-color, #5e5e5e);
    --line: var(--divider-color, #ddd);
    --accent: var(--primary-color, #0288d1);
    --fill: var(--ha-color-primary-30, var(--accent));
    --on-fill: #fff;
    --tabs-height: var(--header-height, 56px);
    --tint: rgba(var(--rgb-primary-color, 2, 136, 209), 0.14);
    display: flex;
    flex-direction: column;
    height: 100vh;
    max-height: 100dvh;
    background: var(--back);
    color: var(--text);
    font-size: 15px;
    line-height: 1.4;
    overflow-wrap: break-word;
  }
  .panel.dark,
  .panel.night {
    --back: #0b0d17;
    --card: #0b0d17;
    --text: #f2eee3;
    --soft: #b0b3c9;
    --line: #3b4168;
    --accent: #f0c674;
  }
  .panel.night {
    --back: #000;
    --card: #000;
    --text: #8a8a9c;
    --soft: #7a7a8c;
    --line: #22222f;
    --accent: #94845f;
    --fill: #0d0b05;
    --on-fill: #94845f;
    --tint: #0d0b05;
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
    padding: 0 4px;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }
  nav button {
    padding: 0 12px;
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    background: none;
    white-space: nowrap;
  }
  nav [aria-current="true"] {
    border-color: var(--accent);
    font-weight: 600;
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
    gap: 0 12px;
    max-width: 1100px;
    margin: 0 auto;
    padding: 12px 12px 0;
  }
  .columns.one {
    max-width: 640px;
  }
  section {
    margin-bottom: 12px;
    padding: 14px;
    border: 1px solid var(--line);
    border-radius: var(--ha-card-border-radius, 12px);
    background: var(--card);
  }
  h1,
  h2,
  h3 {
    margin: 0 0 8px;
    font-size: 19px;
    font-weight: 500;
  }
  h3 {
    margin-top: 14px;
    font-size: 15px;
    font-weight: 600;
  }
  p {
    margin: 8px 0;
  }
  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    color: inherit;
  }
  small,
  .soft {
    display: block;
    color: var(--soft);
    font-size: 13px;
  }
  .emblem {
    flex: none;
    width: 32px;
    height: 32px;
  }
  .hero {
    text-align: center;
  }
  .hero .emblem {
    width: 96px;
    height: 96px;
    color: var(--accent);
  }
  .hero h1 {
    font: 700 30px/1.2 "Werewolf Cinzel", Georgia, serif;
  }
  button,
  input,
  textarea,
  select {
    min-height: 44px;
    padding: 6px 14px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--card);
    color: inherit;
    font: inherit;
    touch-action: manipulation;
  }
  button,
  summary {
    cursor: pointer;
  }
  button:disabled {
    cursor: default;
    opacity: 0.5;
  }
  button.main {
    border-color: var(--fill);
    background: var(--fill);
    color: var(--on-fill);
    font-weight: 600;
  }
  [aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--tint);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  [aria-pressed="true"] small {
    color: inherit;
  }
  input,
  textarea,
  select {
    min-width: 0;
    font-size: 16px;
  }
  input[type="checkbox"] {
    flex: none;
    width: 22px;
    min-height: 22px;
    margin: 0;
  }
  input[type="number"] {
    width: 92px;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin: 8px 0;
  }
  .buttons > * {
    flex: 1 1 auto;
  }
  .buttons.halves > * {
    flex-basis: 40%;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 48px;
  }
  .grow {
    flex: 1;
    min-width: 0;
    text-align: left;
  }
  .lined > li {
    padding: 3px 0;
    border-top: 1px solid var(--line);
  }
  .icon {
    flex: none;
    width: 44px;
    padding: 0;
  }
  .qr {
    display: block;
    width: 200px;
    height: 200px;
    margin: 8px auto;
    border-radius: 8px;
  }
  .link {
    font-weight: 600;
    text-align: center;
    word-break: break-all;
  }
  .roles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
    gap: 6px;
  }
  .role {
    display: flex;
    gap: 4px;
    min-width: 0;
  }
  .role > .row {
    padding: 6px 10px;
  }
  .stepper {
    display: grid;
    gap: 4px;
  }
  .card-form > label:not(.row) > * {
    display: block;
    width: 100%;
    margin-bottom: 8px;
  }
  .emblems {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
  }
  .emblems label {
    display: flex;
    align-items: center;
  }
  .bar {
    display: block;
    height: 8px;
    border-radius: 4px;
    background: var(--accent);
  }
  .meter {
    min-height: 130px;
  }
  .meter .row {
    min-height: 38px;
  }
  summary {
    padding: 10px 0;
    font-weight: 600;
  }
  /* It lists what is picked, and must not move the list below as that grows. */
  .picker[open] > summary {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .who {
    flex: none;
    padding: 2px 12px;
  }
  .tick {
    flex: none;
    width: 1.4em;
  }
  .outcome {
    min-height: 2.8em;
    margin: 0;
  }
  [aria-busy="true"]:disabled {
    cursor: progress;
  }
  .wrong {
    color: inherit;
    font-weight: 700;
  }
  [aria-invalid="true"] {
    border: 2px solid var(--error-color, #db4437);
  }
  .asking {
    visibility: hidden;
  }
  .lined > .open {
    box-shadow: -8px 0 0 var(--card), -11px 0 0 var(--accent);
  }
  .checks li {
    margin: 8px 0;
    padding-left: 10px;
    border-left: 3px solid var(--warning-color, #ffa600);
  }
  footer {
    flex: none;
    padding: 0 12px env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--card);
    text-align: center;
  }
  footer .buttons {
    max-width: 616px;
    margin: 8px auto;
  }
  .sheet {
    flex: none;
    max-height: 70%;
    padding: 4px max(12px, calc(50% - 308px));
    overflow: auto;
    border-top: 2px solid var(--accent);
    background: var(--card);
  }
  .sheet h2 {
    margin: 0;
    font-size: 16px;
  }
  .sheet .qr {
    width: 160px;
    height: 160px;
  }
  werewolf-clock {
    font-size: 24px;
    font-variant-numeric: tabular-nums;
  }
`;
