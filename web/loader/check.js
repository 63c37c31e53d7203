// Tells a browser that is too old so, and stops the loader. It is a script of its own, in the
// JavaScript of 2009, because such a browser may not even parse the loader.

// Each of Chrome, Firefox and Safari gained one of these in or just before its oldest version here.
function isRecent() {
  if (!(window.CSS && window.DecompressionStream && [].toSorted)) return false;
  return CSS.supports("color", "color-mix(in srgb, red, red)");
}

function refuse() {
  document.documentElement.setAttribute("data-too-old", "");
}

function refuseIfUnparsed(event) {
  if (/assets\/loader-/.test(event.filename) && /SyntaxError/.test(event.error || event.message)) {
    refuse();
  }
}

if (!isRecent()) refuse();
addEventListener("error", refuseIfUnparsed);
