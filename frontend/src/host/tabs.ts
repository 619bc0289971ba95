/** The host plays too, so their own seat comes forward when the game may need them. */
import { isRunning, mySeats, type View, waits } from "../shared/protocol";

const isAsked = (view: View) => mySeats(view).find((me) => me.prompt)?.prompt?.id;

/** At night it goes by public facts alone, or the panel would show who is awake. */
const playsTonight = (view: View) =>
  view.table.needs.dark && mySeats(view).some((me) => view.table.seats[me.seat - 1]?.alive);

/** The tab for a new view, unless the present one stays. */
export function tabFor(view: View, before?: View): string | undefined {
  const { table } = view;
  const was = before?.table;
  if (isRunning(table) && view.me && !before?.me) return "play";
  if (table.needs.dark) {
    const calls = waits(table) && (table.step !== was?.step || !waits(was));
    const goesOn = !was?.needs.dark || (was.paused && !table.paused);
    return playsTonight(view) && (calls || goesOn) ? "play" : undefined;
  }
  if (isAsked(view) && isAsked(view) !== (before && isAsked(before))) return "play";
  return was && was.phase !== table.phase && !isRunning(table) ? "host" : undefined;
}

/** Whether the host goes back to their seat after using a control. */
export function returnsToSeat(view: View): boolean {
  const { table } = view;
  if (table.needs.dark) return playsTonight(view) && table.pause_reason !== "voice";
  return table.needs.talk !== "free" && mySeats(view).some((me) => me.prompt && !me.choice);
}
