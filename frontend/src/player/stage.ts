import { html } from "lit";
import { cardTable } from "../design/card-table";
import { score } from "../design/score";
import { story } from "../design/story";
import { isRunning, isShowdown, type Me, mySeats, type View } from "../shared/protocol";
import type { Session } from "../shared/session";
import { commands } from "../shared/stale";
import { type Asked, targeted } from "./asked";
import { centreAsKnown, centreToPick } from "./centre";
import type { Chooser } from "./chooser";
import { deck } from "./deck";
import { ending } from "./ending";
import type { Ghost } from "./ghost";
import { grid } from "./grid";
import { howToPlay } from "./guides";
import { days, moment, news } from "./news";
import { notes } from "./notes";
import type { OwnCard } from "./own-card";
import { ownSeats, waitingGuests } from "./own-seats";
import type { Pin } from "./pin";
import { isANewsMoment } from "./question";
import { records } from "./records";
import { statements, type Talk } from "./talk";
import type { Turns } from "./turns";
import { afterTheWave } from "./wave";

/** The width of a small phone in ems of small print, and how many cards lie side by side on it. */
const [TABLE_WIDTH, PLACES_IN_A_ROW] = [24, 5];

/** The screen's own state, which outlasts a view. */
export interface Parts {
  session: Session;
  chooser: Chooser;
  card: OwnCard;
  ghost: Ghost;
  talk: Talk;
  pin: Pin;
  turns: Turns;
  /** The one player who has the screen to themselves, if anyone has. */
  holder?: Me;
  canShare: boolean;
  missedNight: boolean;
}

/** The part of the phone that scrolls. The news comes before the faces, unless those are to pick. */
export function stage(view: View, asked: Asked, parts: Parts) {
  const { table, words } = asked;
  const { session, holder, turns } = parts;
  if (table.phase === "idle") return "";
  if (asked.inAWave && table.needs.asks === "nothing") return afterTheWave(asked);
  const missed = isRunning(table) && !table.wave && parts.missedNight;
  if (readsASecret(asked, parts) && !missed) return "";

  if (isShowdown(table)) return cardTable(asked, TABLE_WIDTH, PLACES_IN_A_ROW);
  const mine = mySeats(view);
  const pin = parts.pin.render(session, asked, holder, mine.length > 1);
  if (pin && parts.pin.isOpen) return pin;
  const own = table.seats[(holder?.seat ?? 0) - 1];
  const picking = targeted(asked).length > 0;
  const onTrial = table.accusation && !isANewsMoment(table);
  const claims = table.deck.length > 0 && table.round > 0 && !table.dark && !table.outcome;
  const newsLeads = picking ? table.scene === "election" && own?.alive : !onTrial;
  return html`${missed ? html`<p class="box">${words.text("screen.missed_night")}</p>` : ""}
    ${mine.length > 1 ? turns.render(asked, mine) : ""}
    ${waitingGuests(session, view, words)}
    ${holder && table.needs.reveals === "own_card" ? parts.card.faceDown(words) : ""}
    ${ending(asked, own)} ${picking ? "" : moment(asked, own)}
    ${parts.ghost.render(table, holder, words)}
    ${newsLeads && !pin ? news(asked) : ""}
    ${view.score ? html`${centreAsKnown(table.centre, words)}${score(asked, view.score)}` : ""}
    ${pin} ${claims && !picking ? deck(asked) : ""}
    ${picking ? "" : statements(asked)}
    ${ownSeats(session, view, asked, parts.canShare)}
    ${table.needs.dark && table.centre.length ? commands(session.current, centreToPick(asked, parts.chooser)) : ""}
    ${commands(session.current, grid(asked, parts.chooser))}
    ${claims && picking ? deck(asked) : ""}
    ${parts.talk.render(session, asked, holder, mine.length > 1)}
    ${newsLeads && !pin ? "" : news(asked)}
    ${picking ? statements(asked) : ""}
    ${table.ending ? "" : records(view, asked)}
    ${view.recap && table.ending?.unmasked !== false ? story(asked, view.recap) : ""}
    ${table.phase === "lobby" ? howToPlay(asked) : ""}
    ${days(asked)} ${notes(table, holder, words)}`;
}

/** In a called night a secret stands alone. Faces under it would show how long it is. */
function readsASecret({ table }: Asked, { holder, turns }: Parts): boolean {
  const isRead = Boolean(holder) || turns.inTheMiddle(table);
  return table.needs.reveals === "secret" && !table.wave && !table.paused && isRead;
}
