import { type Answer, type Choice, isOfTheCentre } from "../shared/protocol";
import { type Asked, offered, targeted } from "./asked";

/** Turns taps into moves. A move that is final, or that uses something up, is confirmed first. */
export class Chooser {
  /** Half a pair. */
  draft?: Answer;
  /** The moves that a tap could mean, while the player is asked to confirm one of them. */
  proposed: Answer[] = [];
  /** What was just tapped, and cannot be picked. */
  barred?: { target: number; centre: boolean };
  private promptId?: string;

  constructor(private changed: () => void) {}

  /** Forgets anything that was begun for another prompt. */
  follow({ me }: Asked): void {
    const id = me?.prompt ? `${me.prompt.id}/${me.seat}` : undefined;
    if (id === this.promptId) return;
    [this.promptId, this.proposed] = [id, []];
    this.draft = this.barred = undefined;
  }

  /** What the server has, unless the player is on their way to something else. */
  standing({ me, pending }: Asked): Answer | undefined {
    const midway = pending || this.draft || this.proposed.length;
    return midway ? undefined : (me?.choice ?? undefined);
  }

  /** The seats that are shown as picked, or with `centre` the centre cards. */
  picked({ me, pending }: Asked, centre = false): number[] {
    const move = this.draft ?? this.proposed[0] ?? pending ?? me?.choice;
    return move && isOfTheCentre(move) === centre ? move.targets : [];
  }

  /** A tap on a seat, or with `centre` on a centre card. */
  tap(asked: Asked, target: number, centre = false): void {
    const choices = offered(asked, target, centre);
    const [choice] = choices;
    this.barred = choice ? undefined : { target, centre };
    if (!choice) {
      this.changed();
    } else if (choice.max === 1 && (isWeighty(choice) || targeted(asked).length > 1)) {
      this.draft = undefined;
      this.propose(choices.map(({ verb }) => ({ verb, targets: [target] })));
    } else {
      this.toggle(asked, choice, target);
    }
  }

  /** A button for a choice that names nobody, or that has only one player to name. */
  tapButton(asked: Asked, { verb, targets, max, once }: Choice): void {
    this.barred = undefined;
    if (max || once) this.propose([{ verb, targets }]);
    else this.send(asked, { verb, targets: [] });
  }

  cancel = (): void => this.propose([]);

  send(asked: Asked, { verb, targets }: Answer): void {
    this.draft = undefined;
    this.cancel();
    asked.act(verb, targets);
  }

  private toggle(asked: Asked, choice: Choice, target: number): void {
    const { verb, min, max } = choice;
    const before = this.picked(asked, isOfTheCentre(choice));
    const others = before.filter((other) => other !== target);
    const dropped = max > 1 && others.length < before.length;
    const targets = dropped ? others : [...others, target].slice(-max);
    if (targets.length >= min) {
      this.draft = undefined;
      if (isWeighty(choice)) this.propose([{ verb, targets }]);
      else this.send(asked, { verb, targets });
      return;
    }
    // Half a pair is no answer, so the whole one that stood must not stand unseen.
    const stood = asked.pending ?? asked.me?.choice;
    if (stood?.targets.length) this.send(asked, { verb: "pass", targets: [] });
    this.draft = targets.length ? { verb, targets } : undefined;
    this.cancel();
  }

  protected propose(moves: Answer[]): void {
    this.proposed = moves;
    this.changed();
  }
}

const isWeighty = ({ final, once }: Choice) => final || once;
