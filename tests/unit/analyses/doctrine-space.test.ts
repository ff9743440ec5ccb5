import { describe, expect, it } from "vitest";
import { Atlas } from "@/lib/analyses/doctrine-space/atlas";
import definition from "@/lib/analyses/doctrine-space/definition";
import { ideologyObjective } from "@/lib/citations/fit-ideology";
import { findBridges, groupLineUps } from "@/lib/citations/line-ups";
import { placementObjective } from "@/lib/citations/place-opinion";
import { observedAgreement } from "@/lib/citations/similarities";
import { simulateCourt } from "@/lib/citations/simulate-court";
import { findUsCitations } from "@/lib/citations/us-reports";
import { alignPoints } from "@/lib/numerics/procrustes";
import { dot, mean } from "@/lib/numerics/vectors";
import { gradientError } from "../../support/gradient-error";
import { analyseFiles, rewrite } from "./court-files";

const { cases, citations, votes, truth } = simulateCourt({ terms: 10, casesPerTerm: 25, seed: 3 });
const TRUTH = new Map(truth.map((one) => [one.facts.caseId, one]));
const SMALL = simulateCourt({ terms: 4, casesPerTerm: 15, seed: 2 });
const small = { cases: SMALL.cases, citations: SMALL.citations };

const draw = async (files, options?) => (await analyseFiles(definition, files, options)).result;
const positionsOf = (result) => result.cases.map(({ position }) => position);
const slopeError = (objective, dimension) => gradientError({ dimension, logDensity: objective }, 1);

describe("the ladder of models", () => {
  it.each(["distance", "effects", "ideology", "agreement", "two-stage"])(
    "%s recovers planted positions",
    async (model) => {
      const result = await draw({ cases, citations, votes }, { model, falloff: "squared" });
      const planted = Float64Array.from(result.cases.flatMap(({ id }) => TRUTH.get(id).position));
      const positions = Float64Array.from(positionsOf(result).flat());
      const aligned = alignPoints({ dimensions: 2, positions }, planted);
      const [found, wanted] = [aligned, planted].map((values) =>
        values.map((value) => value - mean(planted)),
      );
      expect(
        dot(found, wanted) / Math.sqrt(dot(found, found) * dot(wanted, wanted)),
      ).toBeGreaterThan(0.9);
      if (model === "ideology") expect(Math.abs(result.similarityWeight - 1)).toBeLessThan(0.25);
      if (model === "agreement" || model === "two-stage")
        expect(result.similarityWeight).toBeGreaterThan(0.5);
    },
  );

  it("is two-stage with votes, and finds which divided cases were liberal", async () => {
    const result = await draw({ cases, citations, votes });
    const divided = result.cases.filter(({ id }) =>
      [4, 5].includes(TRUTH.get(id).reverses.filter(Boolean).length),
    );
    const alike = mean(
      divided.map(({ id, ideology }) => Number(ideology > 0 === TRUTH.get(id).isLiberal)),
    );
    expect(result.model).toBe("two-stage");
    expect(Math.max(alike, 1 - alike)).toBeGreaterThan(0.9);
  });

  it("measures agreement over the justices who sat in both cases", () => {
    const lineUp = (sides) => new Map(Object.entries(sides));
    const sat = new Map([
      ["1", lineUp({ A: true, B: true, C: false, D: true })],
      ["2", lineUp({ A: true, B: false, C: false, E: true })],
      ["3", lineUp({ E: false, F: true })],
    ]);
    const lineUps = groupLineUps(
      [...sat.keys()].map((id) => ({ id, caseId: id })),
      sat,
    );
    const { table } = observedAgreement(lineUps);
    expect(table[1] + 0.5).toBeCloseTo(2 / 3);
    expect(table[5] + 0.5).toBe(0);
    expect(slopeError(ideologyObjective([3, 1, 2], findBridges(lineUps)), 4)).toBeLessThan(1e-6);
  });

  it.each([1, 10])("fits %i dimensions, even to two cases", async (dimensions) => {
    const result = await draw(
      { cases: "caseId,term\na,1\nb,2\nc,3", citations: "citing,cited\nb,a" },
      { dimensions },
    );
    expect(positionsOf(result).flat().filter(Number.isFinite)).toHaveLength(2 * dimensions);
    expect(result.unplaced).toEqual(["c"]);
  });

  it("samples, and is less sure of cases with few citations", async () => {
    const result = await draw(small, { falloff: "squared", draws: 200 });
    const byCitations = result.cases
      .map((one, index) => ({
        ...one,
        count: one.cites.length + result.cases.filter(({ cites }) => cites.includes(index)).length,
      }))
      .sort((first, second) => first.count - second.count)
      .map(({ uncertainty }) => uncertainty);
    expect(result.diagnostics).toMatchObject({ draws: 200, chains: 4, sound: false });
    expect(mean(byCitations.slice(0, 10))).toBeGreaterThan(1.2 * mean(byCitations.slice(-10)));
  }, 30_000);
});

