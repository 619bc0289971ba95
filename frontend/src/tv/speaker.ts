const SILENCE =
  "data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==";

/** Plays the narration. One element is used throughout, since a tap unlocks just that one. */
export class Speaker {
  state: "untried" | "trying" | "blocked" | "ready" = "untried";
  private audio = new Audio();

  constructor(private changed: () => void) {}

  /** Finds out whether the browser allows sound. Within a tap it always does. */
  unlock(): void {
    if (this.state === "untried") this.state = "trying";
    this.play(SILENCE, false);
  }

  play(url: string | null, loop: boolean): void {
    this.audio.pause();
    if (!url) return;
    this.audio.src = url;
    this.audio.loop = loop;
    this.audio.play().then(
      () => this.become("ready"),
      (error: Error) => {
        if (error.name === "NotAllowedError") this.become("blocked");
        else if (url === SILENCE) this.become("ready");
      },
    );
  }

  private become(state: "ready" | "blocked"): void {
    if (state === this.state) return;
    this.state = state;
    this.changed();
  }
}
