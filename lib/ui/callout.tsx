import type { ReactNode } from "react";

const TONES = {
  note: "border-accent bg-accent-wash",
  caution: "border-caution bg-caution-wash",
  fault: "border-fault bg-fault-wash",
};

interface CalloutProps {
  tone?: keyof typeof TONES;
  title?: string;
  /** A fault that screen readers should not interrupt for. */
  isQuiet?: boolean;
  children?: ReactNode;
}

export function Callout({ tone = "note", title, isQuiet, children }: CalloutProps): ReactNode {
  return (
    <div
      role={tone === "fault" && !isQuiet ? "alert" : undefined}
      className={`space-y-2 border-l-4 px-4 py-3 break-words ${TONES[tone]}`}
    >
      {title && <p className="font-semibold">{title}</p>}
      {children}
    </div>
  );
}
