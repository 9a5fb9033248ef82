// Windows shells leave `levels\*.json` to the program.
const path = require('node:path');

/** As in a POSIX shell, a pattern that matches nothing stays as it is. */
exports.expanded = (/** @type {string[]} */ args) =>
  args.flatMap((argument) => {
    const wildcard = argument.search(/[*?]/);
    if (wildcard < 0 || argument.startsWith('-')) return argument;
    const { escapePath, globSync } = require('tinyglobby');
    const folder = argument.slice(0, wildcard).replace(/[^\\/]*$/, '');
    const pattern = escapePath(argument.slice(folder.length).replaceAll('\\', '/')).replace(/\\([*?])/g, '$1');
    const names = globSync(pattern, { cwd: path.resolve(folder), onlyFiles: false, expandDirectories: false, caseSensitiveMatch: false });
    return names.length > 0 ? names.sort().map((name) => folder + path.normalize(name.replace(/\/$/, ''))) : argument;
  });
