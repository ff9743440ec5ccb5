import { logistic } from "@/lib/numerics/logistic";
import { Random } from "@/lib/numerics/random";
import { type CsvRow, writeCsv } from "@/lib/tables/write-csv";

const FIRST_TERM = 1980;
const SUBJECTS = [
  { issue: "Libel", centre: [0, 0] },
  { issue: "Obscenity", centre: [2.2, 0.4] },
  { issue: "Protest", centre: [1, 2] },
  { issue: "Campaign finance", centre: [-1.4, 2.2] },
  { issue: "Free exercise", centre: [3.2, 3] },
  { issue: "Establishment", centre: [5, 2] },
];
/** From the most conservative to the most liberal. */
const LEANS = [-2, -1.6, -1.1, -0.5, 0, 0.6, 1.1, 1.6, 2];
const GOVERNMENT = 27;
const PRIVATE_PARTY = 100;
const UNCODED_SHARE = 1 / 20;
const MISCODED_SHARE = 1 / 40;

interface CourtSize {
  terms: number;
  casesPerTerm: number;
  seed: number;
}

/** Files laid out as the real ones are. `pending` has the term after the last. */
export interface SimulatedCourt {
  cases: string;
  citations: string;
  votes: string;
  pending: string;
  /** Decided cases and then pending ones, with how each justice votes: true for the petitioner. */
  truth: SimulatedCase[];
}

interface SimulatedCase {
  facts: Record<string, string | number> & { caseId: string };
  position: number[];
  citedEffect: number;
  reverses: boolean[];
  isReversed: boolean;
  isLiberal: boolean;
}

export const SIMULATED_BENCH = LEANS.map((_, seat) => `Justice ${"ABCDEFGHI"[seat]}`);

/** Citations follow model 3.3, with the squared distance. */
export function simulateCourt({ terms, casesPerTerm, seed }: CourtSize): SimulatedCourt {
  const random = new Random(seed);
  const truth = Array.from({ length: (terms + 1) * casesPerTerm }, (_, index) =>
    simulateCase(Math.floor(index / casesPerTerm), (index % casesPerTerm) + 1, random),
  );
  const decided = truth.slice(0, terms * casesPerTerm);
  const citations = decided.flatMap((citing, index) => {
    const generosity = 0.5 * random.normal();
    const isCited = ({ position, citedEffect, isLiberal }: SimulatedCase): boolean => {
      const distance = position.reduce(
        (sum, value, axis) => sum + (value - citing.position[axis]) ** 2,
        0,
      );
      const sympathy = Number(isLiberal === citing.isLiberal);
      return random.uniform() < logistic(-1.5 + generosity + citedEffect + sympathy - distance);
    };
    return decided
      .slice(0, index)
      .filter(isCited)
      .map(({ facts }) => [citing.facts.caseId, facts.caseId]);
  });
  const votes = decided.flatMap(({ facts, reverses, isReversed }) =>
    reverses.map((vote, seat) => [
      facts.caseId,
      SIMULATED_BENCH[seat],
      vote === isReversed ? 2 : 1,
    ]),
  );
  const factNames = Object.keys(truth[0].facts);
  const factsOf = ({ facts }: SimulatedCase): CsvRow => Object.values(facts);
  return {
    cases: writeCsv([
      [...factNames, "partyWinning", "decisionDirection"],
      ...decided.map((one) => [...factsOf(one), Number(one.isReversed), one.isLiberal ? 2 : 1]),
    ]),
    citations: writeCsv([["citing", "cited"], ...citations]),
    votes: writeCsv([["caseId", "justiceName", "majority"], ...votes]),
    pending: writeCsv([factNames, ...truth.slice(decided.length).map(factsOf)]),
    truth,
  };
}

function simulateCase(termIndex: number, number: number, random: Random): SimulatedCase {
  const term = FIRST_TERM + termIndex;
  const anySubject = (): (typeof SUBJECTS)[number] => SUBJECTS[random.below(SUBJECTS.length)];
  const subject = anySubject();
  const coding = random.uniform();
  const isConservativeBelow = random.below(2) === 0;
  const governmentAppeals = random.below(3) === 0;
  const merit = (governmentAppeals ? 1.2 : 0) + 1.5 * random.normal();
  const reverses = LEANS.map(
    (lean) => random.uniform() < logistic(merit + (isConservativeBelow ? lean : -lean)),
  );
  const isReversed = 2 * reverses.filter(Boolean).length > LEANS.length;
  return {
    facts: {
      caseId: `${term}-${String(number).padStart(3, "0")}`,
      caseName: `Simulated case ${number} of ${term}`,
      usCite: `${900 + termIndex} U.S. ${number}`,
      term,
      issue:
        coding < UNCODED_SHARE ? "" : (coding < 1 - MISCODED_SHARE ? subject : anySubject()).issue,
      lcDispositionDirection: isConservativeBelow ? 1 : 2,
      petitioner: governmentAppeals ? GOVERNMENT : PRIVATE_PARTY,
      respondent: governmentAppeals ? PRIVATE_PARTY : GOVERNMENT,
    },
    position: subject.centre.map((centre) => centre + 0.4 * random.normal()),
    citedEffect: 0.7 * random.normal(),
    reverses,
    isReversed,
    isLiberal: isReversed === isConservativeBelow,
  };
}
