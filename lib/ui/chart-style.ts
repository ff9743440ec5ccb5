/** The page's colours as literals, since a downloaded chart has no style sheet. */
export const CHART_COLOURS = {
  accent: "#1f4b73",
  accentLight: "#9db7cf",
  ink: "#1d232a",
  muted: "#56606b",
  rule: "#dcdad3",
  caution: "#b9770e",
  fault: "#9c2a22",
} as const;

export const CHART_FONT = { family: '"Source Sans 3 Variable", sans-serif', size: 14 } as const;

const SHORT_DOLLARS = new Intl.NumberFormat("en-US", {
  style: "currency",
  currency: "USD",
  notation: "compact",
  maximumSignificantDigits: 3,
});

/** For axes: "$12.5M". */
export function shortDollars(cents: number): string {
  return SHORT_DOLLARS.format(cents / 100);
}

/** For an axis label, where the full name is in a table beside the chart. */
export function shorten(name: string, length: number): string {
  return name.length > length ? `${name.slice(0, length - 1)}…` : name;
}
