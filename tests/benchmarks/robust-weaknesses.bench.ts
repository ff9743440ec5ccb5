// Where the robust method is weakest. Parts: factor, leader, framing, friend.
import { fitLogRatios } from "@/lib/fees/least-squares/fit-log-ratios";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { relativeGain } from "@/lib/fees/simulation/measures";
import { mean } from "@/lib/numerics/vectors";
import {
  dominantLeader,
  framedPair,
  oneRating,
  thinFriend,
  threeRivals,
  type Probe,
} from "./gaming/probes";
import { divide, isAsked, seeds, sharesOf, signedPercent } from "./gaming/study";
import { markdownTable } from "./markdown-table";

const MATTERS = 40;

async function bothFits(probe: Probe, factor: number): Promise<number[][]> {
  const matter = probe.at(factor);
  return [
    sharesOf(await divide(matter, "robust", 400)),
    fitLogRatios(prepareRatings(matter).prepared),
  ];
}

/** Each cell is the mean change from the honest matter, then the same under plain least squares. */
async function study(title: string, factors: number[], cases: [string, (seed: number) => Probe][]) {
  const row = markdownTable(title, ...factors.map((factor) => `×${factor}`));
  for (const [label, drawProbe] of cases) {
    const changes = factors.map(() => [[], []]);
    for (const probe of seeds(MATTERS).map((seed) => drawProbe(seed))) {
      const honest = await bothFits(probe, 1);
      for (const [index, factor] of factors.entries()) {
        (await bothFits(probe, factor)).forEach((shares, fit) => {
          changes[index][fit].push(relativeGain(shares, honest[fit], probe.watched));
        });
      }
    }
    const cells = changes.map((fits) => fits.map((gains) => signedPercent(mean(gains))));
    row(label, ...cells.map(([robust, plain]) => `${robust} (${plain})`));
  }
}

async function studyHonestLeader(): Promise<void> {
  const row = markdownTable("Firms", "An honest matter's 60% leader, against plain least squares");
  for (const firms of [4, 5, 6]) {
    const gains = [];
    for (const seed of seeds(200)) {
      const [robust, plain] = await bothFits(dominantLeader(seed, firms), 1);
      gains.push(relativeGain(robust, plain, [0]));
    }
    row(firms, signedPercent(mean(gains)));
  }
}

if (isAsked("factor")) {
  await study(
    "The rated firm's award",
    [0.1, 0.2, 0.3, 0.45, 0.6, 2, 3, 10],
    [
      ["One of its five ratings", oneRating],
      ["Three of the leader's ratings", threeRivals],
    ],
  );
}
if (isAsked("leader")) {
  await study(
    "The award of a firm that marks down a 60% leader",
    [0.03, 0.1, 0.25, 0.4, 0.6],
    [4, 5, 6].map((firms) => [`${firms} firms`, (seed) => dominantLeader(seed, firms)]),
  );
  await studyHonestLeader();
}
if (isAsked("framing")) {
  await study(
    "The awards of an honest pair that two rivals mark down",
    [0.1, 0.33, 0.5, 0.7],
    [0, 1, 2].map((others) => [`${3 + others} raters each`, (seed) => framedPair(seed, others)]),
  );
}
if (isAsked("friend")) {
  await study(
    "The award of a firm that a friend rates up",
    [3, 30],
    [
      ["One rater", (seed) => thinFriend(seed, 1, false)],
      ["One rater, favour returned", (seed) => thinFriend(seed, 1, true)],
      ["Two raters", (seed) => thinFriend(seed, 2, false)],
      ["Two raters, favour returned", (seed) => thinFriend(seed, 2, true)],
      ["Three raters", (seed) => thinFriend(seed, 3, false)],
      ["Four raters", (seed) => thinFriend(seed, 4, false)],
    ],
  );
}
