import { css, html, type LitElement, type ReactiveController } from "lit";
import type { Words } from "../shared/words";

/**
 * A sheet that rises over the foot of a screen, one at a time. It takes the focus, gives it back, and
 * is closed by its button, by Escape, or by a tap beside it.
 */
export class Sheet<Name extends string = string> implements ReactiveController {
  shown?: Name;
  private opener?: HTMLElement;
  private wantsFocus = false;

  constructor(private screen: LitElement) {
    screen.addController(this);
    screen.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  open(name: Name): void {
    this.opener = (this.screen.shadowRoot?.activeElement as HTMLElement | null) ?? undefined;
    [this.shown, this.wantsFocus] = [name, true];
    this.screen.requestUpdate();
  }

  close = (): void => {
    if (!this.shown) return;
    this.shown = undefined;
    this.opener?.focus({ preventScroll: true });
    this.screen.requestUpdate();
  };

  hostUpdated(): void {
    if (this.wantsFocus) this.screen.renderRoot.querySelector<HTMLElement>(".sheet")?.focus();
    this.wantsFocus = false;
  }

  /** It covers the nearest positioned element around it. */
  render(title: string, content: unknown, { text }: Words) {
    const beside = (event: Event) => event.target === event.currentTarget && this.close();
    return html`<div class="scrim" @click=${beside}>
      <section class="sheet" role="dialog" aria-label=${title} tabindex="-1">
        <div class="sheet-head">
          <h2>${title}</h2>
          <button @click=${this.close}>${text("screen.close")}</button>
        </div>
        <div class="sheet-body" tabindex="0" role="group" aria-label=${title}>${content}</div>
      </section>
    </div>`;
  }
}

export const sheetStyles = css`
  .scrim {
    position: absolute;
    z-index: 5;
    top: 0;
    right: 0;
    bottom: 0;
    left: 0;
    display: flex;
    align-items: flex-end;
    justify-content: center;
    padding-top: var(--space-2);
    background: var(--veil);
  }
  .sheet {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 34em;
    max-height: 100%;
    border-top: 1px solid var(--gold);
    border-radius: var(--space-6) var(--space-6) 0 0;
    background: var(--tile);
    animation: arrive var(--quick);
  }
  .sheet-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-4);
  }
  .sheet-head button {
    flex: none;
    margin-left: var(--space-2);
  }
  .sheet-body {
    padding: 0 var(--space-4) calc(var(--space-4) + env(safe-area-inset-bottom));
    overflow-y: auto;
  }
`;
