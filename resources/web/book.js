/* The book that the page holds, and its translated messages. */
/* exported book, say, count, describe, select */
"use strict";

/**
 * @typedef {object} Puzzle
 * @property {string} heading
 * @property {string} about Its difficulty and number of levels.
 * @property {string} notes
 * @property {string} hash Of its cells.
 * @property {number} levels
 * @property {number} rows
 * @property {number} columns
 * @property {string} cells One of "#.SE" for each cell, in file order.
 * @property {number[]} across Where each column begins, and where the last ends.
 * @property {number[]} down The same for rows.
 * @property {number} wall The thickness of a thin wall, or 0 among square cells.
 * @property {boolean} hasFloors The odd levels hold only stairs, and are left out.
 * @property {Record<number, string | undefined>} letters Those of the stairs, by cell.
 */

/**
 * @typedef {object} Book
 * @property {string} summary
 * @property {string} author
 * @property {boolean} hasAnswers
 * @property {boolean} hasTrap
 * @property {Record<string, string>} messages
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

/** @type {Book} */
const book = JSON.parse(String(select("#book").textContent));

/**
 * Fills a message's %d as printf does, where a translator may reorder them with %2$d.
 * @param {string} key
 * @param {number[]} numbers
 * @returns {string}
 */
function say(key, ...numbers) {
  let next = 0;

  return book.messages[key].replace(/%(?:(\d)\$)?d/g, (_, position) =>
    String(numbers[position ? Number(position) - 1 : next++]));
}

/**
 * The same for a message whose form depends on its first number.
 * @param {string} key
 * @param {number[]} numbers
 * @returns {string}
 */
function count(key, ...numbers) {
  return say(numbers[0] === 1 ? key : `${key}Plural`, ...numbers);
}

/**
 * What is said about a puzzle, which wraps only between its phrases.
 * @param {Puzzle} puzzle
 * @returns {string}
 */
function describe(puzzle) {
  return puzzle.about.split(" · ").map((phrase) => phrase.replace(/ /g, "\u00a0")).join(" · ");
}
