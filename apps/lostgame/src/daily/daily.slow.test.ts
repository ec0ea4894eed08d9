import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { compileLevel, createRun } from '../rules/run/create-run';
import { outcomeOfReplay } from '../rules/run/recording';
import { narrowestShot } from '../solver/measure/measure-run';
import { looseFormations } from '../solver/search/pretend';
import { reachesParStraight } from '../solver/search/straight-par';
import { generateDaily } from './daily';
import { sinksStraight } from './proof/shots';

// Links and results name these dates, so their levels must never change. Each form of each pattern is here.
const RELEASED = {
  '2027-01-01': 'efe30a5a4f2a7052',
  '2027-01-02': 'aab1d9f658c831dd',
  '2027-01-03': '5c71415cef5b3c05',
  '2027-01-04': '94eb799e05c0b194',
  '2027-01-05': 'f93407000d0bea25',
  '2027-01-06': '20a91b5f00861342',
  '2027-01-07': 'c5a6033b70c6d68b',
  '2027-01-08': '81ad6eea8040f46d',
  '2027-01-09': 'a2c3e2a5d8f40404',
  '2027-01-10': '7d754460157a11c1',
  '2027-01-11': '8440e8490d6e613f',
  '2027-01-12': '9278c2db5effc7b3',
  '2027-01-13': '93d985e3f2da1dea',
  '2027-01-14': '0ae8a69dfad7b26b',
  '2027-01-15': 'a2c323fe58bed436',
  '2027-01-16': 'c3c3ebe8172a2b02',
  '2027-01-17': 'afe33e313addbd9c',
  '2027-01-18': '4ec46fb38d3e54a6',
  '2027-01-19': '5be5a0368aa585fa',
  '2027-01-22': '3171a1171537d6d3',
  '2027-01-23': 'b503e9dd89bff264',
  '2027-01-27': '01dad5858c69899e',
  '2027-02-01': '0a0436ebad5eea87',
  '0001-01-01': '170c6dc129e2815e',
  '1969-12-31': '415ed558dee7ab1a',
  '2028-02-29': '88bfbd8eb31fa774',
  '9999-12-31': '51ae2d149a7460f5',
};

test.each(Object.entries(RELEASED))('%s is the same level, won at par but not by straight shots', (date, hash) => {
  const { document, par, proof } = generateDaily(date);
  expect(createHash('sha256').update(document.text).digest('hex').slice(0, 16)).toBe(hash);
  const level = compileLevel(document.text, { file: date });
  expect(outcomeOfReplay(level, proof)).toMatchObject({ won: true, counted: level.total, strokes: par });
  expect(reachesParStraight(level)).toBe(false);
  if (date <= '2027-01-07') expect(narrowestShot(level, proof, 10)).toBe(10);
});

test('a room in which a straight shot bounces into a star is found out', () => {
  const terrain = ['#'.repeat(20), ...Array(8).fill(`#${' '.repeat(18)}#`), `#S${' '.repeat(17)}#`, '#'.repeat(20)];
  const sinksWith = (ring) => {
    const things = [
      '{ kind = "formation", at = [8, 8] }',
      `{ kind = "star", at = [12, 3], ring = ${ring}, banks = 1 }`,
    ];
    const text = `kind = "chamber"\nrule = "star"\nthings = [${things}]\nterrain = '''\n${terrain.join('\n')}'''`;
    const world = createRun(compileLevel(text, { file: 'room' }));
    return sinksStraight(world, looseFormations(world)[0].entity, 1);
  };
  expect([sinksWith(4), sinksWith(0)]).toEqual([true, false]);
});

test.each(['2027-02-29', '2027-1-5', 'today'])('%s is refused by name', (date) => {
  expect(() => generateDaily(date)).toThrow(`"${date}" is not a date`);
});
