/* The controls of Watch that show a choice: methods, pace, notation, order and speed. */
/* global _, book, DIRECTIONS, findButton, make, NO_METHOD, select */
/* exported showChoices, togglePanel, connectChoices */
"use strict";

const DIRECTION_NAMES = {
  N: _("North"), S: _("South"), E: _("East"), W: _("West"), U: _("Level Above"), D: _("Level Below"),
};

/**
 * @param {string} id
 * @returns {HTMLSelectElement}
 */
function findList(id) {
  return /** @type {HTMLSelectElement} */ (select(`#${id}`));
}

/**
 * @param {Watch} watch
 * @returns {void}
 */
function showChoices(watch) {
  const { method, comparison, speed, isCpp, order } = watch.choices;

  findList("method").value = String(method);
  findList("comparison").value = String(comparison);
  findList("speed").value = String(speed);
  findButton("pace").setAttribute("aria-pressed", String(watch.isByCell));
  findButton("pace").setAttribute("aria-disabled", String(!watch.hasLayers));
  findButton("cpp").setAttribute("aria-pressed", String(isCpp));
  findList("comparison").options[0].text = comparison === NO_METHOD ? _("Compare…") : _("No Second Method");
  findButton("reset").hidden = findButton("reset", select("#tools")).hidden = !watch.isEdited;
  order.forEach((direction, i) => {
    select("#directions").children[i].textContent = `${i + 1}\u2002${DIRECTION_NAMES[direction]}`;
  });
}

/**
 * Opens one of the panels below the tools, or closes it again.
 * @param {string} name "" closes any.
 * @returns {boolean} Whether one was open.
 */
function togglePanel(name) {
  const open = document.querySelector("#watch .panel:not([hidden])");

  for (const other of ["order", "paste", "help"]) {
    const panel = select(`#${other}`);

    panel.hidden = other !== name || panel === open;
    findButton(other).setAttribute("aria-expanded", String(!panel.hidden));
  }
  (document.querySelector("#watch .panel:not([hidden])") && name !== "help"
    ? select(name === "paste" ? "#text" : "#directions button") : select("#watch")).focus({ preventScroll: true });
  return open !== null;
}

/**
 * @param {() => Watch} getWatch
 * @returns {void}
 */
function connectChoices(getWatch) {
  const methods = () => book.methods.map((method, i) => new Option(method.name, String(i)));
  let isPointing = false;

  findList("method").append(...methods());
  findList("comparison").append(new Option("", String(NO_METHOD)), ...methods());
  for (const [id, label] of [["method", _("Method")], ["comparison", _("Compare")], ["speed", _("Speed")]]) {
    findList(id).setAttribute("aria-label", label);
    findList(id).addEventListener("pointerdown", () => { isPointing = true; });
    findList(id).addEventListener("keydown", () => { isPointing = false; });
    findList(id).addEventListener("change", () => {
      getWatch().choose({ [id]: Number(findList(id).value) });
      // Or a clicker's arrows would go on choosing.
      if (isPointing)
        select("#watch").focus({ preventScroll: true });
    });
  }

  select("#order p").textContent = _("Click a direction to try it sooner");
  select("#directions").append(...DIRECTIONS.map((unused, from) => {
    const button = make("button", "");

    // The first goes to the end. The focus follows, so that Enter moves the same direction again.
    button.addEventListener("click", () => {
      const order = getWatch().choices.order.slice();
      const to = (from + order.length - 1) % order.length;

      order.splice(to, 0, ...order.splice(from, 1));
      getWatch().choose({ order, isByCell: true });
      /** @type {HTMLElement} */ (select("#directions").children[to]).focus();
    });
    return button;
  }));

  select("#slider").setAttribute("aria-label", _("Step of the search"));
  select("#slider").addEventListener("input", (event) =>
    getWatch().seek(Number(/** @type {HTMLInputElement} */ (event.target).value)));
}
