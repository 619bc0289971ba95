import { css } from "lit";

/** What the panel's sections are made of: rows, lists, pickers and the meter. */
export const partStyles = css`
  h2 {
    margin-bottom: var(--space-2);
  }
  h3 {
    margin: var(--space-3) 0 var(--space-2);
  }
  p {
    margin: var(--space-2) 0;
  }
  a {
    color: inherit;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: var(--size-small);
    font-weight: 400;
  }
  input,
  textarea,
  select {
    min-width: 0;
  }
  input[type="checkbox"] {
    flex: none;
    width: 22px;
    min-height: 22px;
    margin: 0;
  }
  input[type="number"] {
    width: 5.5em;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin: var(--space-2) 0;
  }
  .buttons > * {
    flex: 1 1 auto;
  }
  .buttons.halves > * {
    flex-basis: 8em;
  }
  .row {
    --face: 40px;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--finger);
  }
  form.row,
  label.row {
    flex-wrap: wrap;
    margin: var(--space-1) 0;
  }
  .row > .emblem,
  .emblems .emblem {
    color: var(--gold);
    font-size: 32px;
  }
  .grow {
    flex: 1;
    min-width: 0;
    text-align: left;
  }
  form.row > .grow,
  label.row > .grow {
    flex-basis: 6em;
  }
  .lined > li {
    padding: var(--space-1) 0;
    border-top: 1px solid var(--line);
  }
  .lined details,
  section > details:first-child {
    border: 0;
  }
  .lined > .open {
    box-shadow:
      -8px 0 0 var(--tile),
      -11px 0 0 var(--gold);
  }
  .icon {
    flex: none;
    width: var(--finger);
    padding: 0;
  }
  .qr {
    display: block;
    width: 180px;
    height: 180px;
    margin: var(--space-2) auto;
    border-radius: var(--radius);
  }
  .link {
    font-size: var(--size-small);
    font-weight: 600;
    text-align: center;
    word-break: break-all;
  }
  .roles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
    gap: var(--space-2);
  }
  .role {
    display: flex;
    gap: var(--space-1);
    min-width: 0;
  }
  .count {
    white-space: nowrap;
    flex: none;
    width: 1.4em;
    color: var(--gold);
  }
  .stepper {
    display: grid;
    gap: var(--space-1);
  }
  .deck {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin: var(--space-2) 0;
    font-size: var(--size-small);
  }
  .deck li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--back);
  }
  .deck .emblem {
    color: var(--gold);
    font-size: var(--size-large);
  }
  .card-form > label:not(.row) > * {
    display: block;
    width: 100%;
    margin-bottom: var(--space-2);
  }
  .emblems {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }
  .emblems label {
    display: flex;
    align-items: center;
  }
  .bar {
    display: block;
    height: 8px;
    border-radius: 4px;
    background: var(--gold);
  }
  .meter {
    min-height: 130px;
  }
  .meter .row {
    min-height: 38px;
  }
  /* It lists what is picked, and must not move the list below as that grows. */
  .picker[open] > summary {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .outcome {
    min-height: 2.8em;
    margin: 0;
  }
  [aria-busy="true"]:disabled {
    cursor: progress;
  }
  .wrong {
    color: var(--danger);
    font-weight: 700;
  }
  [aria-invalid="true"] {
    border: 2px solid var(--danger);
  }
  .asking {
    visibility: hidden;
  }
  .checks li {
    margin: var(--space-2) 0;
    padding-left: var(--space-2);
    border-left: 3px solid var(--danger);
  }
`;
