import { css, html, LitElement } from "lit";
import { define } from "../shared/define";

export const minutesAndSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

const LAST_SECONDS = 10000;

/** The time that is left. It redraws itself alone, once a second, and changes colour near the end. */
class Clock extends LitElement {
  static override properties = { deadline: { attribute: false } };
  static override styles = css`
    :host {
      font-variant-numeric: tabular-nums;
      font-weight: 700;
      white-space: nowrap;
    }
    .soon {
      color: var(--danger);
    }
  `;
  declare deadline: number | null;
  private timer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute("role", "timer");
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  override render() {
    clearTimeout(this.timer);
    if (this.deadline === null) return html``;
    const left = Math.max(0, this.deadline - performance.now());
    if (left > 0) this.timer = window.setTimeout(() => this.requestUpdate(), (left % 1000) + 5);
    return html`<span class=${left <= LAST_SECONDS ? "soon" : ""}>${minutesAndSeconds(Math.ceil(left / 1000))}</span>`;
  }
}

define("werewolf-clock", Clock);

export const clock = (deadline: number | null) =>
  html`<werewolf-clock .deadline=${deadline}></werewolf-clock>`;
