// Showing a board's pictures, for the stand-alone viewers and the web page alike.
// What they show and where they go is decided in screen.py.

/** @typedef {{ picture: string, x: number, y: number, width: number, height: number }} Sprite */

/** @type {WeakMap<Element, Map<string, SVGImageElement>>} */
const shownIn = new WeakMap();

/**
 * Shows these sprites, the first one lowest. One that is there already stays, so nothing flickers.
 * @param {Element} group
 * @param {Sprite[]} sprites
 * @returns {SVGImageElement[]} One for each sprite.
 */
export function showSprites(group, sprites) {
  const before = shownIn.get(group);
  /** @type {Map<string, SVGImageElement>} */
  const now = new Map();
  const images = sprites.map((sprite) => {
    const key = `${sprite.x} ${sprite.y} ${sprite.width} ${sprite.picture}`;
    const image = now.get(key) ?? before?.get(key) ?? imageOf(sprite);
    now.set(key, image);
    return image;
  });
  for (const [key, image] of before ?? []) if (!now.has(key)) image.remove();
  for (const [place, image] of [...now.values()].entries()) {
    const there = group.children[place] ?? null;
    if (there !== image) group.insertBefore(image, there);
  }
  shownIn.set(group, now);
  return images;
}

/** @param {Sprite} sprite */
function imageOf({ picture, x, y, width, height }) {
  const image = document.createElementNS("http://www.w3.org/2000/svg", "image");
  for (const [name, value] of Object.entries({ href: picture, x, y, width, height })) {
    image.setAttribute(name, `${value}`);
  }
  return image;
}

/** @param {Sprite} board */
export function viewBoxOf({ x, y, width, height }) {
  return `${x} ${y} ${width} ${height}`;
}
