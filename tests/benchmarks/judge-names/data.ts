import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Papa from "papaparse";

function readText(file: string): string {
  const bytes = readFileSync(file);
  return String(file.endsWith(".gz") ? gunzipSync(bytes) : bytes);
}

export function readLines<Row>(file: string): Row[] {
  return readText(file)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function readCsv(file: string): Record<string, string>[] {
  return Papa.parse<Record<string, string>>(readText(file), { header: true, skipEmptyLines: true })
    .data;
}

export function toLines(rows: object[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}
