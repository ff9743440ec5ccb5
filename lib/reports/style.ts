/** Lengths are in points, on US Letter. Colours are hex without a "#", as Word takes them. */
export const PAGE = { width: 612, height: 792, margin: 72 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;
export const SIZE = { title: 13, body: 11.5, note: 9.5, table: 8.5 };
export const COLOUR = { accent: "1F3A5F", muted: "555555", rule: "C8C8C8", outlier: "9A3412" };

/** Before a column of text, so that a figure is not read with the name that follows it. */
export const TEXT_INDENT = 12;
export const SCATTER_HEIGHT = 280;
export const BAR_HEIGHT = 15;
