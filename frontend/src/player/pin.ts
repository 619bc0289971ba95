import { html } from "lit";
import { emblem } from "../design/emblem";
import { face, type Seen } from "../design/seat";
import { type ClaimForm, isOfTheCentre, type Me, nameOf } from "../shared/protocol";
import type { Session } from "../shared/session";

/** A claim as far as it has been tapped. */
interface Draft {
  role?: string;
  form?: ClaimForm;
  targets: number[];
  cards: string[];
}

/** One answer to the present question, with what it adds to the draft. */
type Option = { label: string; picture?: unknown; adds: Partial<Draft> };

const isWhole = ({ form, targets, cards }: Draft) =>
  form?.targets === targets.length && form.cards === cards.length;

/**
 * Pins a claim, one question at a time: the card, what was done with it, to whom, and what was seen.
 * It offers the same to every player, whatever they were dealt.
 */
export class Pin {
  private draft?: Draft;

  constructor(private changed: () => void) {}

  get isOpen(): boolean {
    return Boolean(this.draft);
  }

  reset(): void {
    this.draft = undefined;
  }

  render(session: Session, seen: Seen, me: Me | undefined, shared: boolean) {
    const { table, words } = seen;
    if (!me || !table.deck.length || !table.may_say.length) return "";
    const { draft } = this;
    if (!draft) {
      const label = words.text(shared ? "screen.pin_as" : "screen.pin", {
        name: nameOf(table, me.seat),
      });
      return html`<button class="main pin-claim" @click=${() => this.set({ targets: [], cards: [] })}>${label}</button>`;
    }
    const add = (adds: Partial<Draft>) => {
      const next = { ...draft, ...adds };
      const forms = table.deck.find(({ role }) => role === next.role)?.forms ?? [];
      next.form ??= forms.length === 1 ? forms[0] : undefined;
      if (!forms.length || isWhole(next)) this.send(session, me, next);
      else this.set(next);
    };
    const [question, options] = this.question(seen, me, draft);
    const button = (label: string, tapped: () => void, picture: unknown = "") =>
      html`<button data-means="${JSON.stringify(draft)}/${label}" @click=${tapped}>${picture}${label}</button>`;
    return html`<fieldset class="stack pinning" ?disabled=${!session.current}>
      <h2>${question}</h2>
      <div class="people">${options.map(({ label, picture, adds }) => button(label, () => add(adds), picture))}</div>
      <div class="verbs">
        ${button(words.text("screen.cancel"), () => this.set())}
        ${draft.role ? button(words.text("screen.pin.enough"), () => this.send(session, me, draft)) : ""}
      </div>
    </fieldset>`;
  }

  private question(seen: Seen, me: Me, { role, form, targets, cards }: Draft): [string, Option[]] {
    const { table, words } = seen;
    const eachCard = (adds: (card: string) => Partial<Draft>) =>
      table.deck.map((each) => ({
        label: words.role(each.role),
        picture: emblem(each.role),
        adds: adds(each.role),
      }));
    if (!role) return [words.text("screen.pin.role"), eachCard((card) => ({ role: card }))];
    if (!form) {
      const forms = table.deck.find((each) => each.role === role)?.forms ?? [];
      const options = forms.map((each) => ({
        label: words.text(`screen.pin.${each.verb}`),
        adds: { form: each },
      }));
      return [words.text("screen.pin.move"), options];
    }
    if (targets.length === form.targets) {
      const which = isOfTheCentre(form)
        ? ` (${words.text("screen.centre", { count: targets[cards.length] ?? 0 })})`
        : "";
      return [
        words.text("screen.pin.cards") + which,
        eachCard((card) => ({ cards: [...cards, card] })),
      ];
    }
    const candidates = isOfTheCentre(form)
      ? table.centre.map((_, n) => ({
          number: n + 1,
          label: words.text("screen.centre", { count: n + 1 }),
        }))
      : table.seats
          .filter(({ seat }) => seat !== me.seat)
          .map((seat) => ({ number: seat.seat, label: seat.name, picture: face(seen, seat) }));
    const options = candidates
      .filter(({ number }) => !targets.includes(number))
      .map(({ number, ...shown }) => ({ ...shown, adds: { targets: [...targets, number] } }));
    const more = targets.length ? ` ${words.text("screen.one_more")}` : "";
    return [words.text(`screen.pin.${form.verb}`) + more, options];
  }

  /** Sends as much of a draft as is whole: the card alone, or its move, or that with the cards seen. */
  private send(session: Session, me: Me, draft: Draft): void {
    const { role, form, targets, cards } = draft;
    const move = form?.targets === targets.length && {
      verb: form.verb,
      targets,
      cards: isWhole(draft) ? cards : [],
    };
    session.send({ type: "say", seat: me.seat, role, ...(move || { verb: "claim" }) });
    this.set();
  }

  private set(draft?: Draft): void {
    this.draft = draft;
    this.changed();
  }
}
