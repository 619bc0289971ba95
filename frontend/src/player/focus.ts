import type { LitElement, ReactiveController } from "lit";

/** What a screen shows, as far as that decides where a keyboard or a screen reader should be. */
export interface Showing {
  /** Changes with each step. It must be the same on every phone, whatever its role. */
  step: string;
  /** Changes whenever the stage holds something new. */
  stage: string;
  confirming: boolean;
  cardIsPinned: boolean;
  sheetIsOpen: boolean;
}

/**
 * Opens each step at its top, and moves the focus. A screen reader speaks whatever gets the focus,
 * so it goes to a secret only when the player has asked for that secret. A new step sends it to the
 * phase's title, which is public.
 */
export class Focus implements ReactiveController {
  private before?: Showing;
  private wasOurs = false;

  constructor(
    private screen: LitElement,
    private showing: () => Showing,
  ) {
    screen.addController(this);
  }

  hostUpdate(): void {
    const active = this.screen.shadowRoot?.activeElement;
    const isFree = document.activeElement === document.body;
    this.wasOurs = active ? !active.matches("input") : isFree;
  }

  hostUpdated(): void {
    const { before } = this;
    const now = this.showing();
    this.before = now;
    if (!before) return;
    if (now.step !== before.step || now.stage !== before.stage) {
      for (const part of [".screen", ".stage"]) this.find(part)?.scrollTo(0, 0);
    }
    if (now.sheetIsOpen || !this.wasOurs) return;
    if (now.step !== before.step) this.find(".phase")?.focus();
    else if (now.cardIsPinned !== before.cardIsPinned)
      this.move(now.cardIsPinned, ".own-card", ".pin-card");
    else if (now.confirming !== before.confirming) this.move(now.confirming, ".confirm", ".status");
  }

  private move(opened: boolean, into: string, back: string): void {
    this.find(opened ? into : back)?.focus();
  }

  private find(selector: string): HTMLElement | null {
    return this.screen.renderRoot.querySelector(selector);
  }
}
