const set = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Never part of a name, in whatever case they are written. */
export const FUNCTION_WORDS = set(`about above accordingly after again against all also although
  am an and any are as at be because been before being below between both but by can cannot cc
  could did does during each et for from further had has have having he her hereby herein him his
  however if in into is it its no nor not now of off on only or other otherwise our out over per pm
  pursuant re regarding same shall she should since so such than that the their them then there
  thereafter therefore these they this those through to under unless until upon via vs was we were
  when where whereas which while who whose with within without would your
  judge judges magistrate magistrates honorable chambers court courts courtroom order orders
  motion motions signed entered filed dated presiding plaintiff plaintiffs defendant defendants
  inc llc llp ltd corp esq usdj usmj`);

/** The words of dockets. They belong to a name only where a dictionary or an initial says so. */
export const DOCKET_WORDS = set(`accepting acknowledgment act action added additional addressed
  administrative adopted adopting adopts advised affidavit affirmed affirming agreed allowing
  amended amending amendment answer appeal appear appearance appearances appeared application
  appointed appointing appointment approved approving argument arraignment arrest assign assigned
  assignment associated attached attachment attachments attorney attorneys atty ausa authorizing
  available availability bail bankruptcy bench bond brief briefing building calendar call called
  cancelled canceled case cases cause center certificate certification change chief circuit civil
  claim class clerk clerks closed closing code company complaint concerning conf conference consent
  consenting consents consolidating continued continuing copies copy corrected counsel count counts
  county courtesy courthouse cr criminal crtrm ctrm cv date deadline deadlines decision declaration
  declination decline declined declining default defense deft defts denied denies denying department
  deputy designated designation detention dft dfts directed directing directs disclosure discovery
  dismissal dismissed dismissing disposition dist district division dkt doc docket document
  documents due duty ecf effective election electronic email endorsed endorsement entry event
  evidentiary executed exhibit exhibits extending extension fee file filing filings final finding
  findings finds first floor follows form forms ftr general government govt grand granted granting
  grants guidelines guilty hearing hearings held hrg indictment individual information initial
  initials instructions interim interpreter involvement issued issuing joint judgment judicial
  jurisdiction jury law letter liaison list local location mailed management matter matters mdl
  mediation mediator meeting memo memorandum minute minutes modified mtn name new next non none note
  notice notices notified notifying number objection objections office official omnibus opinion
  option oral ordered ordering original overruling pages panel paperless part parties party payment
  pending petition petitioner pla plea please pltf pltfs policies practice practices pre preferences
  preliminary present presider pretrial previously prior pro probation procedure procedures proceed
  proceeding proceedings program proposed protective random randomly reassigned reassigning
  reassignment receipt received recommendation recommendations recommended recommending recommends
  record recorded recusal recused recuses recusing referral referred referring related release
  remanding removed reply report reporter reports request requested requests required requirements
  rescheduled reset resetting respondent response responses retired return review revocation rm
  room rule rules ruling rulings schedule scheduled scheduling se sealed second see selected
  selection senior sent sentence sentencing service set sets setting settlement show signature
  special staff standing state statement states status staying stipulated stipulation striking
  submitted summary summons supplemental tape telephone telephonic terminated terminating text time
  track transcript transfer transferred transferring trial type unassigned united unknown us usa
  usdc usm uspo vacant vacated vacating video violation visiting voir waiver warrant website will
  withdrawing writ zoom monday tuesday wednesday thursday friday january february september october
  november december mag hon mr mrs ms dr`);

/** A header that holds one of these names an office or a queue, not a person. */
export const NOT_A_PERSON = set(`unassigned assigned unknown none vacant clerk clerks part pro se
  staff attorney duty panel mdl court calendar docket prisoner cvb tba tbd pending visiting no not
  general unreferred magistrate judge civil criminal unit division mediator na`);

/** Seldom surnames, so the word after one is a surname even if it is "Counts" or "Bond". */
export const FIRST_NAMES = set(`alan amy andrew ann anne anthony barbara brian bruce carl carol
  catherine charles christine christopher cynthia daniel david deborah dennis donald edward elizabeth
  eric gary gerald gregory jane janet jeffrey jennifer joan john jonathan joseph judith karen
  katherine kathleen kenneth kevin larry laura linda lisa margaret maria mark mary matthew michael
  nancy pamela patricia peter philip raymond rebecca richard robert roger ronald sandra sara sarah
  sharon stephen steven susan timothy william`);

export const ABBREVIATED_NAMES = set("wm thos chas geo jas jos robt st");

/** The next word is a litigant's or a lawyer's name. */
export const PARTICIPANT_LABELS = set(`mr mrs ms dr attorney atty ausa counsel plaintiff defendant
  petitioner respondent deft dft pltf pla witness officer agent`);
