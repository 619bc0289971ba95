import { html } from "lit";
import { face, type Seen } from "../design/seat";
import { type Me, nameOf, type Seat, type Statement, type Table } from "../shared/protocol";
import type { Session } from "../shared/session";
import type { Words } from "../shared/words";

const LATEST = 4;

/** Whom or which card a statement is about. */
interface Subject {
  targets?: number[];
  role?: string;
}

/** What has been said today, the latest first. The rest, and earlier claims, are folded away. */
export function statements({ table, words: { text } }: Seen) {
  if (!table.statements.length || table.dark || table.outcome) return "";
  const said = [...table.statements].reverse();
  const isPinned = ({ role }: Statement) => role && table.deck.length;
  const latest = said
    .filter((each) => each.round === table.round && !isPinned(each))
    .slice(0, LATEST);
  return html`<ul class="statements">${latest.map((each) => html`<li>${each.text}</li>`)}</ul>
    ${
      said.length > latest.length
        ? html`<details class="list">
            <summary>${text("screen.said")}</summary>
            <ul>${said.map((each) => html`<li>${text("screen.day", { count: each.round })} · ${each.text}</li>`)}</ul>
          </details>`
        : ""
    }`;
}

/** Makes a statement in two taps: what to say, then about whom or about which card. */
export class Talk {
  private verb?: string;

  constructor(private changed: () => void) {}

  reset(): void {
    this.verb = undefined;
  }

  render(session: Session, seen: Seen, me: Me | undefined, shared: boolean) {
    const { table, words } = seen;
    // Where there is a deck to pin them on, claims have a button of their own.
    const mayTell = table.may_say.filter((each) => each !== "claim" || !table.deck.length);
    if (!me || !mayTell.length || !table.seats[me.seat - 1]?.alive) return "";
    const { text } = words;
    const { verb } = this;
    const button = (label: string, tapped: () => void, disabled = false, seat?: Seat) =>
      html`<button data-means="${verb}/${label}" ?disabled=${disabled} @click=${tapped}>${seat ? face(seen, seat) : ""}${label}</button>`;
    const say = (verb: string, about: Subject) => {
      session.send({ type: "say", seat: me.seat, verb, ...about });
      this.choose();
    };
    const verbs = mayTell.map((each) =>
      button(
        text(`screen.say.${each}`),
        () => this.choose(each),
        !about(table, me, each, words).length,
      ),
    );
    const title = text(shared ? "screen.tell_as" : "screen.tell", { name: nameOf(table, me.seat) });
    return html`<fieldset class="stack" ?disabled=${!session.current}>
      <h2>${verb ? text(`screen.say.${verb}`) : title}</h2>
      <div class="people">
        ${verb ? about(table, me, verb, words).map(([label, what]) => button(label, () => say(verb, what), false, table.seats[(what.targets?.[0] ?? 0) - 1])) : verbs}
        ${verb ? button(text("screen.cancel"), () => this.choose()) : ""}
      </div>
    </fieldset>`;
  }

  private choose(verb?: string): void {
    this.verb = verb;
    this.changed();
  }
}

/** What a statement can be about, each with its label. It is the same whatever the speaker is. */
function about(table: Table, me: Me, verb: string, words: Words): [string, Subject][] {
  if (verb === "claim")
    return [...new Set(table.may_claim)].map((role) => [words.role(role), { role }]);
  return table.seats
    .filter(({ seat, alive, claim }) => alive && seat !== me.seat && (claim || verb !== "counter"))
    .map(({ seat, name, claim }) => [
      verb === "counter" ? `${name} (${words.role(claim ?? "")})` : name,
      { targets: [seat] },
    ]);
}
