import { html } from "lit";
import type { Host } from "./host";

type Deal = Pick<Host["data"]["settings"], "werewolves" | "roles">;

const dealOf = ({ werewolves, roles }: Deal): Deal => ({ werewolves, roles });
const same = (one: Deal, other: Deal) =>
  one.werewolves === other.werewolves &&
  String([...one.roles].sort()) === String([...other.roles].sort());

/** Suggest a deal, and Surprise me. It says what has changed, for as long as that can be undone. */
export class Suggestion {
  private made?: { before: Deal; after: Deal };
  private refusal = "";

  close(): void {
    [this.made, this.refusal] = [undefined, ""];
  }

  render(host: Host) {
    const { settings, t } = host;
    const working = host.busy("suggest_deal") || host.busy("surprise_deal");
    const button = (action: string) =>
      html`<button ?disabled=${working} aria-busy=${host.busy(action)} @click=${() => this.ask(host, action)}>${t(action)}</button>`;
    const made = this.made && same(this.made.after, settings.shown) ? this.made : undefined;
    const changes = made ? this.changes(host, made.before, made.after) : [];
    const outcome = changes.length
      ? t("suggested", { changes: changes.join(", ") })
      : t("suggested.same");
    return html`<div class="buttons halves">
        ${button("suggest_deal")}${button("surprise_deal")}
        <button ?disabled=${working || !changes.length} @click=${() => made && settings.set(made.before)}>${t("undo")}</button>
      </div>
      <p class="outcome" role="status">${working ? t("suggesting") : made ? outcome : this.refusal}</p>`;
  }

  private changes({ data, words, t }: Host, before: Deal, after: Deal): string[] {
    const [from, to] = [
      before.werewolves || data.default_wolves,
      after.werewolves || data.default_wolves,
    ];
    const only = (these: Deal, those: Deal, key: string) =>
      [...new Set(these.roles)]
        .filter((id) => !those.roles.includes(id))
        .map((id) => t(key, { role: words.role(id) }));
    return [
      ...(from === to ? [] : [`${t("wolves")} ${from} → ${to}`]),
      ...only(after, before, "suggested.added"),
      ...only(before, after, "suggested.dropped"),
    ];
  }

  private async ask(host: Host, action: string): Promise<void> {
    this.close();
    await host.settings.arrived();
    const before = dealOf(host.settings.stored);
    const after = await host.get<Deal>(action, {}, (why) => {
      this.refusal = why || host.t("offline");
    });
    this.made = after && { before, after };
    host.redraw();
  }
}
