import type { Random } from "@/lib/numerics/random";
import type { Opinion } from "../reading/read-corpus";

export const FOLD_COUNT = 5;

export interface Folds {
  /** The fold of each opinion. */
  folds: number[];
  /** What no two folds share. */
  keptApart: "cases and judges" | "cases" | "opinions";
}

/** Opinions that share any key are one group, and so are groups that share one. */
function groupsBy(keys: (string | undefined)[][]): number[][] {
  const parents = keys.map((_, opinion) => opinion);
  const rootOf = (opinion: number): number => {
    while (parents[opinion] !== opinion) opinion = parents[opinion] = parents[parents[opinion]];
    return opinion;
  };
  const firstWith = new Map<string, number>();
  keys.forEach((own, opinion) =>
    own.forEach((key, kind) => {
      if (key === undefined) return;
      const first = firstWith.get(kind + key) ?? opinion;
      firstWith.set(kind + key, first);
      parents[rootOf(opinion)] = rootOf(first);
    }),
  );
  const groups = keys.map((): number[] => []);
  keys.forEach((_, opinion) => groups[rootOf(opinion)].push(opinion));
  return groups.filter(({ length }) => length > 0);
}

/** Judges who sit together can tie a whole court into one group, and then only cases are kept apart. */
export function makeFolds(opinions: Pick<Opinion, "caseKey" | "judge">[], random: Random): Folds {
  const hasAny = (key: "caseKey" | "judge"): boolean => opinions.some((opinion) => opinion[key]);
  const designs: [Folds["keptApart"], boolean, number[][]][] = [
    [
      "cases and judges",
      hasAny("judge"),
      groupsBy(opinions.map(({ caseKey, judge }) => [caseKey, judge])),
    ],
    ["cases", hasAny("caseKey"), groupsBy(opinions.map(({ caseKey }) => [caseKey]))],
    ["opinions", true, opinions.map((_, opinion) => [opinion])],
  ];
  const isEven = (groups: number[][]): boolean =>
    groups.length >= FOLD_COUNT && groups.every(({ length }) => length <= opinions.length / 3);
  const [keptApart, , groups] = designs.find(([, isKnown, own]) => isKnown && isEven(own))!;

  const folds = opinions.map(() => 0);
  const sizes = new Array<number>(FOLD_COUNT).fill(0);
  for (const group of random.shuffle(groups).sort((a, b) => b.length - a.length)) {
    const smallest = sizes.indexOf(Math.min(...sizes));
    sizes[smallest] += group.length;
    for (const opinion of group) folds[opinion] = smallest;
  }
  return { folds, keptApart };
}

/** The opinions outside a fold, and those in it. */
export function split(folds: number[], fold: number): [training: number[], heldOut: number[]] {
  const all = [...folds.keys()];
  return [all.filter((row) => folds[row] !== fold), all.filter((row) => folds[row] === fold)];
}
