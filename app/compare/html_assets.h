// The fixed parts of the HTML report.
#pragma once

#include <string_view>

namespace rast8::compare {

inline constexpr std::string_view kReportLegend = R"html(<p class=legend>Heat map:
<i style="background: linear-gradient(90deg, #f00, #ff0)"></i> failing, by error
<i style="background: #00e060"></i> shifted edge
<i style="background: linear-gradient(90deg, #10187f, #1098ff)"></i> within the tolerance
<i style="background: repeating-linear-gradient(135deg, #606060 0 2px, #000 2px 6px)"></i> ignored.
Click a picture to zoom in, Shift-click to zoom out, drag to pan, and press F over it to flip.</p>
)html";

inline constexpr std::string_view kReportStyle = R"css(
:root { color-scheme: dark; }
body { margin: 0 auto; padding: 1rem 1.5rem; max-width: 125rem; background: #17191d;
       color: #d8dbe0; font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; margin: .3rem 0; }
h2 { font-size: 1.05rem; margin: 0; }
h3, figcaption, th, .legend { color: #9aa1ac; font-size: .85rem; font-weight: 400; }
h3, p { margin: .25rem 0; }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 1rem; margin: .8rem 0; }
.sides > div, section { background: #21242a; border-radius: 6px; padding: .6rem .9rem; }
summary { cursor: pointer; }
th { text-align: left; vertical-align: top; padding-right: 1rem; white-space: nowrap; }
td { font-size: .85rem; white-space: pre-line; }
.warning { color: #f0c060; }
.legend i { display: inline-block; width: 2em; height: .8em; margin-left: .7em; }
section { --tint: #f07068; margin: .6rem 0; border-left: 4px solid var(--tint); }
section.skipped { --tint: #9aa1ac; }
section.close { --tint: #68a8f0; }
section.equal { --tint: #60c080; }
section.equal, section.skipped { display: flex; gap: 1rem; align-items: baseline; padding-block: .1rem; }
section.skipped h2, section.equal h2 { flex: none; max-width: 60%; }
.badge { color: var(--tint); font-size: .8rem; text-transform: uppercase; margin-right: .4rem; }
.figures { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: .6rem; }
figure { margin: 0; }
.pane { overflow: hidden; max-height: 80vh; cursor: zoom-in; touch-action: none; background: #101114; }
.pane img { display: block; width: 100%; image-rendering: pixelated; transform-origin: 0 0;
            pointer-events: none; user-select: none;
            background: repeating-conic-gradient(#555 0 25%, #333 0 50%) 0 0 / 16px 16px; }
.tools { display: flex; flex-wrap: wrap; gap: .4rem; align-items: center; margin: .4rem 0; }
button { font: inherit; font-size: .85rem; color: inherit; background: #343943; border: 0;
         border-radius: 4px; padding: .15rem .7rem; cursor: pointer; }
button:hover, button[aria-pressed=true] { background: #4a5262; }
output { font: .85rem ui-monospace, monospace; margin-left: .6rem; }
)css";

inline constexpr std::string_view kReportScript = R"js(
'use strict';
const probe = new OffscreenCanvas(1, 1).getContext('2d', {willReadFrequently: true});
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
let hovered = null;

function colorAt(image, x, y) {
  probe.clearRect(0, 0, 1, 1);
  probe.drawImage(image, -x, -y);
  const [r, g, b, a] = probe.getImageData(0, 0, 1, 1).data;
  return '0x' + [a, r, g, b].map(c => c.toString(16).padStart(2, '0')).join('').toUpperCase();
}

// The pictures of one entry, which zoom and pan as one. Places are fractions of a picture.
class Viewer {
  constructor(figures) {
    this.images = [...figures.querySelectorAll('img')];
    this.figures = [...figures.children];
    this.zoom = 1;
    this.corner = [0, 0];
    this.tools = Object.assign(document.createElement('div'), {className: 'tools'});
    figures.before(this.tools);
    if (this.images.length > 1) this.flipButton = this.addButton('Flip', () => this.flip());
    this.addButton('Zoom in', () => this.zoomAbout(2, this.view().map(side => side / 2)));
    this.addButton('Zoom out', () => this.zoomAbout(0.5, this.view().map(side => side / 2)));
    this.addButton('Fit', () => this.show(1, [0, 0]));
    const {x, y} = figures.dataset;
    if (x) this.addButton('Worst pixel', () => this.goTo(+x, +y));
    this.readout = this.tools.appendChild(document.createElement('output'));
    for (const pane of figures.querySelectorAll('.pane')) this.listen(pane);
  }

  addButton(textContent, onclick) {
    return this.tools.appendChild(
        Object.assign(document.createElement('button'), {textContent, onclick}));
  }

  // How much of an unzoomed picture its pane shows: less than all of a tall one.
  view() {
    const image = this.images[0];
    return [1, image.parentNode.clientHeight / image.offsetHeight];
  }

  show(zoom, corner) {
    this.zoom = zoom;
    this.corner = corner.map((at, axis) => clamp(at, 0, 1 - this.view()[axis] / zoom));
    const [left, top] = this.corner.map(at => -100 * at);
    for (const image of this.images) {
      image.style.transform = `scale(${zoom}) translate(${left}%, ${top}%)`;
    }
  }

  zoomAbout(factor, point) {
    const zoom = clamp(this.zoom * factor, 1, Math.max(1, this.images[0].naturalWidth / 4));
    this.show(zoom, this.corner.map((at, axis) => at + point[axis] * (1 / this.zoom - 1 / zoom)));
  }

  goTo(x, y) {
    const {naturalWidth, naturalHeight} = this.images[0];
    const zoom = Math.max(1, naturalWidth / 24);
    const centre = [(x + 0.5) / naturalWidth, (y + 0.5) / naturalHeight];
    this.show(zoom, centre.map((at, axis) => at - this.view()[axis] / zoom / 2));
    this.read(x, y);
  }

  read(x, y) {
    const colors = this.images.slice(0, 2).map(image => `${image.alt} ${colorAt(image, x, y)}`);
    this.readout.value = `(${x}, ${y}) ${colors.join(', ')}`;
  }

  // Swaps the reference and the result in place, where the eye sees any change as motion.
  flip() {
    const flipped = this.figures[1].style.order === '';
    this.figures[1].style.order = flipped ? '-1' : '';
    this.flipButton.setAttribute('aria-pressed', flipped);
  }

  listen(pane) {
    const image = pane.firstChild;
    const pointOf = event => {
      const box = pane.getBoundingClientRect();
      return [(event.clientX - box.left) / image.offsetWidth,
              (event.clientY - box.top) / image.offsetHeight];
    };
    let drag = null;
    pane.onpointerenter = () => hovered = this;
    pane.onmousedown = event => event.preventDefault();  // Or Shift-click would select text.
    pane.onpointerdown = event => {
      drag = {from: pointOf(event), corner: this.corner, moved: false};
      pane.setPointerCapture(event.pointerId);
    };
    pane.onpointermove = event => {
      const point = pointOf(event);
      if (drag) {
        const step = point.map((at, axis) => at - drag.from[axis]);
        drag.moved ||= Math.hypot(...step) > 0.01;
        this.show(this.zoom, drag.corner.map((at, axis) => at - step[axis] / this.zoom));
      }
      const [x, y] = [image.naturalWidth, image.naturalHeight].map((size, axis) =>
          clamp(Math.floor((this.corner[axis] + point[axis] / this.zoom) * size), 0, size - 1));
      this.read(x, y);
    };
    pane.onpointerup = event => {
      if (drag && !drag.moved && event.button === 0) {
        this.zoomAbout(event.shiftKey ? 0.5 : 2, pointOf(event));
      }
      drag = null;
    };
  }
}

for (const figures of document.querySelectorAll('.figures')) new Viewer(figures);
document.onkeydown = event => {
  if (event.key.toLowerCase() === 'f' && !event.ctrlKey && !event.metaKey) hovered?.flipButton?.click();
};
)js";

}  // namespace rast8::compare
