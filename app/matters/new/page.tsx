import { guardedPage } from "@/lib/server/access/guards";
import { ActionForm } from "@/lib/ui/action-form";
import { PageHeader } from "@/lib/ui/page-header";
import { DetailFields, FirmListFields } from "../matter-fields";
import { createMatterAction } from "./actions";

export default guardedPage("master", () => (
  <div className="mx-auto max-w-xl">
    <PageHeader title="New matter">
      You will be its special master. Nothing is sent to anyone yet.
    </PageHeader>
    <ActionForm action={createMatterAction} submit="Create the matter">
      <DetailFields />
      <FirmListFields hint="If you have a spreadsheet of ratings, leave this empty: the firms are read from it next." />
    </ActionForm>
  </div>
));