describe("issues and opinions", () => {
  it("suggests an issue for an uncoded case, and disputes a wrong one, without moving either", async () => {
    const before = await draw({ cases, citations });
    const [wrong, blank] = before.cases.filter(
      ({ issue, cites }) => issue === "Establishment" && cites.length > 8,
    );
    const recoded = new Map([
      [wrong.id, "Libel"],
      [blank.id, ""],
    ]);
    const changed = rewrite(cases, (rows) =>
      rows.map((row) => ({ ...row, issue: recoded.get(row.caseId) ?? row.issue })),
    );
    const { result, tables } = await analyseFiles(definition, { cases: changed, citations });
    const rowsOf = (name) => tables.find((table) => table.name === name).rows;
    expect(positionsOf(result)).toEqual(positionsOf(before));
    expect(rowsOf("disputed-issues")).toContainEqual([
      wrong.id,
      wrong.name,
      "Libel",
      "Establishment",
      expect.any(Number),
    ]);
    expect(rowsOf("suggested-issues")).toContainEqual([
      blank.id,
      blank.name,
      "Establishment",
      expect.any(Number),
    ]);
  });

  it("places an opinion near the case whose citations it copies", async () => {
    const result = await draw({ cases, citations, votes, opinions: "Nothing but 1 U.S. 1." });
    const atlas = new Atlas(result);
    const gaps = result.cases.slice(-20).map(({ cites, position }) => {
      const placed = atlas.place(
        cites.map((index) => result.cases[index].usCite).join("; "),
      ).position;
      return Math.hypot(...position.map((value, axis) => value - placed[axis]));
    });
    expect(mean(gaps)).toBeLessThan(0.6);
    expect(result.opinions).toEqual([
      { name: "opinions.csv", cites: [], neighbours: [], unmatched: ["1 U.S. 1"] },
    ]);
    expect(slopeError(placementObjective(atlas.fixed, [3, 40]), 4)).toBeLessThan(1e-6);
  });

  it("finds citations to the U.S. Reports, and nothing else", () => {
    const text = `Marbury, 5 U.S. (1 Cranch) 137; Sullivan, 376 U. S.\n254, 270 (1964); 376 U.S., at 280;
      42 U.S.C. 1983; 180 U.S. App. D.C. 12; 1946 U.S. LEXIS 1724; 413US15; 376 U.S. 254.`;
    expect(findUsCitations(text)).toEqual(["5 U.S. 137", "376 U.S. 254", "413 U.S. 15"]);
  });
});

describe("reading", () => {
  it("gives one map however the rows are ordered or repeated", async () => {
    const twice = (rows) => [...rows, ...rows].reverse();
    const files = { ...small, votes: SMALL.votes };
    const shuffled = Object.fromEntries(
      Object.entries(files).map(([key, csv]) => [key, rewrite(csv, twice)]),
    );
    expect(await draw(shuffled)).toEqual(await draw(files));
  });

  it("reads the Supreme Court Database with Fowler and Jeon's files as they are published", async () => {
    const numbers = new Map(SMALL.truth.map(({ facts }, index) => [facts.caseId, index + 1]));
    const facts = new Map(SMALL.truth.map(({ facts }) => [facts.caseId, facts]));
    const database = rewrite(SMALL.votes, (rows) =>
      rows.map(({ caseId, ...vote }) => {
        const { usCite, term } = facts.get(caseId);
        return {
          caseId,
          docketId: 1,
          caseIssuesId: 1,
          dateDecision: `11/18/${term}`,
          usCite,
          lawMinor: "§ 9",
          ...vote,
        };
      }),
    );
    const fowlerCases = rewrite(SMALL.cases, (rows) =>
      rows.map((row) => ({
        caseid: numbers.get(row.caseId),
        usid: row.usCite.replace(" U.S. ", "US"),
        year: row.term,
      })),
    );
    const edges = SMALL.citations
      .replace(/^.*\s+/, "")
      .replace(/\d{4}-\d+/g, (id) => numbers.get(id))
      .replaceAll(",", " ");
    const latin = Buffer.from(database, "latin1");

    const joined = await draw({ cases: latin, votes: latin, citations: edges, fowlerCases });
    expect(positionsOf(joined)).toEqual(positionsOf(await draw({ ...small, votes: SMALL.votes })));
    expect(positionsOf(await draw({ cases: fowlerCases, citations: edges }))).toEqual(
      positionsOf(await draw(small)),
    );
    await expect(draw({ cases: latin, citations: edges })).rejects.toThrow(
      "give their list of cases too",
    );
  });

  it("warns of swapped columns and of unknown cases", async () => {
    const swapped = `${SMALL.citations.replace("citing,cited", "cited,citing")}x,y\n`;
    const { warnings } = await analyseFiles(definition, { ...small, citations: swapped });
    expect(warnings).toEqual([
      expect.stringMatching(/^1 citation names/),
      expect.stringMatching(/to a later case/),
    ]);
  });

  it.each([
    [{ cases: "caseId,term\na,1\na,2" }, {}, "cases.csv, row 3: An earlier row"],
    [{ citations: "2 1\n3 x" }, {}, "citations.csv, row 2: Without a header"],
    [{ votes: "caseId,justiceName,majority\na,B,7" }, {}, "votes.csv, row 2, column 3"],
    [{ votes: "caseId,justiceName,majority\na,B,2" }, {}, "none has the"],
    [{}, { model: "agreement" }, "needs a file of votes"],
    [{}, { issueArea: 3 }, 'No case has the "issueArea" 3'],
    [{}, { dimensions: 11 }, "dimensions"],
    [{}, { draws: 1_000_000 }, "can keep at most"],
  ])("refuses %o %o", async (files, options, message) => {
    await expect(draw({ ...small, ...files }, options)).rejects.toThrow(message);
  });
});
