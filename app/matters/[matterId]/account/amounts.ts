import { formatDollars, formatPercent } from "@/lib/fees/money";

/** Stands for an effect where, without the rating or ballot, the method could not divide the fund. */
export const INDISPENSABLE = "Indispensable";

/** An estimate, in whole dollars. Without a fund to divide, it stays a share. */
export function formatAmount(share: number, fundCents?: number): string {
  if (!fundCents) return formatPercent(share);
  return formatDollars(100 * Math.round((share * fundCents) / 100)).slice(0, -".00".length);
}

/** An effect, with its sign. */
export function formatEffect(share: number | null, fundCents?: number): string {
  return share === null ? INDISPENSABLE : withSign(formatAmount(share, fundCents));
}

export function formatChange(fraction: number): string {
  return withSign(formatPercent(fraction, 1));
}

export function formatScore(score: number): string {
  return String(Number(score.toPrecision(6)));
}

function withSign(figure: string): string {
  if (figure.startsWith("-")) return figure.replace("-", "−");
  return /[1-9]/.test(figure) ? `+${figure}` : figure;
}
