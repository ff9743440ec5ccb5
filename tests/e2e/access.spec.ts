import { isPermission, type MatterRole, permits } from "@/lib/server/access/rules";
import { database } from "@/lib/server/database/client";
import { removeMember } from "@/lib/server/people/remove-member";
import { callServer } from "../support/call-server";
import { type EntryPoint, listEntryPoints } from "../support/entry-points";
import { agreeingRatings, buildMatter, STAGES } from "../support/matters";
import { awaitRuns } from "../support/runs";
import { makeUser, sessionCookie } from "../support/users";
import { expect, test } from "./fixtures";

const entryPoints = listEntryPoints();
const label = ({ file, name }: EntryPoint) => `${file} ${name}`;

/** Written out apart from the rules, so that loosening a rule fails here too. */
const MOST_THAT_IS_SEEN: Record<string, RegExp> = {
  firm: /^(|protocol|ballot|questions|proposal|my-award|objections|documents)$/,
  "admin in a firm": /^(|protocol|ballot|questions|proposal|my-award|objections|documents)$/,
  neutral: /^(|protocol|ballot|questions|documents)$/,
  admin: /^checks$/,
};
const SHUT_UNTIL_THE_CLOSE = /^(awards|account|checks|proposal|my-award)$/;

test("every page, route and action has an access rule", () => {
  expect(entryPoints.length).toBeGreaterThan(80);
  expect(entryPoints.filter(({ access }) => !access).map(label)).toEqual([]);
  const open = entryPoints.filter(({ access }) => access === "public");
  expect(
    open
      .filter(({ path }) => !/^\/($|about$|help|sign-in|api\/(auth|health))/.test(path))
      .map(label),
  ).toEqual([]);
  const inMatter = entryPoints.filter(({ path }) => path.includes("[matterId]"));
  expect(inMatter.filter(({ access }) => !isPermission(access!)).map(label)).toEqual([]);
});

