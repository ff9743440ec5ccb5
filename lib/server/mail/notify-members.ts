import type { Prisma } from "../database/generated/client";
import type { MatterChange } from "../matters/change-matter";
import { type Message, queueMail } from "./queue-mail";

export const ALL_RATERS: Prisma.MembershipWhereInput = { role: { in: ["firm", "neutral"] } };

/** Writes to a matter's present members. `path` lies under the matter, such as "ballot". */
export async function notifyMembers(
  { db, matter }: Pick<MatterChange, "db" | "matter">,
  who: Prisma.MembershipWhereInput,
  message: Omit<Message, "matterId">,
): Promise<number> {
  const members = await db.membership.findMany({
    where: { ...who, matterId: matter.id, removedAt: null },
    select: { user: { select: { email: true } } },
  });
  const addresses = members.map(({ user }) => user.email);
  await queueMail(db, addresses, {
    ...message,
    matterId: matter.id,
    subject: `${message.subject}: ${matter.caption}`,
    path: `/matters/${matter.id}/${message.path}`.replace(/\/$/, ""),
  });
  return addresses.length;
}
