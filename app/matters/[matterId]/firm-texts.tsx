import type { ReactNode } from "react";
import { Section } from "@/lib/ui/section";

interface FirmTextsProps {
  title: string;
  lead?: string;
  entries: { name: string; text: string }[];
}

export function FirmTexts({ entries, ...section }: FirmTextsProps): ReactNode {
  if (entries.length === 0) return null;
  return (
    <Section {...section}>
      {entries.map(({ name, text }) => (
        <p key={name} className="max-w-prose break-words whitespace-pre-line">
          <strong className="font-semibold">{name}.</strong> {text}
        </p>
      ))}
    </Section>
  );
}
