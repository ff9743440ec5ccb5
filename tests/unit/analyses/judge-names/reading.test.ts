import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { docket, runOn } from "./run";

const ID = "vtd;;2:16-cv-00001";
const TEXTS = ["COMPLAINT by Roe & Co.", "ORDER by Judge Bo O'Dare."];
const HEADER =
  "U.S. District Court\nDistrict of Vermont (Burlington)\nCIVIL DOCKET FOR CASE #: 2:16-cv-00001-AC\nRoe v. Doe\nAssigned to: Judge Ann Cole\n";
const escaped = TEXTS.map((text) => text.replace("&", "&amp;").replace("'", "&#039;"));
const api = {
  court_id: "vtd",
  docket_number: "2:16-cv-00001",
  assigned_to: "https://example.org/people/1/",
  assigned_to_str: "Ann Cole",
  docket_entries: TEXTS.map((description) => ({ date_filed: "2016-05-01", description })),
};
const lines = docket(ID, TEXTS, { assignedTo: "Ann Cole" });

const FORMATS = {
  "JSON Lines": lines,
  gzip: gzipSync(lines),
  zip: zipSync({ "a/docket.json": strToU8(lines), "__MACOSX/._docket.json": strToU8("\0") }),
  Juriscraper: JSON.stringify(api, null, 2),
  CourtListener: JSON.stringify([api]),
  "a page of results": JSON.stringify({ count: 1, results: [api] }),
  "PACER report": `<html><script>x = "Assigned to: Bob Roe"</script><h3>${HEADER.replaceAll("\n", "<br>")}</h3><table><tr><td>Date Filed<th>#<td>Docket Text${escaped.map((text) => `<tr><td>05/01/2016<td><a>1</a>&nbsp;<td>${text}`).join("")}</table>`,
  "PACER history": `<title>U.S. District Court, Vermont</title><center><b>2:16-cv-00001</b> Roe v. Doe<br>Ann Cole, presiding<br></center><table><tr><th>No.<th>Dates<th>Description</tr>${escaped.map((text) => `<tr><td>1<td><table><tr><td>Filed:<td>05/01/2016</table><td>x</tr><tr><td><i>Docket Text:</i> ${text}</tr>`).join("")}</table>`,
  RECAP: `<?xml version="1.0"?><gov_uscourts_docket><court>vtd</court><docket_num>2:16-cv-00001</docket_num><assigned_to>Judge Ann Cole</assigned_to>${escaped.map((text) => `<document><date_filed>2016-05-01</date_filed><long_desc>${text}</long_desc></document><document/>`).join("")}</gov_uscourts_docket>`,
  table: `Case ID,Court,Assigned to,Date,Docket Text\n${ID},vtd,Ann Cole,2016-05-01,${TEXTS[0]}\nother,vtd,,,Summons\n${ID},vtd,Ann Cole,2016-05-01,${TEXTS[1]}`,
  "rows in JSON Lines": TEXTS.map((text) =>
    JSON.stringify({ docketId: ID, assignedTo: "Ann Cole", date: "2016-05-01", text }),
  ).join("\n"),
  "pasted text": `${HEADER}Date Filed\t#\tDocket Text\n05/01/2016\t1\t${TEXTS[0]}\n05/01/2016\t2\t${TEXTS[1].replace("Bo ", "Bo\r\n")}`,
};

test.each(Object.entries(FORMATS))("%s gives the same docket", async (_, content) => {
  const { mentions, orders } = await runOn({ dockets: [content] }, false);
  expect(mentions).toMatchObject([
    { docketId: ID, entry: null, text: "Ann Cole" },
    { docketId: ID, entry: 1, start: 15, text: "Bo O'Dare" },
  ]);
  expect(orders).toMatchObject([{ date: "2016-05-01", differs: true }]);
});

test.each([
  ["", /is empty/],
  ["%PDF-1.4", /not text/],
  ["case,court,words\na,vtd,Judge Ann Cole", /no column "text"/],
  ["tee,observer1,observer2\n1,0,1", /no column "text"/],
  [`# Exported\n${lines}`, /row 1: This line is not a whole JSON/],
  ['{"id": "a", "entries": [{"date": "24/02/2000", "text": "x"}]}', /day first/],
  ["<html><body>Sign in</body></html>", /not a PACER docket/],
  [`${lines}\n{"id": "b"}`, /row 2: This is not a docket/],
  [`${lines}\n{"id": `, /row 2: This line is not a whole JSON/],
  ['{"id": "a", "entries": [{"words": "x"}]}', /has no "text"/],
  [FORMATS.RECAP.slice(0, 200), /cut short/],
  [FORMATS.zip.slice(0, 100), /zip file is damaged/],
  [zipSync({ "inner.zip": FORMATS.zip }), /zip within a zip/],
])("bad input is refused with its cause (%#)", async (content, cause) => {
  await expect(runOn({ dockets: [content] }, false)).rejects.toThrow(cause);
});

test("a docket given twice is kept apart, with a warning", async () => {
  const { mentions, warnings } = await runOn({ dockets: [lines, lines] }, false);
  expect(new Set(mentions.map(({ docketId }) => docketId))).toEqual(new Set([ID, `${ID} (2)`]));
  expect(warnings).toHaveLength(1);
});
