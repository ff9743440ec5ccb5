import { NO_INTERACTIONS, type TopicModel } from "@/lib/learning/topics/model";
import { Random } from "@/lib/numerics/random";
import type { Example } from "../analysis";
import type definition from "./definition";
import { simulateCorpus } from "./simulate-corpus";

const SUBJECTS = [
  "contract breach buyer seller warranty price delivery goods bargain payment",
  "negligence injury driver damages accident hazard careless collision wound fault",
  "deed easement boundary parcel tenant lease survey fence grantor acre",
  "indictment sentence arrest verdict felony warrant confession prison bail guilty",
].map((words) => words.split(" "));
const EVERYDAY =
  "court appeal judgment evidence trial record statute party order motion counsel claim rule opinion error question witness law finding issue".split(
    " ",
  );
const REGIONS = new Map([
  ["Coast", ["harbor", "vessel", "wharf"]],
  ["Plains", ["ranch", "wheat", "cattle"]],
]);
const PERIOD_WORDS = [
  ["telegraph", "aforesaid"],
  ["radio", "trolley"],
  ["television", "highway"],
  ["email", "website"],
];
/** Raised only in the land cases of the Plains in the last period. */
const LOCAL_WORD = "turbine";
const WORDS = [
  ...EVERYDAY,
  ...SUBJECTS.flat(),
  ...[...REGIONS.values()].flat(),
  ...PERIOD_WORDS.flat(),
  LOCAL_WORD,
];
const [FIRST_YEAR, PERIOD_YEARS, OPINIONS, TO_PLACE] = [1900, 30, 240, 8];

function raise(lists: string[][], deviation: number): Float32Array {
  return Float32Array.from(
    lists.flatMap((own) => WORDS.map((word) => (own.includes(word) ? deviation : 0))),
  );
}

function plantedModel(): TopicModel {
  const interactions = new Array(REGIONS.size * PERIOD_WORDS.length - 1).fill(NO_INTERACTIONS);
  const local = {
    places: Int32Array.of(2 * WORDS.length + WORDS.indexOf(LOCAL_WORD)),
    values: Float32Array.of(4.5),
  };
  return {
    topicCount: SUBJECTS.length,
    regionCount: REGIONS.size,
    periodCount: PERIOD_WORDS.length,
    background: Float32Array.from(WORDS, (word) => (EVERYDAY.includes(word) ? 20 : 1)),
    topics: raise(SUBJECTS, 3.5),
    regions: raise([...REGIONS.values()], 2.5),
    periods: raise(PERIOD_WORDS, 3),
    interactions: [...interactions, local],
  };
}

export default function example(): Example<typeof definition> {
  const random = new Random(1);
  const { counts, cells, periodCount } = simulateCorpus(
    plantedModel(),
    OPINIONS + TO_PLACE,
    200,
    random,
  );
  const rows = Array.from(cells, (cell, opinion) => {
    const words: string[] = [];
    for (let at = counts.starts[opinion]; at < counts.starts[opinion + 1]; at++) {
      words.push(...new Array(counts.values[at]).fill(WORDS[counts.columns[at]]));
    }
    const region = [...REGIONS.keys()][Math.floor(cell / periodCount)];
    const year = FIRST_YEAR + PERIOD_YEARS * (cell % periodCount) + random.below(PERIOD_YEARS);
    return {
      id: opinion < OPINIONS ? `${opinion + 1}` : `Truly ${region}, ${year}`,
      region,
      year,
      text: random.shuffle(words).join(" "),
    };
  });
  const lines = (own: object[]): string => own.map((row) => JSON.stringify(row)).join("\n");
  return {
    files: [
      { input: "corpus", name: "Simulated opinions.jsonl", text: lines(rows.slice(0, OPINIONS)) },
      {
        input: "predict",
        name: "Simulated opinions to place.jsonl",
        text: lines(rows.slice(OPINIONS).map(({ id, text }) => ({ id, text }))),
      },
    ],
    options: {
      region: "region",
      year: "year",
      topics: SUBJECTS.length,
      breaks: [1930, 1960, 1990],
    },
    truth:
      "The texts are shuffled words on contracts, accidents, land and crime. Each region and period has a few words of its own, and only the land cases of the Plains since 1990 speak much of turbines.",
  };
}
