import { html } from "lit";
import { face, type Seen } from "../design/seat";
import { asks, isRunning, type Me, nameOf, type Table } from "../shared/protocol";
import type { Words } from "../shared/words";

const everyoneLooks = ({ open, needs, wave }: Table) =>
  open &&
  (wave !== null ||
    needs.open_eyes === "everyone_on_their_phone" ||
    (needs.reveals === "own_card" && needs.asks === "nothing"));

/** On a screen that is passed round: who holds it, and who has had their turn. */
export class Turns {
  private holder?: number;
  private passed = new Set<number>();

  constructor(private changed: () => void) {}

  reset(): void {
    this.holder = undefined;
    this.passed.clear();
  }

  /** At night the screen lies in the middle, and shows whoever is awake their choices. */
  inTheMiddle(table: Table): boolean {
    return table.needs.dark && !table.wave && !everyoneLooks(table);
  }

  heldBy(mine: Me[]): Me | undefined {
    return mine.find((me) => me.seat === this.holder);
  }

  /** Whose move a tap is while nobody holds the screen. The pack picks as one, others in turn. */
  together(table: Table, mine: Me[]): Me[] {
    const asked = mine.filter((me) => me.prompt);
    if (asks(table, "done_talking")) return asked;
    if (!this.inTheMiddle(table)) return [];
    if (!asked.length) return mine.filter((me) => me.awake);
    if (asked[0]?.prompt?.choices[0]?.verb === "attack") return asked;
    const undecided = asked.filter((me) => !me.choice);
    return undecided.length ? undecided.slice(0, 1) : asked.slice(-1);
  }

  handTo(seat?: number): void {
    if (this.holder) this.passed.add(this.holder);
    this.holder = seat;
    this.changed();
  }

  /** Whose screen it is now, or to whom it should go. */
  heading(table: Table, { text, role }: Words, mine: Me[]): string {
    // The role that is called is public. Whether this screen holds it is not.
    if (this.inTheMiddle(table))
      return table.call ? text("screen.turn_of", { name: role(table.call) }) : "";
    if (this.holder) return text("screen.turn_of", { name: nameOf(table, this.holder) });
    const next = mine.find((me) => this.isDue(table, me));
    return next ? text("screen.pass_to", { name: nameOf(table, next.seat) }) : "";
  }

  /** A button for each of the screen's players, while it is passed round and nobody holds it. */
  render(seen: Seen, mine: Me[]) {
    const { table, words } = seen;
    if (this.inTheMiddle(table) || this.holder) return "";
    if (!isRunning(table) && !mine.some((me) => me.prompt)) return "";
    const next = mine.find((me) => this.isDue(table, me));
    const button = (me: Me) => {
      const seat = table.seats[me.seat - 1];
      if (!seat) return "";
      const looked = everyoneLooks(table) && this.passed.has(me.seat);
      return html`<button class=${me === next ? "main" : ""} data-means=${me.seat} @click=${() => this.handTo(me.seat)}>
        ${face(seen, seat)}${looked ? "✓ " : ""}${words.text("screen.i_am", { name: seat.name })}
      </button>`;
    };
    return html`<div class="people">${mine.map(button)}</div>
      <p class="soft">${words.text("screen.pass_round")}</p>`;
  }

  private isDue(table: Table, me: Me): boolean {
    const { seats } = table;
    if (everyoneLooks(table))
      return Boolean(seats[me.seat - 1]?.alive) && !this.passed.has(me.seat);
    // Anyone may talk, accuse or second, so that is nobody's turn.
    return Boolean(me.prompt) && !me.choice && !asks(table, "done_talking", "volunteer");
  }
}
