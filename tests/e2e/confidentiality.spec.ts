import { unzipSync } from "fflate";
import { formatDollars } from "@/lib/fees/money";
import { unsealAccount } from "@/lib/server/awards/unseal-account";
import { submitBallot } from "@/lib/server/ballots/submit-ballot";
import { database } from "@/lib/server/database/client";
import { allocationRun, explainedAllocation } from "@/lib/server/runs/allocation-runs";
import { addressOf, callServer } from "../support/call-server";
import { pdfText } from "../support/documents";
import { listEntryPoints } from "../support/entry-points";
import { agreeingRatings, buildMatter, type TestMatter } from "../support/matters";
import { awaitRuns } from "../support/runs";
import { makeUser, sessionCookie } from "../support/users";
import { expect, expectAccessible, test } from "./fixtures";

const FILES = ["report", "public-edition", "sealed-appendix"].flatMap((name) => [
  `${name}.pdf`,
  `${name}.docx`,
]);
const PARAMETERS = {
  file: [...FILES, "workbook.xlsx", "record.json", "ledger.csv"],
  format: ["pdf", "docx"],
};

/** Each score has digits that nothing else has, and that survive rounding to six figures. */
function plantedRatings() {
  const ratingSet = agreeingRatings(7);
  const ratings = ratingSet.ratings.map((rating, index) => ({
    ...rating,
    score: Number(`${rating.score}.${737 + 2 * index}`),
  }));
  return { ...ratingSet, ratings };
}

async function submitWithReasons(matter: TestMatter) {
  for (const { name, email } of matter.firms) {
    const ratings = matter
      .ballotOf(name)
      .map((rating) => ({ ...rating, reason: `Whispered by ${name}` }));
    await submitBallot(await matter.as("ballot.cast", email), ratings, null);
  }
}

async function textOf(response: Response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  const type = response.headers.get("content-type") ?? "";
  if (type.includes("pdf")) return pdfText(bytes);
  const parts = type.includes("officedocument") ? Object.values(unzipSync(bytes)) : [bytes];
  return parts.map((part) => Buffer.from(part).toString()).join("\n");
}

/** Every page as HTML and as data, every download, what every action answers, and all their mail. */
async function allThatReaches(url: string, email: string, matter: TestMatter) {
  const cookie = Object.values(await sessionCookie(email)).join("=");
  const runs = await database().run.findMany({
    where: { matterId: matter.id },
    select: { id: true },
  });
  const query = `?firm=${matter.firms[1].id}&run=${runs[0]?.id}`;
  const texts: string[] = [];
  async function get(path: string, headers = {}) {
    const response = await fetch(url + path, { headers: { cookie, ...headers } });
    if (response.status === 202) return get(path, headers);
    texts.push(await textOf(response));
  }

  for (const entry of listEntryPoints()) {
    if (!entry.path.startsWith("/matters") || entry.name === "closeRatingAction") continue;
    const parameter = entry.path.match(/\[(file|format)\]/);
    if (entry.kind === "action") {
      texts.push((await callServer(url, entry, matter.id, cookie)).body);
    } else if (parameter) {
      for (const value of PARAMETERS[parameter[1]])
        await get(addressOf(entry.path.replace(parameter[0], value), matter.id));
    } else {
      await get(addressOf(entry.path, matter.id));
      await get(addressOf(entry.path, matter.id) + query, { rsc: "1" });
    }
  }
  for (const { id } of runs) await get(`/api/runs/${id}`);
  return [...texts, JSON.stringify(await database().mail.findMany({ where: { to: email } }))].join(
    "\n",
  );
}

test("no other firm's score, reason, weight or effect reaches a firm under confidential disclosure", async ({
  meruit,
  visit,
}) => {
  const ratingSet = plantedRatings();
  const matter = await buildMatter({
    stage: "rating",
    disclosure: "confidential",
    ratingSet,
    finishRuns: awaitRuns,
  });
  const [counsel] = matter.firms;
  await submitWithReasons(matter);
  const scoresIn = (text: string, wanted: (rater: string) => boolean) =>
    ratingSet.ratings.filter(
      ({ rater, score }) =>
        wanted(rater) &&
        new RegExp(`(?<![\\d.:])${score}(?!\\d)`.replace(/\.(?=\d)/, "\\.")).test(text),
    );
  const isOther = (rater: string) => rater !== counsel.name;

  await test.step("before the close, nobody else gets any score", async () => {
    for (const email of [matter.master, matter.judge, await makeUser({ isAdmin: true })]) {
      const text = await allThatReaches(meruit.url, email, matter);
      expect(scoresIn(text, () => true)).toEqual([]);
      expect(text).not.toContain("Whispered");
    }
  });

  for (const stage of ["rating", "closed", "proposed"] as const) {
    await matter.advanceTo(stage);
    const text = await allThatReaches(meruit.url, counsel.email, matter);
    // Its own scores show that the search would find the others'.
    expect(scoresIn(text, (rater) => !isOther(rater))).toHaveLength(6);
    expect(scoresIn(text, isOther)).toEqual([]);
    expect(text).not.toMatch(/Whispered by Firm [B-G]/);
    if (stage !== "proposed") continue;

    const allocation = await explainedAllocation(
      database(),
      (await allocationRun(database(), matter.id))!.id,
    );
    const traces = allocation.ratings!.flatMap(
      ({ impliedShare, effectShare, effectCents, reason }) => [
        String(impliedShare).slice(0, 11),
        String(effectShare).slice(0, 12),
        formatDollars(Math.abs(effectCents!)),
        reason,
      ],
    );
    expect(traces.filter((trace) => text.includes(trace))).toEqual([]);
    for (const { awardCents } of allocation.firms)
      expect(text).toContain(formatDollars(awardCents!));
  }

  await test.step("a protective order opens that firm's account and no other", async () => {
    await unsealAccount(await matter.as("award.unseal"), counsel.id, "Order of March 1");
    const page = await visit(counsel.email);
    await page.goto(`/matters/${matter.id}/my-award?firm=${matter.firms[1].id}`);
    await expect(page.getByText("Whispered by Firm G")).toBeVisible();
    expect(new Set(scoresIn(await page.content(), isOther).map(({ rated }) => rated))).toEqual(
      new Set([counsel.name]),
    );
    await expectAccessible(page, "my-award-full");
    expect(
      await database().auditEntry.count({
        where: { matterId: matter.id, action: "account.unsealed" },
      }),
    ).toBe(1);
  });

  const log = await database().auditEntry.findMany({
    where: { matterId: matter.id },
    select: { detail: true },
  });
  expect(scoresIn(JSON.stringify(log), () => true)).toEqual([]);
});

test("under open disclosure a firm sees any rating with its rater and reason", async ({
  visit,
}) => {
  const matter = await buildMatter({ stage: "rating", finishRuns: awaitRuns });
  await submitWithReasons(matter);
  await matter.advanceTo("proposed");
  const page = await visit(matter.firms[0].email);
  await page.goto(`/matters/${matter.id}/my-award`);
  await page.getByLabel("Show the ratings of another firm").selectOption("Firm C");
  await page.getByRole("button", { name: "Show", exact: true }).click();
  await expect(page.getByRole("table", { name: "Ratings of Firm C" }).getByRole("row")).toHaveCount(
    6,
  );
  await expect(page.getByText("Whispered by Firm D")).toBeVisible();
});
