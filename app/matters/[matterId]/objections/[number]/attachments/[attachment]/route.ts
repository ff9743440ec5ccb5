import { guardedRoute, refuse } from "@/lib/server/access/guards";
import { download } from "@/lib/server/download";
import { readAttachment } from "@/lib/server/objections/read-objections";

const COUNT = /^[1-9]\d{0,5}$/;

export const GET = guardedRoute(
  "proposal.view",
  async (grant, _request, { number, attachment }) => {
    const isAddress = COUNT.test(number) && COUNT.test(attachment);
    const found = isAddress && (await readAttachment(grant, Number(number), Number(attachment)));
    if (!found) return refuse("hidden");
    // Whatever its sender called it, it is saved as a PDF.
    return download(`${found.name.replace(/\.pdf$/i, "")}.pdf`, found.bytes);
  },
);
