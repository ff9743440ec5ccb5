import { Parser } from "htmlparser2";
import { InputError } from "@/lib/errors";

const HTML_FIELDS = ["html_with_citations", "html_lawbox", "html_columbia", "html", "xml_harvard"];
const BLOCKS = /^(?:p|div|center|blockquote|author|h\d)$/;

function htmlText(html: string): string {
  let text = "";
  const breakAt = (tag: string): void => {
    if (BLOCKS.test(tag)) text += "\n\n";
    else if (tag === "br") text += "\n";
  };
  const ontext = (piece: string): void => void (text += piece);
  new Parser({ onopentagname: breakAt, onclosetag: breakAt, ontext }).end(html);
  // The notes of all the opinions are gathered at the end, where they would pass as the last one's.
  return text.split(/^NOTES$/m)[0];
}

export function courtListenerText(json: string, file: string): string {
  let record: Record<string, unknown> = {};
  try {
    record = JSON.parse(json);
  } catch {
    // Refused below, like a record with no text.
  }
  for (const field of ["plain_text", ...HTML_FIELDS]) {
    const value = record[field];
    if (typeof value !== "string" || value.trim() === "") continue;
    return field === "plain_text" ? value : htmlText(value);
  }
  const cause = "This is not one whole CourtListener opinion record with its text.";
  throw new InputError("bad-json", cause, { place: { file } });
}
