// Starts PyScript, which runs the page's <script type="py">, and gives Python its two helpers.
import { Idiomorph } from "idiomorph";
import { hooks } from "pyscript-core";

// Its default would be compiled with Function(), which the security policy forbids.
hooks.worker.onBeforeRunAsync.clear();

// Given text, Idiomorph would make a new document for every patch.
const parser = document.createElement("template");

function parse(markup) {
  parser.innerHTML = markup;
  return parser.content.removeChild(parser.content.firstChild);
}

function morph(id, markup) {
  const element = document.getElementById(id);
  if (element) Idiomorph.morph(element, parse(markup), { restoreFocus: false });
  return Boolean(element);
}

hooks.main.onReady.add(({ interpreter }) => {
  const { handOver } = globalThis.codebreakerLoader;
  interpreter.registerJsModule("loader", { hand_over: handOver, morph });
});
