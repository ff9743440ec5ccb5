"use client";

import type { ChangeEvent, ReactNode } from "react";
import { ATTACHMENT_LIMITS, withinAttachmentLimits } from "@/lib/fees/record/attachment-limits";
import { InputField, TextAreaField } from "@/lib/ui/fields";

export function ObjectionFields({ audience }: { audience: string }): ReactNode {
  // An upload far over the limit would be cut off before the server could say why.
  function checkFiles({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    input.setCustomValidity(withinAttachmentLimits([...input.files!]) ? "" : ATTACHMENT_LIMITS);
  }
  return (
    <>
      <TextAreaField
        label="Grounds of the objection"
        name="text"
        rows={8}
        hint={audience}
        required
      />
      <InputField
        label="Attachments"
        name="attachments[]"
        type="file"
        accept=".pdf,application/pdf"
        multiple
        hint={ATTACHMENT_LIMITS}
        onChange={checkFiles}
      />
    </>
  );
}
