"use client";

import Image from "next/image";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { ActionForm } from "@/lib/ui/action-form";
import type { ActionResult } from "@/lib/ui/action-result";
import { InputField } from "@/lib/ui/fields";
import { PageHeader } from "@/lib/ui/page-header";
import { enrollAction } from "./actions";

interface SetUpAppProps {
  offer: { key: string; picture: string } | null;
  /** What to say to a user who has an app already. */
  standing: ReactNode;
}

export function SetUpApp({ offer, standing }: SetUpAppProps): ReactNode {
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();
  if (recoveryCodes) return <RecoveryCodes codes={recoveryCodes} />;
  if (!offer) return standing;

  async function enroll(input: object): Promise<ActionResult<string[]>> {
    const result = await enrollAction(input);
    if (result.ok) setRecoveryCodes(result.value);
    return result;
  }

  const steps = (
    <div className="space-y-4">
      <p>Scan this picture with an authenticator app on your phone.</p>
      <Image
        src={offer.picture}
        alt="QR code for your authenticator app"
        width={220}
        height={220}
      />
      <p>
        Or type this key into the app: <code className="block break-normal">{offer.key}</code>
      </p>
      <ActionForm action={enroll} submit="Set up this app">
        <InputField
          label="The six digits that the app now shows"
          name="code"
          inputMode="numeric"
          autoComplete="one-time-code"
          required
        />
      </ActionForm>
    </div>
  );
  return standing ? (
    <>
      {standing}
      <details className="mt-8">
        <summary>Move to a new phone, and get new recovery codes</summary>
        {steps}
      </details>
    </>
  ) : (
    <>
      <PageHeader title="Set up a second factor">
        With a code from your phone at each sign-in, nobody can reach sealed ballots just by reading
        your mail.
      </PageHeader>
      {steps}
    </>
  );
}

function RecoveryCodes({ codes }: { codes: string[] }): ReactNode {
  const file = `data:text/plain,${encodeURIComponent(`${codes.join("\n")}\n`)}`;
  return (
    <>
      <PageHeader title="Keep your recovery codes">
        Your app is set up. If you lose your phone, each of these stands in for it once. Print or
        save them now: they are not shown again.
      </PageHeader>
      <ul aria-label="Recovery codes" className="card grid gap-2 sm:grid-cols-2">
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <div className="mt-6 flex flex-wrap gap-3">
        <a href={file} download="meruit-recovery-codes.txt" className="button-quiet">
          Save as a file
        </a>
        <Link href="/matters" className="button">
          I have kept them
        </Link>
      </div>
    </>
  );
}
