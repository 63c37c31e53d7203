// What Python asks of the DOM at every tap. Each question that it puts to an element by itself
// costs far more than the answer, so these put several at once.
import { Idiomorph } from "idiomorph";

// Given text, Idiomorph would make a new document for every patch.
const parser = document.createElement("template");

function parse(markup) {
  parser.innerHTML = markup;
  return parser.content.removeChild(parser.content.firstChild);
}

// Chromium has a much quicker parser for simple markup, but not inside a <template>.
const leafParser = document.createElement("div");

function parseLeaf(markup) {
  leafParser.innerHTML = markup;
  return leafParser.firstChild;
}

// Nothing inside a slot or a line of text holds state, so every tap is spared a general morph.
function patchLeaf(element, wanted) {
  for (const name of element.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name);
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  const [face, wantedFace] = [element.firstElementChild, wanted.firstElementChild];
  if (face && wantedFace) {
    patchLeaf(face, wantedFace);
    while (face.nextElementSibling) face.nextElementSibling.remove();
    while (wantedFace.nextElementSibling) element.append(wantedFace.nextElementSibling);
  } else if (element.textContent !== wanted.textContent) element.textContent = wanted.textContent;
}

// These two are held still under a finger by a style that no view draws.
const beforeAttributeUpdated = (name, element) =>
  name !== "style" || !element.matches("#rows, #dock");
const MORPHING = { restoreFocus: false, callbacks: { beforeAttributeUpdated } };

/** Makes the element with this id match some markup, and says whether there was one. */
export function morph(id, markup) {
  const element = document.getElementById(id);
  if (element?.matches("button[data-slot], #announcer")) patchLeaf(element, parseLeaf(markup));
  else if (element) Idiomorph.morph(element, parse(markup), MORPHING);
  return Boolean(element);
}

/** The nearest match at or above an event's target, which may be the document. */
export const closest = (event, selector) => event.target.closest?.(selector);

/** As JSON: an element's id, action and value, and whether it matches each selector. */
export function describe(element, ...selectors) {
  const named = ["id", "data-action", "data-value"].map((name) => element.getAttribute(name) ?? "");
  return JSON.stringify([...named, ...selectors.map((selector) => element.matches(selector))]);
}

/** Sets attributes, given as JSON: each an id, a name, and a value or null. */
export function setAttributes(changes) {
  for (const [id, name, value] of JSON.parse(changes)) {
    const element = document.getElementById(id);
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
