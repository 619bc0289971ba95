type Edit<T> = (present: T) => Partial<T>;

/** Gives what is stored afterwards, or undefined if the change was refused. */
type Save<T> = (changes: Partial<T>) => Promise<T | undefined>;

/**
 * Changes to something that the server stores. They are sent one at a time, each worked out from
 * the answer to the last, so that quick taps on a list do not undo each other.
 */
export class Edits<T extends object> {
  private waiting: Edit<T>[] = [];
  private queue = Promise.resolve();
  private refusals = 0;

  constructor(
    public stored: T,
    private save: Save<T>,
    private changed: () => void,
  ) {}

  /** What it will be once every edit has arrived. An edit may be applied twice. */
  get shown(): T {
    const shown = { ...this.stored };
    for (const edit of this.waiting) Object.assign(shown, edit(shown));
    return shown;
  }

  set(changes: Partial<T>): void {
    this.edit(() => changes);
  }

  /** Puts an item into one of the lists, or takes it out. */
  include(list: keyof T, item: string, on: boolean): void {
    this.edit((present) => {
      const others = (present[list] as string[]).filter((other) => other !== item);
      return { [list]: on ? [...others, item] : others } as Partial<T>;
    });
  }

  edit(edit: Edit<T>, save = this.save): void {
    this.waiting.push(edit);
    this.changed();
    this.queue = this.queue.then(async () => {
      const stored = await save(edit(this.stored));
      if (stored) this.stored = stored;
      else this.refusals++;
      this.waiting.shift();
      this.changed();
    });
  }

  /** Whether the edits that are under way have all been stored. */
  async arrived(): Promise<boolean> {
    const before = this.refusals;
    await this.queue;
    return this.refusals === before;
  }
}
