// Matters built to press on the robust method where it is weakest.
import { assessCoverage } from "@/lib/fees/coverage";
import type { RatingSet } from "@/lib/fees/ratings";
import { drawWorld, type World } from "@/lib/fees/simulation/honest-world";
import { Random } from "@/lib/numerics/random";

export interface Probe {
  /** The matter with the planned ratings at `factor` times what their raters believe. */
  at(factor: number): RatingSet;
  /** The firms whose award is measured. */
  watched: number[];
}

type Cell = [rater: number, rated: number];
type Plan = (world: World, random: Random) => { cells: Cell[]; watched: number[] } | undefined;

function drawProbe(seed: number, firmCount: number, plan: Plan): Probe {
  for (let attempt = 0; ; attempt++) {
    const random = new Random(seed, attempt);
    const world = drawWorld(random, firmCount, false, {});
    const planned = plan(world, random);
    if (!planned) continue;
    const firms = world.shares.map((_, firm) => `Firm ${String(firm + 1).padStart(3, "0")}`);
    const at = (factor: number): RatingSet => ({
      firms,
      neutrals: [],
      ratings: world.known.flatMap((peers, rater) =>
        peers.map((rated) => {
          const isFalse = planned.cells.some((cell) => cell[0] === rater && cell[1] === rated);
          const score = world.perceived[rater][rated] * (isFalse ? factor : 1);
          return { rater: firms[rater], rated: firms[rated], score };
        }),
      ),
    });
    if (assessCoverage(at(1), false).ready) return { at, watched: planned.watched };
  }
}

function ratersOf({ known }: World, firm: number): number[] {
  return [...known.keys()].filter((rater) => known[rater].includes(firm));
}

function setRaters({ known }: World, firm: number, raters: number[]): void {
  known.forEach((peers, rater) => {
    known[rater] = peers.filter((rated) => rated !== firm);
    if (raters.includes(rater)) known[rater].push(firm);
  });
}

/** One rating of a firm that has five raters, among 20 firms. */
export function oneRating(seed: number): Probe {
  return drawProbe(seed, 20, (world, random) => {
    const firm = [...world.known.keys()].find((rated) => ratersOf(world, rated).length === 5);
    if (firm === undefined) return undefined;
    return { cells: [[ratersOf(world, firm)[random.below(5)], firm]], watched: [firm] };
  });
}

/** Three of the leader's raters, among 20 firms. */
export function threeRivals(seed: number): Probe {
  return drawProbe(seed, 20, (world, random) => {
    const rivals = random.shuffle(ratersOf(world, 0)).slice(0, 3);
    return { cells: rivals.map((rater) => [rater, 0]), watched: [0] };
  });
}

/** Complete ballots and a leader with 60%. The rater who marks the leader down is watched. */
export function dominantLeader(seed: number, firmCount: number): Probe {
  return drawProbe(seed, firmCount, (world, random) => {
    const raise = (1.5 * (1 - world.shares[0])) / world.shares[0];
    world.perceived.forEach((row) => (row[0] *= raise));
    const firms = [...world.known.keys()];
    world.known = firms.map((rater) => firms.filter((rated) => rated !== rater));
    const rater = 1 + random.below(firmCount - 1);
    return { cells: [[rater, 0]], watched: [rater] };
  });
}

/** Two of 20 firms rate each other honestly. Two rivals rate both, and so may others. */
export function framedPair(seed: number, otherRaters: number): Probe {
  return drawProbe(seed, 20, (world, random) => {
    const [first, second, ...rest] = random.shuffle([...world.known.keys()]);
    const rivals = rest.splice(0, 2);
    setRaters(world, first, [second, ...rivals, ...rest.splice(0, otherRaters)]);
    setRaters(world, second, [first, ...rivals, ...rest.splice(0, otherRaters)]);
    const watched = [first, second];
    return {
      cells: rivals.flatMap((rater) => watched.map((rated): Cell => [rater, rated])),
      watched,
    };
  });
}

/** One of 20 firms is rated by a friend and few others. It may return the favour. */
export function thinFriend(seed: number, raters: number, isReturned: boolean): Probe {
  return drawProbe(seed, 20, (world, random) => {
    const firm = 10 + random.below(10);
    const [friend, ...rest] = random.shuffle(
      [...world.known.keys()].filter((other) => other !== firm),
    );
    setRaters(world, firm, [friend, ...rest.slice(0, raters - 1)]);
    const cells: Cell[] = [[friend, firm]];
    if (isReturned) {
      setRaters(world, friend, [firm, ...ratersOf(world, friend)]);
      cells.push([firm, friend]);
    }
    return { cells, watched: [firm] };
  });
}
