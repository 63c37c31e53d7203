// What Python asks of the DOM at every tap. Each question that it puts to an element by itself
// costs far more than the answer, so these put several at once.
import { Idiomorph } from "idiomorph";

// Given text, Idiomorph would make a new document for every patch.
const parser = document.createElement("template");

function parse(markup) {
  parser.innerHTML = markup;
  return parser.content.removeChild(parser.content.firstChild);
}

// These two are held still under a finger by a style that no view draws.
const beforeAttributeUpdated = (name, element) =>
  name !== "style" || !element.matches("#rows, #dock");
const MORPHING = { restoreFocus: false, callbacks: { beforeAttributeUpdated } };

/** Makes the element with this id match some markup, and says whether there was one. */
export function morph(id, markup) {
  const element = document.getElementById(id);
  if (element) Idiomorph.morph(element, parse(markup), MORPHING);
  return Boolean(element);
}

let press = null;
addEventListener("pointerdown", (event) => (press = event), true);

/** The latest pointerdown. Nearly every one is a tap, which need not wake Python. */
export const lastPress = () => press;

/** The nearest match at or above an event's target, which may be the document. */
export const closest = (event, selector) => event.target.closest?.(selector);

/** As JSON: an element's id, action and value, and whether it matches each selector. */
export function describe(element, ...selectors) {
  const named = ["id", "data-action", "data-value"].map((name) => element.getAttribute(name) ?? "");
  return JSON.stringify([...named, ...selectors.map((selector) => element.matches(selector))]);
}

/** Makes the changes of a board/views/edits.py `Edit`, and says whether it found every element. */
export function showEdit(json) {
  const [attributes, faces] = JSON.parse(json);
  for (const [id, name, value] of attributes) {
    const element = document.getElementById(id);
    if (!element) return false;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  for (const [id, className, text] of faces) {
    const face = document.getElementById(id).lastElementChild;
    if (!face) return false;
    if (face.className !== className) face.className = className;
    // A new text node would be laid out from scratch.
    if (face.firstChild instanceof Text) face.firstChild.data = text;
    else face.textContent = text;
  }
  return true;
}
