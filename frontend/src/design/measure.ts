export const BODY_FONT = 'system-ui, Roboto, "Segoe UI", "Helvetica Neue", Arial, sans-serif';

const pen = document.createElement("canvas").getContext("2d");

/** How wide a text is, in ems. Counting letters will not do: names come in every script. */
export function widthOf(text: string): number {
  if (!pen) return text.length;
  pen.font = `600 100px ${BODY_FONT}`;
  return pen.measureText(text).width / 100;
}

/** The largest font size, from `most` down to 1, at which a text takes so much width. */
export const sizeToFit = (text: string, width: number, most: number) =>
  `font-size:${Math.max(1, Math.min(most, width / widthOf(text))).toFixed(2)}em`;

/** Letters are narrowed this far before a text is broken or cut. */
export const NARROWEST = 0.55;

/** Narrows a text of so many ems to the room that it has, in place of making it smaller. */
export function narrowed(width: number, room: number): string {
  const scale = Math.max(NARROWEST, Math.min(1, room / (width + 0.1)));
  return scale < 1 ? `width:${100 / scale}%;transform:scaleX(${scale})` : "";
}

/** The same for a text that may break between its words. */
export const narrowedByWord = (text: string, room: number) =>
  narrowed(Math.max(...text.split(/[\s-]/).map(widthOf)) * 1.05, room);
