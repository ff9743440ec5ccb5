import { InputError } from "@/lib/errors";

const NOT_UTF8 =
  'The file is not UTF-8 text, so names could be misread. Save it as "CSV UTF-8" or as an Excel workbook (.xlsx).';

/** Strict UTF-8, without its byte-order mark, and with every line end as "\n". */
export async function* decodeText(
  bytes: AsyncIterable<Uint8Array>,
  file: string,
): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const decode = (chunk?: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new InputError("not-utf-8", NOT_UTF8, { place: { file } });
    }
  };
  let endedInReturn = false;
  for await (const chunk of bytes) {
    const decoded = decode(chunk);
    if (decoded === "") continue;
    const text = endedInReturn && decoded[0] === "\n" ? decoded.slice(1) : decoded;
    endedInReturn = decoded.endsWith("\r");
    yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }
  decode();
}
