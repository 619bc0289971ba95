import { html } from "lit";
import { type Invitation, isRunning } from "../shared/protocol";
import type { Host } from "./host";
import { qrCode, question, sheetHeading } from "./parts";

/** Hands a seat to another phone: by a one-time code, or to one of the household's. */
export async function beginMove(host: Host, name: string): Promise<void> {
  const [moves, { run }] = [host.data.moves[name], host.data];
  const offer = await host.get<Invitation>("move_seat", { name });
  if (!offer) return;

  const show = (render: (now: Host) => unknown) =>
    host.open({
      id: `move ${name}`,
      render: (now) => {
        if (!(name in now.data.moves)) return "";
        if (now.data.run !== run) return lapsed(now, name);
        return now.data.moves[name] === moves ? render(now) : done(now, name);
      },
    });

  const confirm = (now: Host, { device_id, name: phone }: Host["data"]["phones"][number]) => {
    const send = () => {
      show(choose);
      now.run("move_seat", { name, device_id });
    };
    const text = now.t(isRunning(now.table) ? "move_role" : "move_sure", { name, phone });
    return question(now, text, [[now.t("move_to", { phone }), send]], () => show(choose));
  };

  const choose = (now: Host): unknown => html`${sheetHeading(now, now.t("move_of", { name }))}
    <p>${now.t("move_how", { code: offer.code })}</p>
    ${qrCode(now, offer)}
    <div class="buttons">
      ${now.data.phones
        .filter((phone) => !phone.player)
        .map(
          (phone) =>
            html`<button @click=${() => show((later) => confirm(later, phone))}>${phone.name}</button>`,
        )}
    </div>`;

  show(choose);
}

/** A code does not outlast a reload or a restart, and nor does the count of a seat's moves. */
const lapsed = (host: Host, name: string) =>
  question(host, host.t("move_lapsed", { name }), [
    [host.t("move_seat"), () => beginMove(host, name)],
  ]);

function done(host: Host, name: string) {
  const phone = host.data.phones.find(({ player }) => player === name)?.name;
  return html`<p role="status">✓ ${phone ? host.t("moved_to", { name, phone }) : host.t("moved", { name })}</p>
    <div class="buttons"><button class="main" @click=${() => host.open()}>${host.t("done")}</button></div>`;
}
