import { InputError } from "@/lib/errors";

/** With a form feed between pages. */
export async function pdfText(bytes: Uint8Array, file: string): Promise<string> {
  const { extractText, getDocumentProxy } = await import("unpdf");
  try {
    const pdf = await getDocumentProxy(bytes, { verbosity: 0, isEvalSupported: false });
    const { text } = await extractText(pdf).finally(() => pdf.destroy());
    return text.join("\f");
  } catch {
    const cause = "This PDF cannot be opened. It may be damaged, or need a password.";
    throw new InputError("bad-pdf", cause, { place: { file } });
  }
}
