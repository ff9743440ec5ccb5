/** They say nothing of a subject, and are common enough to take over any topic. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  `about above after again against all also although am among an and another any are as at be
  because been before being below between both but by can cannot could did do does doing down during
  each either even few for from further had has have having he her here hers herself him himself his
  how however if in into is it its itself just may me might more most much must my myself neither no
  nor not now of off on once one only or other others our ours out over own same shall she should
  since so some such than that the their theirs them themselves then there therefore these they this
  those though three through thus to too two under until up upon us very was we were what when where
  whether which while who whom whose why will with within without would yet you your`.split(/\s+/),
);
