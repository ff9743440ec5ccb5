import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { findPatterns } from "@/lib/fees/collusion/find-patterns";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { writeCsv } from "@/lib/tables/write-csv";
import { runMeruit } from "./run-meruit";

const folder = mkdtempSync(path.join(tmpdir(), "meruit-collusion-"));
afterAll(() => rmSync(folder, { recursive: true }));

function simulated(scheme) {
  const matter = simulateMatter({ firms: 10, scheme, seed: 3 });
  const file = path.join(folder, `${scheme}.csv`);
  writeFileSync(
    file,
    writeCsv([
      ["rater", "rated", "score"],
      ...matter.ratings.map(({ rater, rated, score }) => [rater, rated, score]),
    ]),
  );
  return { matter, file };
}

test("gives one JSON line a file, and on threads what one thread gives", async () => {
  const [pair, honest] = [simulated("paper-pair"), simulated("paper")];
  const { status, stdout } = await runMeruit(
    "collusion",
    pair.file,
    honest.file,
    "--json",
    "--seed",
    "7",
  );
  const [first, second] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const [{ pValue }] = await findPatterns(
    prepareRatings(pair.matter).prepared,
    quietComputation(7),
  );
  expect(status).toBe(0);
  expect(first.findings).toMatchObject([{ kind: "pair", firms: ["Firm 04", "Firm 05"], pValue }]);
  expect(first.findings[0].gainShare).toBeGreaterThan(0.01);
  expect(second.findings).toEqual([]);
});

test("prints sentences and dollars", async () => {
  const { stdout } = await runMeruit(
    "collusion",
    simulated("paper-pair").file,
    "--fund",
    "10,000,000",
    "--method",
    "pairwise",
  );
  expect(stdout).toContain("Firm 04 and Firm 05 rated each other at about");
  expect(stdout).toMatch(/would move about \$[\d,]+ to these firms/);
  expect(stdout).toContain("A finding is a lead, not proof.");
});
