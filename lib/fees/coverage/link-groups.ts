/**
 * For each firm, the lowest index among the firms that ratios link it to.
 * A ballot is the list of the firms that it rates.
 */
export function labelGroups(firmCount: number, ballots: ArrayLike<number>[]): Int32Array {
  const parents = new Int32Array(firmCount);
  for (let firm = 0; firm < firmCount; firm++) parents[firm] = firm;
  const rootOf = (start: number): number => {
    let firm = start;
    while (parents[firm] !== firm) firm = parents[firm] = parents[parents[firm]];
    return firm;
  };

  let groupCount = firmCount;
  for (const rated of ballots) {
    if (groupCount === 1) break;
    for (let position = 1; position < rated.length; position++) {
      const first = rootOf(rated[0]);
      const other = rootOf(rated[position]);
      if (first === other) continue;
      parents[Math.max(first, other)] = Math.min(first, other);
      groupCount--;
    }
  }
  for (let firm = 0; firm < firmCount; firm++) parents[firm] = rootOf(firm);
  return parents;
}

/** The groups of firms that ratios link, largest first. */
export function linkGroups(firmCount: number, ballots: ArrayLike<number>[]): number[][] {
  const groups: number[][] = Array.from({ length: firmCount }, () => []);
  labelGroups(firmCount, ballots).forEach((label, firm) => groups[label].push(firm));
  return groups.filter((group) => group.length > 0).sort((a, b) => b.length - a.length);
}
