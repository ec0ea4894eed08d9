import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');

function check(node) {
  const result = { status: 0, message: '' };
  runInNewContext(read('scripts/check-node.cjs'), {
    process: { versions: { node }, exit: (status) => (result.status = status) },
    console: { error: (line) => (result.message += line) },
  });
  return result;
}

test.each(['12.22.9', '18.20.5', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])('Node %s is refused by name', (node) => {
  expect(check(node)).toEqual({ status: 1, message: expect.stringMatching(`Node ${node}.* 22.12 or later`) });
});

test.each(['20.19.0', '22.12.0', '24.0.0', '26.10.0'])('Node %s is accepted', (node) => {
  expect(check(node)).toEqual({ status: 0, message: '' });
});

test.each(['package.json', 'tools/cli/templates/shared/package.json'])(
  '%s has Vite’s range, and every script checks it',
  (path) => {
    const { engines, scripts } = JSON.parse(read(path));
    expect(engines.node).toBe(JSON.parse(read('node_modules/vite/package.json')).engines.node);
    expect(Object.values(scripts).filter((script) => !/^node (-r )?\S*check-node\.cjs/.test(script))).toEqual([]);
  },
);
