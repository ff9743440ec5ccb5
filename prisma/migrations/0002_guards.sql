-- Rules that the database keeps itself, whatever program is connected to it.

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% of % is not allowed', TG_OP, TG_TABLE_NAME;
END
$$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "AuditEntry"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

DO $$
DECLARE
  kept text;
BEGIN
  FOREACH kept IN ARRAY ARRAY['ProtocolVersion', 'Proposal', 'Adoption', 'Objection', 'Attachment',
    'Ruling', 'Distribution', 'CourtRecord']
  LOOP
    EXECUTE format('CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON %I
      FOR EACH ROW EXECUTE FUNCTION refuse_change()', kept);
  END LOOP;
END
$$;

CREATE TRIGGER as_given BEFORE UPDATE OF "raterId", source, ratings, salt, receipt OR DELETE ON "Ballot"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE TRIGGER ended_run BEFORE UPDATE ON "Run"
  FOR EACH ROW WHEN (OLD."finishedAt" IS NOT NULL) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER kept_run BEFORE DELETE ON "Run"
  FOR EACH ROW WHEN (OLD."matterId" IS NOT NULL) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER fixed_seed BEFORE UPDATE OF seed ON "Matter"
  FOR EACH ROW WHEN (OLD.seed IS NOT NULL AND OLD.seed IS DISTINCT FROM NEW.seed)
  EXECUTE FUNCTION refuse_change();
