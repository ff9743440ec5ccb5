// 150 firms open, save and submit their ballots in the last minute, while allocations run.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { findBrokenLink } from "@/lib/fees/audit-chain";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import { Random } from "@/lib/numerics/random";
import { auditChain } from "@/lib/server/audit/read-audit-log";
import { database } from "@/lib/server/database/client";
import { setRules } from "@/lib/server/matters/set-rules";
import { startAllocation } from "@/lib/server/runs/start-allocation";
import { ballotClient, runReaches } from "../support/faults";
import { buildMatter } from "../support/matters";
import { sessionCookie } from "../support/users";
import { markdownTable } from "./markdown-table";
import { millisecondsOf, withServer } from "./service/with-server";

const FIRMS = 150;
const SAVES = 5;
const { values } = parseArgs({ options: { seconds: { type: "string", default: "60" } } });
const WINDOW_MS = Math.min(Number(values.seconds), 60) * 1000;

await withServer(async ({ url }) => {
  const simulated = (seed: number) => simulateMatter({ firms: FIRMS, scheme: "none", seed });
  const matter = await buildMatter({ stage: "rating", ratingSet: simulated(1) });
  const other = await buildMatter({
    stage: "closed",
    ratingSet: simulated(2),
    finishRuns: async () => {},
  });

  const times = { "Open the ballot": [], "Save a draft": [], Submit: [] };
  const errors: string[] = [];
  const receipts: string[] = [];
  const random = new Random(1);
  const members = [];
  for (const { name, email } of matter.firms) {
    const { name: cookieName, value } = await sessionCookie(email);
    const moments = Array.from({ length: SAVES + 2 }, () => random.uniform() * WINDOW_MS);
    members.push({
      ratings: matter.ballotOf(name),
      cookie: `${cookieName}=${value}`,
      call: await ballotClient(email, matter.id),
      moments: moments.sort((first, second) => first - second),
    });
  }
  const deadline = new Date(Date.now() + WINDOW_MS + 2000).toISOString();
  await setRules(await matter.as("matter.describe"), { deadline }, "For the benchmark.");

  const start = performance.now();
  async function takePart({ ratings, cookie, call, moments }) {
    async function step(
      kind: keyof typeof times,
      request: () => Promise<{ ok: boolean; code?: string }>,
    ) {
      await sleep(Math.max(0, start + moments.shift() - performance.now()));
      let result;
      times[kind].push(await millisecondsOf(async () => (result = await request())));
      if (!result.ok) errors.push(result.code ?? `status ${result.status}`);
      return result.value;
    }
    await step("Open the ballot", async () => {
      const page = await fetch(`${url}/matters/${matter.id}/ballot`, {
        headers: { cookie },
        redirect: "manual",
      });
      await page.text();
      return page;
    });
    for (let version = 0; version < SAVES; version++) {
      await step("Save a draft", () => call(url, "saveDraftAction", { ratings, version }));
    }
    const submission = { ratings, certified: true, replaces: null };
    receipts.push(
      (await step("Submit", () => call(url, "submitBallotAction", submission)))?.receipt ?? "",
    );
  }

  let allocations = 0;
  async function keepAllocating() {
    let { id } = await database().run.findFirstOrThrow({ where: { kind: "allocation" } });
    for (; ; id = await startAllocation(await other.as("results.run"))) {
      await runReaches(id, "done");
      allocations++;
      if (performance.now() - start > WINDOW_MS) return;
      // Each allocation brings a collusion check, and these would soon reach the limit on jobs.
      await database().run.updateMany({
        where: { kind: "collusion", status: "queued" },
        data: { status: "cancelled" },
      });
    }
  }
  await Promise.all([keepAllocating(), ...members.map(takePart)]);

  const row = markdownTable("Request", "Count", "Median, ms", "95th percentile, ms", "Slowest, ms");
  for (const [kind, taken] of Object.entries({ ...times, All: Object.values(times).flat() })) {
    const sorted = Float64Array.from(taken).sort();
    row(
      kind,
      taken.length,
      ...[0.5, 0.95, 1].map((level) => sortedQuantile(sorted, level).toFixed(0)),
    );
  }
  const kept = await database().ballot.count({ where: { receipt: { in: receipts } } });
  const intact = findBrokenLink(await auditChain(database(), matter.id)) === null;
  console.log(
    `\nErrors: ${errors.length} ${[...new Set(errors)]}. Ballots kept: ${kept} of ${FIRMS}. ` +
      `Audit chain intact: ${intact}. Allocations meanwhile: ${allocations}.`,
  );
});
