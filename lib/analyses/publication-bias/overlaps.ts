import { anyListing, type CaseTable, isOn } from "./case-table";

/** The cases that are on just these lists, at any level. */
export interface Overlap {
  lists: string[];
  withOutcome: number;
  withoutOutcome: number;
}

/** The largest first. */
export function countOverlaps({ lists, patterns }: CaseTable): Overlap[] {
  const overlaps = new Map<number, Overlap>();
  for (const pattern of patterns) {
    const listing = anyListing(pattern);
    const overlap = overlaps.get(listing) ?? {
      lists: lists.filter((_, list) => isOn(listing, list)),
      withOutcome: 0,
      withoutOutcome: 0,
    };
    overlap[pattern.outcome === 1 ? "withOutcome" : "withoutOutcome"] += pattern.count;
    overlaps.set(listing, overlap);
  }
  return [...overlaps.values()].sort((first, second) => overlapSize(second) - overlapSize(first));
}

export function overlapSize({ withOutcome, withoutOutcome }: Overlap): number {
  return withOutcome + withoutOutcome;
}
