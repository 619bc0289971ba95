import { css, type LitElement, type ReactiveController } from "lit";

/** Longer than a double tap, and shorter than it takes to see a button and reach it. */
export const SETTLES_IN = 450;

const CONTROLS = "button, summary, a, select, input, label";
const FINGER = 22;

export const steadyStyles = css`
  [data-settling] {
    pointer-events: none;
  }
`;

/** The last one, on whichever screen: the player's lies within the panel's. */
let tap: { control: HTMLElement | null; x: number; y: number; at: number } | undefined;

interface Look {
  means: string | null;
  box: DOMRect;
}

const look = (control: HTMLElement): Look => ({
  means: control.dataset.means ?? control.getAttribute("aria-label") ?? control.textContent,
  box: control.getBoundingClientRect(),
});

const same = (then: Look | undefined, now: Look | undefined) =>
  then &&
  then.means === now?.means &&
  Math.hypot(then.box.left - now.box.left, then.box.top - now.box.top) < FINGER;

/**
 * A control that has just appeared, moved or changed its meaning takes no tap for a moment: that
 * tap was meant for what was there before. One whose words change, though it does the same, says
 * so with `data-means`.
 */
export class Steady implements ReactiveController {
  private before = new Map<HTMLElement, Look>();
  private timers = new WeakMap<HTMLElement, number>();

  constructor(private screen: LitElement) {
    screen.addController(this);
    screen.addEventListener("click", this.tapped, true);
  }

  hostUpdate(): void {
    this.before = this.looks();
  }

  hostUpdated(): void {
    const { before } = this;
    const now = this.looks();
    // What was tapped has gone, and has left the finger on whatever it covered.
    const bared =
      tap &&
      performance.now() - tap.at < SETTLES_IN &&
      !(tap.control && same(before.get(tap.control), now.get(tap.control)));
    for (const [control, { box }] of now) {
      const touched =
        bared &&
        tap &&
        Math.max(box.left - tap.x, tap.x - box.right, box.top - tap.y, tap.y - box.bottom) < FINGER;
      if (touched || !same(before.get(control), now.get(control))) this.settle(control);
    }
  }

  private looks(): Map<HTMLElement, Look> {
    const controls = this.screen.renderRoot.querySelectorAll<HTMLElement>(CONTROLS);
    return new Map(Array.from(controls, (control) => [control, look(control)]));
  }

  private settle(control: HTMLElement): void {
    control.toggleAttribute("data-settling", true);
    clearTimeout(this.timers.get(control));
    const release = () => control.removeAttribute("data-settling");
    this.timers.set(control, window.setTimeout(release, SETTLES_IN));
  }

  private tapped = (event: MouseEvent): void => {
    const control = (event.composedPath()[0] as Element).closest<HTMLElement>(CONTROLS);
    tap = { control, x: event.clientX, y: event.clientY, at: performance.now() };
  };
}
