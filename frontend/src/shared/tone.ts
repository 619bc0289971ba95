/** In the gentle tone nobody dies, so there are no graves, and some pictures are others. */

const GENTLER: Record<string, string> = {
  out: "net",
  shot: "net",
  hunter: "net",
  poison: "night",
  grief: "cupid",
  ghost: "watcher",
  serial_killer: "liar",
  vigilante: "net",
};

export const tone = { gentle: false };

/** The id of the picture that stands for another in the present tone. */
export const inTone = (picture: string) => (tone.gentle && GENTLER[picture]) || picture;
