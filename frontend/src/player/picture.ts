import { emblemPath } from "../design/emblem";
import { BODY_FONT } from "../design/measure";
import { isAPicture, portraitColour } from "../design/portrait";
import type { Seen } from "../design/seat";
import { OUTLINES, timeOfDay } from "../design/village";
import { phaseTitle } from "../shared/labels";
import type { Seat } from "../shared/protocol";

const [WIDTH, HORIZON, MARGIN, FOOT] = [1080, 560, 40, 90];
const EMBLEM_BOX = 512;
const DISPLAY_FONT = '"Werewolf Cinzel", Georgia, serif';
const SKIES: Record<string, string[]> = {
  dusk: ["#120f2e", "#33204f", "#7a3355", "#c9603c"],
  dawn: ["#1c2550", "#4a3a6b", "#a2525c", "#f0a253"],
};

/** Paints the result of a game, with everyone's card, as a picture to keep. */
export class Picture {
  readonly canvas = document.createElement("canvas");
  private pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;

  /** The colours are the tokens that `screen` has. */
  constructor(
    private seen: Seen,
    private screen: Element,
  ) {}

  async paint(): Promise<void> {
    const { table, words } = this.seen;
    const columns = table.seats.length <= 6 ? 3 : table.seats.length <= 16 ? 4 : 6;
    const cell = (WIDTH - 2 * MARGIN) / columns;
    const height = HORIZON + MARGIN + Math.ceil(table.seats.length / columns) * cell + FOOT;
    Object.assign(this.canvas, { width: WIDTH, height });
    await document.fonts.ready;
    this.pen.fillStyle = this.colour("back");
    this.pen.fillRect(0, 0, WIDTH, height);
    this.village();
    this.emblem(table.outcome ?? "game", WIDTH / 2, 150, 200, "gold");
    this.text(phaseTitle(table, words), WIDTH / 2, 340, WIDTH - 2 * MARGIN, 84, DISPLAY_FONT);
    for (const [place, seat] of table.seats.entries()) {
      const [row, column] = [Math.floor(place / columns), place % columns];
      const inThisRow = Math.min(columns, table.seats.length - row * columns);
      const middle = WIDTH / 2 + (column - (inThisRow - 1) / 2) * cell;
      await this.seat(seat, middle, HORIZON + MARGIN + row * cell, cell);
    }
    const date = new Date().toLocaleDateString(words.language, {
      day: "numeric",
      month: "long",
      year: "numeric",
    });
    const signature = `${words.text("terms.game")} · ${table.village} · ${date}`;
    this.text(signature, WIDTH / 2, height - MARGIN, WIDTH - 2 * MARGIN, 30, BODY_FONT, "soft");
  }

  private village(): void {
    const { pen } = this;
    const sky = pen.createLinearGradient(0, 0, 0, HORIZON);
    const colours = SKIES[timeOfDay(this.seen.table)] ?? [];
    for (const [n, colour] of colours.entries()) sky.addColorStop(n / 3, colour);
    pen.fillStyle = sky;
    pen.fillRect(0, 0, WIDTH, HORIZON);
    const layers = [
      [OUTLINES.hills, "back", 0.35],
      [OUTLINES.forest, "back", 0.6],
      [OUTLINES.houses, "back", 1],
      [OUTLINES.windows, "gold", 1],
    ] as const;
    const scale = WIDTH / 1600;
    pen.save();
    pen.setTransform(scale, 0, 0, scale, 0, HORIZON + 1 - 400 * scale);
    for (const [outline, colour, opacity] of layers) {
      Object.assign(pen, { fillStyle: this.colour(colour), globalAlpha: opacity });
      pen.fill(new Path2D(outline));
    }
    pen.restore();
  }

  private async seat(seat: Seat, x: number, top: number, cell: number): Promise<void> {
    const [radius, y] = [cell * 0.26, top + cell * 0.3];
    if (seat.won) this.disc(x, y, radius * 1.12, this.colour("gold"));
    this.disc(x, y, radius, portraitColour(seat.portrait));
    if (isAPicture(seat.portrait)) await this.photo(seat.portrait, x, y, radius);
    else this.emblem(seat.portrait, x, y, radius * 1.44, "text");
    const [pinX, pinY] = [x + radius * 0.85, y + radius * 0.6];
    this.disc(pinX, pinY, radius * 0.55, this.colour("tile"));
    this.emblem(seat.role ?? "out", pinX, pinY, radius * 0.8, "gold");
    const name = `${seat.won ? "★ " : ""}${seat.name}`;
    this.text(
      name,
      x,
      top + cell * 0.75,
      cell * 0.94,
      cell * 0.14,
      BODY_FONT,
      seat.won ? "gold" : "text",
    );
    const role = seat.role ? this.seen.words.role(seat.role) : "";
    this.text(role, x, top + cell * 0.9, cell * 0.94, cell * 0.115, BODY_FONT, "soft");
  }

  /** A photo that cannot be loaded leaves the coloured disc. */
  private async photo(path: string, x: number, y: number, radius: number): Promise<void> {
    const image = Object.assign(new Image(), { src: this.seen.url(path) });
    await image.decode().catch(() => {});
    const side = Math.min(image.naturalWidth, image.naturalHeight);
    if (!side) return;
    const [left, top] = [(image.naturalWidth - side) / 2, (image.naturalHeight - side) / 2];
    this.pen.save();
    this.pen.clip();
    this.pen.drawImage(
      image,
      left,
      top,
      side,
      side,
      x - radius,
      y - radius,
      2 * radius,
      2 * radius,
    );
    this.pen.restore();
  }

  private disc(x: number, y: number, radius: number, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fill();
  }

  private emblem(id: string, x: number, y: number, size: number, colour: string): void {
    this.pen.save();
    this.pen.setTransform(size / EMBLEM_BOX, 0, 0, size / EMBLEM_BOX, x - size / 2, y - size / 2);
    this.pen.fillStyle = this.colour(colour);
    this.pen.fill(new Path2D(emblemPath(id)));
    this.pen.restore();
  }

  /** A centred line, which is narrowed to `room` if it is too long. */
  private text(
    line: string,
    x: number,
    y: number,
    room: number,
    size: number,
    font: string,
    colour = "text",
  ): void {
    const style = {
      font: `700 ${size}px ${font}`,
      textAlign: "center",
      fillStyle: this.colour(colour),
    };
    Object.assign(this.pen, style).fillText(line, x, y, room);
  }

  private colour(token: string): string {
    return getComputedStyle(this.screen).getPropertyValue(`--${token}`);
  }
}
