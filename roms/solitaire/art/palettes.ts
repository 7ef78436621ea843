/** The colour, as $RGB, of each character in the art files. A palette holds up to fifteen. */

export type Palette = Record<string, number>;

export const FELT_COLOUR = 0x164;

const PAPER = { "-": 0xfff, "+": 0xbbc, "*": 0x667 };

export const FACE: Palette = {
  ...PAPER,
  "#": 0x112, // ink
  r: 0xd12, // red, then two tints and a shade of it
  q: 0xe66,
  p: 0xfbb,
  m: 0x812,
  b: 0x36d, // blue and navy
  n: 0x139,
  y: 0xfc3, // gold and old gold
  o: 0xc82,
  s: 0xfdb, // skin, its shade, and hair
  t: 0xda8,
  h: 0x742,
};

/** The card that would take the ones being dragged. */
export const LIT_FACE: Palette = { ...FACE, "-": 0xfe9, "+": 0xcb7, "*": 0x764, p: 0xfa7 };

export const BACKS: Record<string, Palette> = {
  royal: { ...PAPER, 1: 0x126, 2: 0x23a, 3: 0x47d, 4: 0xacf, 5: 0xfd6, 6: 0xb82 },
  ruby: { ...PAPER, 1: 0x601, 2: 0xa12, 3: 0xd34, 4: 0xfaa, 5: 0xfd6, 6: 0xb82 },
  deco: { ...PAPER, 1: 0x112, 2: 0x432, 3: 0x177, 4: 0x3bb, 5: 0xec6, 6: 0x973 },
  dusk: { ...PAPER, 1: 0x113, 2: 0x326, 3: 0x738, 4: 0xc47, 5: 0xf75, 6: 0xfb5, 7: 0xfe9 },
};

/** From dark to light, then the shadow of a pile. */
export const FELT: Palette = { 1: 0x053, 2: 0x275, 3: 0x386, 4: 0x7ca, x: 0x032, ...PAPER };
export const LIT_FELT: Palette = { ...FELT, 1: 0x275, 2: 0x996, 3: 0xfd7 };

const PANEL = 0x122;

/** Text has ink, a half tone and a face; a button adds a highlight above it and a lip below. */
function lettering(ink: number, half: number, face = PANEL, top = face, lip = face): Palette {
  const panel = { s: PANEL, d: 0x011, t: 0xa84, g: 0xfd6 }; // surround, dark, trim, gold
  return { i: ink, a: half, f: face, h: top, l: lip, ...panel };
}

export const LETTERING: Record<string, Palette> = {
  label: lettering(0xdb6, 0x553),
  value: lettering(0xfff, 0x677),
  quiet: lettering(0x8aa, 0x355),
  button: lettering(0xfff, 0x7a9, 0x265, 0x498, 0x011),
  pressed: lettering(0x112, 0x974, 0xec6, 0x973, 0xfe9),
  dim: lettering(0x577, 0x344, 0x233, 0x344, 0x011),
};
