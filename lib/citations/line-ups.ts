import { InputError } from "@/lib/errors";
import { MAX_LINE_UPS } from "./limits";
import type { Case } from "./read-cases";
import { sidesTaken, type Votes } from "./read-votes";

/** Cases in which the same justices took the same sides are alike to models 3.4 and 5a. */
export interface LineUps {
  /** Each case's line-up. Cases without votes share an empty one. */
  kinds: Int32Array;
  caseCounts: number[];
  justiceCount: number;
  /** For each line-up, the justices who took a side: 1 with the majority, -1 in dissent. */
  sides: { justice: number; side: number }[][];
}

/** For each two line-ups that share a justice: how many they share, and how many sided alike. */
export interface Bridges {
  firsts: Uint16Array;
  /** At most the first. */
  seconds: Uint16Array;
  shared: Uint16Array;
  alike: Uint16Array;
}

export function groupLineUps(cases: Case[], votes: Votes): LineUps {
  const justices = new Map<string, number>();
  const known = new Map<string, number>();
  const sides: LineUps["sides"] = [];
  const caseCounts: number[] = [];
  const kinds = Int32Array.from(cases, ({ caseId = "" }) => {
    const own = sidesTaken(votes.get(caseId)).map(([name, isInMajority]) => {
      if (!justices.has(name)) justices.set(name, justices.size);
      return { justice: justices.get(name)!, side: isInMajority ? 1 : -1 };
    });
    const key = own.map(({ justice, side }) => (justice + 1) * side).join();
    if (!known.has(key)) known.set(key, sides.push(own) - 1);
    const kind = known.get(key)!;
    caseCounts[kind] = (caseCounts[kind] ?? 0) + 1;
    return kind;
  });
  if (sides.length > MAX_LINE_UPS) {
    throw new InputError(
      "too-many-line-ups",
      `The votes have more than ${MAX_LINE_UPS.toLocaleString("en-US")} different line-ups, which is the limit. Map fewer cases, or map them without votes.`,
    );
  }
  return { kinds, caseCounts, justiceCount: justices.size, sides };
}

export function findBridges({ sides, justiceCount }: LineUps): Bridges {
  const [firsts, seconds, shared, alike] = Array.from(
    { length: 4 },
    () => new Uint16Array((sides.length * (sides.length + 1)) / 2),
  );
  const sideOf = new Int8Array(justiceCount);
  let count = 0;
  sides.forEach((own, first) => {
    sideOf.fill(0);
    for (const { justice, side } of own) sideOf[justice] = side;
    for (let second = 0; second <= first; second++) {
      for (const { justice, side } of sides[second]) {
        if (sideOf[justice] !== 0) shared[count]++;
        if (sideOf[justice] === side) alike[count]++;
      }
      if (shared[count] === 0) continue;
      firsts[count] = first;
      seconds[count++] = second;
    }
  });
  return { firsts: firsts.subarray(0, count), seconds, shared, alike };
}
