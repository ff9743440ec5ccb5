import type { ReactNode } from "react";
import { cancelRunAction } from "@/app/run-actions";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { type Account, readAccount } from "@/lib/server/runs/read-account";
import { ActionForm } from "@/lib/ui/action-form";
import { RunProgress } from "@/lib/ui/run-progress";
import { isUnderWay } from "@/lib/ui/run-status";
import { AccountPage } from "../account-page";
import { startComparisonAction } from "./actions";
import { MethodComparison } from "./method-comparison";

export default guardedPage("results.view", async (grant) => (
  <AccountPage
    grant={grant}
    account={await readAccount(grant)}
    title="All methods side by side"
    lead="A check on how much the choice of method matters. The same ratings go through every method. The awards stay those of the method that the protocol fixed."
  >
    {(account) => <Methods grant={grant} account={account} />}
  </AccountPage>
));

async function Methods({
  grant,
  account,
}: {
  grant: MatterGrant;
  account: Account;
}): Promise<ReactNode> {
  const latest = await account.readComparison();
  if (latest?.comparison)
    return <MethodComparison {...latest.comparison} adopted={account.allocation} />;

  const mayRun = can(grant, "results.run");

  return (
    <div className="max-w-prose space-y-4">
      {latest && (
        <RunProgress
          run={latest}
          title="Comparing the methods"
          cancel={mayRun ? cancelRunAction : undefined}
        />
      )}
      {!isUnderWay(latest) && <p>The methods have not been compared on these ratings.</p>}
      {!isUnderWay(latest) && mayRun && (
        <ActionForm
          action={startComparisonAction}
          values={{ matterId: grant.matter.id, runId: account.run.id }}
          submit="Compare the methods"
        />
      )}
    </div>
  );
}
