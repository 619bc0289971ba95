import { css, html } from "lit";
import { emblem } from "../design/emblem";
import type { Seen } from "../design/seat";
import { phaseTitle } from "../shared/labels";
import type { Seat } from "../shared/protocol";
import { Picture } from "./picture";

const FILE_NAME = "werewolf.png";
const SPARKS = 14;

/** The winners' emblem, and whether this player is one of them. */
export function ending({ table, words }: Seen, own?: Seat) {
  if (!table.outcome) return "";
  const spark = (_: unknown, n: number) => html`<i .style=${`--turn:${n / SPARKS}turn`}></i>`;
  return html`<div class="moment ending">
    <span class="medallion">${emblem(table.outcome)}${own?.won === false ? "" : Array.from({ length: SPARKS }, spark)}</span>
    ${own ? html`<p class="big">${words.text(own.won ? "screen.you_won" : "screen.you_lost")}</p>` : ""}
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
  .ending .medallion {
    --medallion: 132px;
    position: relative;
    margin: var(--space-2) auto;
    box-shadow: 0 0 3em var(--glow);
    animation: land var(--slow) var(--ease);
  }
  .ending i {
    position: absolute;
    width: 4px;
    height: 12px;
    border-radius: 2px;
    background: var(--gold);
    transform: rotate(var(--turn)) translateY(-80px);
    animation: spark calc(var(--slow) * 2) var(--ease) 3;
  }
  .ending .big {
    margin-top: var(--space-6);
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
  @keyframes spark {
    from {
      opacity: 0;
      transform: rotate(var(--turn)) translateY(-50px);
    }
  }
`;
