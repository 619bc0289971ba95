import { phaseTitle, waitingFor, waveHeading } from "../shared/labels";
import { asks, nameOf, type Seat, type Table } from "../shared/protocol";
import { type Asked, targeted } from "./asked";

/** The heading at the top of the phone, and the lines under it. */
export interface Question {
  heading: string;
  lines: string[];
}

/** Whether the narrator is telling the table who has died, or how a vote came out. */
export const isANewsMoment = ({ needs }: Table) =>
  ["dawn", "count", "who_is_out"].includes(needs.reveals);

/** Whether this seat's death is the news that is being told. */
export const hasJustDied = (table: Table, seat?: Seat) =>
  seat?.alive === false && isANewsMoment(table) && Boolean(table.result?.out.includes(seat.seat));

/** What the player is asked, or else what is going on. `own` is their seat, if they are alone. */
export function question(asked: Asked, own?: Seat): Question {
  const { table, words, me } = asked;
  const { text } = words;
  const say = (heading: string, ...lines: string[]) => ({ heading, lines: lines.filter(Boolean) });
  if (table.paused) return say(text("screen.paused"), text(`terms.pause.${table.pause_reason}`));
  if (table.phase === "idle") return say(text("terms.game"), text("screen.idle"));
  if (table.outcome) return say(phaseTitle(table, words));
  if (asked.inAWave || (table.wave && !me?.prompt)) return say(waveHeading(table, words));
  if (asks(table, "done_talking") && !targeted(asked).length) return say(text("screen.talk"));
  if (me?.prompt) return say(asking(asked), ...me.told);
  if (table.phase === "lobby") {
    return say(text("screen.welcome", { village: table.village }), text("screen.in_lobby"));
  }
  const [told, ...more] = me?.told ?? [];
  if (told) return say(told, ...more);
  if (table.eyes_closed) return say(text(me?.awake ? "terms.awake" : "screen.eyes_closed"));
  if (hasJustDied(table, own)) return say(text("screen.you_are_out"));
  if (table.speaker && table.needs.talk === "speech") {
    const key = table.speaker === own?.seat ? "screen.your_floor" : "screen.has_the_floor";
    return say(text(key, { name: nameOf(table, table.speaker) }));
  }
  return say((asks(table, "ready") && waitingFor(table, words)) || phaseTitle(table, words));
}

/** It stands for as long as the prompt does, whatever the narrator says meanwhile. */
export function asking(asked: Asked): string {
  const { table, words, me } = asked;
  const naming = targeted(asked);
  const choices = naming.length ? naming : (me?.prompt?.choices.slice(0, 1) ?? []);
  const { accuser, accused } = table.accusation ?? {};
  const names = { who: nameOf(table, accuser), whom: nameOf(table, accused) };
  return choices
    .map(({ verb, max, once }) =>
      words.text(`${max || once ? "terms" : "screen"}.ask.${verb}`, { ...names, count: max }),
    )
    .join(" ");
}
