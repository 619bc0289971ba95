import { css } from "lit";

/** Buttons and fields. A screen has one `main` button at a time. */
export const controlStyles = css`
  button,
  .button,
  input,
  select,
  textarea {
    min-height: var(--finger);
    max-width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--text);
    font: inherit;
    word-break: inherit;
    touch-action: manipulation;
  }
  input,
  select,
  textarea {
    border-color: var(--field-line);
    background: var(--tile);
  }
  /* WebKit would paint it white, so it has an arrow of ours. */
  select {
    -webkit-appearance: none;
    appearance: none;
    padding-right: 2em;
    background-image: linear-gradient(45deg, transparent 50%, var(--soft) 50%),
      linear-gradient(135deg, var(--soft) 50%, transparent 50%);
    background-position: right 1.15em center, right 0.8em center;
    background-size: 0.35em 0.35em;
    background-repeat: no-repeat;
  }
  button,
  .button,
  summary {
    cursor: pointer;
  }
  button,
  .button {
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
    transition: transform var(--quick);
  }
  button:active {
    transform: scale(0.97);
  }
  button:disabled {
    cursor: default;
    opacity: 0.6;
  }
  button > .emblem,
  .button > .emblem {
    color: var(--gold);
    font-size: var(--size-large);
    vertical-align: middle;
  }
  .main {
    border-color: var(--gold);
    background: var(--button);
    box-shadow: 0 0 1.2em -0.2em var(--glow);
    color: var(--on-button);
    font-weight: 700;
  }
  .main > .emblem {
    color: inherit;
  }
  .quiet {
    border-color: transparent;
    background: none;
  }
  .wide {
    display: block;
    width: 100%;
  }
  [aria-pressed="true"] {
    border-color: var(--gold);
    background: var(--chosen);
  }
  :focus {
    outline: 2px solid var(--text);
    outline-offset: -2px;
  }
  .main:focus {
    outline-offset: 2px;
  }
  /* A browser that does not know this selector drops the rule, and always shows the outline. */
  :focus:not(:focus-visible) {
    outline: none;
  }
  [tabindex="-1"]:focus {
    outline: none;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    padding: var(--space-3) 0;
    min-height: var(--finger);
    font-weight: 600;
  }
`;
