// Reports, exit statuses and the conventions that all the programs share.
import assert from 'node:assert/strict';
import test from 'node:test';
import { sandbox } from './harness.mjs';
import { secondStage, stage, stagePack } from './samples.mjs';

const ESC = '\x1b';
const HOSTILE = `<b a="'">&]]>%0A,${ESC}[31m\n::error::x ##[error]y`;
const undecided = { name: 'Random', board: ['r?r'] };

test('JUnit is well-formed, counts each kind of result and keeps names as text', (t) => {
  const here = sandbox(t);
  here.write('a.json', [stage(), secondStage({ name: HOSTILE, par: 3 }), undecided, { board: 3 }, stage({ name: 'Left' })]);
  assert.equal(here.run('level-verify', ['a.json', '--junit', 'r.xml', '--skip', 'Left']).status, 2);
  const query = (path) => here.ok('xmllint', ['--xpath', `string(${path})`, 'r.xml']).stdout.trim();
  assert.deepEqual(['tests', 'failures', 'errors', 'skipped'].map((count) => query(`//testsuite/@${count}`)), ['5', '2', '1', '1']);
  assert.equal(query('count(//testcase)'), '5');
  // Jenkins' xUnit schema has none of these.
  assert.equal(query('count(/testsuites/@skipped | //testcase/@file | //testcase/@line)'), '0');
  assert.equal(query('//testcase[2]/@name'), HOSTILE.replace(ESC, '\\u001b').replace('\n', '\\n'));
  assert.match(query('//testcase[2]/failure/@message'), /par is 2, not 3/);
  assert.equal(query('//testcase[3]/failure/@type'), 'undecided');
});

test('GitHub annotations give the file and line, and a name cannot add a command', (t) => {
  const here = sandbox(t);
  here.write('a,b.json', `[\n${JSON.stringify(stage())},\n${JSON.stringify(secondStage({ name: HOSTILE, par: 3 }))}]`);
  assert.doesNotMatch(here.run('level-verify', ['a,b.json']).stdout, /^::/m);
  for (const flags of [[], ['--json']]) {
    const { stdout, stderr } = here.run('level-verify', ['./a,b.json', ...flags], { env: { GITHUB_ACTIONS: 'true' } });
    const commands = (stdout + stderr).split('\n').filter((line) => /^\s*::|##\[/.test(line));
    assert.equal(commands.length, 1, commands.join('\n'));
    assert.match(commands[0], /^::error file=a%2Cb\.json,line=3,title=[^:,]*%250A%2C[^:,]*::par is 2, not 3/);
    if (flags.length) assert.equal(JSON.parse(stdout).results[1].name, HOSTILE);
  }
});

test('annotations start from the workspace, put the worst first and count the rest', (t) => {
  const here = sandbox(t);
  const stages = [undecided, ...Array.from({ length: 11 }, (_, i) => stage({ name: `Wrong ${i}`, par: 2, rules: { handLimit: 3 + i } }))];
  here.write('game/levels/a.json', [...stages, stage({ name: 'Again', rules: { handLimit: 3 } }), { name: 'Bad', board: ['!'] }]);
  const { stdout } = here.shell('cd game; level-verify levels', { env: { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: here.dir } });
  const commands = stdout.split('\n').filter((line) => line.startsWith('::'));
  assert.equal(commands.length, 11);
  assert.match(commands[0], /^::error file=game\/levels\/a\.json,line=1,title=Bad::/);
  assert.match(commands[9], /title=Wrong 8::/);
  assert.match(commands[10], /^::notice .*::4 more .*3 problems and 1 warning/);
});

test('levels that share a name are told apart, and can be skipped alone or together', (t) => {
  const here = sandbox(t);
  const twins = [stage({ name: undefined, seed: 273 }), secondStage({ name: undefined, seed: 273 })];
  const files = [here.write('a.json', stagePack(twins)), here.write('b.json', stagePack(twins))];
  assert.deepEqual(here.json('level-verify', ['a.json']).results.map(({ name }) => name), ['seed 273 (stages[0])', 'seed 273 (stages[1])']);
  const skipped = (name) => here.json('level-verify', [...files, '--skip', name]).results.map(({ status }) => +(status === 'skipped')).join('');
  assert.deepEqual(['273', 'seed 273', 'seed 273 (stages[1])', 'stages[0]', 'b.json:seed 273 (stages[0])'].map(skipped), ['1111', '1111', '0101', '1010', '0010']);
});

test('a name cannot drive the terminal; colour appears only on one, and NO_COLOR holds', (t) => {
  const here = sandbox(t);
  here.write('a.json', stage({ name: HOSTILE, par: 2 }));
  for (const program of ['level-verify', 'puzzle-solve']) {
    const piped = here.run(program, ['a.json']);
    assert.ok(!(piped.stdout + piped.stderr).includes(ESC));
    assert.ok(piped.stdout.includes('\\u001b[31m\\n::error'));
    assert.ok(here.terminal(`${program} a.json`).stdout.includes(`${ESC}[1;31mfail`));
    assert.ok(!here.terminal(`${program} a.json`, { env: { NO_COLOR: '1' } }).stdout.includes(ESC));
  }
});

test('a long run shows progress and an estimate, on a terminal only', (t) => {
  const here = sandbox(t);
  const command = 'timeout --foreground 1.5 towergen -j 1 --seeds 0..4294967295 -o /dev/null';
  assert.match(here.terminal(command).stdout, /0% of 4,294,967,296 seeds, \d+ h \d+ min left/);
  assert.equal(here.shell(command).stderr, '');
});

test('exit status 2 wins over 1, and 1 over 3', (t) => {
  const here = sandbox(t);
  const status = (...stages) => here.run('level-verify', [here.write('a.json', stagePack(stages))]).status;
  assert.equal(status(stage()), 0);
  assert.equal(status(stage(), undecided), 3);
  assert.equal(status(stage({ par: 2 }), undecided), 1);
  assert.equal(status(stage({ par: 2 }), { board: ['!'] }, undecided), 2);
});

test('duplicates are warnings, within a pack and across files', (t) => {
  const here = sandbox(t);
  const mirrored = stage({ name: 'Again', board: ['...bb', '...b.'], solution: undefined });
  const files = [here.write('a.json', [stage(), secondStage(), mirrored]), here.write('b.json', stage()), './b.json', here.write('c.json', stage({ rules: { handLimit: 3 } }))];
  const { status, results } = here.json('level-verify', files);
  assert.equal(status, 0);
  assert.deepEqual(results.map(({ warnings }) => warnings?.[0].code), [undefined, undefined, 'duplicate', 'duplicate', undefined]);
  assert.match(results[2].warnings[0].message, /"First" \(line 1\)/);
  assert.match(results[3].warnings[0].message, /"First" \(a\.json:1\)/);
});

for (const program of ['towergen', 'puzzlegen', 'puzzle-solve', 'level-verify', 'level-pack', 'level-view']) {
  test(`${program} has --help with examples and --version, and bad usage is status 2`, (t) => {
    const here = sandbox(t);
    assert.match(here.ok(program, ['--help']).stdout, new RegExp(`--jobs[^]*--quiet[^]*Examples:\\n +${program} `));
    assert.match(here.ok(program, ['--version']).stdout, new RegExp(`^${program} \\(dropforge\\) \\d+\\.\\d+\\.\\d+\\n$`));
    for (const args of [[], ['--no-such-flag'], ['-j', '0']]) {
      const { status, stdout, stderr } = here.run(program, args);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, new RegExp(`^${program}: `));
    }
    assert.deepEqual(here.list(), []);
  });
}
