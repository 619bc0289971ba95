import type { Answer, Me, ServerFrame, View } from "../shared/protocol";
import { mySeats, nameOf } from "../shared/protocol";
import type { Session } from "../shared/session";

export interface Pending extends Answer {
  prompt: string;
  ref: number;
  step: number;
  atNight: boolean;
  /** It is on its way on the present line, so the server will answer it. */
  sent: boolean;
}

const alike = (one?: Answer | null, other?: Answer | null) =>
  one?.verb === other?.verb && String(one?.targets) === String(other?.targets);

/**
 * Each seat's last move, until the server has it or it is too late. A stale screen takes no new
 * move, so one that waits here was tapped before the loss was known. It answers only its own prompt.
 */
export class Moves {
  /** The moves that came too late, for each seat's card. */
  readonly lost = new Map<number, Answer>();
  /** Said on any screen that was away for a part of the night, so that it gives no role away. */
  missedNight = false;
  private pending = new Map<number, Pending>();
  private online = false;
  private last?: View["table"];

  constructor(
    private session: Session,
    private say: (text: string) => void,
  ) {}

  of(me: Me): Pending | undefined {
    return this.pending.get(me.seat);
  }

  make(me: Me, verb: string, targets: number[]): void {
    const table = this.session.view?.table;
    if (!me.prompt || !table || alike(this.of(me), { verb, targets })) return;
    const ref = Math.floor(Math.random() * 2 ** 31);
    const when = { step: table.step, atNight: table.needs.dark };
    const move = { verb, targets, prompt: me.prompt.id, ref, sent: false, ...when };
    this.pending.set(me.seat, move);
    this.lost.delete(me.seat);
    if (this.online) this.send(me.seat, move);
  }

  dropped(): void {
    this.online = false;
    for (const move of this.pending.values()) move.sent = false;
  }

  /** Whether a refusal that comes now could be of a move from the night, with eyes open. */
  get keepsQuiet(): boolean {
    const ofTheNight = [...this.pending.values()].some((move) => move.sent && move.atNight);
    return ofTheNight && !this.session.view?.table.eyes_closed;
  }

  received(frame: ServerFrame): void {
    if (frame.type === "error") this.refused(frame.code);
    if (frame.type !== "view" || !frame.me) return;
    const { last } = this;
    const { table } = frame;
    if (table.phase === "lobby") this.lost.clear();
    if (table.round !== last?.round) this.missedNight = false;
    if (!this.online && last?.needs.dark && last.step !== table.step) {
      this.missedNight = table.round === last.round;
    }
    [this.online, this.last] = [true, table];
    for (const me of mySeats(frame)) this.review(frame, me);
  }

  private review({ table }: View, me: Me): void {
    const move = this.of(me);
    if (!move) return;
    if (me.taken === move.ref) {
      this.pending.delete(me.seat);
    } else if (move.sent) {
      return;
    } else if ([me.prompt?.id, me.guessing?.id, me.predicting?.id].includes(move.prompt)) {
      this.send(me.seat, move);
    } else if (table.step !== move.step || table.phase === "lobby") {
      this.lose(me.seat, move);
      const name = nameOf(table, me.seat);
      if (!move.atNight) this.say(this.session.words?.text("screen.lost", { name }) ?? "");
    } else if (alike(me.choice, move)) {
      this.pending.delete(me.seat);
    }
  }

  private refused(code: string): void {
    for (const [seat, move] of this.pending) {
      if (!move.sent) continue;
      if (code === "paused") move.sent = false;
      else this.lose(seat, move);
    }
  }

  private lose(seat: number, move: Pending): void {
    this.pending.delete(seat);
    this.lost.set(seat, move);
  }

  private send(seat: number, move: Pending): void {
    const { prompt, verb, targets, ref } = move;
    move.sent = true;
    this.session.send({ type: "act", seat, prompt, verb, targets, ref });
  }
}
