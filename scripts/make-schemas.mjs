#!/usr/bin/env node
// scripts/make-schemas.mjs [--check]
// Brings the schemas and TypeScript types in schemas/ into line with libgen's tables of fields. All else in those
// files is written by hand, and stays. With --check it changes nothing, and fails if it would. Run scripts/test first.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';

/** @typedef {{ type?: string, enum?: (string | number)[], items?: Schema, $ref?: string, required?: string[], properties?: Record<string, Schema> }} Schema */

const root = fileURLToPath(new URL('..', import.meta.url));
const bin = process.env.DROPFORGE_BIN ?? `${root}build/bin`;
/** @type {Record<string, Schema>} */
const tables = JSON.parse(execFileSync(`${bin}/field-tables`, { encoding: 'utf8' }));

/**
 * JSON with each list of plain values, and each short object of them, on one line.
 * @param {unknown} value
 * @returns {string}
 */
function layOut(value, indent = '') {
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const parts = Object.entries(value).map(([key, each]) => (isList ? '' : `"${key}": `) + layOut(each, inner));
  const line = parts.join(', ');
  const isFlat = !line.includes('{');
  if (isFlat && isList) return `[${line}]`;
  if (isFlat && line.length < 100) return `{ ${line} }`;
  return `${isList ? '[' : '{'}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${isList ? ']' : '}'}`;
}

/** @param {string} text */
function updateSchema(text) {
  const schema = JSON.parse(text);
  for (const [name, definition] of Object.entries(schema.definitions)) Object.assign(definition, tables[name]);
  return `${layOut(schema)}\n`;
}

/** @param {string} text */
function updateTypes(text) {
  const aliases = new Map([...text.matchAll(/^export type (\w+) = ('.*');$/gm)].map(([, name, union]) => [union, name]));
  /** @type {(schema: Schema) => string} */
  const typeOf = (schema) => {
    if (schema.items) return `${typeOf(schema.items)}[]`;
    if (schema.properties) return 'Required<TowerPhysics>';
    const union = schema.enum?.map((value) => (typeof value === 'string' ? `'${value}'` : value)).join(' | ');
    return union ? (aliases.get(union) ?? union) : schema.type === 'boolean' ? 'boolean' : 'number';
  };
  /** @type {Record<string, Schema>} */
  const interfaces = { DropRules: tables.rules, TowerPhysics: tables.physics, TowerLayer: tables.layer, TowerParameters: tables.parameters, Readings: { ...tables.readings, required: [] } };
  return text.replace(/^(export interface (\w+) \{\n)[^}]*\n\}$/gm, (whole, head, name) => {
    if (!(name in interfaces)) return whole;
    const { properties = {}, required = Object.keys(properties) } = interfaces[name];
    const lines = Object.entries(properties).map(([key, each]) => `  ${key}${required.includes(key) ? '' : '?'}: ${typeOf(each)};\n`);
    return `${head}${lines.join('')}}`;
  });
}

for (const name of fs.readdirSync(`${root}schemas`).filter((each) => /\.(json|ts)$/.test(each))) {
  const file = `${root}schemas/${name}`;
  const text = fs.readFileSync(file, 'utf8');
  const updated = name.endsWith('.ts') ? updateTypes(text) : updateSchema(text);
  if (updated === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`schemas/${name} does not match the tables of fields; run scripts/make-schemas.mjs`);
    process.exitCode = 1;
  } else {
    fs.writeFileSync(file, updated);
  }
}
