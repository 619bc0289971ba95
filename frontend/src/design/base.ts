import { css } from "lit";
import { tokens } from "./tokens";

/** Type and motion. A screen's outermost element has the class `surface`. */
const base = css`
  * {
    box-sizing: border-box;
    -webkit-tap-highlight-color: transparent;
  }
  .surface {
    background: var(--back);
    color: var(--text);
    font: var(--size-body) / 1.35 var(--body-font);
    word-break: break-word;
  }
  h1,
  h2,
  h3,
  p,
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  h1,
  h2,
  h3 {
    color: var(--gold);
    font: 700 var(--size-large) / 1.2 var(--display-font);
  }
  h1 {
    font-size: var(--size-title);
  }
  h3 {
    font-size: var(--size-body);
  }
  .emblem {
    flex: none;
    width: 1em;
    height: 1em;
  }
  .soft {
    color: var(--soft);
    font-size: var(--size-small);
  }
  .box {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--tile);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(0.6em);
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(1.8);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    *::before,
    *::after {
      animation: none !important;
      transition-duration: 0s !important;
    }
  }
`;

/** What every screen's styles begin with. */
export const baseStyles = [tokens, base];
