import { cache } from "react";
import { database } from "../database/client";
import type { Matter, Membership, User } from "../database/generated/client";
import {
  type Access,
  isPermission,
  MATTER_RULES,
  type MatterRole,
  type MatterRule,
  type Permission,
  permits,
} from "./rules";

// No other module can name this key, so no other module can make a grant.
declare const granted: unique symbol;

export type SignedInUser = Pick<User, "id" | "email" | "name" | "isAdmin" | "isMaster">;

export interface UserGrant<Level extends Access = Access> {
  readonly [granted]: Level;
  user: SignedInUser;
  /** The key of the session's row. */
  sessionKey: string;
}

export interface MatterGrant<Held extends Permission = Permission> extends UserGrant<Held> {
  permission: Held;
  matter: Matter;
  /** The role by which the permission is held. */
  role: MatterRole;
  roles: MatterRole[];
  /** Null for an admin who has no other role here. */
  membership: Membership | null;
}

export type GrantFor<Level extends Access> = Level extends Permission
  ? MatterGrant<Level>
  : Level extends "public"
    ? null
    : UserGrant<Level>;

export interface Visitor {
  user: SignedInUser;
  sessionKey: string;
  lacksSecondFactor: boolean;
}

/** `hidden` is all that a stranger learns, whether or not the thing exists. */
export type Refusal = "signed-out" | "second-factor" | "hidden" | "wrong-stage";

export async function authorize<Level extends Access>(
  access: Level,
  visitor: Visitor | null,
  matterId?: unknown,
): Promise<GrantFor<Level> | Refusal> {
  return (await decide(access, visitor, matterId)) as GrantFor<Level> | Refusal;
}

async function decide(
  access: Access,
  visitor: Visitor | null,
  matterId: unknown,
): Promise<object | null | Refusal> {
  if (access === "public") return null;
  if (!visitor) return "signed-out";
  if (visitor.lacksSecondFactor && access !== "signing-in") return "second-factor";
  const { user, sessionKey } = visitor;
  if (access === "admin" && !user.isAdmin) return "hidden";
  if (access === "master" && !user.isMaster) return "hidden";
  if (!isPermission(access)) return { user, sessionKey };

  const standing = await standingIn(user, matterId);
  const rule: MatterRule = MATTER_RULES[access];
  const role = standing?.roles.find((held) => rule.roles.includes(held));
  if (!standing || !role) return "hidden";
  if (!rule.stages.includes(standing.matter.stage)) return "wrong-stage";
  return { user, sessionKey, permission: access, role, ...standing };
}

type Standing = Pick<MatterGrant, "matter" | "roles" | "membership">;

/** A page and its layout ask in the same request, and share the answer. Nothing outlasts it. */
const readStanding = cache((matterId: string, userId: string) =>
  Promise.all([
    database().matter.findUnique({ where: { id: matterId } }),
    database().membership.findMany({ where: { matterId, userId } }),
  ]),
);

export async function standingIn(user: SignedInUser, matterId: unknown): Promise<Standing | null> {
  if (typeof matterId !== "string" || !/^[\w-]{1,64}$/.test(matterId)) return null;
  const [matter, memberships] = await readStanding(matterId, user.id);
  if (!matter) return null;
  const membership = memberships.find(({ removedAt }) => !removedAt) ?? null;
  const roles: MatterRole[] = membership ? [membership.role] : [];
  if (user.isAdmin && !memberships.some(({ role }) => role === "firm")) roles.push("admin");
  return { matter, roles, membership };
}

/** Whether the holder of one grant would get another, so that a page offers only what will work. */
export function can(grant: MatterGrant, permission: Permission): boolean {
  return permits(permission, grant.roles, grant.matter.stage);
}

/** The firm or neutral for whom the holder acts. */
export function ownParticipantId(grant: MatterGrant): string {
  const participantId = grant.membership?.participantId;
  if (!participantId) throw new Error(`The role ${grant.role} acts for no firm`);
  return participantId;
}
