import { css, html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { emblem } from "../design/emblem";
import type { Seen } from "../design/seat";
import { spotlight, triumph } from "../design/spotlight";
import { beingTold } from "../shared/ending";
import { phaseTitle } from "../shared/labels";
import type { Seat } from "../shared/protocol";
import { Picture } from "./picture";

const FILE_NAME = "werewolf.png";

/** The winners' emblem, and whether this player is one of them. */
export function ending(seen: Seen, own?: Seat) {
  const { table, words } = seen;
  if (!table.outcome) return "";
  const told = beingTold(table);
  if (told) {
    return html`<div class="moment ending told">
      ${told.seats.length ? keyed(table.caption, spotlight(seen, told.seats)) : emblem(told.picture)}
      <p aria-live="polite">${table.caption}</p>
    </div>`;
  }
  return html`<div class="moment ending">
    ${triumph(table.outcome, own?.won !== false)}
    ${own && own.won !== null ? html`<p class="big">${words.text(own.won ? "screen.you_won" : "screen.you_lost")}</p>` : ""}
    ${own?.role && table.deck.length ? html`<p>${words.text("screen.held", { role: words.role(own.role) })}</p>` : ""}
  </div>`;
}

/** The picture of the result, with the ways to keep it. */
export class Keepsake {
  private address = "";
  private file?: File;

  constructor(private screen: Element & { requestUpdate(): void }) {}

  async paint(seen: Seen): Promise<void> {
    this.address = "";
    const picture = new Picture(seen, this.screen);
    await picture.paint();
    const blob = await new Promise<Blob | null>((done) => picture.canvas.toBlob(done));
    this.file = new File(blob ? [blob] : [], FILE_NAME, { type: "image/png" });
    this.address = picture.canvas.toDataURL();
    this.screen.requestUpdate();
  }

  render({ table, words }: Seen) {
    if (!this.address || !this.file) return "";
    const shared = { files: [this.file] };
    // Browsers share only from an https page. Closing their menu is a rejection, and no fault.
    const share = html`<button @click=${() => navigator.share(shared).catch(() => {})}>${words.text("screen.share_picture")}</button>`;
    return html`<div class="keepsake">
      <div class="verbs">
        <a class="button main" href=${this.address} download=${FILE_NAME}>${words.text("screen.save_picture")}</a>
        ${navigator.canShare?.(shared) ? share : ""}
      </div>
      <p class="soft">${words.text("screen.hold_picture")}</p>
      <img src=${this.address} alt=${phaseTitle(table, words)} />
    </div>`;
  }
}

export const endingStyles = css`
  .ending {
    --medallion: 128px;
  }
  .ending.told {
    min-height: 14em;
  }
  .ending.told > p {
    font-size: var(--size-large);
  }
  .ending.told > .emblem {
    color: var(--gold);
    font-size: 96px;
  }
  .ending .big {
    color: var(--gold);
    font-family: var(--display-font);
  }
  .keepsake {
    display: grid;
    gap: var(--space-2);
  }
  .keepsake .button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
  }
  .keepsake img {
    width: 100%;
    border-radius: var(--radius);
  }
`;
