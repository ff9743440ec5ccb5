import type { ReactNode } from "react";

const FORMAT_NAMES: Record<string, string> = {
  pdf: "PDF",
  docx: "Word",
  xlsx: "Excel",
  csv: "CSV",
  json: "JSON",
};

interface DownloadsProps {
  title: string;
  /** Its address, with `*` for the format. */
  href: string;
  formats?: string[];
  className?: string;
}

export function Downloads({
  title,
  href,
  formats = ["pdf", "docx"],
  className,
}: DownloadsProps): ReactNode {
  return (
    <span className="inline-flex shrink-0 gap-3">
      {formats.map((format) => (
        <a
          key={format}
          href={href.replace("*", format)}
          aria-label={`${title}, ${FORMAT_NAMES[format]}`}
          className={className}
        >
          {FORMAT_NAMES[format]}
        </a>
      ))}
    </span>
  );
}

interface DocumentRowProps extends DownloadsProps {
  children: ReactNode;
}

export function DocumentRow({ children, ...downloads }: DocumentRowProps): ReactNode {
  return (
    <div className="border-rule flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-b pb-4">
      <div className="max-w-prose min-w-0 flex-1 basis-72">
        <h3>{downloads.title}</h3>
        <p className="text-muted">{children}</p>
      </div>
      <Downloads {...downloads} className="button-quiet" />
    </div>
  );
}
