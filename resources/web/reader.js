/* A dungeon as text: L R C, and then its rows. Blank lines do not count. */
/* global _, book, Dungeon, format */
/* exported Fault, writeDungeon, readDungeon */
"use strict";

/** @typedef {{number: number, text: string}} TextLine */

const HEADER = /^(\d+)\s+(\d+)\s+(\d+)$/;

class Fault extends Error {
  /**
   * @param {number} line From 1.
   * @param {string} cause
   */
  constructor(line, cause) {
    super(format(_("Line %d: %s"), line, cause));
    this.line = line;
  }
}

/**
 * @param {Dungeon} dungeon
 * @returns {string}
 */
function writeDungeon({ levels, rows, columns, cells }) {
  const blocks = cells.replace(new RegExp(`.{${columns}}`, "g"), "$&\n")
    .replace(new RegExp(`(.+\n){${rows}}`, "g"), "$&\n");

  return `${levels} ${rows} ${columns}\n${blocks.trim()}\n`;
}

/**
 * @param {TextLine[]} lines
 * @param {number} columns
 * @returns {void}
 */
function checkRows(lines, columns) {
  /** @type {Record<string, number | undefined>} */
  const markerLines = {};

  for (const { number, text } of lines) {
    const stray = /[^#.SE]/u.exec(text);

    if (stray)
      throw new Fault(number, format(_("“%s” in column %d is not one of # . S E"), stray[0], stray.index + 1));
    if (text.length !== columns)
      throw new Fault(number, format(_("the row’s length is %d, and should be %d"), text.length, columns));
    for (const marker of text.replace(/[#.]/g, "")) {
      if (markerLines[marker])
        throw new Fault(number, format(_("a second %s; the first is in line %d"), marker, Number(markerLines[marker])));
      markerLines[marker] = number;
    }
  }
}

/**
 * Where blank lines part the levels, they tell which one is at fault.
 * @param {TextLine} header
 * @param {TextLine[]} lines
 * @param {number} levels
 * @param {number} rows
 * @returns {Fault}
 */
function explainRowCount(header, lines, levels, rows) {
  const firsts = lines.flatMap((line, i) => i === 0 || line.number > lines[i - 1].number + 1 ? [i] : []);
  const heights = firsts.map((first, i) => (firsts[i + 1] || lines.length) - first);
  const level = heights.findIndex((height) => height !== rows);

  if (firsts.length === levels)
    return new Fault(lines[firsts[level]].number,
      format(_("the number of rows of level %d is %d, and should be %d"), level + 1, heights[level], rows));
  return new Fault((lines[Math.min(levels * rows, lines.length - 1)] || header).number,
    format(_("the number of rows is %d, and should be %d × %d"), lines.length, levels, rows));
}

/**
 * Throws a Fault.
 * @param {string} text
 * @returns {{dungeon: Dungeon, hasMore: boolean}} The first dungeon, and whether another follows.
 */
function readDungeon(text) {
  // A Chinese keyboard types full-width digits, letters and stops, and web pages add spaces of no width.
  const [header, ...rest] = text.normalize("NFKC").replace(/。/g, ".").replace(/\u200b/g, "").split(/\r\n?|\n/)
    .map((line, i) => ({ number: i + 1, text: line.trim() })).filter((line) => line.text !== "");
  const sides = header && HEADER.exec(header.text);

  if (!sides)
    throw new Fault(header ? header.number : 1, _("a dungeon begins with its levels, rows and columns, such as 3 4 5"));

  const [levels, rows, columns] = sides.slice(1).map(Number);
  const end = rest.findIndex((line) => HEADER.test(line.text));
  const lines = end < 0 ? rest : rest.slice(0, end);

  if (Math.min(levels, rows, columns) < 1 || Math.max(levels, rows, columns) > book.maxSide)
    throw new Fault(header.number, format(_("each side must be from 1 to %d"), book.maxSide));
  checkRows(lines, columns);
  if (lines.length !== levels * rows)
    throw explainRowCount(header, lines, levels, rows);

  const cells = lines.map((line) => line.text).join("");
  const missing = ["S", "E"].find((marker) => !cells.includes(marker));

  if (missing)
    throw new Fault(header.number, format(_("the dungeon has no %s"), missing));
  return { dungeon: new Dungeon({ levels, rows, columns, cells }), hasMore: end >= 0 && /[1-9]/.test(rest[end].text) };
}
