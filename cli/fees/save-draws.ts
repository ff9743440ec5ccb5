import { InputError } from "@/lib/errors";
import type { Draws } from "@/lib/fees/allocate";
import { writeCsv } from "@/lib/tables/write-csv";
import { writeOutputFile } from "../output-file";

const VALUES_AT_A_TIME = 50_000;

/** A row for each draw, chain after chain, with the firms' columns in the order given. */
export async function saveDraws(file: string, firms: string[], draws?: Draws): Promise<void> {
  if (!draws) {
    throw new InputError("no-draws", "This method makes no draws, so leave out --save-draws.");
  }
  await writeOutputFile(file, csvPieces(firms, draws));
}

function* csvPieces(firms: string[], draws: Draws): Generator<string> {
  yield writeCsv([firms]);
  const columns = firms.map((name) => draws.firms.indexOf(name));
  const pieceLength = Math.ceil(VALUES_AT_A_TIME / firms.length) * firms.length;
  for (const chain of draws.chains) {
    for (let start = 0; start < chain.length; start += pieceLength) {
      const end = Math.min(chain.length, start + pieceLength);
      let piece = "";
      for (let row = start; row < end; row += firms.length) {
        piece += `${columns.map((column) => chain[row + column]).join(",")}\n`;
      }
      yield piece;
    }
  }
}
