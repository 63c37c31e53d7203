// The page's templates are in English. Another language is a small file of their words.

const PATIENCE_MS = 8000;

/** Resolves to a language's words by their English, or to null if they cannot be had. */
export const fetchWords = (url) =>
  fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(async (response) => new Map(await response.json()))
    .catch(() => null);

export function translateTemplates(words) {
  for (const { content } of document.querySelectorAll("template")) {
    for (const element of content.querySelectorAll("*")) {
      const spoken = ["aria-label", "title"].map((name) => element.getAttributeNode(name));
      for (const node of [...element.childNodes, ...spoken]) {
        if (words.has(node?.nodeValue)) node.nodeValue = words.get(node.nodeValue);
      }
    }
  }
}
