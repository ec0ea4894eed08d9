// The Markdown tables of docs/performance.md.
import { type EngineName, GROWTH, WORKLOADS, type Workload, type WorkloadName } from '../workloads/catalogue';

/** One figure of a race. */
export interface Row {
  readonly workload: WorkloadName;
  readonly engine: EngineName;
  /** Milliseconds a frame. */
  readonly ms: number;
}

/** What one kind of thing costs at the two counts of `GROWTH`, in milliseconds. */
export interface Growth {
  readonly kind: string;
  readonly small: number;
  readonly large: number;
}

const LABELS: Record<EngineName, string> = {
  lostgame: 'this engine',
  phaser: 'Phaser',
  littlejs: 'LittleJS',
  matter: 'matter-js',
  rapier: 'Rapier',
  bitecs: 'bitecs',
  floor: 'floor',
};

/** Two digits, or a whole number from 100 up: a run does not repeat more closely than that. */
export function figure(value: number): string {
  return value < 99.5 ? value.toPrecision(2) : value.toFixed(0);
}

export function verdict(value: number, atMost: number): string {
  return `${atMost}, ${value <= atMost ? 'met' : 'missed'}`;
}

/** The first line is the heading. */
export function markdownTable(lines: readonly (readonly string[])[]): string {
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  return [lines[0], widths.map((width) => '-'.repeat(width)), ...lines.slice(1)]
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}

function raceLine(name: WorkloadName, rows: readonly Row[]): string[] {
  const { against, aim }: Workload = WORKLOADS[name];
  const ours = rows.find(({ engine }) => engine === 'lostgame');
  const others = rows.filter((row) => row !== ours);
  const [rival] = others.filter(({ engine }) => against.includes(engine)).sort((a, b) => a.ms - b.ms);
  const times = others.map(({ engine, ms }) => `${LABELS[engine]} ${figure(ms)}`).join(', ');
  const line = [`\`${name}\``, ours ? figure(ours.ms) : '', times];
  if (!ours || !rival) return [...line, '', ''];
  const ratio = ours.ms / rival.ms;
  return [...line, `${figure(ratio)} × ${LABELS[rival.engine]}`, verdict(ratio, aim)];
}

export function raceTable(rows: readonly Row[]): string {
  const lines = [...new Set(rows.map(({ workload }) => workload))].map((name) =>
    raceLine(
      name,
      rows.filter(({ workload }) => workload === name),
    ),
  );
  return markdownTable([['Workload', 'This engine, ms', 'Others, ms', 'Ratio', 'Aim'], ...lines]);
}

export function growthTable(kinds: readonly Growth[]): string {
  const counts = [GROWTH.small, GROWTH.large].map((count) => `${count.toLocaleString('en')}, ms`);
  const lines = kinds.map(({ kind, small, large }) => [
    kind,
    ...[small, large, large / small].map(figure),
    verdict(large / small, GROWTH.aim),
  ]);
  return markdownTable([['Kind', ...counts, 'Ratio', 'Aim'], ...lines]);
}
