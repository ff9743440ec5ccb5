import type { ReactNode } from "react";
import type { MatterGrant } from "@/lib/server/access/grant";
import type { DocumentsView } from "@/lib/server/documents/read-documents";
import { formatTime } from "@/lib/time";
import { SelectField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { NameOptions } from "../name-options";
import { DocumentRow, Downloads } from "./document-row";

interface SealedDocumentsProps {
  matter: MatterGrant["matter"];
  view: DocumentsView;
}

export function SealedDocuments({ matter, view }: SealedDocumentsProps): ReactNode {
  const folder = `/matters/${matter.id}/documents/sealed`;
  return (
    <Section
      title="Under seal"
      lead="For the court alone. Each download is entered in the audit log."
    >
      {!view.isOpen && (
        <DocumentRow title="Report and recommendation" href={`${folder}/report.*`}>
          The whole report. Parts of it would help to reveal confidential ballots, so serve the
          public edition on the firms.
        </DocumentRow>
      )}
      <DocumentRow title="Sealed appendix" href={`${folder}/sealed-appendix.*`}>
        Every ballot, the collusion findings, the names in exclusions, and superseded runs.
      </DocumentRow>
      <DocumentRow title="Workbook" href={`${folder}/workbook.*`} formats={["xlsx"]}>
        The ledger, the matrix of ratings, and the effect of every rating and ballot.
      </DocumentRow>
      <DocumentRow title="Record" href={`${folder}/record.*`} formats={["json"]}>
        The file from which <code>meruit verify</code> recomputes every award, with no server.
      </DocumentRow>
      <details>
        <summary>Each firm’s statement, as the firm gets it</summary>
        <form className="flex flex-wrap items-end gap-3">
          <SelectField label="Statement for" name="firm" required>
            <NameOptions entries={view.firms.map(({ firmId, name }) => ({ id: firmId, name }))} />
          </SelectField>
          <button formAction={`${folder}/statement.pdf`} className="button-quiet">
            PDF
          </button>
          <button formAction={`${folder}/statement.docx`} className="button-quiet">
            Word
          </button>
        </form>
      </details>
      <details>
        <summary>Every record that was sealed</summary>
        <p className="text-muted max-w-prose">
          Each proposal, objection, ruling and distribution seals a new record. A report that was
          filed earlier cites the fingerprint of one of these.
        </p>
        <Table
          label="Sealed records"
          rows={view.records}
          columns={[
            { heading: "No.", cell: ({ number }) => number },
            { heading: "Occasion", cell: ({ occasion }) => occasion },
            { heading: "Sealed", cell: ({ createdAt }) => formatTime(createdAt, matter.timeZone) },
            {
              heading: "Fingerprint begins",
              cell: ({ fingerprint }) => <code>{fingerprint.slice(0, 8)}</code>,
            },
            {
              heading: "Record",
              figure: true,
              cell: ({ number }) => (
                <Downloads
                  title={`Record ${number}`}
                  href={`${folder}/record.*?record=${number}`}
                  formats={["json"]}
                />
              ),
            },
            {
              heading: "Report",
              figure: true,
              cell: ({ number }) => (
                <Downloads
                  title={`Report on record ${number}`}
                  href={`${folder}/report.*?record=${number}`}
                />
              ),
            },
          ]}
        />
      </details>
    </Section>
  );
}
