import { css, html, type LitElement, type ReactiveController } from "lit";
import type { Session } from "./session";
import { SETTLES_IN } from "./steady";

const STAYS = 10000;
const ROOM_ABOVE = 160;

export const noticeStyles = css`
  .notices p {
    position: fixed;
    z-index: 20;
    padding: var(--space-2) var(--space-3);
    border: 2px solid var(--gold);
    border-radius: var(--radius);
    background: var(--tile);
    color: var(--text);
    font: var(--size-body) / 1.35 var(--body-font);
    word-break: break-word;
  }
  .notices .offline {
    top: calc(4px + var(--tabs-height, 0px) + env(safe-area-inset-top));
    left: 50%;
    padding: var(--space-1) var(--space-3);
    transform: translateX(-50%);
    pointer-events: none;
  }
`;

/** An error or a confirmation, beside what was tapped last. It floats, so that nothing moves. */
export class Notice implements ReactiveController {
  private text = "";
  private place = "";
  private dark = false;
  private beside?: DOMRect;
  private timer?: number;

  constructor(private screen: LitElement) {
    screen.addController(this);
    screen.addEventListener("click", this.tapped, true);
    screen.addEventListener("input", () => this.say(""));
  }

  hostDisconnected(): void {
    this.say("");
  }

  say = (text: string): void => {
    if (!text && !this.text) return;
    const width = Math.min(420, innerWidth - 16);
    const { top, bottom, left, right } = this.beside ?? new DOMRect(0, 48, innerWidth, 0);
    const x = Math.max(8, Math.min((left + right - width) / 2, innerWidth - width - 8));
    const y = top > ROOM_ABOVE ? `bottom:${innerHeight - top + 8}` : `top:${bottom + 8}`;
    this.show(text, `width:${width}px;left:${x}px;${y}px`, STAYS);
  };

  render({ current, view, words }: Pick<Session, "current" | "view" | "words">) {
    // What was said in the dark would show who was awake.
    if (this.dark && !view?.table.dark) this.text = "";
    this.dark = Boolean(view?.table.dark);
    return html`<div class="notices ${this.dark ? "night" : ""}" role="alert">
      ${current ? "" : html`<p class="offline">${words?.text("screen.reconnecting")}</p>`}
      ${this.text ? html`<p class="said" .style=${this.place}>${this.text}</p>` : ""}
    </div>`;
  }

  private show(text: string, place: string, time: number): void {
    [this.text, this.place] = [text, place];
    clearTimeout(this.timer);
    if (text) this.timer = window.setTimeout(() => this.say(""), time);
    this.screen.requestUpdate();
  }

  private tapped = (event: Event): void => {
    const target = event.composedPath()[0] as Element;
    if (target.matches(".said")) {
      // Unseen, it still takes the second half of a double tap.
      this.show(this.text, `${this.place};opacity:0`, SETTLES_IN);
      return;
    }
    this.say("");
    this.beside = (
      target.closest("form") ?? target.closest("button, label")
    )?.getBoundingClientRect();
  };
}
