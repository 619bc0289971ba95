import type { Story, ToldFact } from "./protocol";
import type { Words } from "./words";

/** A night or a day of a finished game. */
export interface Episode {
  title: string;
  /** Which sky stands over it. */
  time: string;
  facts: ToldFact[];
  /** The names of all who were out by its end. */
  gone: string[];
}

/** Each night and each day in which anything happened, from the first to the last. */
export function episodes(recap: Story, { text }: Words): Episode[] {
  const gone: string[] = [];
  const episode = (title: string, time: string, facts: ToldFact[]): Episode => {
    gone.push(...facts.filter(({ what }) => what.startsWith("died.")).flatMap(({ who }) => who));
    return { title, time, facts, gone: [...gone] };
  };
  return recap.rounds
    .flatMap(({ round: count, night, day }) => [
      episode(text("screen.night", { count }), "dusk", night),
      episode(text("screen.day", { count }), "day", day),
    ])
    .filter(({ facts }) => facts.length);
}

/** The pictures of facts, by their whole id or by the part before its full stop. */
const FACT_EMBLEMS: Record<string, string> = {
  "award.ghost": "ghost",
  "award.liar": "liar",
  "award.nose": "nose",
  "award.save": "luck",
  "award.voter": "ballot",
  "died.grief": "grief",
  "died.left": "left",
  ballots: "ballot",
  bequeathed: "sheriff",
  card: "single_night",
  dealt_wolves: "werewolf",
  shown: "single_night",
  too_few_votes: "tie",
  counts_twice: "sheriff",
  decided: "sheriff",
  died: "out",
  elected: "sheriff",
  guessed: "ghost",
  heal: "healing",
  mark_counts: "raven",
  nobody_died: "dawn",
  poison: "poison",
  predicted: "ghost",
  runoff: "tie",
  stopped: "luck",
  suspected: "nose",
  tie: "tie",
  tied: "tie",
  total: "ballot",
};

export const awardEmblem = (id: string): string => FACT_EMBLEMS[`award.${id}`] ?? "won";

/** A fact with no picture of its own has the card of whoever did it, so a new role needs none. */
export const factEmblem = ({ what, who }: ToldFact, { roles }: Story): string =>
  FACT_EMBLEMS[what] ?? FACT_EMBLEMS[what.split(".")[0] ?? ""] ?? roles[who[0] ?? ""] ?? "gavel";
