export interface CutBallot {
  ballot: number;
  /** The firms that would lose their link to the largest remaining part of their group. */
  cutOff: number[];
}

/**
 * Ballots without which a linked group would fall apart: the cut vertices (Hopcroft and Tarjan,
 * 1973) of the graph that joins each ballot to the firms it rates.
 */
export function findSoleLinks(firmCount: number, ballots: number[][]): CutBallot[] {
  const ballotsOf: number[][] = Array.from({ length: firmCount }, () => []);
  ballots.forEach((rated, ballot) => rated.forEach((firm) => ballotsOf[firm].push(ballot)));
  const neighbours = [
    ...ballotsOf.map((own) => own.map((ballot) => firmCount + ballot)),
    ...ballots,
  ];

  const arrival = new Int32Array(neighbours.length);
  let clock = 0;
  let group: number[] = [];
  let branches = new Map<number, number[][]>();

  /** Returns the earliest arrival that the node's subtree reaches. */
  const visit = (node: number): number => {
    let earliest = (arrival[node] = ++clock);
    if (node < firmCount) group.push(node);
    for (const next of neighbours[node]) {
      if (arrival[next] > 0) {
        earliest = Math.min(earliest, arrival[next]);
        continue;
      }
      const firstBelow = group.length;
      const reached = visit(next);
      earliest = Math.min(earliest, reached);
      if (node >= firmCount && reached >= arrival[node]) {
        branches.set(node, [...(branches.get(node) ?? []), group.slice(firstBelow)]);
      }
    }
    return earliest;
  };

  const cuts: CutBallot[] = [];
  for (let root = 0; root < firmCount; root++) {
    if (arrival[root] > 0) continue;
    group = [];
    branches = new Map();
    visit(root);
    for (const [node, parts] of branches) {
      cuts.push({ ballot: node - firmCount, cutOff: allButLargestPart(group, parts) });
    }
  }
  return cuts.sort((a, b) => b.cutOff.length - a.cutOff.length || a.ballot - b.ballot);
}

function allButLargestPart(group: number[], branches: number[][]): number[] {
  const inBranches = new Set(branches.flat());
  const trunk = group.filter((firm) => !inBranches.has(firm));
  const parts = [trunk, ...branches].sort((a, b) => b.length - a.length);
  return parts
    .slice(1)
    .flat()
    .sort((a, b) => a - b);
}
