// What is known of the level in hand.
import { byId, html, inWords, verdictSign } from '../../../libgen/view/page/dom.js';
import { checkedVerdict } from './checker.js';
import { say } from './messages.js';

/** @param {import('./work.js').Level} level */
export function showVerdict(level) {
  const { verdict, check, around } = level;
  const word = !verdict || verdict.isSearching ? 'unchecked' : verdict.verdict;
  byId('verdict').className = `verdict ${word}`;
  say('verdict', !verdict ? 'Proving…' : verdict.isSearching ? `${verdict.title}; searching…` : `${verdictSign(word)} ${verdict.title}`);

  // While it searches, the time limit is no problem yet.
  const problems = verdict?.verdict === 'undecided' && verdict.isSearching ? [] : (verdict?.problems ?? []);
  const warnings = [
    ...(verdict?.warnings ?? []).map((warning) => `Warning: ${warning}`),
    ...(check?.corrected ?? []).map((claim) => `Saving corrects the file: ${claim}`),
    ...(word === 'pass' && checkedVerdict(level) !== 'unchecked' ? (check?.problems ?? []) : []).map((problem) => `As it would be saved: ${problem}`),
  ];
  byId('findings').replaceChildren(...problems.map((text) => html('li', {}, [text])), ...warnings.map((text) => html('li', { class: 'warning' }, [text])));

  byId('solution').hidden = !verdict?.moves?.length;
  say('solution-title', verdict?.par === undefined ? 'The best solution found' : 'A shortest solution');
  byId('moves').replaceChildren(...(verdict?.moves ?? []).map((move) => html('li', {}, [move])));
  const labelOf = (/** @type {string} */ key) => (key === 'winRate' ? 'win rate, in a simulation' : inWords(key));
  byId('facts').replaceChildren(
    ...Object.entries(verdict?.facts ?? {}).map(([key, value]) => html('div', {}, [html('dt', {}, [labelOf(key)]), html('dd', {}, [String(value)])])),
  );
  byId('suggest').hidden = around?.game !== 'stage' || (verdict !== undefined && !verdict.found);
}
