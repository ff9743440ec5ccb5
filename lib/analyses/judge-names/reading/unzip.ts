import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { InputError } from "@/lib/errors";
import { fileTooLarge } from "@/lib/tables/sheet";
import type { DataFile } from "../../analysis";

/** Folders, and what macOS and Windows leave in them. */
const CLUTTER = /\/$|(?:^|\/)(?:\.|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/;

/** The files in a zip, by name. Null if it is a workbook. */
export async function unzip(
  bytes: AsyncIterable<Uint8Array>,
  { name, reading }: DataFile,
): Promise<DataFile[] | null> {
  const damaged = (): never => {
    const cause = "The zip file is damaged, cut short or locked with a password.";
    throw new InputError("damaged-file", cause, { place: { file: name } });
  };
  const zip = await yauzl
    .fromBufferPromise(await buffer(bytes), { lazyEntries: true })
    .catch(damaged);
  const members: yauzl.Entry[] = [];
  try {
    for await (const member of zip.eachEntry()) members.push(member);
  } catch {
    damaged();
  }
  if (members.some(({ fileName }) => fileName === "[Content_Types].xml")) return null;
  const limit = reading.limits.gzipUnpackedBytes;
  const unpacked = members.reduce((sum, member) => sum + member.uncompressedSize, 0);
  if (unpacked > limit) throw fileTooLarge(name, "unpacks to", limit);

  async function* open(member: yauzl.Entry): AsyncGenerator<Uint8Array> {
    let checksum = 0;
    try {
      for await (const chunk of await zip.openReadStreamPromise(member)) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
    } catch {
      damaged();
    }
    if (checksum !== member.crc32) damaged();
  }
  return members
    .filter(({ fileName }) => !CLUTTER.test(fileName))
    .sort((one, other) => (one.fileName < other.fileName ? -1 : 1))
    .map((member) => ({
      name: `${name}/${member.fileName}`,
      size: member.uncompressedSize,
      reading,
      open: () => open(member),
    }));
}
