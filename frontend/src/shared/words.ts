import { isolated } from "./isolate";
import { ownCard, ownName } from "./own-cards";

type Entry = string | ({ other: string } & Record<string, string>);

export interface Catalogue {
  entries: Record<string, Entry>;
  languages: Record<string, string>;
}

export type Values = Record<string, string | number>;

/** One language's catalogues, filled in by the same rules as on the server. */
export class Words {
  ruleset = "";

  constructor(
    readonly language: string,
    readonly catalogue: Catalogue,
  ) {}

  text = (key: string, values: Values = {}): string => {
    const { entries } = this.catalogue;
    let entry = entries[`${key}@${this.ruleset}`] ?? entries[key] ?? key;
    if (typeof entry !== "string") {
      entry =
        entry[new Intl.PluralRules(this.language).select(Number(values.count))] ?? entry.other;
    }
    return entry.replace(/\{(\w+)\}/g, (_, name) => isolated(String(values[name] ?? "")));
  };

  /** The same words as another ruleset has them. */
  in(ruleset: string): Words {
    return Object.assign(new Words(this.language, this.catalogue), { ruleset });
  }

  role = (id: string): string => ownName(id) ?? this.text(`terms.role.${id}`);

  about = (id: string): string => ownCard(id)?.text ?? this.text(`terms.about.${id}`);

  cards = (id: string, count: number): string =>
    `${count > 1 ? `${count} × ` : ""}${this.role(id)}`;

  join = (items: string[]): string => {
    const last = isolated(items[items.length - 1] ?? "");
    const most = items.slice(0, -1).map(isolated).join(", ");
    return most ? this.text("terms.list", { most, last }) : last;
  };
}
