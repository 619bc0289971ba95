import type { Answer, Choice } from "../shared/protocol";
import { type Asked, offered, targeted } from "./asked";

/** Turns taps into moves. A move that is final, or that uses something up, is confirmed first. */
export class Chooser {
  /** Half a pair. */
  draft: number[] = [];
  /** The moves that a tap could mean, while the player is asked to confirm one of them. */
  proposed: Answer[] = [];
  private promptId?: string;

  constructor(private changed: () => void) {}

  /** Forgets anything that was begun for another prompt. */
  follow({ me }: Asked): void {
    const id = me?.prompt ? `${me.prompt.id}/${me.seat}` : undefined;
    if (id !== this.promptId) [this.promptId, this.proposed, this.draft] = [id, [], []];
  }

  /** What the server has, unless the player is on their way to something else. */
  standing({ me, pending }: Asked): Answer | undefined {
    const midway = pending || this.draft.length || this.proposed.length;
    return midway ? undefined : (me?.choice ?? undefined);
  }

  /** The seats that are shown as picked. */
  picked({ me, pending }: Asked): number[] {
    if (this.draft.length) return this.draft;
    return (this.proposed[0] ?? pending ?? me?.choice)?.targets ?? [];
  }

  tapSeat(asked: Asked, seat: number): void {
    const choices = offered(asked, seat);
    const [choice] = choices;
    if (!choice) return;
    if (isWeighty(choice) || targeted(asked).length > 1) {
      this.propose(choices.map(({ verb }) => ({ verb, targets: [seat] })));
    } else {
      this.toggle(asked, choice, seat);
    }
  }

  /** A button for a choice that names nobody, or that has only one player to name. */
  tapButton(asked: Asked, { verb, targets, max }: Choice): void {
    if (max) this.propose([{ verb, targets }]);
    else this.send(asked, { verb, targets: [] });
  }

  cancel = (): void => this.propose([]);

  send(asked: Asked, { verb, targets }: Answer): void {
    this.draft = [];
    this.cancel();
    asked.act(verb, targets);
  }

  private toggle(asked: Asked, { verb, min, max }: Choice, seat: number): void {
    const before = this.picked(asked);
    const others = before.filter((other) => other !== seat);
    const dropped = max > 1 && others.length < before.length;
    const targets = dropped ? others : [...others, seat].slice(-max);
    if (targets.length >= min) {
      this.send(asked, { verb, targets });
      return;
    }
    // Half a pair is no answer, so the whole one that stood must not stand unseen.
    const stood = asked.pending ?? asked.me?.choice;
    if (stood?.targets.length) this.send(asked, { verb: "pass", targets: [] });
    this.draft = targets;
    this.changed();
  }

  protected propose(moves: Answer[]): void {
    this.proposed = moves;
    this.changed();
  }
}

const isWeighty = ({ final, once }: Choice) => final || once;
