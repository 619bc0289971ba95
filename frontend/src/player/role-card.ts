import { html } from "lit";
import { emblem } from "../design/emblem";
import { moveLabel } from "../shared/labels";
import { type Answer, type Me, nameOf, type Table } from "../shared/protocol";
import type { Words } from "../shared/words";

const STAYS_OPEN = 20000;

/** The player's own role. Its face is in the page only while it is open. */
export class RoleCard {
  private open: "held" | "pinned" | null = null;
  private timer?: number;
  /** How far above the bottom of the window the face ends, to be clear of the thumb. */
  private clearance = 0;

  constructor(private changed: (open: boolean) => void) {}

  close = (): void => this.set(null);

  render(table: Table, me: Me, words: Words, lost?: Answer) {
    const release = () => this.open === "held" && this.close();
    // A screen reader or a keyboard clicks with no pointer, and so cannot hold.
    const clicked = (event: MouseEvent) => event.detail === 0 && this.toggle(event);
    return html`<section class="card">
      <button
        class="hold ${table.needs.asks === "ready" ? "big" : ""}"
        @pointerdown=${this.hold}
        @pointerup=${release}
        @pointercancel=${release}
        @contextmenu=${(event: Event) => event.preventDefault()}
        @click=${clicked}
      >
        ${emblem("night")}${words.text("screen.hold")}
      </button>
      <button class="plain" aria-expanded=${this.open === "pinned"} @click=${this.toggle}>
        ${words.text("screen.show_card")}
      </button>
      <div aria-live="polite">${this.open ? this.face(table, me, words, lost) : ""}</div>
    </section>`;
  }

  private face(table: Table, me: Me, words: Words, lost?: Answer) {
    const { text } = words;
    const tip = words.catalogue.entries[`terms.tip.${me.role}`] as string | undefined;
    const secrets = [
      ...(lost ? [text("screen.lost_choice", { choice: moveLabel(table, lost, words) })] : []),
      ...me.fine_print,
      ...(me.allies ? [me.allies] : []),
      ...me.notes,
      ...me.seen.map(({ seat, wolf }) =>
        text(wolf ? "secret.saw_wolf" : "secret.saw_no_wolf", { whom: nameOf(table, seat) }),
      ),
    ];
    return html`<div class="veil" .style=${`bottom:${this.clearance}px`}><div class="face">
      ${emblem(me.role ?? "")}
      <h2>${words.role(me.role ?? "")}</h2>
      <p class="soft">${text("screen.side", { side: text(`terms.side.${me.side}`) })}</p>
      <p>${words.about(me.role ?? "")}</p>
      ${secrets.map((secret) => html`<p><b>${secret}</b></p>`)}
      ${table.teaching && tip ? html`<p class="soft">${text("screen.tip", { tip })}</p>` : ""}
      ${me.spectacle.length ? html`<h3>${text("screen.tonight")}</h3>` : ""}
      ${me.spectacle.map((line) => html`<p>${line}</p>`)}
      <ul class="soft">
        ${me.all_roles.map((role, n) => html`<li><bdi>${nameOf(table, n + 1)}</bdi>: ${words.role(role)}</li>`)}
      </ul>
      ${this.open === "pinned" ? html`<button class="wide" @click=${this.close}>${text("screen.hide")}</button>` : ""}
    </div></div>`;
  }

  private hold = (event: PointerEvent): void => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.measure(event);
    this.set("held");
  };

  private toggle = (event: Event): void => {
    this.measure(event);
    this.set(this.open ? null : "pinned");
  };

  private measure({ currentTarget }: Event): void {
    const row = (currentTarget as Element).parentElement;
    this.clearance = innerHeight - (row?.getBoundingClientRect().top ?? innerHeight);
  }

  private set(open: "held" | "pinned" | null): void {
    clearTimeout(this.timer);
    if (open === "pinned") this.timer = window.setTimeout(this.close, STAYS_OPEN);
    if (open === this.open) return;
    this.open = open;
    this.changed(Boolean(open));
  }
}
