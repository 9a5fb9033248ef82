// What the address holds: "#12?sort=-winRate&filter=par%3E3" is the twelfth level, under that order and filter.

/** @returns {{ place: string, settings: URLSearchParams }} */
export function readAddress() {
  const [place, ...rest] = location.hash.slice(1).split('?');
  return { place, settings: new URLSearchParams(rest.join('?')) };
}

/**
 * Another level is a step that Back undoes. Another order or filter is not.
 * @param {string} place
 * @param {[name: string, value: string][]} settings Empty values are left out.
 */
export function writeAddress(place, settings) {
  const query = String(new URLSearchParams(settings.filter(([, value]) => value)));
  const hash = `#${place}${query && `?${query}`}`;
  if (hash === (location.hash || '#')) return;
  if (place === readAddress().place) history.replaceState(null, '', hash);
  else history.pushState(null, '', hash);
}
