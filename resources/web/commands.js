/* What a screen can do is a table, which gives its buttons their names, and its keys their help. */
/* global _, make, select */
/* exported readKey, connectCommands, findButton */
"use strict";

/**
 * @template Owner
 * @typedef {Record<string, {label: string, keys?: string[], run: (owner: Owner) => void}>} Commands
 */

/** @type {Record<string, string | undefined>} */
const KEY_NAMES = {
  ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", PageUp: "PgUp", PageDown: "PgDn", Escape: "Esc",
  " ": _("Space"),
};

/** @type {Record<string, string | undefined>} */
const KEYS_BY_PLACE = { BracketLeft: "[", BracketRight: "]" };

/**
 * @param {KeyboardEvent} event
 * @returns {string} Where the layout or an input method gives no Latin letter, that of a US keyboard.
 */
function readKey(event) {
  if (/^[ -~]$/.test(event.key))
    return event.key.toUpperCase();
  return KEYS_BY_PLACE[event.code] || (/^Key[A-Z]$/.test(event.code) ? event.code.slice(3) : event.key);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the control that has the focus needs the key.
 */
function isForControl(event) {
  const target = /** @type {Element} */ (event.target);

  if (target.matches("textarea"))
    return event.key !== "Escape";
  return (target.matches("select") && /^(Arrow.*| )$/.test(event.key)) ||
    (target.matches("button, summary") && event.key === " ");
}

/**
 * @template Owner
 * @param {HTMLElement} screen
 * @param {Commands<Owner>} commands
 * @param {() => Owner | undefined} getOwner Gives undefined while another screen is shown.
 * @returns {void}
 */
function connectCommands(screen, commands, getOwner) {
  const keyed = Object.values(commands).filter((command) => command.keys);

  for (const button of screen.querySelectorAll("[data-command]")) {
    const command = commands[String(button.getAttribute("data-command"))];

    if (button.childElementCount === 0)
      button.textContent = command.label;
    else
      for (const attribute of ["aria-label", "title"])
        button.setAttribute(attribute, command.label);
    button.addEventListener("click", () => command.run(/** @type {Owner} */ (getOwner())));
  }
  select(".keys", screen).append(...keyed.map(({ label, keys = [] }) =>
    make("li", "", ...keys.map((key) => make("kbd", "", KEY_NAMES[key] || key)), label)));

  document.addEventListener("keydown", (event) => {
    const owner = getOwner();
    const command = keyed.find(({ keys = [] }) => keys.includes(readKey(event)));

    if (owner === undefined || command === undefined || event.defaultPrevented ||
        event.ctrlKey || event.altKey || event.metaKey || isForControl(event))
      return;
    event.preventDefault();
    command.run(owner);
  });
}

/**
 * @param {string} name
 * @param {ParentNode} screen
 * @returns {HTMLElement}
 */
function findButton(name, screen = document) {
  return select(`[data-command=${name}]`, screen);
}
