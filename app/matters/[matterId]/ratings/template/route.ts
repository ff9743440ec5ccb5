import { csvTemplate, xlsxTemplate } from "@/lib/fees/reading/template";
import { guardedRoute } from "@/lib/server/access/guards";
import { download } from "@/lib/server/download";
import { viewRoster } from "@/lib/server/matters/read-matter";
import { rosterNames } from "@/lib/server/matters/roster";

const EXAMPLE = { firms: ["First firm", "Second firm", "Third firm", "Fourth firm"], neutrals: [] };

export const GET = guardedRoute("ballots.enter", async (grant, request) => {
  const listed = rosterNames(await viewRoster(grant));
  const roster = listed.firms.length > 0 ? listed : EXAMPLE;
  return new URL(request.url).searchParams.get("format") === "csv"
    ? download("ratings.csv", csvTemplate(roster))
    : download("ratings.xlsx", await xlsxTemplate(roster));
});
