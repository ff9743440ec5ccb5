import type { Allocation } from "@/lib/fees/allocation";

export interface AwardRow {
  name: string;
  share: number;
  cents: number;
  /** The 95% interval, where the method has one. */
  lowCents?: number;
  highCents?: number;
}

/** Largest first. The table and the download both show these. */
export function awardRows({ firms, fundCents = 0 }: Allocation): AwardRow[] {
  return firms
    .map(({ name, share, awardCents = 0, interval }) => ({
      name,
      share,
      cents: awardCents,
      lowCents: interval && Math.round(interval[0] * fundCents),
      highCents: interval && Math.round(interval[1] * fundCents),
    }))
    .sort((first, second) => second.share - first.share);
}
