import { css, html } from "lit";
import { emblem } from "../design/emblem";
import { cardBack, cardFace } from "../design/role-card";
import { moveLabel } from "../shared/labels";
import { ownName } from "../shared/own-cards";
import { type Answer, type Me, nameOf, type Table } from "../shared/protocol";
import type { Words } from "../shared/words";
import { centreAsKnown } from "./centre";

const STAYS_OPEN = 20000;

/** The player's own card. Its face is in the page only while it is open. */
export class OwnCard {
  open: "held" | "pinned" | null = null;
  /** Whether it has been open since `reset`. */
  seen = false;
  private timer?: number;

  constructor(private changed: (open: boolean) => void) {}

  close = (): void => this.set(null);

  reset(): void {
    this.close();
    this.seen = false;
  }

  /** The card lying face down, in the steps that are for reading it. */
  faceDown({ text }: Words) {
    return html`<button class="face-down" @click=${this.toggle}>
      ${cardBack(html`<span class="label">${text("screen.turn_over")}</span>`)}
    </button>`;
  }

  /** Under the thumb, so that the card opens above it. */
  buttons({ text }: Words) {
    const release = () => this.open === "held" && this.close();
    // A screen reader or a keyboard clicks with no pointer, and so cannot hold.
    const clicked = (event: MouseEvent) => event.detail === 0 && this.toggle();
    const pinned = this.open === "pinned";
    return html`<button
        class="hold"
        @pointerdown=${this.hold}
        @pointerup=${release}
        @pointercancel=${release}
        @contextmenu=${(event: Event) => event.preventDefault()}
        @click=${clicked}
      >
        ${emblem("game")}${text("screen.hold")}
      </button>
      <button class="pin-card" aria-expanded=${pinned} @click=${this.toggle}>${text("screen.show_card")}</button>`;
  }

  /** The open card. It is always of one size, however much is written on it. */
  face(table: Table, me: Me, words: Words, lost?: Answer) {
    if (!this.open || !me.role) return "";
    const { text } = words;
    const tip = !ownName(me.role) && text(`terms.tip.${me.role}`);
    const written = html`<p class="soft">${text("screen.side", { side: text(`terms.side.${me.side}`) })}</p>
      ${secrets(table, me, words, lost).map((secret) => html`<p><b>${secret}</b></p>`)}
      ${table.deck.length && table.round ? centreAsKnown(me.centre, words) : ""}
      <p>${words.about(me.role)}</p>
      ${table.teaching && tip ? html`<p class="soft">${text("screen.tip", { tip })}</p>` : ""}
      ${me.spectacle.length ? html`<h3>${text("screen.tonight")}</h3>` : ""}
      ${me.spectacle.map((line) => html`<p>${line}</p>`)}
      ${me.all_roles.map((role, n) => html`<p class="soft"><bdi>${nameOf(table, n + 1)}</bdi>: ${words.role(role)}</p>`)}`;
    return html`<div class="veil">
      <div class="own-card" role="group" aria-label=${text("screen.your_card")} tabindex="0">${cardFace(me.role, words, written)}</div>
      ${this.open === "pinned" ? html`<button class="wide main" @click=${this.close}>${text("screen.hide")}</button>` : ""}
    </div>`;
  }

  private hold = (event: PointerEvent): void => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.set("held");
  };

  private toggle = (): void => this.set(this.open ? null : "pinned");

  private set(open: OwnCard["open"]): void {
    clearTimeout(this.timer);
    if (open === "pinned") this.timer = window.setTimeout(this.close, STAYS_OPEN);
    if (open === this.open) return;
    this.open = open;
    this.seen = true;
    this.changed(Boolean(open));
  }
}

/** All that this player knows and the table does not. */
function secrets(table: Table, me: Me, words: Words, lost?: Answer): string[] {
  const { text } = words;
  return [
    ...(lost ? [text("screen.lost_choice", { choice: moveLabel(table, lost, words) })] : []),
    ...me.fine_print,
    ...(me.allies ? [me.allies] : []),
    ...me.notes,
    ...me.seen.map(({ seat, wolf }) =>
      text(wolf ? "secret.saw_wolf" : "secret.saw_no_wolf", { whom: nameOf(table, seat) }),
    ),
  ];
}

export const ownCardStyles = css`
  .hold {
    display: flex;
    flex: 1 1 9em;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    font-size: var(--size-small);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    touch-action: none;
  }
  .pin-card {
    flex: none;
    font-size: var(--size-small);
  }
  .face-down {
    --medallion: 96px;
    justify-self: center;
    padding: 0;
    border: 0;
    background: none;
  }
  .face-down .role-card {
    gap: var(--space-3);
    width: 11.5em;
    max-width: 100%;
    min-height: 15em;
  }
  .face-down .label {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--back);
  }
  .veil {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 100%;
    padding: var(--space-1) var(--space-3) 0;
    background: var(--back);
  }
  .pinned .veil {
    padding-bottom: calc(var(--space-2) + env(safe-area-inset-bottom));
  }
  .own-card {
    /* A larger emblem could be told from across the room. */
    --medallion: min(96px, 12vh);
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    border-radius: calc(var(--radius) * 1.5);
  }
  .own-card .role-card {
    justify-content: center;
    gap: var(--space-1);
    min-height: 100%;
  }
`;
