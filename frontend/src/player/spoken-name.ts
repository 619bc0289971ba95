import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Seat } from "../shared/protocol";
import type { Session } from "../shared/session";
import type { Words } from "../shared/words";

const lettersOf = (text: string) => text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");

/** How the narrator says a name, to be heard and respelled. It is open if that is not as written. */
export function spokenName(session: Session, { text }: Words, { seat, name, spoken = name }: Seat) {
  const submitted = (event: Event) => {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get("spoken"));
    session.send({ type: "say_name", seat, ...(typed === spoken ? {} : { spoken: typed }) });
  };
  const label = text("screen.say_name.field", { name });
  return html`<details ?open=${lettersOf(spoken) !== lettersOf(name)}>
    <summary>${text("screen.say_name", { name: spoken })}</summary>
    <p class="soft">${text("screen.say_name.how")}</p>
    <form @submit=${submitted}>
      <label>${label}${keyed(spoken, html`<input name="spoken" autocomplete="off" value=${spoken} />`)}</label>
      <button>${text("screen.say_name.hear")}</button>
    </form>
  </details>`;
}
