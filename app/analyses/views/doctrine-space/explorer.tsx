import { type ReactNode, useMemo, useRef, useState } from "react";
import type { Atlas } from "@/lib/analyses/doctrine-space/atlas";
import type { MappedCase, PlacedOpinion } from "@/lib/analyses/doctrine-space/result";
import { CHART_COLOURS } from "@/lib/ui/chart-style";
import { SelectField } from "@/lib/ui/fields";
import { CaseSearch } from "./case-search";
import {
  COLOUR_TITLES,
  type ColourGroup,
  colourGroups,
  type ColourKey,
  colourKeys,
} from "./colouring";
import { CaseDetails, OpinionDetails } from "./details";
import { Legend } from "./legend";
import { MapCanvas } from "./map-canvas";
import { OpinionForm } from "./opinion-form";
import { type Focus, spotOf } from "./scene";

export function Explorer({ atlas }: { atlas: Atlas }): ReactNode {
  const { cases } = atlas;
  const { dimensions } = atlas.fixed;
  const { citedBy, byFame } = useMemo(() => rankByCitations(cases), [cases]);
  const keys = useMemo(() => colourKeys(cases), [cases]);
  const [colourKey, setColourKey] = useState(keys.at(0));
  const [singled, setSingled] = useState<ColourGroup>();
  const [axes, setAxes] = useState([0, 1]);
  const [picked, setPicked] = useState<number | PlacedOpinion>();
  const frame = useRef<HTMLDivElement>(null);

  const groups = useMemo(() => colourGroups(cases, byFame, colourKey), [cases, byFame, colourKey]);
  const spots = useMemo(
    () => cases.map(({ position }, index) => spotOf(position, index / cases.length, axes)),
    [cases, axes],
  );
  const focus = useMemo((): Focus | undefined => {
    if (typeof picked === "object")
      return { spot: spotOf(picked.position!, 1, axes), radius: 0, linked: picked.cites };
    if (picked === undefined) return undefined;
    const { uncertainty, cites } = cases[picked];
    const radius = uncertainty * Math.sqrt(Math.min(2 / dimensions, 1));
    return { spot: spots[picked], index: picked, radius, linked: [...cites, ...citedBy[picked]] };
  }, [picked, cases, citedBy, spots, axes, dimensions]);
  const scene = useMemo(
    () => ({ cases, spots, byFame, focus, groups: singled ? singleOut(singled, groups) : groups }),
    [cases, spots, byFame, focus, groups, singled],
  );

  function show(subject: number | PlacedOpinion): void {
    setPicked(subject);
    frame.current!.scrollIntoView({ block: "nearest" });
  }

  return (
    <div className="space-y-4">
      <div className="flex flex-wrap items-start gap-4 print:hidden">
        <CaseSearch cases={cases} byFame={byFame} onPick={show} />
        {keys.length > 0 && (
          <SelectField
            label="Colour by"
            value={colourKey}
            onChange={({ target }) => {
              setColourKey(target.value as ColourKey);
              setSingled(undefined);
            }}
          >
            {keys.map((key) => (
              <option key={key} value={key}>
                {COLOUR_TITLES[key]}
              </option>
            ))}
          </SelectField>
        )}
        {dimensions > 2 &&
          ["Across", "Up"].map((label, side) => (
            <SelectField
              key={label}
              label={label}
              value={axes[side]}
              onChange={({ target }) => setAxes(axes.with(side, Number(target.value)))}
            >
              {cases[0].position.map((_, axis) => (
                <option key={axis} value={axis}>
                  Axis {axis + 1}
                </option>
              ))}
            </SelectField>
          ))}
      </div>
      <div ref={frame}>
        <MapCanvas scene={scene} onPick={setPicked} />
      </div>
      <p className="text-muted max-w-prose text-sm">
        Each dot is a case: click one for its neighbours and citations. Scroll or pinch to zoom, and
        drag to move.
        {dimensions === 1 && " The map has one axis, so later cases are drawn higher."}
        {dimensions > 2 &&
          ` Two of the ${dimensions} axes are drawn, and neighbours are found on all of them.`}
      </p>
      {typeof picked === "number" && (
        <CaseDetails
          key={picked}
          atlas={atlas}
          index={picked}
          citedBy={citedBy[picked]}
          onPick={show}
        />
      )}
      {typeof picked === "object" && (
        <OpinionDetails atlas={atlas} opinion={picked} onPick={show} />
      )}
      <Legend groups={groups} singled={singled} onSingle={setSingled} />
      <OpinionForm atlas={atlas} onPlace={show} />
    </div>
  );
}

function rankByCitations(cases: MappedCase[]): { citedBy: number[][]; byFame: number[] } {
  const citedBy = cases.map((): number[] => []);
  cases.forEach(({ cites }, citing) => cites.forEach((cited) => citedBy[cited].push(citing)));
  const byFame = [...cases.keys()].sort(
    (first, second) => citedBy[second].length - citedBy[first].length,
  );
  return { citedBy, byFame };
}

function singleOut(singled: ColourGroup, groups: ColourGroup[]): ColourGroup[] {
  const members = groups.flatMap((group) => (group === singled ? [] : group.members));
  return [singled, { label: "All others", colour: CHART_COLOURS.rule, members }];
}