async function contentsOfDatabase() {
  const tables = await database().$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables
    WHERE schemaname = 'public' AND tablename NOT IN ('Worker', 'Mail', 'VerificationToken', 'Document')`;
  const digests = tables.map(
    ({ name }) =>
      `(SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM "${name}" t) AS "${name}"`,
  );
  return database().$queryRawUnsafe(
    `SELECT ${digests.join(", ")}, (SELECT count(*) FROM "Mail") AS mail`,
  );
}

async function gatherPeople() {
  const matter = await buildMatter({
    ratingSet: { ...agreeingRatings(), neutrals: ["Expert"] },
    finishRuns: awaitRuns,
  });
  const [firm, adminInFirm, , , , removed] = matter.firms;
  const other = await buildMatter();
  await database().user.update({ where: { email: adminInFirm.email }, data: { isAdmin: true } });
  const { id } = await database().membership.findFirstOrThrow({
    where: { participantId: removed.id },
  });
  const people: [string, string | null, MatterRole[]][] = [
    ["master", matter.master, ["master"]],
    ["staff", matter.staff, ["staff"]],
    ["judge", matter.judge, ["judge"]],
    ["neutral", matter.neutrals[0].email, ["neutral"]],
    ["firm", firm.email, ["firm"]],
    ["admin in a firm", adminInFirm.email, ["firm"]],
    ["admin", await makeUser({ isAdmin: true }), ["admin"]],
    ["firm of another matter", other.firms[0].email, []],
    ["master of another matter", other.master, []],
    ["removed member", removed.email, []],
    ["nobody", null, []],
  ];
  const signedIn = await Promise.all(
    people.map(async ([who, email, roles]) => {
      const user = email ? await database().user.findUniqueOrThrow({ where: { email } }) : null;
      const cookie = email ? Object.values(await sessionCookie(email)).join("=") : "";
      return { who, user, roles, cookie };
    }),
  );
  await removeMember(await matter.as("people.manage"), id);
  // The matter's builder would hand in this firm's ballot through the member who is now gone.
  await database().ballot.create({
    data: {
      matterId: matter.id,
      raterId: removed.id,
      source: "rater",
      ratings: [],
      salt: "",
      receipt: id,
      submittedBy: "",
    },
  });
  return { matter, people: signedIn };
}

test("each of them, crossed with every role and stage", async ({ meruit }) => {
  test.setTimeout(420_000);
  const { matter, people } = await gatherPeople();
  const wrong: string[] = [];

  for (const stage of STAGES) {
    await matter.advanceTo(stage);
    const cases = people.flatMap(({ who, user, roles, cookie }) =>
      entryPoints.flatMap((entry) => {
        const access = entry.access!;
        if (access === "public" || (!isPermission(access) && stage !== "draft")) return [];
        const levels = { admin: user?.isAdmin, master: user?.isMaster, user, "signing-in": user };
        const isAllowed = isPermission(access)
          ? permits(access, roles, stage)
          : Boolean(levels[access]);
        const call = () => callServer(meruit.url, entry, matter.id, cookie);
        return [{ who, entry, isAllowed, call, name: `${who}, ${stage}: ${label(entry)}` }];
      }),
    );

    const before = await contentsOfDatabase();
    for (const { entry, call, name } of cases.filter(({ isAllowed }) => !isAllowed)) {
      const { status, body } = await call();
      const isRefused =
        [307, 401, 404, 409].includes(status) ||
        (entry.kind === "action" && /"code":"(hidden|wrong-stage|signed-out)"/.test(body));
      const isStranger = /another|removed|nobody/.test(name.split(",")[0]);
      if (!isRefused || (isStranger && body.includes("In re Test")))
        wrong.push(`${name} gave ${status}`);
    }
    expect(await contentsOfDatabase()).toEqual(before);

    // These two need no input, and would end the session or the stage.
    const allowed = cases.filter(
      ({ isAllowed, entry }) => isAllowed && !/^(signOut|openRating)Action$/.test(entry.name),
    );
    for (const { who, entry, call, name } of allowed) {
      const { status, body } = await call();
      const hasOwnParameter = /\[(?!matterId)/.test(entry.path);
      const isRefused =
        entry.kind === "action"
          ? /"code":"(signed-out|wrong-stage|fault)"/.test(body)
          : status === 401 || (status === 404 && entry.kind === "page" && !hasOwnParameter);
      if (status >= 500 || isRefused) wrong.push(`${name} gave ${status}`);
      if (entry.kind === "action" || status !== 200 || !entry.path.includes("[matterId]")) continue;
      const page = entry.path.split("/")[3] ?? "";
      const isEarly = (stage === "draft" || stage === "rating") && SHUT_UNTIL_THE_CLOSE.test(page);
      if (isEarly || MOST_THAT_IS_SEEN[who]?.test(page) === false) wrong.push(`${name} was shown`);
    }
    await awaitRuns(matter.id);
  }
  expect(wrong).toEqual([]);
});

test("without a real session, only the public paths answer", async ({ meruit }) => {
  for (const cookie of ["", "authjs.session-token=forged"]) {
    const statusOf = async (path: string) =>
      (await fetch(meruit.url + path, { redirect: "manual", headers: { cookie } })).status;
    for (const path of ["/", "/about", "/help", "/sign-in", "/api/health"])
      expect(await statusOf(path), path).toBe(200);
    for (const path of [
      "/matters",
      "/matters/1",
      "/admin",
      "/analyses",
      "/api/runs/1",
      "/api/auth/session",
      "/nowhere",
    ]) {
      expect([307, 401, 404], path).toContain(await statusOf(path));
    }
  }
  const policy = (await fetch(meruit.url)).headers.get("content-security-policy");
  expect(policy).toMatch(/script-src 'nonce-[^']+' 'strict-dynamic';/);
});
