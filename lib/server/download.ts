const TYPES: Record<string, string> = {
  csv: "text/csv; charset=utf-8",
  json: "application/json",
  pdf: "application/pdf",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

/** A file to save, never to show in the page. Its name may come from a user. */
export function download(fileName: string, body: string | Uint8Array | ReadableStream): Response {
  const safeName = fileName
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w.-]+/g, "-");
  return new Response(body as BodyInit, {
    headers: {
      "content-type": TYPES[safeName.split(".").at(-1) ?? ""] ?? "application/octet-stream",
      "content-disposition": `attachment; filename="${safeName.slice(-120)}"`,
    },
  });
}
