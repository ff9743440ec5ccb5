import { type CaseTable, isOn, listCount, seenByOutcome } from "./case-table";

export type Estimator = "conditional" | "paper";

/**
 * A setting is an outcome, a level, and whether the opinion there is officially unpublished. It
 * fixes every term of Cheng's equation 1.3 but the list's and the case's.
 */
export function settingOf(outcome: number, level: number, isUnpublished: boolean): number {
  return 4 * level + 2 * outcome + Number(isUnpublished);
}

/** Cases whose likelihoods depend on the case effect in the same way. */
export interface CaseGroup {
  outcome: number;
  /** One for each level. Groups with the same settings share the array. */
  settings: number[];
  /** The levels at which some list has the case. Left empty unless the paper's estimator needs them. */
  seenLevels: number[];
  sightings: number;
  count: number;
}

/** All that the likelihood needs. Its size does not grow with the number of cases. */
export interface Design {
  estimator: Estimator;
  biasByLevel: boolean;
  listCount: number;
  levelCount: number;
  official: number;
  seen: number[];
  /** Sightings in each setting, list by list. */
  sightings: Float64Array;
  /** Those with the same settings stand together, in order of sightings. */
  groups: CaseGroup[];
}

export function toDesign(table: CaseTable, estimator: Estimator, biasByLevel: boolean): Design {
  const { lists, levels, official } = table;
  const sightings = new Float64Array(4 * levels.length * lists.length);
  const groups = new Map<string, CaseGroup>();
  for (const { outcome, listings, count } of table.patterns) {
    const settings = listings.map((listing, level) =>
      settingOf(outcome, level, !isOn(listing, official)),
    );
    listings.forEach((listing, level) => {
      for (let list = 0; list < lists.length; list++) {
        if (isOn(listing, list)) sightings[settings[level] * lists.length + list] += count;
      }
    });
    const seenLevels = [...levels.keys()].filter(
      (level) => estimator === "paper" && listings[level] !== 0,
    );
    const ownSightings = listings.reduce((sum, listing) => sum + listCount(listing), 0);
    const key = [settings, seenLevels, ownSightings].join(";");
    const earlier = groups.get(key)?.count ?? 0;
    groups.set(key, {
      outcome,
      settings,
      seenLevels,
      sightings: ownSightings,
      count: earlier + count,
    });
  }
  return {
    estimator,
    biasByLevel,
    listCount: lists.length,
    levelCount: levels.length,
    official,
    seen: seenByOutcome(table),
    sightings,
    groups: inRuns([...groups.values()]),
  };
}

function inRuns(groups: CaseGroup[]): CaseGroup[] {
  const runs = new Map<string, CaseGroup[]>();
  for (const group of groups.toSorted((first, second) => first.sightings - second.sightings)) {
    const run = runs.get(group.settings.join()) ?? [];
    run.push({ ...group, settings: (run[0] ?? group).settings });
    runs.set(group.settings.join(), run);
  }
  return [...runs.values()].flat();
}
