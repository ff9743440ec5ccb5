// Times the readers on large files, and tries each limit, with the heap capped.
import { statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { unzipSync, zipSync } from "fflate";
import writeExcelFile from "write-excel-file/node";
import { formatBytes } from "@/lib/limits";
import { Random } from "@/lib/numerics/random";
import { markdownTable } from "./markdown-table";
import { scratchFolder } from "./scratch-folder";
import { timeProcess } from "./time-process";

const HEAP_MEGABYTES = 256;
const MEGABYTE = 2 ** 20;
const random = new Random(1);
const range = (count) => Array.from({ length: count }, (_, index) => index);
const filled = (megabytes, text) => Buffer.alloc(megabytes * MEGABYTE, text);
const blankWorkbook = unzipSync(await writeExcelFile([["a"]]).toBuffer());

/** 20,000 different rows, repeated to the number asked for. */
function dataRows(count, words, write) {
  const block = range(20_000).map((id) => {
    const text = range(words)
      .map(() => `word${random.below(5000)}`)
      .join(" ");
    return write({
      id: `case-${id}`,
      amount: random.below(1e6) / 100,
      won: random.below(2),
      text: `In re Müller, ${text}`,
    });
  });
  return Array(count / 20_000).fill(Buffer.from(block.join("")));
}
const csv = (count, words) =>
  Buffer.concat([
    Buffer.from("id,amount,won,text\r\n"),
    ...dataRows(count, words, (row) => `${row.id},${row.amount},${row.won},"${row.text}"\r\n`),
  ]);
const xmlRow = (cells) =>
  `<row>${cells.map((cell) => (typeof cell === "number" ? `<c><v>${cell}</v></c>` : `<c t="inlineStr"><is><t>${cell}</t></is></c>`)).join("")}</row>`;
function xlsx(rows) {
  const sheet = Buffer.concat([
    Buffer.from("<worksheet><sheetData>"),
    ...rows,
    Buffer.from("</sheetData></worksheet>"),
  ]);
  return zipSync({ ...blankWorkbook, "xl/worksheets/sheet1.xml": sheet }, { level: 1 });
}
const firms = (count) => range(count).map((index) => `Counsel ${index} & Partners LLP`);
const matrix = (count) => [
  ["Rater", ...firms(count)],
  ...firms(count).map((rater, row) => [
    rater,
    ...range(count).map((column) => (row === column ? "" : (1 + random.below(9999)) / 100)),
  ]),
];
const long = (count) =>
  [
    "rater,rated,score",
    ...firms(count).flatMap((rater) =>
      firms(count)
        .filter((rated) => rated !== rater)
        .map((rated) => [rater, rated, 1 + random.below(99)]),
    ),
  ].join("\n");
const repeatedGzip = (megabytes, text) =>
  Buffer.concat(Array(megabytes / 16).fill(gzipSync(filled(16, text))));

const CASES = [
  ["CSV, a million rows", "data", () => csv(1e6, 20)],
  ["The same, gzipped", "data", () => gzipSync(csv(1e6, 20), { level: 1 })],
  ["CSV, five million short rows", "data", () => csv(5e6, 1)],
  [
    "JSON Lines, a million rows",
    "data",
    () => Buffer.concat(dataRows(1e6, 16, (row) => `${JSON.stringify(row)}\n`)),
  ],
  [
    "xlsx, a million rows",
    "data",
    () =>
      xlsx([
        Buffer.from(xmlRow(["id", "amount", "won", "text"])),
        ...dataRows(1e6, 1, (row) => xmlRow(Object.values(row))),
      ]),
  ],
  ["10 firms, matrix", "ratings", () => matrix(10).join("\n")],
  ["500 firms, matrix", "ratings", () => matrix(500).join("\n")],
  ["500 firms, a row a rating", "ratings", () => long(500)],
  ["500 firms, xlsx", "ratings", () => xlsx(matrix(500).map((row) => Buffer.from(xmlRow(row))))],
  ["501 firms", "ratings", () => matrix(501).join("\n")],
  ["Ratings over the size limit", "ratings", () => filled(41, "a")],
  ["Ratings with ten million rows", "ratings", () => filled(39, "a,b\n")],
  [
    "A sheet of 1,400 by 2,000 words",
    "ratings",
    () =>
      range(1400)
        .map((row) => range(2000).map((column) => `to ${row}x${column}`))
        .join("\n"),
  ],
  ["Ratings with half a million columns", "ratings", () => filled(1, "a,")],
  [
    "Gzipped ratings that unpack to 8 GB",
    "ratings",
    () => repeatedGzip(8192, `${" ".repeat(1023)}\n`),
  ],
  ["A workbook of ratings that unpacks to 200 MB", "ratings", () => xlsx([filled(200, " ")])],
  ["Data over the size limit", "data", () => filled(501, "a")],
  [
    "Data with a quote never closed",
    "data",
    () => Buffer.concat([Buffer.from('id,amount,won,text\n"'), filled(200, "a\n")]),
  ],
  ["Gzipped data that unpacks to one 8 GB line", "data", () => repeatedGzip(8192, "a")],
  [
    "Gzipped data that unpacks to 8 GB of blank rows",
    "data",
    () => repeatedGzip(8192, `${" ".repeat(1023)}\n`),
  ],
  ["A workbook of data that unpacks to 1.1 GB", "data", () => xlsx([filled(1100, " ")])],
];

const folder = scratchFolder();
const [reader, file] = ["read-one.mjs", "table"].map((name) => path.join(folder, name));
buildSync({
  entryPoints: [path.join(import.meta.dirname, "files/read-one.ts")],
  outfile: reader,
  bundle: true,
  format: "esm",
  platform: "node",
  banner: {
    js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
  },
});
const printRow = markdownTable("File", "Size", "Outcome", "Wall s", "CPU s", "Peak MB");
for (const [title, kind, make] of CASES.filter(([title]) =>
  new RegExp(process.argv[2] ?? "").test(title),
)) {
  writeFileSync(file, make());
  const run = timeProcess(process.execPath, [
    `--max-old-space-size=${HEAP_MEGABYTES}`,
    reader,
    kind,
    file,
  ]);
  const figures = [run.wallSeconds.toFixed(2), run.cpuSeconds.toFixed(2), run.peakMegabytes];
  printRow(title, formatBytes(statSync(file).size), run.stdout.trim(), ...figures);
}
