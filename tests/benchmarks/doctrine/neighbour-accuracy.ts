import { mean } from "@/lib/numerics/vectors";

const NEIGHBOURS = 5;

/**
 * How often a case's issue is the commonest among its five nearest. It shares no code with the
 * product, and a tie of k issues counts as 1/k.
 */
export function neighbourAccuracy(cases: { position: number[]; issue?: string }[]) {
  const coded = cases.filter(({ issue }) => issue !== undefined);
  const scores = coded.map((own) => {
    const nearest: { distance: number; issue?: string }[] = [];
    for (const other of coded) {
      let distance = 0;
      for (let axis = 0; axis < own.position.length; axis++)
        distance += (own.position[axis] - other.position[axis]) ** 2;
      if (other === own || distance >= (nearest[NEIGHBOURS - 1]?.distance ?? Infinity)) continue;
      nearest.push({ distance, issue: other.issue });
      nearest.sort((first, second) => first.distance - second.distance).splice(NEIGHBOURS);
    }
    const counts = new Map<string | undefined, number>();
    for (const { issue } of nearest) counts.set(issue, (counts.get(issue) ?? 0) + 1);
    const most = Math.max(...counts.values());
    const tied = [...counts.values()].filter((count) => count === most).length;
    return counts.get(own.issue) === most ? 1 / tied : 0;
  });
  return mean(scores);
}
