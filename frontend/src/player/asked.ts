import type { Seen } from "../design/seat";
import { type Answer, type Choice, isOfTheCentre, type Me } from "../shared/protocol";
import type { Pending } from "./moves";

/** The table as one player sees it, with what they are asked and the way to answer. */
export interface Asked extends Seen {
  me?: Me;
  /** A living player is in a wave of a quick night, in plain sight of the others. */
  inAWave: boolean;
  /** The move that the server does not have yet. */
  pending?: Pending;
  /** What a seat is to this screen, if it is one of its own. */
  ownLabel(seat: number): string;
  act(verb: string, targets: number[]): void;
}

/** The choices that name a player or a centre card. */
export const targeted = ({ me }: Asked): Choice[] =>
  me?.prompt?.choices.filter((choice) => choice.max > 0) ?? [];

/** The choices that may name this seat, or with `centre` the centre card of this number. */
export const offered = (asked: Asked, target: number, centre = false): Choice[] =>
  targeted(asked).filter((each) => isOfTheCentre(each) === centre && each.targets.includes(target));

/** The choice that uses something up without naming anybody, if there is one. */
export const deed = ({ me }: Asked): Choice | undefined =>
  me?.prompt?.choices.find(({ once, max }) => once && !max);

/** The player's standing moves that a new one with this verb would not replace. */
export function standingBeside({ me }: Asked, verb?: string): Answer[] {
  const adds = (each?: string) => me?.prompt?.choices.some((c) => c.verb === each && c.adds);
  const standing = me?.choice ? [...me.also_chosen, me.choice] : [];
  return standing.filter((move) => move.verb !== verb && adds(verb) && adds(move.verb));
}
