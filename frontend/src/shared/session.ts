import { masked } from "./ending";
import type { Link } from "./link";
import { learnCards } from "./own-cards";
import type { ScreenFrame, ServerFrame, View } from "./protocol";
import { tone } from "./tone";
import { Words } from "./words";

const RETRY_WORDS_AFTER = 2000;

export interface SessionEvents {
  /** Anything that is shown has changed. */
  changed(): void;
  /** The link is open, anew or again: say who this screen is. */
  opened?(): void;
  lost?(): void;
  received?(frame: ServerFrame): void;
}

/** A screen's present view, its clock and its words. */
export class Session {
  view?: View;
  words?: Words;
  connected = false;
  /** The view has come since the link last opened. Any other is stale, and takes no command. */
  current = false;
  /** When the present wait ends, on `performance.now()`'s clock. */
  deadline: number | null = null;
  private wanted = "";

  constructor(
    readonly link: Link,
    private events: SessionEvents,
    private catalogues = "",
  ) {}

  open(): void {
    this.link.open({
      opened: () => {
        this.connected = true;
        this.events.opened?.();
        this.events.changed();
      },
      lost: () => {
        this.connected = this.current = false;
        this.events.lost?.();
        this.events.changed();
      },
      received: (frame) => this.receive(frame),
    });
  }

  close(): void {
    this.link.close();
    this.connected = this.current = false;
    this.wanted = "";
  }

  send(frame: ScreenFrame): void {
    this.link.send(frame);
  }

  async speak(language: string): Promise<void> {
    const query = [this.catalogues, tone.gentle ? "gentle" : ""].filter(Boolean).join("&");
    const path = `/ww/words/${language}.json${query && `?${query}`}`;
    if (path === this.wanted) return;
    this.wanted = path;
    while (this.wanted === path) {
      try {
        const response = await fetch(this.link.url(path));
        const words = new Words(language, await response.json());
        if (this.wanted !== path) return;
        this.words = words;
        words.ruleset = this.view?.table.ruleset ?? "";
        return this.events.changed();
      } catch {
        await new Promise((retry) => setTimeout(retry, RETRY_WORDS_AFTER));
      }
    }
  }

  private receive(frame: ServerFrame): void {
    if (frame.type === "pong") return;
    if (frame.type === "view") {
      const left = frame.table.seconds_left;
      // A screen keeps pace with the voice.
      frame.table.result = frame.table.telling ?? frame.table.result;
      frame.table = masked(frame.table);
      tone.gentle = Boolean(frame.gentle);
      this.view = frame;
      this.current = true;
      learnCards(frame.table.own_cards);
      this.deadline = left === null ? null : performance.now() + left * 1000;
      if (this.words) this.words.ruleset = frame.table.ruleset;
      this.speak(frame.language);
    }
    this.events.received?.(frame);
    this.events.changed();
  }
}
