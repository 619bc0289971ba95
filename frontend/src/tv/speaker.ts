import type { Audio as Clip, Speak } from "../shared/protocol";

const SILENCE =
  "data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==";

/** Plays the narration. One element is used throughout, since a tap unlocks just that one. */
export class Speaker {
  state: "untried" | "trying" | "blocked" | "ready" = "untried";
  readonly hasVoice = "speechSynthesis" in window;
  private audio = new Audio();
  private clip?: Clip;
  /** Chrome drops the events of an utterance that nothing refers to. */
  private utterance?: SpeechSynthesisUtterance;

  constructor(
    private changed: () => void,
    private ended: (id: number, ok: boolean) => void,
  ) {
    const { audio } = this;
    audio.addEventListener("timeupdate", () => {
      if (audio.currentTime >= (this.clip?.words ?? Infinity)) this.report(true);
    });
    audio.addEventListener("ended", () => this.report(true));
    audio.addEventListener("error", () => this.report(false));
    // The list of voices is loaded only once it has been asked for.
    if (this.hasVoice) speechSynthesis.getVoices();
  }

  /** Finds out whether the browser allows sound. Within a tap it always does. */
  unlock(): void {
    if (this.state === "untried") this.state = "trying";
    // Safari lets a page speak only once it has done so within a tap.
    if (this.state === "blocked" && this.hasVoice) {
      speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    }
    this.play(SILENCE);
  }

  play(url: string | null, clip?: Clip): void {
    this.audio.pause();
    this.clip = clip;
    if (!url) return;
    this.audio.src = url;
    this.audio.loop = Boolean(clip?.loop);
    this.audio.play().then(
      () => this.become("ready"),
      (error: Error) => {
        if (error.name === "NotAllowedError") this.become("blocked");
        else if (url === SILENCE) this.become("ready");
      },
    );
  }

  speak({ id, text, language }: Speak): void {
    const voices = speechSynthesis.getVoices();
    const fitting = voices.filter(({ lang }) =>
      lang.toLowerCase().startsWith(language.slice(0, 2)),
    );
    // Some browsers list no voices at all, and still speak.
    if (voices.length && !fitting.length) {
      this.ended(id, false);
      return;
    }
    this.utterance = new SpeechSynthesisUtterance(text);
    const voice =
      fitting.find(({ lang }) => lang === language) ??
      fitting.find((each) => each.default) ??
      fitting[0];
    if (voice) this.utterance.voice = voice;
    this.utterance.lang = voice?.lang ?? language;
    this.utterance.onend = () => this.ended(id, true);
    this.utterance.onerror = () => this.ended(id, false);
    speechSynthesis.cancel();
    speechSynthesis.speak(this.utterance);
  }

  /** Stops the night's sounds, and leaves a line to finish. */
  stopLoop(): void {
    if (this.audio.loop) this.play(null);
  }

  stop(): void {
    this.play(null);
    if (this.utterance) speechSynthesis.cancel();
  }

  private report(ok: boolean): void {
    if (this.clip?.id) this.ended(this.clip.id, ok);
    this.clip = undefined;
  }

  private become(state: "ready" | "blocked"): void {
    if (state === this.state) return;
    this.state = state;
    this.changed();
  }
}
