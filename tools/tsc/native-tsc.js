#!/usr/bin/env node
await import(new URL('bin/tsc', import.meta.resolve('typescript/package.json')).href);
