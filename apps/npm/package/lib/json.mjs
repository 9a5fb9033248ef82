/**
 * JSON.stringify(), but for what it would lose without a word: NaN stays visible, for libgen to refuse, and a Map
 * or a Set keeps its contents.
 * @param {unknown} data
 * @param {boolean} [keepsInfinity] Otherwise it is null, as in a DropConfig.
 * @returns {string}
 */
export function toJson(data, keepsInfinity = false) {
  const text = JSON.stringify(data, (_, value) => {
    if (typeof value === 'number') return Number.isNaN(value) || (keepsInfinity && !Number.isFinite(value)) ? String(value) : value;
    return value instanceof Map ? Object.fromEntries(value) : value instanceof Set ? [...value] : value;
  });
  return text ?? 'null';
}
