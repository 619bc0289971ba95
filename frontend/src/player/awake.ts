import NoSleep from "nosleep.js";

/** Keeps the screen on during a game. Over plain HTTP that takes a silent video, and a tap. */
export class Awake {
  private lock?: NoSleep;
  private wanted = false;
  private armed = false;

  connect(): void {
    document.addEventListener("visibilitychange", this.returned);
    document.addEventListener("click", this.arm, true);
  }

  disconnect(): void {
    document.removeEventListener("visibilitychange", this.returned);
    document.removeEventListener("click", this.arm, true);
    this.want(false);
  }

  want(wanted: boolean): void {
    if (this.wanted && !wanted) {
      this.lock?.disable();
      this.armed = false;
    }
    this.wanted = wanted;
  }

  private arm = (): void => {
    if (!this.wanted || this.armed) return;
    this.armed = true;
    this.lock ??= new NoSleep();
    this.lock.enable().catch(() => {
      this.armed = false;
    });
  };

  /** Leaving the page releases the lock. If the browser wants a tap first, the next one does it. */
  private returned = (): void => {
    this.armed = false;
    if (!document.hidden) this.arm();
  };
}
