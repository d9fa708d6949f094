/* The book that the page holds, and its translations. */
/* exported select, make, instantiate, book, COUNT_FORMAT, _, ngettext, format, describe */
"use strict";

/**
 * @typedef {object} Grid
 * @property {number} levels
 * @property {number} rows
 * @property {number} columns
 * @property {string} cells One of "#.SE" for each cell, in file order.
 */

/**
 * @typedef {object} Presentation
 * @property {string} heading
 * @property {string} about Its difficulty and number of levels.
 * @property {string} notes
 * @property {string} hash Of its cells.
 * @property {number[]} across Where each column begins, and where the last ends.
 * @property {number[]} down The same for rows.
 * @property {number} wall The thickness of a thin wall, or 0 among square cells.
 * @property {boolean} hasFloors The odd levels hold only stairs, and are left out.
 * @property {Record<number, string | undefined>} letters Those of the stairs, by cell.
 */

/** @typedef {Grid & Presentation} Puzzle */
/** @typedef {{occasion: string, indent: number, text: string}} Line */

/**
 * As in core/analysis/uc-method.h.
 * @typedef {object} Method
 * @property {"breadth-first" | "bidirectional" | "depth-first" | "backtracking" | "late-marking"} nick
 * @property {string} name
 * @property {boolean} hasLayers
 * @property {boolean} hasStack
 * @property {boolean} repeats
 * @property {Line[]} pseudocode
 * @property {Line[]} cpp
 */

/**
 * @typedef {object} Book
 * @property {string} title
 * @property {string} summary
 * @property {string} author
 * @property {boolean} hasAnswers
 * @property {boolean} hasTrap
 * @property {boolean} opensInWatch
 * @property {number} maxSide
 * @property {number} maxRepeatingSteps
 * @property {Method[]} methods
 * @property {Record<string, string | undefined>} translations
 * @property {Puzzle[]} puzzles
 */

/**
 * @param {string} selector
 * @param {ParentNode} parent
 * @returns {HTMLElement}
 */
function select(selector, parent = document) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);

  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} selector
 * @returns {HTMLElement} A copy of what that template holds.
 */
function instantiate(selector) {
  const template = /** @type {HTMLTemplateElement} */ (select(selector));

  return /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
}

/** @type {Book} */
const book = JSON.parse(String(select("#book").textContent));

const COUNT_FORMAT = new Intl.NumberFormat(document.documentElement.lang);

/**
 * The export translates each message that is written as one string in such a call.
 * @param {string} message
 * @returns {string}
 */
function _(message) {
  return book.translations[message] || message;
}

/**
 * The page has one form for 1, and one for all other numbers.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @returns {string}
 */
function ngettext(singular, plural, count) {
  return _(count === 1 ? singular : plural);
}

/**
 * As printf, where a translator may reorder the values with %2$d.
 * @param {string} message
 * @param {(number | string)[]} values
 * @returns {string}
 */
function format(message, ...values) {
  let next = 0;

  return message.replace(/%(?:(\d)\$)?[cds]/g, (whole, position) =>
    String(values[position ? Number(position) - 1 : next++]));
}

/**
 * What is said about a puzzle, which wraps only between its phrases.
 * @param {Puzzle} puzzle
 * @returns {string}
 */
function describe(puzzle) {
  return puzzle.about.split(" · ").map((phrase) => phrase.replace(/ /g, "\u00a0")).join(" · ");
}
