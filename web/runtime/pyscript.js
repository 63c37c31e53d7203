// Starts PyScript, which runs the page's <script type="py">, and gives Python its two helpers.
import { Idiomorph } from "idiomorph";
import { hooks } from "pyscript-core";
import { keepOffline } from "../loader/offline.js";

// Its default would be compiled with Function(), which the security policy forbids.
hooks.worker.onBeforeRunAsync.clear();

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
  for (const { name, value } of wanted.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  const [face, ...signs] = element.children;
  const [wantedFace, ...wantedSigns] = wanted.children;
  if (face && wantedFace) {
    patchLeaf(face, wantedFace);
    for (const sign of signs) sign.remove();
    element.append(...wantedSigns);
  } else if (element.textContent !== wanted.textContent) element.textContent = wanted.textContent;
}

function morph(id, markup) {
  const element = document.getElementById(id);
  if (element?.matches("button[data-slot], #announcer")) patchLeaf(element, parseLeaf(markup));
  else if (element) Idiomorph.morph(element, parse(markup), { restoreFocus: false });
  return Boolean(element);
}

hooks.main.onReady.add(({ interpreter }) => {
  const { handOver, bodies } = globalThis.codebreakerLoader;
  interpreter.registerJsModule("loader", { hand_over: handOver, morph });
  // Here rather than in the loader, whose every byte delays the first screen.
  addEventListener("py:done", () => {
    if (!("ready" in document.documentElement.dataset)) return;
    keepOffline({ bodies }).catch((error) => console.warn("Offline play is not ready:", error));
  });
});
