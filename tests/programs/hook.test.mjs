// The pre-commit hook, as docs/ci.md gives it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { sandbox, source } from './harness.mjs';
import { stage } from './samples.mjs';

test('the hook judges what is staged, not the working tree', (t) => {
  const here = sandbox(t);
  const [hook] = /^#!\/bin\/sh\n[^`]*/m.exec(fs.readFileSync(source('docs/ci.md'), 'utf8'));
  here.ok('git', ['init', '-q']);
  fs.chmodSync(here.path(here.write('.git/hooks/pre-commit', hook)), 0o755);
  const env = { GIT_CONFIG_GLOBAL: '/dev/null' };
  const commit = () => here.run('git', ['-c', 'user.name=test', '-c', 'user.email=test@invalid', 'commit', '-m', 'Add a level'], { env });

  here.ok('git', ['add', here.write('levels/面 1.json', stage({ par: 2 }))]);
  here.write('levels/面 1.json', stage());
  const refused = commit();
  assert.notEqual(refused.status, 0);
  assert.match(refused.stderr, /par is 1, not 2/);

  here.ok('git', ['add', 'levels']);
  assert.equal(commit().status, 0);
});
