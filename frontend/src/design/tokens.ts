import { css, unsafeCSS } from "lit";
import { BODY_FONT } from "./measure";

/**
 * Every colour, size and duration of the three screens. No other style names one of its own, but
 * for the illustrations. Sizes are multiples of `--unit`, which is the reader's own text size unless
 * a screen sets it, and spaces of `--step`, which does not grow with the text. Each text colour has a contrast of at least 4.5 on each surface.
 */
export const tokens = css`
  :host {
    --back: #0b0d17;
    --tile: #191d33;
    --raised: #242a4a;
    --chosen: #43351a;
    --line: #3b4168;
    --field-line: #7d83ad;
    --veil: rgba(6, 7, 16, 0.8);
    --text: #f5f0e3;
    --soft: #b8bbd1;
    --gold: #f0c674;
    --good: #9fd8a8;
    --danger: #ffa396;
    --button: #f0c674;
    --on-button: #1a1405;
    --glow: rgba(240, 198, 116, 0.35);
    --picture-opacity: 1;

    --body-font: ${unsafeCSS(BODY_FONT)};
    --display-font: "Werewolf Cinzel", Georgia, serif;
    --size-tiny: calc(var(--unit, 1rem) * 0.75);
    --size-small: calc(var(--unit, 1rem) * 0.875);
    --size-body: var(--unit, 1rem);
    --size-large: calc(var(--unit, 1rem) * 1.25);
    --size-title: calc(var(--unit, 1rem) * 1.6);
    --size-display: calc(var(--unit, 1rem) * 2.4);
    --size-giant: calc(var(--unit, 1rem) * 4);

    --space-1: calc(var(--step, 16px) * 0.25);
    --space-2: calc(var(--step, 16px) * 0.5);
    --space-3: calc(var(--step, 16px) * 0.75);
    --space-4: var(--step, 16px);
    --space-6: calc(var(--step, 16px) * 1.5);
    --radius: calc(var(--step, 16px) * 0.75);
    --finger: 48px;

    --quick: 0.2s;
    --slow: 0.7s;
    --ease: cubic-bezier(0.2, 0.8, 0.2, 1);
  }
  /* At night every screen is as dim as can still be read, so that it lights no face. */
  .night {
    --back: #000;
    --tile: #050509;
    --raised: #08080e;
    --chosen: #0a0803;
    --line: #22222f;
    --field-line: #22222f;
    --veil: rgba(0, 0, 0, 0.9);
    --text: #8a8a9c;
    --soft: #7b7b8d;
    --gold: #94845f;
    --good: #94845f;
    --danger: #94845f;
    --button: #0a0803;
    --on-button: #94845f;
    --glow: transparent;
    --picture-opacity: 0.3;
  }
`;
