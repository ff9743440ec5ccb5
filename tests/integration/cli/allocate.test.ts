import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { runMeruit } from "./run-meruit";

const folder = mkdtempSync(path.join(tmpdir(), "meruit-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, text?: string) {
  if (text !== undefined) writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

const objects = (stdout: string) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

// Cheng's Table 2.2.
const MATRIX = `Rater,Adams,Baker,Clark,Davis
Adams,,0.5,0.4,0.1
Baker,0.7,,0.3,
Clark,0.85,,,0.15
Davis,,0.5,0.5,
`;
const LONG = `rater,rated,score
DAVIS,CLARK,1
DAVIS,BAKER,1
CLARK,DAVIS,15
CLARK,ADAMS,85
BAKER,CLARK,3
BAKER,ADAMS,7
ADAMS,DAVIS,10
ADAMS,CLARK,40
ADAMS,BAKER,50
`;
const matrix = file("matrix.csv", MATRIX);
const withJudge = file("judge.csv", `${MATRIX}Judge,1,1,1,1\n`);

describe.concurrent("meruit allocate", () => {
  test("prints a table of awards, and the method's weakness apart from it", async () => {
    const { status, stdout, stderr } = await runMeruit(
      ...["allocate", matrix, "--method", "pairwise", "--fund", "$1,000,000"],
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/Adams +\$480,980\.66 +48\.0981%/);
    expect(stderr).toContain("can game it alone");
  });

  test("gives one object for each file, and the same cents however it was saved", async () => {
    const { stdout } = await runMeruit(
      ...[
        "allocate",
        matrix,
        file("long.csv", LONG),
        "--fund",
        "2500000.01",
        "--json",
        "--draws",
        "2000",
      ],
    );
    const [first, second] = objects(stdout);
    const awards = ({ firms }) =>
      new Map(firms.map(({ name, awardCents }) => [name.toLowerCase(), awardCents]));
    expect(first).toMatchObject({ method: "robust", fundCents: 250_000_001, seed: second.seed });
    expect(first.firms[0].interval).toHaveLength(2);
    expect(awards(second)).toEqual(awards(first));
  });

  test("explains, saves its draws, and writes a record that verifies", async () => {
    const [draws, record] = [file("draws.csv"), file("record.json")];
    const { stdout } = await runMeruit(
      ...["allocate", matrix, "--fund", "1000", "--seed", "7", "--draws", "1001", "--json"],
      ...["--explain", "--save-draws", draws, "--record", record],
    );
    const [{ seed, ratings }] = objects(stdout);
    expect(seed).toBe(7);
    expect(ratings).toHaveLength(9);
    expect(Object.keys(ratings[0])).toEqual(
      expect.arrayContaining(["rater", "rated", "score", "impliedShare", "weight", "effectCents"]),
    );
    const [heading, ...rows] = readFileSync(draws, "utf8").trim().split("\n");
    expect([heading, rows.length]).toEqual(["Adams,Baker,Clark,Davis", 1001]);
    expect(rows[1000].split(",").reduce((sum, share) => sum + Number(share), 0)).toBeCloseTo(1, 6);
    expect((await runMeruit("verify", record)).status).toBe(0);
  });

  test("asks about a rater whom nobody rates, and then weighs it as told", async () => {
    const refused = await runMeruit("allocate", withJudge);
    expect(refused).toMatchObject({ status: 2, stdout: "" });
    expect(refused.stderr).toMatch(/Judge[^]*--outside-raters/);
    const { stdout } = await runMeruit(
      ...["allocate", withJudge, "--outside-raters", "--weight", "judge=1000"],
      ...["--method", "individual", "--json"],
    );
    for (const { share } of objects(stdout)[0].firms) expect(share).toBeCloseTo(0.25, 2);
  });

  test("warns of an unsound fit, and still exits with 0", async () => {
    const { status, stdout, stderr } = await runMeruit(
      "allocate",
      matrix,
      "--method",
      "impartial",
      "--json",
    );
    expect([status, objects(stdout)[0].diagnostics.sound]).toEqual([0, false]);
    expect(stderr).toContain("Warning:");
  });

  test.each([
    [[file("negative.csv", MATRIX.replace("0.7", "-0.7"))], "negative.csv, row 3, column 2"],
    [[file("unrated.csv", `${LONG}EVANS,FOX,1\nFOX,EVANS,1\n`)], "No ratio links EVANS and FOX"],
    [[matrix, "--record", matrix], "already reads or writes"],
    [[matrix, "--seed", "1.5"], "whole number"],
    [[matrix, "--weight", "Nobody\u001b[2J=2"], "Nobody\\u001b[2J, who is not a rater"],
  ])("refuses faulty input %# with status 2", async (args, message) => {
    const { status, stdout, stderr } = await runMeruit("allocate", ...args);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(message);
  });
});

test("meruit simulate writes ratings from which allocate recovers the true shares", async () => {
  const [ratings, truth] = [file("simulated.csv"), file("truth.csv")];
  const simulated = await runMeruit(
    "simulate",
    "--firms",
    "20",
    "--scheme",
    "ring",
    "--truth",
    truth,
  );
  writeFileSync(ratings, simulated.stdout);
  const [{ firms }] = objects(
    (await runMeruit("allocate", ratings, "--json", "--draws", "2000")).stdout,
  );
  const rows = readFileSync(truth, "utf8").trim().split("\n").slice(1);
  expect(rows.filter((row) => row.endsWith(",schemer"))).toHaveLength(4);
  for (const [name, share] of rows.map((row) => row.split(","))) {
    expect(Math.abs(firms.find((firm) => firm.name === name).share - Number(share))).toBeLessThan(
      0.04,
    );
  }
});
