import { posix } from "node:path";
import { InputError } from "@/lib/errors";
import { type FileLimits, MAX_SHEETS } from "@/lib/limits";
import type { Sheet } from "../sheet";
import { type Archive, notAWorkbook, openArchive } from "./archive";
import { readSharedStrings } from "./rich-text";
import { readNumberStyles, SERIAL_OF_1970 } from "./styles";
import { worksheetRows } from "./worksheet";

interface Relationship {
  id: string;
  /** The last word of its type, such as "worksheet". */
  kind: string;
  path: string;
}

export async function openWorkbook(
  bytes: AsyncIterable<Uint8Array>,
  file: string,
  limits: FileLimits,
): Promise<Sheet[]> {
  const archive = await openArchive(bytes, file, limits);
  const relationships = await readRelationships(archive);
  const { visibleSheets, serialOf1970 } = await readOutline(archive);
  if (visibleSheets.size > MAX_SHEETS) {
    const cause = `The workbook has more than the ${MAX_SHEETS} sheets allowed.`;
    throw new InputError("file-too-large", cause, { place: { file } });
  }
  const pathOf = (kind: string): string | undefined =>
    relationships.find((part) => part.kind === kind)?.path;
  const [stringsPath, stylesPath] = [pathOf("sharedStrings"), pathOf("styles")];
  const workbook = {
    archive,
    serialOf1970,
    strings: stringsPath ? await readSharedStrings(archive, stringsPath) : [],
    styles: stylesPath ? await readNumberStyles(archive, stylesPath) : [],
  };

  const sheets = new Map<string, Sheet>();
  for (const { id, kind, path } of relationships) {
    const name = visibleSheets.get(id);
    if (kind !== "worksheet" || name === undefined) continue;
    const place = { file, sheet: name };
    sheets.set(path, {
      place,
      format: "xlsx",
      batches: worksheetRows(workbook, path, place),
    });
  }
  if (sheets.size === 0) throw notAWorkbook(file);
  const tabOrder = [...visibleSheets.values()];
  const position = ({ place }: Sheet): number => tabOrder.indexOf(place.sheet ?? "");
  return [...sheets.values()].sort((first, second) => position(first) - position(second));
}

async function readRelationships(archive: Archive): Promise<Relationship[]> {
  const relationships: Relationship[] = [];
  await archive.scanAll("xl/_rels/workbook.xml.rels", {
    open(name, attributes) {
      if (name !== "Relationship") return;
      const { Id: id = "", Type: type = "", Target: target = "" } = attributes();
      relationships.push({
        id,
        kind: posix.basename(type),
        path: posix.resolve("/xl", target).slice(1),
      });
    },
  });
  return relationships;
}

/** The visible sheets' names by their relationship's id, and where the workbook's dates start. */
async function readOutline(
  archive: Archive,
): Promise<{ visibleSheets: Map<string, string>; serialOf1970: number }> {
  const visibleSheets = new Map<string, string>();
  let serialOf1970 = SERIAL_OF_1970.from1900;
  await archive.scanAll("xl/workbook.xml", {
    open(name, attributes, decode) {
      if (name === "workbookPr" && ["1", "true"].includes(attributes().date1904 ?? "")) {
        serialOf1970 = SERIAL_OF_1970.from1904;
      }
      if (name !== "sheet") return;
      const { name: title = "", state = "visible", ...others } = attributes();
      const id = Object.entries(others).find(([key]) => key.endsWith(":id"))?.[1];
      if (id && state === "visible") visibleSheets.set(id, decode(title));
    },
  });
  return { visibleSheets, serialOf1970 };
}
