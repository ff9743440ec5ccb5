import { type ReactNode, useState } from "react";
import { Chart } from "@/lib/ui/chart";
import { SelectField } from "@/lib/ui/fields";
import { trendChart, trendPoints } from "./charts";
import { useExplorer } from "./explorer";

const REGIONS_AT_ONCE = 8;

interface TrendChartProps {
  subject: string;
  /** For each cell. */
  shares: number[];
  downloadAs: string;
}

/** One small chart a region. Many regions come in groups, the largest first. */
export function TrendChart({ subject, shares, downloadAs }: TrendChartProps): ReactNode {
  const { picture } = useExplorer();
  const [group, setGroup] = useState(0);
  const { byRegion, overall } = trendPoints(picture, shares);
  const bySize = byRegion.toSorted((a, b) => b.opinions - a.opinions);
  const groups = Array.from({ length: Math.ceil(byRegion.length / REGIONS_AT_ONCE) }, (_, at) =>
    byRegion.filter((region) => Math.floor(bySize.indexOf(region) / REGIONS_AT_ONCE) === at),
  );
  const inWords = groups[group].map(
    ({ name, points }) => `${name}: ${points.map(({ label }) => label).join(", ")}`,
  );
  return (
    <>
      {groups.length > 1 && (
        <SelectField
          label="Regions"
          value={group}
          onChange={(event) => setGroup(Number(event.target.value))}
        >
          {groups.map((own, at) => (
            <option key={at} value={at}>
              {own.map(({ name }) => name).join(", ")}
            </option>
          ))}
        </SelectField>
      )}
      <Chart
        label={`${subject}, period by period. ${inWords.join(". ")}.`}
        options={(width) => trendChart(picture.periods, groups[group], overall, width)}
        downloadAs={downloadAs}
        caption="The pale line is all regions together. A hollow point rests on fewer than ten opinions."
      />
    </>
  );
}
