import writeExcelFile from "write-excel-file/node";
import { isInputError } from "@/lib/errors";
import { sourceFromBytes } from "@/lib/tables/source";

export async function refusalOf(reading) {
  const error = await reading.then(
    () => new Error("The file was accepted"),
    (thrown) => thrown,
  );
  if (!isInputError(error)) throw error;
  return error;
}

/** Sheets by name, each as rows of values or of write-excel-file's cell objects. */
export async function workbook(sheets) {
  const described = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }));
  return sourceFromBytes("book.xlsx", await writeExcelFile(described).toBuffer());
}

export function inChunks(bytes, size) {
  return {
    name: "chunks.csv",
    async *open() {
      for (let start = 0; start < bytes.length; start += size)
        yield bytes.subarray(start, start + size);
    },
  };
}

export async function bytesOf(source) {
  const chunks = [];
  for await (const chunk of source.open()) chunks.push(chunk);
  return Buffer.concat(chunks);
}
