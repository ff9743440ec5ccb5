-- AlterTable
ALTER TABLE "BallotDraft" ADD COLUMN     "savedBy" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "Membership" ADD COLUMN     "sharesWith" TEXT[] DEFAULT ARRAY[]::TEXT[];


-- The audit log knows who saved each draft that is already stored.
UPDATE "BallotDraft" draft SET "savedBy" = coalesce((
  SELECT entry.actor FROM "Membership" member
  JOIN "User" author ON author.id = member."userId"
  JOIN "AuditEntry" entry ON entry."matterId" = member."matterId" AND entry.actor = author.email
  WHERE member."participantId" = draft."raterId"
    AND entry.action IN ('ballot.drafted', 'ballot.submitted', 'ballot.replaced')
  ORDER BY entry.sequence DESC LIMIT 1), '');
