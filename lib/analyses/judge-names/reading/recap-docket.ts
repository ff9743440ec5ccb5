import { Parser } from "htmlparser2";
import { InputError } from "@/lib/errors";
import { baseName, courtDate, type Docket, docketId, type Entry, squeeze } from "./docket";

/** The XML that RECAP keeps at the Internet Archive. */
export function recapDocket(xml: string, file: string): Docket {
  if (!xml.includes("</gov_uscourts_docket>")) {
    throw new InputError("bad-docket", "The RECAP file is cut short.", { place: { file } });
  }
  const entries: Entry[] = [];
  const participants: string[] = [];
  const latest = new Map<string, string>();
  const field = (name: string): string => latest.get(name) ?? "";
  let text = "";
  const parser = new Parser(
    {
      onopentagname(name) {
        text = "";
        if (name === "document") for (const key of ["date_filed", "long_desc"]) latest.delete(key);
      },
      ontext: (piece) => void (text += piece),
      onclosetag(name) {
        latest.set(name, squeeze(text));
        text = "";
        if (name === "name" || name === "attorney_name") participants.push(field(name));
        if (name === "document" && field("long_desc"))
          entries.push({ date: courtDate(field("date_filed")), text: field("long_desc") });
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return {
    id: docketId(field("court"), field("docket_num")) || baseName(file),
    court: field("court"),
    caseName: field("case_name"),
    dateFiled: courtDate(field("date_case_filed")),
    assignedTo: field("assigned_to"),
    referredTo: field("referred_to"),
    participants,
    entries,
  };
}
