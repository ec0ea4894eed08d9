// A shot's outcome in an author's words.
import { type Outcome, reshapes } from './outcome';
import { cellName } from './places';

export function describeOutcome(outcome: Outcome): string {
  const { counted, missed, rests, end, banks, opened, broken, turned, damage } = outcome;
  const idle = counted.length + rests.size === 0 && !missed && !reshapes(outcome);
  const parts = [
    counted.length > 0 && `counts ${counted.map((number) => `#${number}`).join(' ')}`,
    missed && 'MISSES one',
    `${banks} bank${banks === 1 ? '' : 's'}`,
    opened.length > 0 && `opens ${opened.length}`,
    broken.length > 0 && `breaks ${broken.length} ore`,
    turned.length > 0 && `turns ${turned.length} mirror${turned.length === 1 ? '' : 's'}`,
    damage > 0 && `${damage} damage`,
    ...[...rests].map(([number, place]) => `#${number} to ${cellName(place)}`),
    idle && `ends at ${cellName(end)}`,
  ];
  return parts.filter(Boolean).join(', ');
}
