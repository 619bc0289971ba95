import { css, html } from "lit";

export const staleStyles = css`
  fieldset.commands {
    display: contents;
  }
  fieldset:disabled button,
  fieldset:disabled input,
  fieldset:disabled textarea,
  fieldset:disabled select {
    opacity: 0.4;
  }
`;

/** Disables every control in a part of a screen while what it shows may be out of date. */
export const commands = (current: boolean, part: unknown) =>
  html`<fieldset class="commands" role="none" ?disabled=${!current}>${part}</fieldset>`;
