import type { Seen } from "../design/seat";
import type { View } from "../shared/protocol";

/** What every scene of the TV is drawn from. */
export interface Shown extends Seen {
  view: View;
  /** Counts the pages that have been turned since the phase began. */
  turn: number;
  deadline: number | null;
}
